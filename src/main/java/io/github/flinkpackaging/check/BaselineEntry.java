package io.github.flinkpackaging.check;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.model.Symptom;
import io.github.flinkpackaging.model.Words;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A finding as it was accepted. */
final class BaselineEntry {
    private static final int MAX_SYMPTOMS_SHOWN = 3;

    final String id;
    final Severity severity;

    /** Each is a kind and a name. */
    final SortedSet<String> symptoms;

    /** The deployment's files, and the jar where there are several. Empty where it is accepted for all. */
    final SortedSet<String> recordedFor;

    /** Where and how surely the symptoms showed. One that is not listed is accepted anywhere. Release 0.2.0 wrote none. */
    final @Nullable SortedSet<SymptomOccurrence> occurrences;

    BaselineEntry(
            String id,
            Severity severity,
            Collection<String> symptoms,
            Collection<String> recordedFor,
            @Nullable Collection<SymptomOccurrence> occurrences) {
        this.id = id;
        this.severity = severity;
        this.symptoms = new TreeSet<>(symptoms);
        this.recordedFor = new TreeSet<>(recordedFor);
        this.occurrences = occurrences == null ? null : new TreeSet<>(occurrences);
    }

    static BaselineEntry of(Finding finding, Set<String> recordedFor) {
        List<String> symptoms = new ArrayList<>();
        List<SymptomOccurrence> occurrences = new ArrayList<>();
        for (Symptom symptom : finding.symptoms) {
            SymptomOccurrence occurrence = SymptomOccurrence.of(symptom);
            symptoms.add(occurrence.symptom);
            occurrences.add(occurrence);
        }
        return new BaselineEntry(finding.id, finding.severity, symptoms, recordedFor, occurrences);
    }

    /** Tells the entries of a file apart, and sorts them. */
    String key() {
        return id + "\0" + String.join("\0", recordedFor);
    }

    /** An entry that accepts what either does. */
    BaselineEntry and(BaselineEntry other) {
        return new BaselineEntry(
                id,
                other.severity == Severity.ERROR ? other.severity : severity,
                union(symptoms, other.symptoms),
                recordedFor,
                occurrences == null || other.occurrences == null ? null : union(occurrences, other.occurrences));
    }

    /** In what way a finding is worse than this entry; null where it is not. */
    @Nullable
    String howWorse(Finding finding) {
        if (finding.severity == Severity.ERROR && severity == Severity.WARNING) {
            return "the baseline has it as a warning";
        }
        BaselineEntry today = of(finding, recordedFor);
        Set<String> added = new TreeSet<>(today.symptoms);
        added.removeAll(symptoms);
        if (!added.isEmpty()) {
            return "the baseline lacks " + Words.few(added, MAX_SYMPTOMS_SHOWN);
        }
        return occurrences == null ? null : SymptomOccurrence.howWorse(occurrences, requireNonNull(today.occurrences));
    }

    /**
     * Whether a finding with another id is this one all the same. An id changes where it is that of the first of several
     * classes, or is numbered among a subject's findings, and the first has been fixed.
     */
    boolean isFormerNameOf(Finding finding) {
        return isOfRuleOf(finding) && !finding.symptoms.isEmpty() && howWorse(finding) == null;
    }

    boolean isOfRuleOf(Finding finding) {
        return id.startsWith(finding.rule.id() + ":");
    }

    private static <T> List<T> union(Set<T> one, Set<T> other) {
        List<T> both = new ArrayList<>(one);
        both.addAll(other);
        return both;
    }
}
