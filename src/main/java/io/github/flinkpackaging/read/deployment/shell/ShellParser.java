package io.github.flinkpackaging.read.deployment.shell;

import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.read.deployment.shell.ShellCommand.Kind;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** Reads the structure of a shell script. It takes any text, and makes what it can of one that a shell would reject. */
public final class ShellParser {
    private static final int DEEPEST_NESTING = 100;

    private final List<ShellToken> tokens;
    private int at;
    private int depth;

    private ShellParser(String script) {
        tokens = ShellToken.of(script);
    }

    public static ShellCommand parse(String script) {
        return new ShellParser(script).group(Kind.SUBSHELL);
    }

    /** The commands up to one of some words, which is left unread. */
    private ShellCommand group(Kind kind, String... ends) {
        ShellCommand group = new ShellCommand(kind, 0);
        String joiner = ";";
        while (at < tokens.size() && !isNext(ends)) {
            if (isNext("then", "elif", "else", "do")
                    || (tokens.get(at).isOperator && !isNext("(", ">", ">>", "<<", "<<-"))) {
                joiner = isNext("&&", "||", "|") ? tokens.get(at).text : joiner;
                at++;
            } else {
                ShellCommand command = command();
                command.joiner = joiner;
                joiner = ";";
                boolean isPatternOfCase = Arrays.asList(ends).contains("esac") && isNext(")");
                if (!isPatternOfCase) {
                    group.parts.add(command);
                }
            }
        }
        return group;
    }

    private ShellCommand closed(Kind kind, String end) {
        ShellCommand group = group(kind, end);
        skip(end);
        return group;
    }

    private ShellCommand command() {
        if (++depth > DEEPEST_NESTING) {
            throw new InvalidInputException("its commands are nested more than " + DEEPEST_NESTING + " deep");
        }
        ShellCommand command = opening(tokens.get(at).line);
        readWords(command);
        depth--;
        return command;
    }

    private ShellCommand opening(int line) {
        if (skip("if")) {
            return conditional(line, "fi");
        }
        if (skip("for")) {
            ShellCommand loop = new ShellCommand(Kind.FOR, line);
            readWords(loop);
            closed(Kind.GROUP, "do");
            loop.parts.add(closed(Kind.GROUP, "done"));
            return loop;
        }
        if (skip("while", "until")) {
            return conditional(line, "done");
        }
        if (skip("case")) {
            at += 2;
            return conditional(line, "esac");
        }
        if (skip("(")) {
            return closed(Kind.SUBSHELL, ")");
        }
        if (skip("{")) {
            return closed(Kind.GROUP, "}");
        }
        boolean hasBrackets = at + 2 < tokens.size()
                && tokens.get(at + 1).text.equals("(")
                && tokens.get(at + 2).text.equals(")");
        return hasBrackets || skip("function") ? function(line) : new ShellCommand(Kind.SIMPLE, line);
    }

    private ShellCommand conditional(int line, String end) {
        ShellCommand conditional = new ShellCommand(Kind.CONDITIONAL, line);
        conditional.parts.add(closed(Kind.GROUP, end));
        return conditional;
    }

    private ShellCommand function(int line) {
        ShellCommand function = new ShellCommand(Kind.CONDITIONAL, line);
        function.words.add(at < tokens.size() ? tokens.get(at++).text : "");
        while (isNext("(", ")", "\n")) {
            at++;
        }
        function.parts.add(at < tokens.size() ? command() : new ShellCommand(Kind.GROUP, line));
        return function;
    }

    private void readWords(ShellCommand command) {
        while (at < tokens.size()) {
            ShellToken token = tokens.get(at);
            if (token.isOperator && !token.text.contains("<") && !token.text.contains(">")) {
                return;
            }
            at++;
            if (!token.isOperator) {
                command.words.add(token.text);
            } else if (at < tokens.size() && !tokens.get(at).isOperator) {
                redirect(command, token, tokens.get(at++));
            }
        }
    }

    private static void redirect(ShellCommand command, ShellToken operator, ShellToken target) {
        int last = command.words.size() - 1;
        String stream = last >= 0 && command.words.get(last).matches("[12]") ? command.words.remove(last) : "1";
        if (operator.opensHeredoc()) {
            String lines = Objects.requireNonNullElse(target.heredoc, "");
            boolean isQuoted = !target.unquoted().equals(target.text);
            command.input = lines.replace(isQuoted ? "$" : "\\$", "$$");
        } else if (operator.text.equals("<<<")) {
            command.input = target.unquoted();
        } else if (operator.text.equals("<")) {
            command.inputFile = target.text;
        } else if (stream.equals("1") && operator.text.matches("&?>|>>")) {
            command.output = target.text;
            command.appends = operator.text.equals(">>");
        }
    }

    private boolean isNext(String... texts) {
        return at < tokens.size() && Arrays.asList(texts).contains(tokens.get(at).text);
    }

    private boolean skip(String... texts) {
        boolean found = isNext(texts);
        at += found ? 1 : 0;
        return found;
    }
}
