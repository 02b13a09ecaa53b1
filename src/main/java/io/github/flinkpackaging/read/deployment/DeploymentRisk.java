package io.github.flinkpackaging.read.deployment;

import io.github.flinkpackaging.model.SourceLocation;

/** A way of deploying that may keep a jar from a process that needs it. */
public final class DeploymentRisk {
    public enum Kind {
        /** The subject is an init container that copies jars into lib/. */
        FILLED_AT_START,
        /** The subject is a jar in the usrlib/ of a session cluster, to which no job is seen to be submitted. */
        USRLIB_OF_SESSION,
        /** The subject is a jar in the cluster's lib/, and the detail is the line that submits the job without it. */
        NOT_ON_CLIENT,
        /** The subject is a TaskManager that lacks the usrlib/ in which the JobManager has the job. */
        JOB_NOT_ON_TASK_MANAGER,
        /** The subject is the path in a jarURI, and the detail is where a Dockerfile puts the jar. */
        JOB_ELSEWHERE
    }

    public final Kind kind;
    public final String subject;
    public final SourceLocation location;
    public final String detail;

    DeploymentRisk(Kind kind, String subject, SourceLocation location, String detail) {
        this.kind = kind;
        this.subject = subject;
        this.location = location;
        this.detail = detail;
    }
}
