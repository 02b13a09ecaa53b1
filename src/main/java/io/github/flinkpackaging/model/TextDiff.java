package io.github.flinkpackaging.model;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.Patch;
import java.util.ArrayList;
import java.util.List;

/** The lines in which two texts differ. Lines keep their ends, so that applying the difference is exact. */
public final class TextDiff {
    private static final int CONTEXT_LINES = 3;

    private final List<String> before;
    private final Patch<String> patch;

    public TextDiff(String before, String after) {
        this.before = lines(before);
        this.patch = DiffUtils.diff(this.before, lines(after));
    }

    /** As {@code git apply} and {@code patch -p1} read it. */
    public List<String> unified(String name) {
        List<String> diff =
                UnifiedDiffUtils.generateUnifiedDiff("a/" + name, "b/" + name, before, patch, CONTEXT_LINES);
        List<String> lines = new ArrayList<>(diff.subList(0, 2));
        for (String line : diff.subList(2, diff.size())) {
            lines.add(line.endsWith("\n") ? line.substring(0, line.length() - 1) : line);
            if (!line.endsWith("\n") && !line.startsWith("@@")) {
                lines.add("\\ No newline at end of file");
            }
        }
        return lines;
    }

    public List<Replacement> replacements() {
        List<Replacement> replacements = new ArrayList<>();
        for (AbstractDelta<String> delta : patch.getDeltas()) {
            replacements.add(new Replacement(
                    delta.getSource().getPosition() + 1,
                    String.join("", delta.getSource().getLines()),
                    String.join("", delta.getTarget().getLines())));
        }
        return replacements;
    }

    private static List<String> lines(String text) {
        return List.of(text.split("(?<=\n)"));
    }

    /** Whole lines, and those that take their place. Either text may be empty. */
    public static final class Replacement {
        /** From 1. */
        public final int line;

        public final String deleted;
        public final String inserted;

        private Replacement(int line, String deleted, String inserted) {
            this.line = line;
            this.deleted = deleted;
            this.inserted = inserted;
        }
    }
}
