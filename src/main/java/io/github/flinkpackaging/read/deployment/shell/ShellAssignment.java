package io.github.flinkpackaging.read.deployment.shell;

import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A word of the form {@code NAME=value}. */
public final class ShellAssignment {
    private static final Pattern ASSIGNMENT = Pattern.compile("(\\w+)(\\+?)=(.*)", Pattern.DOTALL);

    private ShellAssignment() {}

    /** Returns whether the word is an assignment. An array is kept as its elements with blanks between. */
    public static boolean apply(String word, VariableExpansion variables) {
        Matcher assignment = ASSIGNMENT.matcher(word);
        if (!assignment.matches()) {
            return false;
        }
        String value = assignment.group(3);
        if (value.startsWith("(")) {
            StringJoiner elements = new StringJoiner(" ", " ", "");
            for (ShellToken token : ShellToken.of(value)) {
                elements.add(token.isOperator ? "" : token.text);
            }
            value = elements.toString();
        }
        String earlier = assignment.group(2).isEmpty() ? "" : variables.word("$" + assignment.group(1));
        variables.set(assignment.group(1), earlier + variables.word(value));
        return true;
    }
}
