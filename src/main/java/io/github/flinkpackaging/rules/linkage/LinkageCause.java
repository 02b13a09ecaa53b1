package io.github.flinkpackaging.rules.linkage;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.LinkageProblem;
import io.github.flinkpackaging.analysis.facts.RequestedVersion;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.rules.cause.Cause;
import io.github.flinkpackaging.rules.cause.Wording;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The references that one change fixes. Each subclass is a cause, and says by a key which faults share it. */
public abstract class LinkageCause extends Cause {
    /** The most severe of them. */
    final LinkageProblem first;

    /** What the finding is about; null where that is no artifact but a class. */
    final @Nullable Component culprit;

    /** Tells apart the causes that have one subject. */
    private final String kind;

    private final Set<LinkageProblem> members;

    LinkageCause(String kind, List<LinkageProblem> problems, @Nullable Component culprit) {
        super(subject(problems.get(0), culprit));
        this.first = problems.get(0);
        this.culprit = culprit;
        this.kind = kind;
        this.members = Set.copyOf(problems);
    }

    /** A fault goes to the first kind of cause that has a key for it. The most severe must come first. */
    public static List<Cause> among(Collection<LinkageProblem> problems, Snapshot snapshot) {
        List<Cause> causes = new ArrayList<>();
        if (problems.isEmpty()) {
            return causes;
        }
        Set<LinkageProblem> open = new LinkedHashSet<>(problems);
        take(open, HarmfulParser::keyOf, HarmfulParser::new, causes);
        take(open, ForeignLogging::keyOf, ForeignLogging::new, causes);
        take(open, LibBreaksFlink::keyOf, LibBreaksFlink::new, causes);
        take(open, RelocatedType::keyOf, RelocatedType::new, causes);
        take(open, MixedBundle::keyOf, MixedBundle::new, causes);
        take(open, HiddenPlanner::keyOf, HiddenPlanner::new, causes);
        take(open, BuiltForOtherFlink::keyOf, BuiltForOtherFlink::new, causes);
        List<Cause> conflicts = new ArrayList<>();
        take(open, LoaderConflict::keyOf, LoaderConflict::new, conflicts);
        take(open, MissingHadoop::keyOf, MissingHadoop::new, causes);
        take(open, MissingFromLib::keyOf, MissingFromLib::new, causes);
        take(
                open,
                problem -> UnbundledDependency.keyOf(problem, snapshot.packaging()),
                group -> new UnbundledDependency(group, snapshot),
                causes);
        take(
                open,
                problem -> HiddenByLib.keyOf(problem, snapshot.cluster),
                group -> new HiddenByLib(group, snapshot.cluster),
                causes);
        take(
                open,
                problem -> WrongVersion.keyOf(problem, snapshot),
                group -> new WrongVersion(group, snapshot),
                causes);
        take(open, ClassConflict::keyOf, ClassConflict::new, causes);
        take(open, ExcludedDependency::keyOf, group -> new ExcludedDependency(group, snapshot), causes);
        take(open, UnexplainedBreak::keyOf, UnexplainedBreak::new, causes);
        // They come last, since the fix of a hidden library may fix them too.
        causes.addAll(conflicts);
        return causes;
    }

    private static void take(
            Set<LinkageProblem> open,
            Function<LinkageProblem, @Nullable String> keyOf,
            Function<List<LinkageProblem>, Cause> cause,
            List<Cause> causes) {
        Map<String, List<LinkageProblem>> groups = new LinkedHashMap<>();
        for (LinkageProblem problem : open) {
            String key = keyOf.apply(problem);
            if (key != null) {
                groups.computeIfAbsent(key, unused -> new ArrayList<>()).add(problem);
            }
        }
        for (List<LinkageProblem> group : groups.values()) {
            causes.add(cause.apply(group));
            group.forEach(open::remove);
        }
    }

    /** Says why the reference fails, and how to fix that. */
    abstract void explain(Finding.Builder finding, Snapshot snapshot);

    @Override
    public final Finding.Builder describe(Snapshot snapshot) {
        Finding.Builder finding = finding(RuleId.LINKAGE, Severity.errorIf(first.isFatal()))
                .about(kind)
                .at(culprit == null ? null : culprit.declaredAt());
        LinkageProblem headline = thrownFirst().withCertainty(first.certainty);
        LinkageWording.addReference(finding, headline);
        explain(finding, snapshot);
        Wording.addProblem(finding, headline, problems());
        return finding;
    }

    /** The one that the job most likely gets to without having died of an earlier one, of those that are explained alike. */
    private LinkageProblem thrownFirst() {
        List<LinkageProblem> inOrder = new ArrayList<>(problems());
        inOrder.removeIf(problem -> !isExplainedAlike(problem));
        inOrder.sort(Comparator.comparing(problem -> problem.context.order));
        LinkageProblem likeliest = first;
        double best = 0;
        double survives = 1;
        for (LinkageProblem problem : inOrder) {
            double chance = problem.probability.chance();
            if (survives * chance > best) {
                best = survives * chance;
                likeliest = problem;
            }
            survives *= 1 - chance;
        }
        return likeliest;
    }

    private boolean isExplainedAlike(LinkageProblem problem) {
        RequestedVersion requested = problem.context.requested;
        boolean isSameRequest = (requested == null || first.context.requested == null)
                ? requested == first.context.requested
                : requested.wanted.key().equals(first.context.requested.wanted.key());
        return isSameRequest
                && problem.context.holder == first.context.holder
                && problem.kind.error.isEmpty() == first.kind.error.isEmpty()
                && Objects.equals(problem.context.renamedClass, first.context.renamedClass);
    }

    @Override
    protected final boolean explains(LinkageProblem problem) {
        return members.contains(problem);
    }

    private static String subject(LinkageProblem problem, @Nullable Component culprit) {
        if (culprit != null && culprit.kind != Component.Kind.JOB) {
            return culprit.key();
        }
        boolean blamesCaller = problem.kind == BreakKind.NEVER_CALLED || problem.kind == BreakKind.UNIMPLEMENTED;
        return Names.dotted(blamesCaller ? problem.caller.className : problem.target.className);
    }

    /** The dependency that the pom declares and that brings a component. */
    static Component declarationOf(Component component, Snapshot snapshot) {
        for (Component declared : snapshot.components) {
            if (declared.dependency != null
                    && declared.key().equals(component.declaredAs().key())) {
                return declared;
            }
        }
        return component;
    }
}
