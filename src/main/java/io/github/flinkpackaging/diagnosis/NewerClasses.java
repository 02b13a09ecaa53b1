package io.github.flinkpackaging.diagnosis;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.LinkFault;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.Symptom;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An artifact whose reached classes are compiled for a newer Java than the cluster runs. */
public final class NewerClasses extends Cause {
    public final Component origin;

    private NewerClasses(Component origin, LinkFault first) {
        super(origin.kind == Component.Kind.JOB ? Names.dotted(first.target.className) : origin.key());
        this.origin = origin;
    }

    static List<Cause> among(Collection<LinkFault> faults) {
        Map<Component, Cause> byOrigin = new LinkedHashMap<>();
        for (LinkFault fault : faults) {
            Component origin = fault.caller.component;
            if (fault.kind == BreakKind.TOO_NEW && origin != null) {
                byOrigin.putIfAbsent(origin, new NewerClasses(origin, fault));
            }
        }
        return new ArrayList<>(byOrigin.values());
    }

    @Override
    protected boolean explains(LinkFault fault) {
        return fault.kind == BreakKind.TOO_NEW && fault.caller.component == origin;
    }

    /** One symptom stands for all of its classes, so that a further class does not make it worse. */
    @Override
    public List<Symptom> symptoms() {
        Symptom first = faults().get(0).symptom();
        return List.of(new Symptom(first.kind, subject, first.place, first.certainty));
    }
}
