package io.github.flinkpackaging.check;

import io.github.flinkpackaging.findings.Finding;
import io.github.flinkpackaging.findings.RuleId;
import io.github.flinkpackaging.findings.Severity;
import io.github.flinkpackaging.model.Symptom;
import io.github.flinkpackaging.model.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The errors and warnings that a module had when it was recorded, which are accepted until they get worse. */
public final class Baseline {
    static final Baseline EMPTY = new Baseline(List.of());

    /** By id. */
    final SortedMap<String, Entry> entries = new TreeMap<>();

    /** One finding may be there twice: for two jars or clusters, or from both sides of a merge. */
    Baseline(List<Entry> recorded) {
        for (Entry entry : recorded) {
            entries.merge(entry.id, entry, Entry::and);
        }
    }

    /** Records the errors and warnings that no ignore accepts. */
    static Baseline of(List<Result> results) {
        List<Entry> entries = new ArrayList<>();
        for (Result result : results) {
            for (Verdict verdict : result.verdicts) {
                for (Finding finding : verdict.findings) {
                    if (finding.severity != Severity.INFO) {
                        entries.add(new Entry(finding.id, finding.severity, symptomsOf(finding)));
                    }
                }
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
        List<Finding> open = new ArrayList<>();
        List<Finding> accepted = new ArrayList<>();
        for (Finding finding : verdict.findings) {
            Entry entry = entries.get(finding.id);
            if (entry == null || finding.severity == Severity.INFO) {
                open.add(finding);
                continue;
            }
            String worse = entry.howWorse(finding);
            if (worse == null) {
                accepted.add(finding);
            } else {
                open.add(finding.withLine("It was accepted, but has got worse: " + worse + "."));
            }
        }
        return verdict.accepting(open, accepted);
    }

    private List<Finding> stale(List<Result> results) {
        Set<String> stale = new TreeSet<>(entries.keySet());
        if (stale.isEmpty() || !areComplete(results)) {
            return List.of();
        }
        stale.removeAll(of(results).entries.keySet());
        List<Finding> remarks = new ArrayList<>();
        for (String id : stale) {
            remarks.add(Finding.of(RuleId.STALE_BASELINE, Severity.INFO, id)
                    .line("No longer found. Run baseline again, so that it cannot come back unnoticed.")
                    .build());
        }
        return remarks;
    }

    /** Whether there is a job and all of its jars could be opened, so that a finding that is absent is gone. */
    private static boolean areComplete(List<Result> results) {
        int jars = 0;
        for (Result result : results) {
            for (Verdict verdict : result.verdicts) {
                if (!verdict.wasOpened()) {
                    return false;
                }
                jars++;
            }
        }
        return jars > 0;
    }

    private static Set<String> symptomsOf(Finding finding) {
        Set<String> names = new TreeSet<>();
        for (Symptom symptom : finding.symptoms) {
            names.add(symptom.kind + " " + symptom.name);
        }
        return names;
    }

    /** A finding as it was accepted. */
    static final class Entry {
        private static final int MAX_SHOWN = 3;

        final String id;
        final Severity severity;
        final SortedSet<String> symptoms;

        Entry(String id, Severity severity, Collection<String> symptoms) {
            this.id = id;
            this.severity = severity;
            this.symptoms = new TreeSet<>(symptoms);
        }

        private Entry and(Entry other) {
            Entry both = new Entry(
                    id, Severity.errorIf(severity == Severity.ERROR || other.severity == Severity.ERROR), symptoms);
            both.symptoms.addAll(other.symptoms);
            return both;
        }

        /** Null where the finding is no worse. */
        private @Nullable String howWorse(Finding finding) {
            if (finding.severity == Severity.ERROR && severity == Severity.WARNING) {
                return "the baseline has it as a warning";
            }
            Set<String> added = symptomsOf(finding);
            added.removeAll(symptoms);
            return added.isEmpty() ? null : "the baseline lacks " + Words.few(added, MAX_SHOWN);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Entry
                    && id.equals(((Entry) other).id)
                    && severity == ((Entry) other).severity
                    && symptoms.equals(((Entry) other).symptoms);
        }

        @Override
        public int hashCode() {
            return id.hashCode();
        }
    }
}
