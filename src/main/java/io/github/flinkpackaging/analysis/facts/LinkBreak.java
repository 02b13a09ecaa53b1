package io.github.flinkpackaging.analysis.facts;

import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.CallStep;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.PathProbability;
import io.github.flinkpackaging.model.Symptom;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A reference in reached code that fails, with the artifacts on both of its sides. Class names are internal names. */
public class LinkBreak {
    public final BreakKind kind;
    public final PathProbability cost;
    public final List<CallStep> chain;
    public final End caller;

    /** For a missing class, its component is whoever supplies the rest of its package. */
    public final End target;

    /** Such as {@code open(Configuration)}; empty where the class itself is the trouble. */
    public final String member;

    public final BreakContext evidence;

    public LinkBreak(
            BreakKind kind,
            PathProbability cost,
            List<CallStep> chain,
            End caller,
            End target,
            String member,
            BreakContext evidence) {
        this.kind = kind;
        this.cost = cost;
        this.chain = List.copyOf(chain);
        this.caller = caller;
        this.target = target;
        this.member = member;
        this.evidence = evidence;
    }

    /** Whether it is Flink itself that lacks what is needed, and no artifact of the job could supply it. */
    public final boolean targetsFlink() {
        return evidence.isFlinksOwn;
    }

    /** Whether the calling or the answering class comes from a component. */
    public final boolean involves(Component component) {
        return caller.component == component || target.component == component;
    }

    /** Whether it comes of the job's copy of a library that lib/ has too, and that a dependency brings. */
    public final boolean doublesLibraryOf(Component dependency) {
        Component inJob = target.onCluster ? evidence.holder : target.component;
        return kind.needsTwoCopies() && inJob != null && inJob.comesWith(dependency);
    }

    /** The class or member that fails to link, as the JVM would name it. */
    public final String needed() {
        return Names.dotted(target.className) + (member.isEmpty() || kind.needsTwoCopies() ? "" : "." + member);
    }

    public final Symptom symptom() {

        return new Symptom(
                Names.label(kind),
                needed(),
                chain.isEmpty() ? null : chain.get(chain.size() - 1).place,
                cost.certainty());
    }

    @Override
    public final String toString() {
        return Names.label(kind) + " " + needed() + " in " + Names.dotted(caller.className) + " (" + cost + ")";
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
}
