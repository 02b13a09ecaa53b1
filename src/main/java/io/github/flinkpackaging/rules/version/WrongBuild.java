package io.github.flinkpackaging.rules.version;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.LinkageProblem;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.rules.cause.Cause;

/** An artifact that has to be replaced by another build, and with it all that it brings. */
public abstract class WrongBuild extends Cause {
    static final String COMPATIBLE = " Patch releases are compatible.";

    final Component artifact;

    WrongBuild(Component artifact) {
        super(artifact.key());
        this.artifact = artifact;
    }

    @Override
    public final boolean isVersionPolicy() {
        return true;
    }

    /** Whether it differs only in the patch release, and can stay. */
    public boolean isCompatible() {
        return false;
    }

    @Override
    protected final boolean explains(LinkageProblem problem) {
        Component caller = problem.caller.component;
        return !isCompatible()
                && problem.targetsFlink()
                && problem.kind != BreakKind.TOO_NEW
                && caller != null
                && caller.comesWith(artifact);
    }

    @Override
    public final boolean followsFrom(Cause graver) {
        return graver instanceof WrongBuild
                && !((WrongBuild) graver).isCompatible()
                && artifact.comesWith(((WrongBuild) graver).artifact);
    }
}
