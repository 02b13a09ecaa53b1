package io.github.flinkpackaging.rules;

import io.github.flinkpackaging.analysis.facts.JobFacts;
import io.github.flinkpackaging.diagnosis.Diagnosis;
import io.github.flinkpackaging.model.build.Project;
import io.github.flinkpackaging.rules.finding.Finding;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Runs every rule. */
public final class Rules {
    private Rules() {}

    public static List<Finding> judge(Diagnosis diagnosis) {
        // A good job has no cause, and need not load the rules.
        return judge(diagnosis, diagnosis.hasCauses() ? all() : List.of());
    }

    /** The findings, in the order of {@link RuleId} whatever that of the rules. */
    static List<Finding> judge(Diagnosis diagnosis, List<Rule> rules) {
        List<Finding.Builder> found = new ArrayList<>();
        for (Rule rule : rules) {
            rule.judge(diagnosis, found::add);
        }
        Project project = diagnosis.snapshot.project;
        for (Finding.Builder finding : found) {
            finding.leaveVersionsTo(project == null ? Set.of() : project.managedKeys);
        }
        JobFacts job = diagnosis.snapshot.job;
        if (job != null && job.mayBeLibrary) {
            found.forEach(finding -> finding.onlyWarning(
                    "That is, if this jar is submitted: it has a job's main method, but its manifest names none."));
        }
        found.addAll(Gaps.of(diagnosis.snapshot));
        List<Finding> findings = new ArrayList<>();
        Map<String, Integer> counts = new HashMap<>();
        for (Finding.Builder builder : found) {
            Finding finding = builder.build(diagnosis.snapshot.buildTool);
            int count = counts.getOrDefault(finding.id, 0) + 1;
            counts.put(finding.id, count);
            findings.add(
                    count == 1 ? finding : builder.about(String.valueOf(count)).build(diagnosis.snapshot.buildTool));
        }
        findings.sort(Comparator.comparing(finding -> finding.rule));
        return findings;
    }

    static List<Rule> all() {
        return List.of(
                new ClusterShadowing(),
                new ConnectorMixed(),
                new ConnectorNotBundled(),
                new ConnectorProvided(),
                new ConnectorVersion(),
                new FactoryAmbiguous(),
                new FactoryNotFound(),
                new FactoryUnregistered(),
                new FilesystemPluginRule(),
                new FlinkBundled(),
                new FlinkVersionRule(),
                new JarDuplicateEntry(),
                new JarSignature(),
                new JarUnreadable(),
                new JavaVersion(),
                new LibDrift(),
                new Linkage(),
                new MainClass(),
                new ServiceEntryLost(),
                new ServiceFileInvalid(),
                new ServiceProviderInvalid());
    }
}
