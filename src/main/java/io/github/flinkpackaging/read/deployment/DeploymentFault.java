package io.github.flinkpackaging.read.deployment;

import io.github.flinkpackaging.model.SourceLocation;

/** Something that a deployment does, and that Flink cannot start with or cannot find a jar for. */
public final class DeploymentFault {
    public enum Kind {
        /** The subject is a jar, and the detail is the user who cannot read it. */
        UNREADABLE_JAR,
        /** The subject is the path of lib/. */
        HIDDEN_LIB,
        /** The subject is the path of the job's jar. */
        HIDDEN_JOB,
        /** The subject is a name in ENABLE_BUILT_IN_PLUGINS. The detail is the one that is meant, if that can be told. */
        ABSENT_PLUGIN,
        /** The subject is the file's name, and the detail is why Flink cannot load it. */
        BAD_CONFIGURATION,
        /** The subject is the path of usrlib/. */
        USRLIB_IS_FILE,
        /** The subject is a second jar with a main class in usrlib/. */
        SECOND_MAIN_JAR,
        /** The subject is the scheme of a jarURI, and the detail is the Flink that cannot fetch it. */
        REMOTE_JAR
    }

    public final Kind kind;
    public final String subject;
    public final SourceLocation location;
    public final String detail;

    DeploymentFault(Kind kind, String subject, SourceLocation location, String detail) {
        this.kind = kind;
        this.subject = subject;
        this.location = location;
        this.detail = detail;
    }
}
