package io.github.flinkpackaging.diagnosis;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.FactoryClass;
import io.github.flinkpackaging.analysis.facts.ServiceFacts.InvalidProvider;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.flink.FlinkService;
import io.github.flinkpackaging.model.Symptom;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Lines that name no usable provider: one that an author typed, all that the packager spoiled in one artifact, or all
 * that one dependency ships with the same defect.
 */
public final class BadProviders extends Cause {
    public final List<InvalidProvider> providers;
    public final ServiceReading reading;
    public final boolean isFatal;

    /** Whether the lines are a library's own business: not the job's, not Flink's, and as their author wrote them. */
    public final boolean isShippedThatWay;

    private BadProviders(List<InvalidProvider> providers, InvalidProvider first, Snapshot snapshot) {
        super(first.origin.kind == Component.Kind.JOB ? first.provider : first.origin.key());
        this.providers = List.copyOf(providers);
        this.reading = new ServiceReading(first.service, snapshot);
        this.isShippedThatWay = isShippedThatWay(first, snapshot);
        this.isFatal = !isShippedThatWay && isFatal(first, reading);
    }

    static List<Cause> in(Snapshot snapshot) {
        Map<List<Object>, List<InvalidProvider>> byCause = new LinkedHashMap<>();
        for (InvalidProvider line : snapshot.services.invalidProviders) {
            byCause.computeIfAbsent(causeOf(line, snapshot), key -> new ArrayList<>())
                    .add(line);
        }
        List<Cause> causes = new ArrayList<>();
        for (List<InvalidProvider> lines : byCause.values()) {
            causes.add(new BadProviders(lines, lines.get(0), snapshot));
        }
        return causes;
    }

    private static List<Object> causeOf(InvalidProvider line, Snapshot snapshot) {
        if (line.isPackagers()) {
            ServiceReading reading = new ServiceReading(line.service, snapshot);
            return List.of(line.origin, line.defect, isFatal(line, reading), reading.isByNobody());
        }
        // Jersey alone has dozens, for a loader of its own.
        return isShippedThatWay(line, snapshot)
                ? List.of(line.origin.declaredAs().key(), line.defect)
                : List.of(line);
    }

    private static boolean isFatal(InvalidProvider line, ServiceReading reading) {
        return reading.failsOnABadLine() || reading.needOf(line.provider) != null;
    }

    private static boolean isShippedThatWay(InvalidProvider line, Snapshot snapshot) {
        boolean unrelated = line.origin.kind != Component.Kind.JOB || snapshot.project == null;
        return unrelated && !line.isPackagers() && !FlinkService.isFlinks(line.service);
    }

    @Override
    protected Suppression.@Nullable Reason harmless() {
        return providers.get(0).isPackagers() && reading.isByNobody() ? Harmless.NEVER_LOADED : null;
    }

    @Override
    public List<Symptom> symptoms() {
        List<Symptom> symptoms = super.symptoms();
        providers.forEach(line -> symptoms.add(new Symptom("provider", line.provider, null)));
        return symptoms;
    }

    @Override
    protected boolean explains(FactoryClass factory) {
        return providers.stream()
                .anyMatch(line -> factory.className.equals(line.meant == null ? line.provider : line.meant));
    }
}
