package io.github.flinkpackaging.rules.cause;

import io.github.flinkpackaging.analysis.facts.FactoryClass;
import io.github.flinkpackaging.analysis.facts.FactoryUse;
import io.github.flinkpackaging.analysis.facts.LinkageProblem;
import io.github.flinkpackaging.analysis.facts.Necessity;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.Symptom;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Something that is wrong with a job or its cluster. Each kind finds itself in the snapshot, says which
 * symptoms it explains, and describes itself as a finding.
 */
public abstract class Cause {
    /** What it is about, as a finding's subject. */
    public final String subject;

    private final List<FactoryUse> uses = new ArrayList<>();
    private final List<LinkageProblem> problems = new ArrayList<>();

    protected Cause(String subject) {
        this.subject = subject;
    }

    /** Called once it has its symptoms, unless it is harmless. */
    public abstract Finding.Builder describe(Snapshot snapshot);

    /** Whether it is about versions alone. A user who accepts it has not accepted the references that it breaks. */
    public boolean isVersionPolicy() {
        return false;
    }

    /** Starts the finding, with this subject and these symptoms. */
    protected final Finding.Builder finding(RuleId rule, Severity severity) {
        return Finding.of(rule, severity, subject).symptoms(symptoms());
    }

    /** Says where the job needs what is lacking, and how Flink will put it. */
    protected final Finding.Builder withEvidence(Finding.Builder finding) {
        List<FactoryUse> sure = uses();
        Map<String, List<FactoryUse>> byIdentifier = new TreeMap<>();
        for (FactoryUse use : sure) {
            byIdentifier
                    .computeIfAbsent(use.identifier, identifier -> new ArrayList<>())
                    .add(use);
        }
        byIdentifier.forEach((identifier, each) -> finding.at(each.get(0).location)
                .line("The job uses '" + identifier + "' at " + Wording.locations(each) + "."));
        if (!sure.isEmpty()) {
            finding.flinkFails(Wording.notFound(sure.get(0)));
        } else if (!problems().isEmpty()) {
            Wording.addProblem(finding, problems().get(0), problems());
        }
        return finding;
    }

    /** The look-ups that fail for it, and that the job is sure to make. */
    public final List<FactoryUse> uses() {
        List<FactoryUse> sure = new ArrayList<>(uses);
        sure.removeIf(use -> use.necessity != Necessity.SURE);
        return sure;
    }

    /** With those that the job may never make, the surest first. */
    public final List<FactoryUse> allUses() {
        return Collections.unmodifiableList(uses);
    }

    /** The references that fail for it. */
    public final List<LinkageProblem> problems() {
        return Collections.unmodifiableList(problems);
    }

    public List<Symptom> symptoms() {
        List<Symptom> symptoms = new ArrayList<>();
        for (FactoryUse use : uses) {
            symptoms.add(new Symptom(Symptom.IDENTIFIER, use.identifier, use.location, use.necessity.certainty()));
        }
        for (LinkageProblem problem : problems) {
            symptoms.add(problem.symptom());
        }
        return symptoms;
    }

    /** Whether it is why Flink cannot use a factory. */
    protected boolean explains(FactoryClass factory) {
        return false;
    }

    protected boolean explains(LinkageProblem problem) {
        return false;
    }

    /** Whether it is why a look-up fails: by default, where it explains a factory that would serve it. */
    protected boolean explains(FactoryUse use, List<FactoryClass> factories) {
        for (FactoryClass factory : factories) {
            if (factory.serves(use) && (explains(factory) || isSkipped(factory))) {
                return true;
            }
        }
        return false;
    }

    /** The look-ups that it may explain. A kind of which there can be thousands narrows them down. */
    protected Collection<FactoryUse> candidates(Collection<FactoryUse> openUses) {
        return openUses;
    }

    /** Whether fixing a more severe cause fixes this one too. */
    public boolean followsFrom(Cause graver) {
        return false;
    }

    /** Why it is no fault, now that it has its symptoms; null where it is one. */
    public @Nullable SuppressionReason harmless() {
        return null;
    }

    /** Takes the symptoms that it explains, of those that no more severe cause does. */
    public final void collect(
            Collection<LinkageProblem> openProblems, Collection<FactoryUse> openUses, List<FactoryClass> factories) {
        for (LinkageProblem problem : openProblems) {
            if (explains(problem)) {
                problems.add(problem);
            }
        }
        for (FactoryUse use : candidates(openUses)) {
            if (explains(use, factories)) {
                uses.add(use);
            }
        }
    }

    private boolean isSkipped(FactoryClass factory) {
        return problems.stream()
                .anyMatch(problem -> problem.kind == BreakKind.SKIPPED_PROVIDER
                        && Names.dotted(problem.caller.className).equals(factory.className));
    }
}
