package io.github.flinkpackaging.flink;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A method that can still be overridden but that Flink no longer calls; see retired-callbacks.tsv. */
public final class RetiredCallback {
    public final String type;

    /** Name and descriptor. */
    public final String method;

    public final String replacement;

    private RetiredCallback(String[] row) {
        type = row[1];
        method = row[2];
        replacement = row[3];
    }

    public static List<RetiredCallback> in(@Nullable FlinkVersion version) {
        List<RetiredCallback> retired = new ArrayList<>();
        for (String[] row : DataFile.rows("retired-callbacks.tsv")) {
            if (version != null && new MinorRange(row[0]).appliesTo(version)) {
                retired.add(new RetiredCallback(row));
            }
        }
        return retired;
    }

    /** Such as {@code open(OpenContext)}. */
    public String replacementAsWritten() {
        return replacement.replaceAll("L[^;]*/(\\w+);", "$1, ").replaceAll("(, )?\\).*", ")");
    }
}
