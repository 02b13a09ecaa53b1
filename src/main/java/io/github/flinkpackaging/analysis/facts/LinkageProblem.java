package io.github.flinkpackaging.analysis.facts;

import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.CallStep;
import io.github.flinkpackaging.model.Certainty;
import io.github.flinkpackaging.model.CodeOwner;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.PathProbability;
import io.github.flinkpackaging.model.Symptom;
import io.github.flinkpackaging.model.build.Scope;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A reference in reached code that fails, with the artifacts on both of its sides. Class names are internal names. */
public final class LinkageProblem {
    public final BreakKind kind;
    public final PathProbability probability;
    public final List<CallStep> chain;
    public final End caller;

    /** For a missing class, its component is whoever supplies the rest of its package. */
    public final End target;

    /** Such as {@code open(Configuration)}; empty where the class itself is the trouble. */
    public final String member;

    public final LinkageContext context;
    /** How surely the job dies of it: by its path alone, until the rules have weighed it with the others. */
    public final Certainty certainty;

    public LinkageProblem(
            BreakKind kind,
            PathProbability probability,
            List<CallStep> chain,
            End caller,
            End target,
            String member,
            LinkageContext context) {
        this(kind, probability, chain, caller, target, member, context, probability.certainty());
    }

    private LinkageProblem(
            BreakKind kind,
            PathProbability probability,
            List<CallStep> chain,
            End caller,
            End target,
            String member,
            LinkageContext context,
            Certainty certainty) {
        this.kind = kind;
        this.probability = probability;
        this.chain = List.copyOf(chain);
        this.caller = caller;
        this.target = target;
        this.member = member;
        this.context = context;
        this.certainty = certainty;
    }

    public LinkageProblem withCertainty(Certainty other) {
        return new LinkageProblem(kind, probability, chain, caller, target, member, context, other);
    }

    /** Whether the job will fail on it, or very probably will. */
    public boolean isFatal() {
        return certainty != Certainty.POSSIBLE;
    }

    /** Whether it is Flink itself that lacks what is needed, and no artifact of the job could supply it. */
    public boolean targetsFlink() {
        return context.isFlinksOwn;
    }

    /** Whether the calling or the answering class comes from a component. */
    public boolean involves(Component component) {
        return caller.component == component || target.component == component;
    }

    /** Whether it comes of the job's copy of a library that lib/ has too, and that a dependency brings. */
    public boolean doublesLibraryOf(Component dependency) {
        Component inJob = target.onCluster ? context.holder : target.component;
        return kind.needsTwoCopies() && inJob != null && inJob.comesWith(dependency);
    }

    /** The class or member that fails to link, as the JVM would name it. */
    public String needed() {
        return Names.dotted(target.className) + (member.isEmpty() || !kind.isOfMember() ? "" : "." + member);
    }

    public Symptom symptom() {

        return new Symptom(
                Names.label(kind),
                needed(),
                chain.isEmpty() ? null : chain.get(chain.size() - 1).location,
                probability.certainty());
    }

    @Override
    public String toString() {
        return Names.label(kind) + " " + needed() + " in " + Names.dotted(caller.className) + " (" + probability + ")";
    }

    /** One side of a reference. */
    public static final class End {
        public final String className;

        /** Where the copy that will be loaded comes from; null where there is none. */
        public final @Nullable Component component;

        /** The Java release that the class was compiled for; 0 where there is no class. */
        public final int javaRelease;

        /** Whether the cluster's loader defines it. */
        public final boolean onCluster;

        public End(String className, @Nullable Component component, int javaRelease, boolean onCluster) {
            this.className = className;
            this.component = component;
            this.javaRelease = javaRelease;
            this.onCluster = onCluster;
        }
    }

    /** Whether a library probably loads a class of another of its modules, which the job declares and leaves to the cluster. */
    public boolean lacksModuleOfCaller() {
        Component holder = context.holder;
        return holder != null
                && holder.hasScope(Scope.PROVIDED)
                && caller.component != null
                && context.codeOwner == CodeOwner.LIBRARY
                && holder.coordinates.group.equals(caller.component.coordinates.group)
                && probability.isProbable();
    }
}
