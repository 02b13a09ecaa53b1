package io.github.flinkpackaging.analysis.facts;

import io.github.flinkpackaging.model.SourceLocation;
import org.jspecify.annotations.Nullable;

/** Something that a scan could not read, so that the verdict does not cover it. */
public final class NotAnalyzed {
    public enum Kind {
        /** The detail says why. */
        UNREADABLE_DEPENDENCY,
        /** The detail says why. */
        UNPARSED_CLASS,
        /** The detail is its Java release. */
        CLASS_OF_UNKNOWN_JAVA,
        /** Entries of clusterProvides that match no dependency. */
        UNSEEN_PROVIDES,
        /** A clusterLib with no flink-dist jar. */
        PARTIAL_LIB,
        UNKNOWN_FLINK,

        /** A Flink that there is no data on; the detail is the minor that stands in. */
        FLINK_WITHOUT_DATA,
        /** Added jars whose files are not at hand; the detail lists them. */
        JARS_KNOWN_BY_NAME,
        /** Added jars whose names tell nothing. */
        UNKNOWN_JARS,
        UNFOLLOWED_CODE,
        /** The detail says why. */
        UNREADABLE_SCRIPT,
        /** A string or a comment that never ends. */
        UNTERMINATED_SQL,
        /** A statement that starts with no keyword. */
        UNKNOWN_STATEMENT,
        /** A table without a connector, in a job that is not seen to have a catalog. */
        NO_CONNECTOR,
        /** Quotes that Flink rejects, in SQL that it may never get in that form. */
        ODD_QUOTES,
        /** A table with connector.type that some legacy factory may serve. */
        LEGACY_TABLE,
        NO_PIPELINE,
        UNREAD_STATEMENT,
        /** The class of a function. */
        RUN_TIME_FUNCTION,
        /** The subject is the role of the identifier. */
        RUN_TIME_IDENTIFIER,
        /** A jar with no main class, so that there is nowhere to start reading its code. */
        NO_MAIN_CLASS,
        /** A Table job in which no identifier was found. */
        NO_IDENTIFIERS
    }

    public final Kind kind;
    public final String subject;
    public final @Nullable SourceLocation place;
    /** Empty where the kind needs none. */
    public final String detail;

    public NotAnalyzed(Kind kind, String subject, @Nullable SourceLocation place, String detail) {
        this.kind = kind;
        this.subject = subject;
        this.place = place;
        this.detail = detail;
    }
}
