package io.github.flinkpackaging.diagnosis.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.LinkFault;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.model.build.Packaging;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.model.build.ShadeFilter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A dependency has the class, and it did not get into the jar. */
public final class LeftOut extends BrokenLinks {
    public enum Reason {
        /** Its scope is provided or test. */
        SCOPE,
        NO_PACKAGER,
        ARTIFACT_SET,
        MINIMIZED,
        FILTERED
    }

    public final Component holder;
    public final Reason reason;

    /** What the pom declares, whose scope is the holder's. */
    public final Component declaration;

    /** The pattern of shade's filters that keeps the class out, if one does. */
    public final @Nullable String filter;

    LeftOut(List<LinkFault> faults, Snapshot snapshot) {
        super(faults, faults.get(0).evidence.holder);
        this.holder = requireNonNull(first.evidence.holder);
        this.reason = reason(first, holder, snapshot.packaging());
        this.filter = filterOf(first, holder, snapshot.packaging());
        Component declared = declarationOf(holder, snapshot);
        // Flink's own modules are rightly provided, whatever they bring.
        this.declaration = declared.isPackaged() || snapshot.isStock(declared) ? holder : declared;
    }

    @Override
    public String kind() {
        return "left-out";
    }

    static @Nullable String keyOf(LinkFault fault, Packaging packaging) {
        Component holder = fault.evidence.holder;
        if (holder == null
                || !fault.kind.lacksClass()
                || (fault.evidence.ask != null && comesWithTestLibrary(holder))
                || (holder.dependency == null && holder.kind != Component.Kind.JOB)) {
            return null;
        }
        Reason reason = reason(fault, holder, packaging);
        if (reason == Reason.MINIMIZED || reason == Reason.NO_PACKAGER) {
            return reason.name();
        }
        // A dependency's scope is also that of all that it brings.
        return reason == Reason.SCOPE ? holder.declaredAs().key() : holder.key();
    }

    /** That is chance, and no cause. A test scope that the pom declares is one: it overrules what libraries ask for. */
    private static boolean comesWithTestLibrary(Component holder) {
        return holder.hasScope(Scope.TEST) && !holder.via().isEmpty();
    }

    private static Reason reason(LinkFault fault, Component holder, Packaging packaging) {
        if (holder.dependency != null && !holder.isPackaged()) {
            return Reason.SCOPE;
        }
        if (packaging.tool == Packaging.Tool.NONE) {
            return Reason.NO_PACKAGER;
        }
        if (packaging.excludes(holder.coordinates)) {
            return Reason.ARTIFACT_SET;
        }
        boolean isMinimized = packaging.has(Packaging.Feature.MINIMIZES) && filterOf(fault, holder, packaging) == null;
        return isMinimized ? Reason.MINIMIZED : Reason.FILTERED;
    }

    private static @Nullable String filterOf(LinkFault fault, Component holder, Packaging packaging) {
        for (ShadeFilter filter : packaging.shade.filters) {
            String pattern =
                    filter.appliesTo(holder.coordinates) ? filter.excluding(fault.target.className + ".class") : null;
            if (pattern != null) {
                return pattern;
            }
        }
        return null;
    }
}
