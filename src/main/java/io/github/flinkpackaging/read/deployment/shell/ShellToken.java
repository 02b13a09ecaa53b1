package io.github.flinkpackaging.read.deployment.shell;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A word of a shell script, with its quotes, or an operator. */
public final class ShellToken {
    private static final List<String> OPERATORS =
            List.of("<<<", "<<-", "&&", "||", ">>", "<<", ">&", "&>", "<&", ";", "&", "|", "<", ">", "(", ")", "\n");

    public final String text;
    public final boolean isOperator;

    /** From 0. */
    final int line;

    /** For the word that ends a heredoc, the lines before it. */
    @Nullable
    String heredoc;

    private ShellToken(String text, boolean isOperator, int line) {
        this.text = text;
        this.isOperator = isOperator;
        this.line = line;
    }

    public static List<ShellToken> of(String script) {
        List<ShellToken> tokens = new ArrayList<>();
        int lineStart = 0;
        int line = 0;
        int at = 0;
        while (at < script.length()) {
            char next = script.charAt(at);
            String operator = operatorAt(script, at);
            int end = at + 1;
            if (script.startsWith("\\\n", at)) {
                end = at + 2;
            } else if (next == '#') {
                end = endOfLine(script, at);
            } else if (script.startsWith("((", at)) {
                end = ShellQuoting.endOf(script, at);
                tokens.add(new ShellToken("test", false, line));
                tokens.add(new ShellToken(VariableExpansion.UNKNOWN, false, line));
            } else if (operator != null) {
                end = at + operator.length();
                tokens.add(new ShellToken(operator, true, line));
                if (next == '\n') {
                    end = readHeredocs(heredocEnds(tokens.subList(lineStart, tokens.size())), script, end);
                    lineStart = tokens.size();
                }
            } else if (!Character.isWhitespace(next)) {
                end = endOfWord(script, at);
                tokens.add(new ShellToken(script.substring(at, end), false, line));
            }
            for (; at < end; at++) {
                line += script.charAt(at) == '\n' ? 1 : 0;
            }
        }
        return tokens;
    }

    /** Splits text at the blanks outside quotes. Operators and comments mean nothing here. */
    public static List<String> words(String text) {
        List<String> words = new ArrayList<>();
        int start = 0;
        int at = 0;
        while (at <= text.length()) {
            if (at == text.length() || Character.isWhitespace(text.charAt(at))) {
                if (at > start) {
                    words.add(text.substring(start, at));
                }
                start = ++at;
            } else if (ShellQuoting.startsAt(text, at)) {
                at = ShellQuoting.endOf(text, at);
            } else {
                at = Math.min(text.length(), at + (text.charAt(at) == '\\' ? 2 : 1));
            }
        }
        return words;
    }

    /** The words that follow {@code <<}. A here-string, a shift and quoted text have none. */
    public static List<ShellToken> heredocEnds(List<ShellToken> tokens) {
        List<ShellToken> ends = new ArrayList<>();
        for (int i = 1; i < tokens.size(); i++) {
            if (tokens.get(i - 1).opensHeredoc() && !tokens.get(i).isOperator) {
                ends.add(tokens.get(i));
            }
        }
        return ends;
    }

    public boolean opensHeredoc() {
        return isOperator && (text.equals("<<") || text.equals("<<-"));
    }

    public String unquoted() {
        return text.replace("\"", "").replace("'", "").replace("\\", "");
    }

    private static int readHeredocs(List<ShellToken> ends, String script, int start) {
        int at = start;
        for (ShellToken word : ends) {
            int first = at;
            while (at < script.length()
                    && !script.substring(at, endOfLine(script, at)).strip().equals(word.unquoted())) {
                at = startOfNextLine(script, at);
            }
            word.heredoc = script.substring(first, at);
            at = startOfNextLine(script, at);
        }
        return at;
    }

    private static @Nullable String operatorAt(String script, int at) {
        if ("<>&|;()\n".indexOf(script.charAt(at)) >= 0) {
            for (String operator : OPERATORS) {
                if (script.startsWith(operator, at)) {
                    return operator;
                }
            }
        }
        return null;
    }

    private static int endOfWord(String script, int start) {
        int at = start;
        while (at < script.length()) {
            char next = script.charAt(at);
            boolean opensArray = next == '(' && script.charAt(at - 1) == '=';
            if (opensArray || ShellQuoting.startsAt(script, at)) {
                at = ShellQuoting.endOf(script, at);
            } else if (Character.isWhitespace(next) || operatorAt(script, at) != null) {
                break;
            } else {
                at += next == '\\' ? 2 : 1;
            }
        }
        return Math.min(at, script.length());
    }

    private static int endOfLine(String script, int at) {
        int end = script.indexOf('\n', at);
        return end < 0 ? script.length() : end;
    }

    private static int startOfNextLine(String script, int at) {
        return Math.min(endOfLine(script, at) + 1, script.length());
    }

    /** The commands in a word's {@code $(...)} and backticks. */
    public static List<String> substitutionsIn(String word) {
        List<String> commands = new ArrayList<>();
        int at = word.startsWith("'") ? ShellQuoting.endOf(word, 0) : 0;
        while (at < word.length()) {
            boolean isOld = word.charAt(at) == '`';
            if (isOld || (word.startsWith("$(", at) && !word.startsWith("$((", at))) {
                int start = at + (isOld ? 1 : 2);
                at = ShellQuoting.endOf(word, at);
                commands.add(word.substring(start, Math.max(start, at - 1)));
            } else {
                at += word.charAt(at) == '\\' ? 2 : 1;
            }
        }
        return commands;
    }
}
