package io.github.flinkpackaging.testing;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.check.CheckResult;
import io.github.flinkpackaging.check.Checker;
import io.github.flinkpackaging.check.Policy;
import io.github.flinkpackaging.check.Verdict;
import io.github.flinkpackaging.flink.FactoryRole;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.List;
import java.util.stream.Collectors;

/** A check's result, with the assertions that tests make on it. */
public final class Outcome {
    public final CheckResult result;

    Outcome(CheckResult result) {
        this.result = result;
    }

    public static Outcome of(CheckRequest request) {
        return of(request, new Policy(null, null));
    }

    public static Outcome of(CheckRequest request, Policy policy) {
        return new Outcome(Checker.check(List.of(request), policy));
    }

    public Snapshot snapshot() {
        return result.jarResults.get(0).snapshot;
    }

    /** Asserts that there is no error and no warning. */
    public Outcome isClean() {
        return has();
    }

    /** Asserts that the errors and warnings are exactly these, each as "severity rule subject". */
    public Outcome has(String... findings) {
        assertThat(result.findings().stream()
                        .filter(finding -> finding.severity != Severity.INFO)
                        .map(finding -> finding.severity.label() + " " + finding.rule.id() + " " + finding.subject))
                .as(text())
                .containsExactlyInAnyOrder(findings);
        return this;
    }

    public Outcome is(Verdict verdict) {
        assertThat(result.verdict()).as(text()).isEqualTo(verdict);
        return this;
    }

    public Outcome says(String... fragments) {
        assertThat(text()).contains(fragments);
        return this;
    }

    public Outcome doesNotSay(String... fragments) {
        assertThat(text()).doesNotContain(fragments);
        return this;
    }

    /** The identifiers that the job is seen to use. */
    public List<String> used() {
        return snapshot().tables.uses.stream()
                .filter(use -> use.role != FactoryRole.PLANNER)
                .map(use -> use.identifier)
                .distinct()
                .toList();
    }

    private String text() {
        return result.findings().stream()
                .map(finding -> finding.locations + "\n" + String.join("\n", finding.message) + "\n"
                        + String.join("\n", finding.fix))
                .collect(Collectors.joining("\n"));
    }
}
