package io.github.flinkpackaging.check;

import io.github.flinkpackaging.findings.Finding;
import io.github.flinkpackaging.findings.RuleId;
import io.github.flinkpackaging.findings.Severity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;

/** The errors and warnings that a module had when it was recorded, which are accepted until they get worse. */
public final class Baseline {
    static final Baseline EMPTY = new Baseline(List.of());

    /** By id. */
    final SortedMap<String, BaselineEntry> entries = new TreeMap<>();

    /** One finding may be there twice: for two jars or clusters, or from both sides of a merge. */
    Baseline(List<BaselineEntry> recorded) {
        for (BaselineEntry entry : recorded) {
            entries.merge(entry.id, entry, BaselineEntry::and);
        }
    }

    /** Records the errors and warnings that no ignore accepts. */
    static Baseline of(List<Verdict> verdicts) {
        List<BaselineEntry> entries = new ArrayList<>();
        for (Verdict verdict : verdicts) {
            for (Finding finding : recordable(verdict)) {
                entries.add(BaselineEntry.of(finding));
            }
        }
        return new Baseline(entries);
    }

    /** For a module's only check. */
    public Result applyTo(Result result) {
        return applyTo(List.of(result)).get(0);
    }

    /** The results of all of a module's checks, of which the last also tells of the stale entries. */
    public List<Result> applyTo(List<Result> results) {
        List<Result> applied = new ArrayList<>();
        for (Result result : results) {
            applied.add(accept(result));
        }
        int last = applied.size() - 1;
        applied.set(last, applied.get(last).withRemarks(stale(results)));
        return applied;
    }

    /** Sets aside the findings that are recorded, and says of each that has got worse in what way. */
    public Result accept(Result result) {
        List<Verdict> verdicts = new ArrayList<>();
        for (Verdict verdict : result.verdicts) {
            verdicts.add(verdict.wasOpened() ? accept(verdict) : verdict);
        }
        return result.withVerdicts(verdicts);
    }

    private Verdict accept(Verdict verdict) {
        Map<Finding, BaselineEntry> matches = match(verdict);
        List<Finding> open = new ArrayList<>();
        List<Finding> accepted = new ArrayList<>();
        for (Finding finding : verdict.findings) {
            BaselineEntry entry = matches.get(finding);
            if (entry == null) {
                open.add(finding);
            } else if (entry.covers(finding)) {
                accepted.add(finding);
            } else {
                open.add(finding.withLine("It was accepted, but has got worse: " + entry.howWorse(finding) + "."));
            }
        }
        return verdict.accepting(open, accepted);
    }

    /** The entry of each finding that has one. */
    private Map<Finding, BaselineEntry> match(Verdict verdict) {
        Map<Finding, BaselineEntry> matches = new HashMap<>();
        Map<String, BaselineEntry> spare = new TreeMap<>(entries);
        List<Finding> unsettled = new ArrayList<>();
        for (Finding finding : recordable(verdict)) {
            BaselineEntry entry = entries.get(finding.id);
            if (entry != null) {
                matches.put(finding, entry);
            }
            if (entry != null && entry.covers(finding)) {
                spare.remove(entry.id);
            } else {
                unsettled.add(finding);
            }
        }
        for (Finding finding : unsettled) {
            for (BaselineEntry entry : spare.values()) {
                if (entry.isFormerNameOf(finding)) {
                    matches.put(finding, spare.remove(entry.id));
                    break;
                }
            }
        }
        return matches;
    }

    /** None where there is no job, or a jar cannot be opened: a finding that was not looked for is not gone. */
    private List<Finding> stale(List<Result> results) {
        Set<String> stale = new TreeSet<>(entries.keySet());
        List<Verdict> verdicts = Result.verdictsOf(results);
        for (Verdict verdict : verdicts) {
            if (!verdict.wasOpened()) {
                return List.of();
            }
            for (BaselineEntry entry : match(verdict).values()) {
                stale.remove(entry.id);
            }
        }
        if (verdicts.isEmpty()) {
            return List.of();
        }
        List<Finding> remarks = new ArrayList<>();
        for (String id : stale) {
            remarks.add(Finding.of(RuleId.STALE_BASELINE, Severity.INFO, id)
                    .line("No longer found. Run baseline again, so that it cannot come back unnoticed.")
                    .build());
        }
        return remarks;
    }

    private static List<Finding> recordable(Verdict verdict) {
        List<Finding> findings = new ArrayList<>();
        for (Finding finding : verdict.findings) {
            if (finding.severity != Severity.INFO) {
                findings.add(finding);
            }
        }
        return findings;
    }
}
