package io.github.flinkpackaging.model;

/** Keeps text from a user's files from acting on a terminal or a CI server, breaking a report or giving away a secret. */
public final class Printable {
    private Printable() {}

    /** The text without credentials, and with a Java escape for every invisible or unpaired character and inside every log command. */
    public static String of(String raw) {
        String text = Secrets.maskMarked(raw);
        StringBuilder printable = new StringBuilder(text.length());
        int index = 0;
        while (index < text.length()) {
            int character = text.codePointAt(index);
            if (isVisible(character) && !marksLogCommand(text, index)) {
                printable.appendCodePoint(character);
            } else {
                printable.append(String.format("\\u%04x", character));
            }
            index += Character.charCount(character);
        }
        return printable.toString();
    }

    /** The text as the content of an element in a pom snippet. */
    public static String inXml(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }

    /** Whether this is the second character of {@code ##vso[}, {@code ##teamcity[}, {@code ##[} or {@code ::error}. */
    private static boolean marksLogCommand(String text, int index) {
        char mark = text.charAt(index);
        if ((mark != '#' && mark != ':') || index == 0 || text.charAt(index - 1) != mark) {
            return false;
        }
        int wordEnd = index + 1;
        while (wordEnd < text.length() && Character.isLetter(text.charAt(wordEnd))) {
            wordEnd++;
        }
        if (mark == '#') {
            return text.startsWith("[", wordEnd);
        }
        boolean followsName = index > 1 && Character.isLetterOrDigit(text.charAt(index - 2));
        return wordEnd > index + 1 && !followsName;
    }

    private static boolean isVisible(int character) {
        if (character >= ' ' && character <= '~') {
            return true;
        }
        switch (Character.getType(character)) {
            case Character.CONTROL:
            case Character.FORMAT:
            case Character.SURROGATE:
            case Character.UNASSIGNED:
            case Character.LINE_SEPARATOR:
            case Character.PARAGRAPH_SEPARATOR:
            case Character.SPACE_SEPARATOR:
                return false;
            default:
                return true;
        }
    }
}
