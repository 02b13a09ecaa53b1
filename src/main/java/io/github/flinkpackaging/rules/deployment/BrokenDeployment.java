package io.github.flinkpackaging.rules.deployment;

import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.read.deployment.DeploymentFault;
import io.github.flinkpackaging.rules.cause.Cause;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A deployment with which Flink cannot start, or cannot read a jar. */
public final class BrokenDeployment extends Cause {
    private final DeploymentFault fault;

    private BrokenDeployment(DeploymentFault fault) {
        super(fault.subject);
        this.fault = fault;
    }

    public static List<Cause> in(Snapshot snapshot) {
        Map<String, Cause> bySubject = new LinkedHashMap<>();
        for (DeploymentFault fault : snapshot.cluster.deployed.faults) {
            bySubject.putIfAbsent(fault.subject, new BrokenDeployment(fault));
        }
        return new ArrayList<>(bySubject.values());
    }

    @Override
    public Finding.Builder describe(Snapshot snapshot) {
        Finding.Builder finding = finding(RuleId.DEPLOYMENT, Severity.ERROR)
                .about(Names.label(fault.kind))
                .at(fault.location);
        String at = SourceLocation.at(fault.location);
        switch (fault.kind) {
            case UNREADABLE_JAR:
                return finding.line("Flink runs as the user " + fault.detail + ", who may not read " + subject + at
                                + ". ADD gives a download to root alone.")
                        .line("The JVM skips such a jar in silence, so Flink will not find its classes and factories.")
                        .byHand("give its ADD or COPY the option --chown=flink:flink, or --chmod=644");
            case HIDDEN_LIB:
                return finding.line("A mount" + at + " hides all of " + subject + ", and with it Flink's own jars.")
                        .flinkFails("Flink distribution jar not found")
                        .byHand("mount each jar by itself, or mount the folder at " + subject + "/extra");
            case HIDDEN_JOB:
                return finding.line("A mount" + at + " hides the job's jar, " + subject + ".")
                        .line(
                                "Flink will not find the job. The operator's standalone mode mounts an empty folder over usrlib/ by itself.")
                        .byHand("keep the jar and the mount in different folders");
            case ABSENT_PLUGIN:
                return finding.line("ENABLE_BUILT_IN_PLUGINS" + at + " names " + subject
                                + ", which the image's opt/ does not have.")
                        .line("The container will exit with: Plugin " + subject + " does not exist. Exiting.")
                        .byHand(
                                fault.detail.isEmpty()
                                        ? "name jars of opt/ in full, with ; between them"
                                        : "name " + fault.detail + at);
            case BAD_CONFIGURATION:
                return finding.line("Flink cannot load " + subject + at + ": " + fault.detail + ".")
                        .line("No process of the cluster will start with it.")
                        .byHand("correct it" + at);
            case USRLIB_IS_FILE:
                return finding.line("A jar is copied to " + subject + at
                                + ". The image has no such folder, so the jar becomes a file of that name.")
                        .line("Flink will not find it.")
                        .byHand("end the target with a slash: " + subject + "/");
            case SECOND_MAIN_JAR:
                return finding.line("standalone-job is given no class, and usrlib/ has a second jar with a Main-Class: "
                                + subject + at + ".")
                        .flinkFails("Multiple JAR archives with entry classes found on classpath")
                        .byHand("name the job's class with --job-classname");
            case REMOTE_JAR:
                return finding.line("jarURI" + at + " has the scheme " + subject + ", and Flink " + fault.detail
                                + " cannot fetch a job's jar.")
                        .flinkFails("Only \"local\" is supported as schema for application mode")
                        .byHand(
                                "put the jar into the image, or fetch it in an init container, and name it with local://");
        }
        throw new AssertionError(fault.kind);
    }

    /** Both come from a resource that is written for another Flink. */
    @Override
    public boolean followsFrom(Cause graver) {
        return fault.kind == DeploymentFault.Kind.REMOTE_JAR
                && graver.isVersionPolicy()
                && graver.subject.equals("flink");
    }
}
