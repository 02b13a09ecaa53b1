package io.github.flinkpackaging.snapshot;

import io.github.flinkpackaging.flink.Distribution;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.Certainty;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.Step;
import io.github.flinkpackaging.model.Symptom;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A break that matters, with the artifacts on both of its sides. Class names are internal names. */
public final class LinkFault {
    public final BreakKind kind;
    public final Certainty certainty;
    public final List<Step> chain;
    public final End caller;
    public final End target;

    /** Such as {@code open(Configuration)}; empty where the class itself is the trouble. */
    public final String member;

    public final Evidence evidence;

    public LinkFault(
            BreakKind kind,
            Certainty certainty,
            List<Step> chain,
            End caller,
            End target,
            String member,
            Evidence evidence) {
        this.kind = kind;
        this.certainty = certainty;
        this.chain = List.copyOf(chain);
        this.caller = caller;
        this.target = target;
        this.member = member;
        this.evidence = evidence;
    }

    /** Whether it is Flink itself that lacks what is needed, and no artifact of the job could supply it. */
    public boolean targetsFlink() {
        return evidence.holder == null && Distribution.isFlinks(target.className);
    }

    /** Whether the job will fail on it, and not only may. */
    public boolean isFatal() {
        return certainty.isAtLeast(Certainty.LIKELY) && !evidence.clusterMayHaveIt;
    }

    /** Whether the calling or the answering class comes from a component. */
    public boolean involves(Component component) {
        return caller.component == component || target.component == component;
    }

    public Symptom symptom() {
        String name = Names.dotted(target.className) + (member.isEmpty() ? "" : "." + member);
        return new Symptom(Names.label(kind), name, chain.isEmpty() ? null : chain.get(chain.size() - 1).place);
    }

    /** One side of a reference. */
    public static final class End {
        public final String className;

        /** Where the copy that will be loaded comes from; null where there is none. */
        public final @Nullable Component component;

        /** The Java release that the class was compiled for; 0 where there is no class. */
        public final int javaRelease;

        public End(String className, @Nullable Component component, int javaRelease) {
            this.className = className;
            this.component = component;
            this.javaRelease = javaRelease;
        }
    }

    /** What tells the cause of a fault. */
    public static final class Evidence {
        /** An artifact that has what is needed, and is not where the caller looks or lost to another copy. */
        public final @Nullable Component holder;

        /** {@code group:artifact} of the library that should have answered, where it is known. */
        public final @Nullable String library;

        /** The SQL jar that bundles that library. */
        public final @Nullable String sqlArtifact;

        /** The exclusion in the pom that seems to have removed it. */
        public final @Nullable String exclusion;

        /** Whether the same thing exists with its client's classes relocated, or unrelocated. */
        public final boolean relocationMismatch;

        /** Whether the cluster is not known well enough to rule the class out. */
        public final boolean clusterMayHaveIt;

        public Evidence(
                @Nullable Component holder,
                @Nullable String library,
                @Nullable String sqlArtifact,
                @Nullable String exclusion,
                boolean relocationMismatch,
                boolean clusterMayHaveIt) {
            this.holder = holder;
            this.library = library;
            this.sqlArtifact = sqlArtifact;
            this.exclusion = exclusion;
            this.relocationMismatch = relocationMismatch;
            this.clusterMayHaveIt = clusterMayHaveIt;
        }

        public static Evidence of(@Nullable Component holder, boolean relocationMismatch) {
            return new Evidence(holder, null, null, null, relocationMismatch, false);
        }
    }
}
