package io.github.flinkpackaging.diagnosis.linkage;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.LinkFault;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A jar in lib/ needs a class that lib/ lacks. It cannot see the job jar, which may well have it. */
public final class AbsentFromLib extends BrokenLinks {
    AbsentFromLib(List<LinkFault> faults) {
        super(
                faults,
                faults.get(0).evidence.holder != null ? faults.get(0).evidence.holder : faults.get(0).caller.component);
    }

    @Override
    public String kind() {
        return "absent-from-lib";
    }

    static @Nullable String keyOf(LinkFault fault) {
        Component caller = fault.caller.component;
        boolean isInLib = caller != null && caller.kind == Component.Kind.LIB_JAR;
        return isInLib && fault.kind.lacksClass() && fault.target.component == null ? String.valueOf(caller) : null;
    }
}
