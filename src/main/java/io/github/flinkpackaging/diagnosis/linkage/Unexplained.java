package io.github.flinkpackaging.diagnosis.linkage;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.LinkFault;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.Names;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A class that nobody has, or one of another version, with no pom to say which is wanted. */
public final class Unexplained extends BrokenLinks {
    Unexplained(List<LinkFault> faults) {
        super(faults, culprit(faults.get(0)));
    }

    @Override
    public String kind() {
        return "unexplained";
    }

    static String keyOf(LinkFault fault) {
        Component culprit = culprit(fault);
        if (culprit != null && culprit != fault.caller.component) {
            return culprit.key();
        }
        return fault.evidence.library != null
                ? fault.evidence.library
                : Names.firstSegments(Names.packageOf(fault.target.className), 3);
    }

    private static @Nullable Component culprit(LinkFault fault) {
        return fault.target.component == null || fault.kind == BreakKind.UNIMPLEMENTED
                ? fault.caller.component
                : fault.target.component;
    }
}
