package io.github.flinkpackaging.rules;

import io.github.flinkpackaging.diagnosis.Diagnosis;
import io.github.flinkpackaging.diagnosis.DuplicateEntries;
import io.github.flinkpackaging.model.build.BuildTool;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.function.Consumer;

final class JarDuplicateEntry implements Rule {
    @Override
    public void judge(Diagnosis diagnosis, Consumer<Finding.Builder> findings) {
        for (DuplicateEntries cause : diagnosis.causes(DuplicateEntries.class)) {
            Finding.Builder finding = Finding.of(RuleId.JAR_DUPLICATE_ENTRY, Severity.WARNING, cause)
                    .line(cause.subject + " has several entries with different contents under each of these names:")
                    .items(cause.entries)
                    .line("Flink reads only the last of them, which is usually a library's copy and not the job's.");
            findings.accept(finding.byHand(
                    diagnosis.snapshot.buildTool == BuildTool.GRADLE
                            ? "in shadowJar, call mergeServiceFiles(), and set DuplicatesStrategy.INCLUDE only inside filesMatching(\"META-INF/services/**\") { ... }"
                            : "have the packager keep one copy of each, and merge those under META-INF/services"));
        }
    }
}
