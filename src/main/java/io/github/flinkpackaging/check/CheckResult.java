package io.github.flinkpackaging.check;

import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** The outcome of one run. */
public final class CheckResult {
    /** One for each jar or folder; none where the module is skipped. */
    public final List<JarResult> jarResults;

    /** Info about the run as a whole. */
    public final List<Finding> remarks;

    private final Policy policy;
    private final Set<Ignore> unusedIgnores;

    CheckResult(List<JarResult> jarResults, List<Finding> remarks, Policy policy, Set<Ignore> unusedIgnores) {
        this.jarResults = List.copyOf(jarResults);
        this.remarks = List.copyOf(remarks);
        this.policy = policy;
        this.unusedIgnores = unusedIgnores;
    }

    public static CheckResult skipped(String module, String reason, Policy policy) {
        return new CheckResult(
                List.of(),
                List.of(Finding.of(RuleId.NOT_A_JOB, Severity.INFO, module)
                        .line("Not checked: " + reason + ".")
                        .build()),
                policy,
                Set.of());
    }

    /** Findings that belong to a log, and to no jar. */
    public static CheckResult of(List<Finding> findings) {
        return new CheckResult(List.of(), findings, new Policy(null, null), Set.of());
    }

    public static List<JarResult> jarResultsOf(List<CheckResult> results) {
        List<JarResult> jarResults = new ArrayList<>();
        for (CheckResult result : results) {
            jarResults.addAll(result.jarResults);
        }
        return jarResults;
    }

    CheckResult withJarResults(List<JarResult> others) {
        return new CheckResult(others, remarks, policy, unusedIgnores);
    }

    CheckResult withRemarks(List<Finding> more) {
        List<Finding> all = new ArrayList<>(remarks);
        all.addAll(more);
        return new CheckResult(jarResults, all, policy, unusedIgnores);
    }

    public List<InheritedSetting> inheritedIgnores() {
        List<InheritedSetting> inherited = new ArrayList<>();
        for (Ignore ignore : policy.ignores()) {
            if (ignore.inherited && ignore.location != null) {
                inherited.add(new InheritedSetting(
                        "ignores", ignore.subject, ignore.location, !unusedIgnores.contains(ignore)));
            }
        }
        return inherited;
    }

    public List<Finding> findings() {
        List<Finding> all = new ArrayList<>();
        for (JarResult jarResult : jarResults) {
            all.addAll(jarResult.findings);
        }
        all.addAll(remarks);
        return all;
    }

    public boolean fails(Finding finding) {
        return policy.fails(finding);
    }

    public Verdict verdictOn(JarResult jar) {
        if (jar.problems().stream().anyMatch(this::showsAsFailure)) {
            return Verdict.FAILED;
        }
        return jar.isIncomplete() ? Verdict.INCOMPLETE : Verdict.OK;
    }

    /** The worst of its jars'. A module that is no job has nothing to fail. */
    public Verdict verdict() {
        if (remarks.stream().anyMatch(remark -> remark.severity == Severity.ERROR)) {
            return Verdict.FAILED;
        }
        return jarResults.stream()
                .map(this::verdictOn)
                .max(Comparator.naturalOrder())
                .orElse(Verdict.OK);
    }

    /** An error shows as a failure even while failOn lets the build pass. */
    public boolean showsAsFailure(Finding finding) {
        return finding.severity == Severity.ERROR || fails(finding);
    }

    /** The findings that fail the build. */
    public List<Finding> failures() {
        List<Finding> failures = new ArrayList<>();
        for (Finding finding : findings()) {
            if (fails(finding)) {
                failures.add(finding);
            }
        }
        return failures;
    }
}
