package io.github.flinkpackaging.rules;

import io.github.flinkpackaging.diagnosis.Diagnosis;
import io.github.flinkpackaging.diagnosis.DriftedJar;
import io.github.flinkpackaging.findings.Finding;
import io.github.flinkpackaging.findings.RuleId;
import io.github.flinkpackaging.findings.Severity;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

final class LibDrift implements Rule {
    @Override
    public void judge(Diagnosis diagnosis, Consumer<Finding.Builder> findings) {
        for (DriftedJar cause : diagnosis.causes(DriftedJar.class)) {
            List<String> rows = new ArrayList<>();
            cause.drift.byFolder.forEach((folder, has) -> rows.add(folder + ": " + has));
            findings.accept(Finding.of(RuleId.LIB_DRIFT, Severity.ERROR, cause)
                    .line("The lib/ folders of the cluster differ:")
                    .items(rows)
                    .line(
                            "A job that one process plans can fail on another, with ClassNotFoundException or InvalidClassException.")
                    .byHand("build the JobManager and the TaskManagers from one image"));
        }
    }
}
