package io.github.flinkpackaging.check;

import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The outcome of one run. */
public final class CheckResult {
    /** One for each jar or folder; none where the module is passed over. */
    public final List<JarResult> verdicts;

    /** Info about the run as a whole. */
    public final List<Finding> remarks;

    private final Policy policy;
    private final Set<Ignore> unusedIgnores;

    CheckResult(List<JarResult> verdicts, List<Finding> remarks, Policy policy, Set<Ignore> unusedIgnores) {
        this.verdicts = List.copyOf(verdicts);
        this.remarks = List.copyOf(remarks);
        this.policy = policy;
        this.unusedIgnores = unusedIgnores;
    }

    public static CheckResult passedOver(String module, String reason, Policy policy) {
        return new CheckResult(
                List.of(),
                List.of(Finding.of(RuleId.NOT_A_JOB, Severity.INFO, module)
                        .line("Not checked: " + reason + ".")
                        .build()),
                policy,
                Set.of());
    }

    public static List<JarResult> verdictsOf(List<CheckResult> results) {
        List<JarResult> verdicts = new ArrayList<>();
        for (CheckResult result : results) {
            verdicts.addAll(result.verdicts);
        }
        return verdicts;
    }

    CheckResult withVerdicts(List<JarResult> others) {
        return new CheckResult(others, remarks, policy, unusedIgnores);
    }

    CheckResult withRemarks(List<Finding> more) {
        List<Finding> all = new ArrayList<>(remarks);
        all.addAll(more);
        return new CheckResult(verdicts, all, policy, unusedIgnores);
    }

    public List<InheritedSetting> inheritedIgnores() {
        List<InheritedSetting> inherited = new ArrayList<>();
        for (Ignore ignore : policy.ignores()) {
            if (ignore.inherited && ignore.place != null) {
                inherited.add(
                        new InheritedSetting("ignores", ignore.subject, ignore.place, !unusedIgnores.contains(ignore)));
            }
        }
        return inherited;
    }

    public List<Finding> findings() {
        List<Finding> all = new ArrayList<>();
        for (JarResult verdict : verdicts) {
            all.addAll(verdict.findings);
        }
        all.addAll(remarks);
        return all;
    }

    public boolean fails(Finding finding) {
        return policy.fails(finding.severity);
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
