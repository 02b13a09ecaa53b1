package io.github.flinkpackaging.check;

import io.github.flinkpackaging.analysis.JobAnalyzer;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.analysis.inventory.DeploymentScan;
import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.rules.Diagnosis;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Scans, runs the rules, and applies the user's severities and ignores. Every adapter goes through here. */
public final class Checker {
    private Checker() {}

    public static CheckResult check(List<CheckRequest> requests, Policy policy) {
        return check(requests, policy, null);
    }

    /** The check, and then real Flink's own answer. This runs the job's code. */
    public static CheckResult smoke(List<CheckRequest> requests, Policy policy, SmokeCheck runner) {
        return check(requests, policy, runner);
    }

    private static CheckResult check(List<CheckRequest> requests, Policy policy, @Nullable SmokeCheck runner) {
        List<JarResult> jarResults = new ArrayList<>();
        Set<Ignore> unused = new LinkedHashSet<>(policy.ignores());
        for (CheckRequest request : requests) {
            List<JarResult> byDeployment = new ArrayList<>();
            for (CheckRequest deployed : DeploymentScan.requests(request)) {
                Snapshot snapshot = JobAnalyzer.scan(deployed);
                SmokeCheck.Outcome run = runner == null ? null : runner.run(deployed, snapshot);
                if (run == null || run.observed().isEmpty()) {
                    byDeployment.add(judge(deployed, snapshot, run, policy, unused));
                } else {
                    CheckRequest observing = deployed.observing(run.observed());
                    byDeployment.add(judge(observing, JobAnalyzer.scan(observing), run, policy, unused));
                }
            }
            jarResults.add(DeploymentResults.joined(byDeployment));
        }
        List<Finding> remarks = new ArrayList<>();
        for (JarResult jarResult : jarResults) {
            if (jarResult.snapshot.job != null && jarResult.snapshot.project == null) {
                remarks.add(Finding.of(RuleId.NO_POM, Severity.INFO, jarResult.snapshot.subject)
                        .routine(true)
                        .line(
                                "This jar was checked without its pom, which would say what each dependency was meant to be.")
                        .line(
                                "A wrong scope or version is found only by what it breaks, and a lost service entry only for well-known libraries.")
                        .build());
            }
        }
        for (Ignore ignore : unused) {
            if (!ignore.inherited && (runner != null || ignore.rule != RuleId.SMOKE)) {
                remarks.add(Finding.of(RuleId.UNUSED_IGNORE, Severity.INFO, ignore.subject)
                        .at(ignore.location)
                        .line("The ignore for " + ignore.rule.id() + " matches no finding.")
                        .byHand("remove it")
                        .build());
            }
        }
        return new CheckResult(jarResults, remarks, policy, unused);
    }

    private static JarResult judge(
            CheckRequest request,
            Snapshot snapshot,
            SmokeCheck.@Nullable Outcome run,
            Policy policy,
            Set<Ignore> unused) {
        List<Finding> kept = new ArrayList<>();
        Map<Finding, Ignore> ignored = new LinkedHashMap<>();
        Diagnosis diagnosis = Diagnosis.of(snapshot);
        List<Finding> judged = diagnosis.findings();
        if (snapshot.job != null && snapshot.job.mayBeLibrary) {
            judged.replaceAll(Policy::forPossibleLibrary);
        }
        Deque<Finding> pending = new ArrayDeque<>(run == null ? judged : run.joinedWith(judged, snapshot));
        while (!pending.isEmpty()) {
            Finding found = pending.remove();
            Finding finding = policy.grade(found);
            for (Ignore ignore : policy.ignores()) {
                if (finding != null && ignore.matches(finding)) {
                    unused.remove(ignore);
                    ignored.putIfAbsent(finding, ignore);
                }
            }
            if (finding != null && !ignored.containsKey(finding)) {
                kept.add(finding);
            }
            if (finding == null || ignored.containsKey(finding) || finding.severity != Severity.ERROR) {
                pending.addAll(found.covered);
            }
        }
        List<Finding> ordered = new ArrayList<>();
        for (Severity severity : Severity.values()) {
            for (Finding finding : kept) {
                if (finding.severity == severity) {
                    ordered.add(finding);
                }
            }
        }
        return new JarResult(
                snapshot,
                List.of(),
                ordered,
                ignored,
                List.of(),
                diagnosis.suppressions(),
                RuleCoverage.notRun(request, snapshot, run, policy),
                run,
                () -> judgeWithoutLocalRepository(request, run, policy));
    }

    private static JarResult judgeWithoutLocalRepository(
            CheckRequest request, SmokeCheck.@Nullable Outcome run, Policy policy) {
        CheckRequest bare = request.withoutLocalRepository();
        return judge(bare, JobAnalyzer.scan(bare), run, policy, new HashSet<>());
    }
}
