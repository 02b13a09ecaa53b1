package io.github.flinkpackaging.diagnosis;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.FactoryClass;
import io.github.flinkpackaging.analysis.facts.ServiceFacts.LostEntry;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.model.Symptom;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The providers that one bundled artifact registers and the jar does not. */
public final class LostProviders extends Cause {
    public final Component origin;
    public final List<LostEntry> entries;

    private final Snapshot snapshot;

    private LostProviders(List<LostEntry> entries, Snapshot snapshot) {
        super(entries.get(0).origin.key());
        this.origin = entries.get(0).origin;
        this.entries = List.copyOf(entries);
        this.snapshot = snapshot;
    }

    static List<Cause> in(Snapshot snapshot) {
        Map<List<Object>, List<LostEntry>> byCause = new LinkedHashMap<>();
        for (LostEntry entry : snapshot.services.lostEntries) {
            boolean isUnread = new ServiceReading(entry.service, snapshot).isByNobody();
            List<Object> cause = List.of(entry.origin, isUnread, entry.obstacle != null);
            byCause.computeIfAbsent(cause, key -> new ArrayList<>()).add(entry);
        }
        List<Cause> causes = new ArrayList<>();
        for (List<LostEntry> entries : byCause.values()) {
            causes.add(new LostProviders(entries, snapshot));
        }
        return causes;
    }

    public ServiceReading readingOf(LostEntry entry) {
        return new ServiceReading(entry.service, snapshot);
    }

    public boolean isFatal() {
        return isFatal(gravest());
    }

    /** One that stops the job, or else the first. */
    public LostEntry gravest() {
        return entries.stream().filter(this::isFatal).findFirst().orElse(entries.get(0));
    }

    private boolean isFatal(LostEntry entry) {
        ServiceReading reading = readingOf(entry);
        return reading.isByFlink() || reading.needOf(entry.provider) != null;
    }

    @Override
    public List<Symptom> symptoms() {
        List<Symptom> symptoms = super.symptoms();
        entries.forEach(entry -> symptoms.add(new Symptom("provider", entry.provider, null)));
        return symptoms;
    }

    @Override
    protected boolean explains(FactoryClass factory) {
        return entries.stream().anyMatch(entry -> entry.provider.equals(factory.className));
    }

    @Override
    protected Suppression.@Nullable Reason harmless() {
        LostEntry first = entries.get(0);
        if (first.obstacle != null && uses().isEmpty()) {
            return Harmless.BETTER_LOST;
        }
        return readingOf(first).isByNobody() ? Harmless.NEVER_LOADED : null;
    }
}
