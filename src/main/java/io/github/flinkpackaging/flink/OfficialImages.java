package io.github.flinkpackaging.flink;

import io.github.flinkpackaging.model.Wildcard;
import org.jspecify.annotations.Nullable;

/** Flink's official Docker images; see images.tsv. */
public final class OfficialImages {
    private OfficialImages() {}

    /** The Java of a tag that names none. */
    public static @Nullable Integer defaultJava(FlinkVersion flink) {
        for (String[] row : DataFile.rows("images.tsv")) {
            if (DataFile.words(row[1]).contains(flink.minorName())) {
                return Integer.valueOf(row[0]);
            }
        }
        return null;
    }

    /** Whether the opt/ of any release has a jar of this artifact. */
    public static boolean hasInOpt(String artifact) {
        return FileSystemPlugin.all().stream().anyMatch(plugin -> plugin.artifact.equals(artifact))
                || DataFile.rows("opt.tsv").stream().anyMatch(row -> Wildcard.matches(row[0], artifact));
    }
}
