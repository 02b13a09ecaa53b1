package io.github.flinkpackaging.rules.fix;

import io.github.flinkpackaging.model.Printable;
import io.github.flinkpackaging.model.build.BuildTool;
import java.util.ArrayList;
import java.util.List;

/** Puts fixes into words. A tool words each edit as a phrase, followed by the lines of a snippet if it has one. */
public final class Advice {
    private Advice() {}

    /** The best fix first, and each alternative after an "Or". */
    public static List<String> lines(List<Fix> fixes, BuildTool tool) {
        List<String> lines = new ArrayList<>();
        for (Fix fix : fixes) {
            String opening = lines.isEmpty() ? "" : "Or: ";
            for (Edit edit : fix.edits) {
                List<String> words = edit.accept(tool == BuildTool.MAVEN ? new MavenAdvice() : new GradleAdvice());
                lines.add(Printable.of(opening + words.get(0) + (words.size() > 1 ? ":" : ".")));
                for (String snippet : words.subList(1, words.size())) {
                    lines.add(Printable.of("  " + snippet));
                }
                opening = "Then ";
            }
        }
        return lines;
    }
}
