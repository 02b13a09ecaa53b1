package io.github.flinkpackaging.flink;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What the text of an exception says of its cause; see failure-signs.tsv. */
public final class FailureSign {
    public enum Kind {
        FACTORY,
        DIALECT,
        FILE_SYSTEM,
        CLASS,
        MEMBER,
        CAST,
        OTHER,
        NONE
    }

    static final List<FailureSign> ALL =
            DataFile.rows("failure-signs.tsv").stream().map(FailureSign::new).collect(Collectors.toUnmodifiableList());

    public final Kind kind;

    /** The names of the rules whose findings may explain it, the most fitting first. */
    public final List<String> rules;

    /** What would tell more than the log: "jar" or "lib". */
    public final @Nullable String wanted;

    final Pattern pattern;
    final String meaning;
    final String fix;

    private FailureSign(String[] row) {
        kind = Kind.valueOf(row[0].toUpperCase(Locale.ROOT).replace('-', '_'));
        rules = DataFile.words(row[1]);
        pattern = Pattern.compile(row[2]);
        meaning = row[3];
        fix = row[4];
        wanted = DataFile.optional(row[5]);
    }
}
