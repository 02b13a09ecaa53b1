package io.github.flinkpackaging.diagnosis;

import io.github.flinkpackaging.flink.Service;
import io.github.flinkpackaging.model.Symptom;
import io.github.flinkpackaging.snapshot.Component;
import io.github.flinkpackaging.snapshot.Factory;
import io.github.flinkpackaging.snapshot.ServiceFacts;
import io.github.flinkpackaging.snapshot.ServiceFacts.InvalidProvider;
import io.github.flinkpackaging.snapshot.Snapshot;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Lines that name no usable provider: one that an author typed, all that the packager spoiled in one artifact, or all that one dependency ships with the same defect. */
public final class BadProviders extends Cause {
    public final List<InvalidProvider> providers;

    private BadProviders(List<InvalidProvider> providers, InvalidProvider first) {
        super(first.origin.kind == Component.Kind.JOB ? first.provider : first.origin.key());
        this.providers = List.copyOf(providers);
    }

    static List<Cause> in(Snapshot snapshot) {
        Map<List<Object>, List<InvalidProvider>> byCause = new LinkedHashMap<>();
        for (InvalidProvider line : snapshot.services.invalidProviders) {
            byCause.computeIfAbsent(causeOf(line, snapshot), key -> new ArrayList<>())
                    .add(line);
        }
        List<Cause> causes = new ArrayList<>();
        for (List<InvalidProvider> lines : byCause.values()) {
            causes.add(new BadProviders(lines, lines.get(0)));
        }
        return causes;
    }

    private static List<Object> causeOf(InvalidProvider line, Snapshot snapshot) {
        if (isPackagers(line)) {
            return List.of(line.origin, line.defect, snapshot.flinkReads(line.service));
        }
        // Jersey alone has dozens, for a loader of its own.
        return isShippedThatWay(line, snapshot)
                ? List.of(line.origin.declaredAs().key(), line.defect)
                : List.of(line);
    }

    /** Whether the line is a library's own business: not the job's, not Flink's, and as its author wrote it. */
    public static boolean isShippedThatWay(InvalidProvider line, Snapshot snapshot) {
        boolean unrelated = line.origin.kind != Component.Kind.JOB || snapshot.project == null;
        return unrelated && !isPackagers(line) && !Service.isFlinks(line.service) && !snapshot.flinkReads(line.service);
    }

    /** Whether the line was right until the jar was packaged. */
    public static boolean isPackagers(InvalidProvider line) {
        return line.defect == ServiceFacts.Defect.DROPPED || line.defect == ServiceFacts.Defect.RELOCATED;
    }

    @Override
    public List<Symptom> symptoms() {
        List<Symptom> symptoms = super.symptoms();
        providers.forEach(line -> symptoms.add(new Symptom("provider", line.provider, null)));
        return symptoms;
    }

    @Override
    protected boolean explains(Factory factory) {
        return providers.stream()
                .anyMatch(line -> factory.className.equals(line.meant == null ? line.provider : line.meant));
    }
}
