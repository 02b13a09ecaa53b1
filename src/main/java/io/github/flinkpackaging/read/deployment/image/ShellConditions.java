package io.github.flinkpackaging.read.deployment.image;

import io.github.flinkpackaging.read.deployment.shell.VariableExpansion;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides the simple tests of a shell script. */
final class ShellConditions {
    private ShellConditions() {}

    /** Absent where the test cannot be decided. */
    static @Nullable Boolean evaluate(List<String> words, Container container) {
        if (!words.get(0).matches("\\[\\[?|test")) {
            return words.get(0).equals("false") ? false : null;
        }
        List<String> test = new ArrayList<>(words.subList(1, words.size()));
        test.removeAll(List.of("]", "]]"));
        boolean negated = test.remove("!");
        Boolean holds = VariableExpansion.isKnown(String.join(" ", test)) ? decide(test, container) : null;
        return holds == null ? null : holds != negated;
    }

    private static @Nullable Boolean decide(List<String> test, Container container) {
        if (test.size() == 3 && test.get(1).matches("==?|!=") && ImagePaths.isExact(test.get(2))) {
            return test.get(0).equals(test.get(2)) != test.get(1).equals("!=");
        }
        if (test.size() == 2 && test.get(0).matches("-[zn]")) {
            return test.get(1).isEmpty() == test.get(0).equals("-z");
        }
        if (test.size() == 2 && test.get(0).matches("-[efs]")) {
            String path = container.resolve(test.get(1));
            if (container.files.at(path) != null) {
                return true;
            }
            // Scripts download a jar unless it is there. Elsewhere, the base image may hold anything.
            return container.isLoadedFrom(path) ? false : null;
        }
        return null;
    }
}
