package io.github.flinkpackaging.diagnosis.linkage;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.LinkFault;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.diagnosis.Cause;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.Names;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The references that one change mends. Each subclass is a cause, and says by a key which faults share it. */
public abstract class BrokenLinks extends Cause {
    /** The gravest of them. */
    public final LinkFault first;

    /** What the finding is about; null where that is no artifact but a class. */
    public final @Nullable Component culprit;

    private final Set<LinkFault> members;

    BrokenLinks(List<LinkFault> faults, @Nullable Component culprit) {
        super(subject(faults.get(0), culprit));
        this.first = faults.get(0);
        this.culprit = culprit;
        this.members = Set.copyOf(faults);
    }

    /** A fault goes to the first kind of cause that has a key for it. The gravest must come first. */
    public static List<Cause> among(Collection<LinkFault> faults, Snapshot snapshot) {
        List<Cause> causes = new ArrayList<>();
        if (faults.isEmpty()) {
            return causes;
        }
        Set<LinkFault> open = new LinkedHashSet<>(faults);
        take(open, StopsFlink::keyOf, StopsFlink::new, causes);
        take(open, RenamedType::keyOf, RenamedType::new, causes);
        take(open, OtherFlink::keyOf, OtherFlink::new, causes);
        take(open, TwoCopies::keyOf, TwoCopies::new, causes);
        take(open, AbsentHadoop::keyOf, AbsentHadoop::new, causes);
        take(open, AbsentFromLib::keyOf, AbsentFromLib::new, causes);
        take(open, fault -> LeftOut.keyOf(fault, snapshot.packaging()), group -> new LeftOut(group, snapshot), causes);
        take(
                open,
                fault -> HiddenByLib.keyOf(fault, snapshot.cluster),
                group -> new HiddenByLib(group, snapshot.cluster),
                causes);
        take(open, fault -> WrongVersion.keyOf(fault, snapshot), group -> new WrongVersion(group, snapshot), causes);
        take(open, LosingCopy::keyOf, LosingCopy::new, causes);
        take(open, Excluded::keyOf, group -> new Excluded(group, snapshot), causes);
        take(open, Unexplained::keyOf, Unexplained::new, causes);
        return causes;
    }

    private static void take(
            Set<LinkFault> open,
            Function<LinkFault, @Nullable String> keyOf,
            Function<List<LinkFault>, Cause> cause,
            List<Cause> causes) {
        Map<String, List<LinkFault>> groups = new LinkedHashMap<>();
        for (LinkFault fault : open) {
            String key = keyOf.apply(fault);
            if (key != null) {
                groups.computeIfAbsent(key, unused -> new ArrayList<>()).add(fault);
            }
        }
        for (List<LinkFault> group : groups.values()) {
            causes.add(cause.apply(group));
            group.forEach(open::remove);
        }
    }

    /** Tells apart the causes that have one subject. */
    public abstract String kind();

    @Override
    protected final boolean explains(LinkFault fault) {
        return members.contains(fault);
    }

    private static String subject(LinkFault fault, @Nullable Component culprit) {
        if (culprit != null && culprit.kind != Component.Kind.JOB) {
            return culprit.key();
        }
        boolean blamesCaller = fault.kind == BreakKind.NEVER_CALLED || fault.kind == BreakKind.UNIMPLEMENTED;
        return Names.dotted(blamesCaller ? fault.caller.className : fault.target.className);
    }

    /** The dependency that the pom declares and that brings a component. */
    static Component declarationOf(Component component, Snapshot snapshot) {
        for (Component declared : snapshot.components) {
            if (declared.dependency != null
                    && declared.key().equals(component.declaredAs().key())) {
                return declared;
            }
        }
        return component;
    }
}
