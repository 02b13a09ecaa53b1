package io.github.flinkpackaging.diagnosis;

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

/** Lines that name no usable provider: one that an author typed, or all that the packager spoiled in one artifact. */
public final class BadProviders extends Cause {
    public final List<InvalidProvider> providers;

    private BadProviders(List<InvalidProvider> providers, InvalidProvider first) {
        super(first.origin.kind == Component.Kind.JOB ? first.provider : first.origin.key());
        this.providers = List.copyOf(providers);
    }

    static List<Cause> in(Snapshot snapshot) {
        Map<List<Object>, List<InvalidProvider>> byCause = new LinkedHashMap<>();
        for (InvalidProvider line : snapshot.services.invalidProviders) {
            List<Object> cause = isPackagers(line)
                    ? List.of(line.origin, line.defect, snapshot.flinkReads(line.service))
                    : List.of(line);
            byCause.computeIfAbsent(cause, key -> new ArrayList<>()).add(line);
        }
        List<Cause> causes = new ArrayList<>();
        for (List<InvalidProvider> lines : byCause.values()) {
            causes.add(new BadProviders(lines, lines.get(0)));
        }
        return causes;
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
