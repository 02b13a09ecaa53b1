package io.github.flinkpackaging.rules;

import io.github.flinkpackaging.diagnosis.Diagnosis;
import io.github.flinkpackaging.diagnosis.DriftedJar;
import io.github.flinkpackaging.diagnosis.LateJars;
import io.github.flinkpackaging.findings.Finding;
import io.github.flinkpackaging.findings.RuleId;
import io.github.flinkpackaging.findings.Severity;
import io.github.flinkpackaging.model.Place;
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
        for (LateJars cause : diagnosis.causes(LateJars.class)) {
            findings.accept(Finding.of(RuleId.LIB_DRIFT, Severity.WARNING, cause)
                    .at(cause.place)
                    .line("The init container '" + cause.subject + "'" + Place.at(cause.place)
                            + " copies jars into lib/ each time a pod starts.")
                    .line("A pod that starts later may get other jars than the running ones, or none.")
                    .byHand("put the jars into the image"));
        }
    }
}
