package io.github.flinkpackaging.check;

import io.github.flinkpackaging.findings.Finding;
import io.github.flinkpackaging.findings.Severity;
import io.github.flinkpackaging.model.Symptom;
import io.github.flinkpackaging.model.Words;
import java.util.Collection;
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

    BaselineEntry(String id, Severity severity, Collection<String> symptoms) {
        this.id = id;
        this.severity = severity;
        this.symptoms = new TreeSet<>(symptoms);
    }

    static BaselineEntry of(Finding finding) {
        return new BaselineEntry(finding.id, finding.severity, symptomsOf(finding));
    }

    BaselineEntry and(BaselineEntry other) {
        BaselineEntry both =
                new BaselineEntry(id, other.severity == Severity.ERROR ? other.severity : severity, symptoms);
        both.symptoms.addAll(other.symptoms);
        return both;
    }

    /** Whether a finding is no worse. */
    boolean covers(Finding finding) {
        return !isGraver(finding) && symptoms.containsAll(symptomsOf(finding));
    }

    /**
     * Whether a finding with another id is this one all the same. An id changes where it is that of the first of several
     * classes, or is numbered among a subject's findings, and the first has been mended.
     */
    boolean isFormerNameOf(Finding finding) {
        return id.startsWith(finding.rule.id() + ":") && !finding.symptoms.isEmpty() && covers(finding);
    }

    String howWorse(Finding finding) {
        if (isGraver(finding)) {
            return "the baseline has it as a warning";
        }
        Set<String> added = symptomsOf(finding);
        added.removeAll(symptoms);
        return "the baseline lacks " + Words.few(added, MAX_SYMPTOMS_SHOWN);
    }

    private boolean isGraver(Finding finding) {
        return finding.severity == Severity.ERROR && severity == Severity.WARNING;
    }

    private static Set<String> symptomsOf(Finding finding) {
        Set<String> names = new TreeSet<>();
        for (Symptom symptom : finding.symptoms) {
            names.add(symptom.kind + " " + symptom.name);
        }
        return names;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof BaselineEntry
                && id.equals(((BaselineEntry) other).id)
                && severity == ((BaselineEntry) other).severity
                && symptoms.equals(((BaselineEntry) other).symptoms);
    }

    @Override
    public int hashCode() {
        return id.hashCode();
    }
}
