package io.github.flinkpackaging.check;

import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The errors and warnings that a module had when it was recorded, which are accepted until they get worse.
 *
 * <p>A check sees more where the local Maven repository happens to hold a jar. So a baseline also records what a machine
 * without any such jar sees, and a finding that is no worse on that machine is no worse.
 */
public final class Baseline {
    static final Baseline EMPTY = new Baseline(List.of());

    /** Sorted by id. */
    final Collection<BaselineEntry> entries;

    /** One finding may be there twice, as from both sides of a merge. */
    Baseline(List<BaselineEntry> recorded) {
        SortedMap<String, BaselineEntry> byKey = new TreeMap<>();
        for (BaselineEntry entry : recorded) {
            byKey.merge(entry.key(), entry, BaselineEntry::and);
        }
        this.entries = byKey.values();
    }

    /** Records the errors and warnings that no ignore accepts. */
    static Baseline of(List<JarResult> jarResults) {
        List<BaselineEntry> entries = new ArrayList<>();
        for (JarResult jarResult : byDeployment(jarResults)) {
            for (JarResult view : List.of(jarResult, jarResult.withoutLocalRepository())) {
                for (Finding finding : view.problems()) {
                    entries.add(BaselineEntry.of(finding, BaselineMatch.scopeOf(view)));
                }
            }
        }
        return new Baseline(entries);
    }

    /** A finding that several deployments have counts once. */
    int findingCount() {
        return (int) entries.stream().map(entry -> entry.id).distinct().count();
    }

    /** For a module's only check. */
    public CheckResult applyTo(CheckResult result) {
        return applyTo(List.of(result)).get(0);
    }

    /** The results of all of a module's checks, of which the last also tells of the stale entries. */
    public List<CheckResult> applyTo(List<CheckResult> results) {
        List<CheckResult> applied = new ArrayList<>();
        for (CheckResult result : results) {
            applied.add(accept(result));
        }
        int last = applied.size() - 1;
        applied.set(last, applied.get(last).withRemarks(stale(CheckResult.jarResultsOf(results))));
        return applied;
    }

    /** Sets aside the findings that are recorded, and says of each that has got worse in what way. */
    public CheckResult accept(CheckResult result) {
        if (entries.isEmpty()) {
            return result;
        }
        List<JarResult> jarResults = new ArrayList<>();
        for (JarResult jarResult : result.jarResults) {
            List<JarResult> byDeployment = new ArrayList<>();
            for (JarResult deployed : jarResult.byDeployment()) {
                byDeployment.add(deployed.wasOpened() ? accept(deployed) : deployed);
            }
            jarResults.add(DeploymentResults.joined(byDeployment));
        }
        return result.withJarResults(jarResults);
    }

    private JarResult accept(JarResult jarResult) {
        BaselineMatch match = new BaselineMatch(jarResult, entries);
        List<Finding> open = new ArrayList<>();
        List<Finding> accepted = new ArrayList<>();
        for (Finding finding : jarResult.findings) {
            if (finding.severity == Severity.INFO) {
                open.add(finding);
            } else if (match.accepts(finding) || isAcceptedWithoutLocalRepository(finding, jarResult)) {
                accepted.add(finding);
            } else {
                open.add(match.reopened(finding));
            }
        }
        return jarResult.accepting(open, accepted);
    }

    private boolean isAcceptedWithoutLocalRepository(Finding finding, JarResult jarResult) {
        return entries.stream().anyMatch(entry -> entry.isOfRuleOf(finding))
                && new BaselineMatch(jarResult.withoutLocalRepository(), entries).acceptsCounterpartsOf(finding);
    }

    /** None where there is no job, or a jar cannot be opened: a finding that was not looked for is not gone. */
    private List<Finding> stale(List<JarResult> jarResults) {
        List<Finding> remarks = new ArrayList<>();
        if (entries.isEmpty() || jarResults.isEmpty() || !jarResults.stream().allMatch(JarResult::wasOpened)) {
            return remarks;
        }
        Set<BaselineEntry> stale = new LinkedHashSet<>(entries);
        for (JarResult jarResult : byDeployment(jarResults)) {
            stale.removeAll(new BaselineMatch(jarResult, entries).used);
        }
        for (JarResult jarResult : byDeployment(jarResults)) {
            if (!stale.isEmpty()) {
                stale.removeAll(new BaselineMatch(jarResult.withoutLocalRepository(), entries).used);
            }
        }
        for (BaselineEntry entry : stale) {
            String where = entry.recordedFor.isEmpty() ? "" : " for " + String.join(" with ", entry.recordedFor);
            remarks.add(Finding.of(RuleId.STALE_BASELINE, Severity.INFO, entry.id)
                    .line("No longer found" + where + ". Run baseline again, so that it cannot come back unnoticed.")
                    .build());
        }
        return remarks;
    }

    private static List<JarResult> byDeployment(List<JarResult> jarResults) {
        List<JarResult> all = new ArrayList<>();
        for (JarResult jarResult : jarResults) {
            all.addAll(jarResult.byDeployment());
        }
        return all;
    }
}
