package io.github.flinkpackaging.read.deployment.shell;

/** Finds where the quotes and substitutions of a shell word end. */
final class ShellQuoting {
    private ShellQuoting() {}

    static boolean startsAt(String text, int at) {
        return "'\"`".indexOf(text.charAt(at)) >= 0 || text.startsWith("${", at) || text.startsWith("$(", at);
    }

    /** The position after the quote, bracket or substitution that starts here, or the end of the text. */
    static int endOf(String text, int start) {
        StringBuilder closers = new StringBuilder();
        int at = start;
        do {
            char next = text.charAt(at);
            char closer = closers.length() == 0 ? ' ' : closers.charAt(closers.length() - 1);
            if (next == closer) {
                closers.setLength(closers.length() - 1);
            } else if (closer != '\'') {
                if (next == '\\') {
                    at++;
                } else if (text.startsWith("${", at) || text.startsWith("$(", at)) {
                    closers.append(text.charAt(++at) == '{' ? '}' : ')');
                } else if (next == '(' && (closer == ')' || closer == ' ')) {
                    closers.append(')');
                } else if (next == '"' || next == '`' || (next == '\'' && closer != '"')) {
                    closers.append(next);
                }
            }
            at++;
        } while (closers.length() > 0 && at < text.length());
        return Math.min(at, text.length());
    }
}
