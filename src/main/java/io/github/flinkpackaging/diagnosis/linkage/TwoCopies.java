package io.github.flinkpackaging.diagnosis.linkage;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.LinkFault;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.Names;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A library is both in the job and in lib/, and code of one loader meets the classes of the other. */
public final class TwoCopies extends BrokenLinks {
    public final @Nullable Component inLib;

    TwoCopies(List<LinkFault> faults) {
        super(faults, inJob(faults.get(0)));
        if (first.target.onCluster) {
            this.inLib = first.target.component;
        } else {
            this.inLib = first.kind.needsTwoCopies() ? first.evidence.holder : first.caller.component;
        }
    }

    @Override
    public String kind() {
        return "two-loaders";
    }

    static @Nullable String keyOf(LinkFault fault) {
        Component inJob = inJob(fault);
        if (inJob == null || !(fault.kind.needsTwoCopies() || splitsPackage(fault))) {
            return null;
        }
        return inJob.declaredAs().key();
    }

    private static boolean splitsPackage(LinkFault fault) {
        return fault.kind == BreakKind.INACCESSIBLE
                && fault.caller.onCluster != fault.target.onCluster
                && Names.packageOf(fault.caller.className).equals(Names.packageOf(fault.target.className));
    }

    private static @Nullable Component inJob(LinkFault fault) {
        if (!fault.target.onCluster) {
            return fault.target.component;
        }
        return fault.kind.needsTwoCopies() ? fault.evidence.holder : fault.caller.component;
    }
}
