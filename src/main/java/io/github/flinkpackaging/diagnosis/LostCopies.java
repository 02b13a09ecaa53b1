package io.github.flinkpackaging.diagnosis;

import io.github.flinkpackaging.analysis.facts.LostCopy;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.flink.AppendedFile;
import io.github.flinkpackaging.model.Symptom;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A file such as reference.conf, of which the packager kept one copy where it had to join them all. */
public final class LostCopies extends Cause {
    public final AppendedFile file;
    public final List<LostCopy> copies;

    private LostCopies(AppendedFile file, List<LostCopy> copies) {
        super(file.name);
        this.file = file;
        this.copies = List.copyOf(copies);
    }

    static List<Cause> in(Snapshot snapshot) {
        Map<AppendedFile, List<LostCopy>> byFile = new LinkedHashMap<>();
        for (LostCopy copy : snapshot.services.lostCopies) {
            byFile.computeIfAbsent(copy.file, file -> new ArrayList<>()).add(copy);
        }
        List<Cause> causes = new ArrayList<>();
        for (Map.Entry<AppendedFile, List<LostCopy>> lost : byFile.entrySet()) {
            causes.add(new LostCopies(lost.getKey(), lost.getValue()));
        }
        return causes;
    }

    /** A lost setting that the job will very probably read; null where there is none. */
    public LostCopy.@Nullable Read fatalRead() {
        for (LostCopy copy : copies) {
            if (copy.load != null
                    && copy.load.cost.isProbable()
                    && copy.read != null
                    && copy.read.reach.cost.isProbable()) {
                return copy.read;
            }
        }
        return null;
    }

    @Override
    public List<Symptom> symptoms() {
        return copies.stream()
                .map(copy -> new Symptom("copy", copy.origin.key(), copy.origin.declaredAt()))
                .collect(Collectors.toList());
    }

    @Override
    protected Suppression.@Nullable Reason harmless() {
        if (copies.get(0).load == null) {
            return Harmless.NEVER_LOADED;
        }
        return copies.stream().anyMatch(copy -> copy.hasLostKeys) ? null : Harmless.ONLY_OTHER_VALUES;
    }
}
