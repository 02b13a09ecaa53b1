package io.github.flinkpackaging.diagnosis;

import io.github.flinkpackaging.model.Symptom;
import io.github.flinkpackaging.snapshot.Component;
import io.github.flinkpackaging.snapshot.Factory;
import io.github.flinkpackaging.snapshot.ServiceFacts.Loss;
import io.github.flinkpackaging.snapshot.ServiceFacts.LostEntry;
import io.github.flinkpackaging.snapshot.Snapshot;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The providers that one bundled artifact registers and the jar does not. */
public final class LostProviders extends Cause {
    public final Component origin;
    public final List<LostEntry> entries;

    private LostProviders(List<LostEntry> entries) {
        super(entries.get(0).origin.key());
        this.origin = entries.get(0).origin;
        this.entries = List.copyOf(entries);
    }

    static List<Cause> in(Snapshot snapshot) {
        Map<List<Object>, List<LostEntry>> byCause = new LinkedHashMap<>();
        for (LostEntry entry : snapshot.services.lostEntries) {
            List<Object> cause = List.of(entry.origin, entry.loss == Loss.UNREAD, entry.obstacle != null);
            byCause.computeIfAbsent(cause, key -> new ArrayList<>()).add(entry);
        }
        List<Cause> causes = new ArrayList<>();
        for (List<LostEntry> entries : byCause.values()) {
            causes.add(new LostProviders(entries));
        }
        return causes;
    }

    /** Whether no code of the job asks for their file. */
    public boolean isUnread() {
        return entries.get(0).loss == Loss.UNREAD;
    }

    @Override
    public List<Symptom> symptoms() {
        List<Symptom> symptoms = super.symptoms();
        entries.forEach(entry -> symptoms.add(new Symptom("provider", entry.provider, null)));
        return symptoms;
    }

    @Override
    protected boolean explains(Factory factory) {
        return entries.stream().anyMatch(entry -> entry.provider.equals(factory.className));
    }

    @Override
    protected Silence.@Nullable Reason harmless() {
        return entries.get(0).obstacle != null && uses().isEmpty() ? Harmless.BETTER_LOST : null;
    }
}
