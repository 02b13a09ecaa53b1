package io.github.flinkpackaging.diagnosis;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.LinkFault;
import io.github.flinkpackaging.model.BreakKind;

/** An artifact that has to be replaced by another build, and with it all that it brings. */
public abstract class WrongBuild extends Cause {
    public final Component artifact;

    WrongBuild(Component artifact) {
        super(artifact.key());
        this.artifact = artifact;
    }

    /** Whether it differs only in the patch release, and can stay. */
    public boolean isCompatible() {
        return false;
    }

    @Override
    protected final boolean explains(LinkFault fault) {
        Component caller = fault.caller.component;
        return !isCompatible()
                && fault.targetsFlink()
                && fault.kind != BreakKind.TOO_NEW
                && caller != null
                && caller.comesWith(artifact);
    }

    @Override
    protected final boolean followsFrom(Cause graver) {
        return graver instanceof WrongBuild
                && !((WrongBuild) graver).isCompatible()
                && artifact.comesWith(((WrongBuild) graver).artifact);
    }
}
