package io.github.flinkpackaging.diagnosis.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.diagnosis.Cause;
import io.github.flinkpackaging.flink.Client;
import io.github.flinkpackaging.flink.Distribution;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.request.Scope;
import io.github.flinkpackaging.snapshot.Component;
import io.github.flinkpackaging.snapshot.LinkFault;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The references that one change mends. */
public final class BrokenLinks extends Cause {
    /** The gravest of them. */
    public final LinkFault first;

    private final Set<LinkFault> members;

    private BrokenLinks(List<LinkFault> faults) {
        super(subject(faults.get(0)));
        this.first = faults.get(0);
        this.members = Set.copyOf(faults);
    }

    public static List<Cause> among(Collection<LinkFault> faults) {
        Map<String, List<LinkFault>> byCause = new LinkedHashMap<>();
        for (LinkFault fault : faults) {
            byCause.computeIfAbsent(causeOf(fault), cause -> new ArrayList<>()).add(fault);
        }
        List<Cause> causes = new ArrayList<>();
        for (List<LinkFault> group : byCause.values()) {
            group.sort(Comparator.comparing(fault -> !fault.isFatal()));
            causes.add(new BrokenLinks(group));
        }
        return causes;
    }

    @Override
    protected boolean explains(LinkFault fault) {
        return members.contains(fault);
    }

    /** The component to change. */
    public static @Nullable Component culprit(LinkFault fault) {
        if (fault.targetsFlink() || fault.kind == BreakKind.UNIMPLEMENTED || Client.isHadoop(fault.target.className)) {
            return fault.caller.component;
        }
        boolean holderIsProvided = fault.evidence.holder != null && fault.evidence.holder.hasScope(Scope.PROVIDED);
        if (fault.target.component != null
                && !holderIsProvided
                && (fault.evidence.holder == null || !fault.member.isEmpty())) {
            return fault.target.component;
        }
        return fault.evidence.holder != null ? fault.evidence.holder : fault.caller.component;
    }

    /** Faults that one change mends have the same cause. */
    private static String causeOf(LinkFault fault) {
        if (fault.kind == BreakKind.NEVER_CALLED || fault.targetsFlink()) {
            Component caller = requireNonNull(fault.caller.component);
            if (caller.dependency == null
                    && !caller.onCluster
                    && Distribution.isShadedByFlink(fault.target.className)) {
                // With no pom, the artifacts of one connector cannot be told apart.
                return Names.firstSegments(fault.target.className, 5);
            }
            return "built for another Flink: " + (caller.isConnector ? caller.declaredAs() : caller.coordinates);
        }
        if (fault.evidence.exclusion != null) {
            return fault.evidence.exclusion;
        }
        if (Client.isHadoop(fault.target.className) && fault.member.isEmpty()) {
            return "Hadoop";
        }
        Component culprit = culprit(fault);
        if (culprit != null && culprit != fault.caller.component) {
            // A library that is left out, or whose classes win, does so with its own dependencies.
            boolean leftOut = !culprit.inJar && !culprit.onCluster && fault.evidence.library == null;
            boolean wins = fault.evidence.holder != null && !fault.member.isEmpty();
            return leftOut || wins ? culprit.declaredAs().key() : culprit.key();
        }
        return fault.evidence.library != null && fault.caller.component != null
                ? "client of " + fault.caller.component
                : Names.firstSegments(Names.packageOf(fault.target.className), 3);
    }

    private static String subject(LinkFault fault) {
        Component culprit = culprit(fault);
        if (culprit != null && culprit.kind != Component.Kind.JOB) {
            return culprit.key();
        }
        return Names.dotted(
                fault.kind == BreakKind.NEVER_CALLED || fault.kind == BreakKind.UNIMPLEMENTED
                        ? fault.caller.className
                        : fault.target.className);
    }
}
