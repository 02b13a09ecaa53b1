package io.github.flinkpackaging.read.deployment;

import io.github.flinkpackaging.read.deployment.shell.VariableExpansion;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a Helm template says whatever its values are. */
final class HelmTemplate {
    private static final Pattern ACTION = Pattern.compile("\\{\\{-?\\s*(\\w*)(?:[^}]|}(?!}))*+}}");
    private static final Set<String> BLOCKS = Set.of("if", "range", "with", "define", "block");
    private static final char OPENS = '\uE000';
    private static final char CLOSES = '\uE001';

    /** YAML, line for line, in which a value that is filled in is unknown, and lines under a condition are blank. */
    final String certain;

    /** The lines under a condition. */
    final String conditional;

    HelmTemplate(String text) {
        StringBuilder kept = new StringBuilder();
        StringBuilder dropped = new StringBuilder();
        List<String> lines = List.of(marked(text).split("\n", -1));
        int[] depths = new int[lines.size() + 1];
        int outermost = -1;
        for (int i = 0; i < lines.size(); i++) {
            depths[i + 1] = depths[i] + count(lines.get(i), OPENS) - count(lines.get(i), CLOSES);
            // A condition around the whole resource only says whether it exists.
            if (outermost < 0 && lines.get(i).startsWith("kind: Flink")) {
                outermost = depths[i];
            }
        }
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i)
                    .replaceAll("[" + OPENS + CLOSES + "]", Matcher.quoteReplacement(VariableExpansion.UNKNOWN));
            boolean saysNothing = line.replace(VariableExpansion.UNKNOWN, "").isBlank();
            if (!saysNothing) {
                (depths[i] > Math.max(0, outermost) ? dropped : kept).append(line);
            }
            kept.append('\n');
        }
        certain = kept.toString();
        conditional = dropped.toString();
    }

    /** The operator itself fills in two names, in a resource's ingress. */
    static boolean isTemplate(String text) {
        return text.replace("{{name}}", "").replace("{{namespace}}", "").contains("{{") && text.contains("}}");
    }

    private static String marked(String text) {
        StringBuilder marked = new StringBuilder();
        Matcher action = ACTION.matcher(text);
        int at = 0;
        while (action.find()) {
            marked.append(text, at, action.start());
            if (BLOCKS.contains(action.group(1))) {
                marked.append(OPENS);
            } else {
                marked.append(action.group(1).equals("end") ? String.valueOf(CLOSES) : VariableExpansion.UNKNOWN);
            }
            marked.append("\n".repeat(count(action.group(), '\n')));
            at = action.end();
        }
        return marked.append(text, at, text.length()).toString();
    }

    private static int count(String text, char character) {
        return text.length() - text.replace(String.valueOf(character), "").length();
    }
}
