package io.github.flinkpackaging.model;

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
        /** Added jars whose files are not available; the detail lists them. */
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
        NO_IDENTIFIERS,
        /** The subject is a scheme that the settings use, on a cluster whose file systems are not all seen. */
        FILE_SYSTEM,

        // The subject of each of the following is a deployment's file.
        /** The detail is an image whose name tells no Flink. */
        FLINK_OF_IMAGE,
        JAVA_OF_IMAGE,
        /** The detail is an image that is not the official one. */
        CONTENT_OF_IMAGE,
        /** The detail names parts of Flink's home, and the step that is not understood. */
        STEP_ON_CLUSTER,
        /** The same for the job's jar or its SQL. */
        STEP_ON_JOB,
        /** The detail is what is not understood of the job's start. */
        START,
        /** The detail is the path from which the job is started. */
        PLACE_OF_JOB,
        /** The detail is the path of the job's jar in a real image. */
        OTHER_BUILD,
        PLAIN_JAVA,
        /** The detail is the name of a session cluster that no file describes. */
        SESSION_CLUSTER,

        /** The detail names settings, and says why they are not known. */
        SETTING,
        /** The detail says why. */
        FILE,
        /** The detail is the folder at which the search reached its limit. */
        REST_OF_SEARCH
    }

    public final Kind kind;
    public final String subject;
    public final @Nullable SourceLocation location;
    /** Empty where the kind needs none. */
    public final String detail;

    public NotAnalyzed(Kind kind, String subject, @Nullable SourceLocation location, String detail) {
        this.kind = kind;
        this.subject = subject;
        this.location = location;
        this.detail = detail;
    }

    /** For a file or one of its lines. The file is the subject. */
    public static NotAnalyzed at(SourceLocation location, Kind kind, String detail) {
        return new NotAnalyzed(kind, location.path, location, detail);
    }
}
