package io.github.flinkpackaging.rules;

import io.github.flinkpackaging.diagnosis.Diagnosis;
import io.github.flinkpackaging.diagnosis.DriftedJar;
import io.github.flinkpackaging.diagnosis.HazardousDeployment;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.read.deployment.DeploymentRisk;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

final class LibDrift implements Rule {
    @Override
    public void judge(Diagnosis diagnosis, Consumer<Finding.Builder> findings) {
        for (DriftedJar cause : diagnosis.causes(DriftedJar.class)) {
            List<String> rows = new ArrayList<>();
            cause.drift.byFolder.forEach((folder, has) -> rows.add(folder + ": " + has));
            findings.accept(
                    Finding.of(RuleId.LIB_DRIFT, Severity.ERROR, cause)
                            .at(cause.drift.place)
                            .line("The processes of the cluster have different jars:")
                            .items(rows)
                            .line(
                                    "A job that one process plans can fail on another, with ClassNotFoundException or InvalidClassException.")
                            .byHand(
                                    "build the JobManager and the TaskManagers from one image, and mount the same jars in both"));
        }
        for (HazardousDeployment cause : diagnosis.causes(HazardousDeployment.class)) {
            findings.accept(describe(
                    Finding.of(RuleId.LIB_DRIFT, Severity.WARNING, cause).at(cause.hazard.place), cause.hazard));
        }
    }

    private static Finding.Builder describe(Finding.Builder finding, DeploymentRisk hazard) {
        String at = SourceLocation.at(hazard.place);
        switch (hazard.kind) {
            case FILLED_AT_START:
                return finding.line("The init container '" + hazard.subject + "'" + at
                                + " copies jars into lib/ each time a pod starts.")
                        .line("A pod that starts later may get other jars than the running ones, or none.")
                        .byHand("put the jars into the image");
            case USRLIB_OF_SESSION:
                return finding.about("session")
                        .line(hazard.subject + at + " is in usrlib/, which a session cluster does not load.")
                        .line("The job will not find this connector, unless it is submitted with it, as by -C.")
                        .byHand("put it into lib/" + at)
                        .byHand("start the JobManager with standalone-job");
            case NOT_ON_CLIENT:
                return finding.about("client")
                        .line(hazard.subject + at
                                + " is in the cluster's lib/, but not in the container that submits the job ("
                                + hazard.detail + ").")
                        .line("The job's main method runs there, and will not find this connector.")
                        .byHand("give that container the same lib/");
            case JOB_NOT_ON_TASK_MANAGER:
                return finding.about("job")
                        .line("The JobManager" + at + " runs the job from usrlib/, which '" + hazard.subject
                                + "' lacks.")
                        .line(
                                "Flink does not send it that jar, so a task that needs one of its classes will fail with ClassNotFoundException.")
                        .byHand("give '" + hazard.subject + "' the same usrlib/");
            case JOB_ELSEWHERE:
                return finding.about("job")
                        .line("jarURI" + at + " names " + hazard.subject + ", but the job's jar is put at "
                                + hazard.detail + ".")
                        .line(
                                "In an image that is built from that Dockerfile, Flink will fail with: JAR file does not exist")
                        .byHand("use the same path in both");
        }
        throw new AssertionError(hazard.kind);
    }
}
