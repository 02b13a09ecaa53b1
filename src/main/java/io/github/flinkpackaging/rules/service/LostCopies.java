package io.github.flinkpackaging.rules.service;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.facts.LostCopy;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.flink.AppendedFile;
import io.github.flinkpackaging.model.Symptom;
import io.github.flinkpackaging.model.build.Packaging;
import io.github.flinkpackaging.rules.cause.Cause;
import io.github.flinkpackaging.rules.cause.SuppressionReason;
import io.github.flinkpackaging.rules.cause.Wording;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import io.github.flinkpackaging.rules.fix.Edit;
import io.github.flinkpackaging.rules.fix.Fix;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A file such as reference.conf, of which the packager kept one copy where it had to join them all. */
public final class LostCopies extends Cause {
    private final AppendedFile file;
    private final List<LostCopy> copies;

    private LostCopies(AppendedFile file, List<LostCopy> copies) {
        super(file.name);
        this.file = file;
        this.copies = List.copyOf(copies);
    }

    public static List<Cause> in(Snapshot snapshot) {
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
    private LostCopy.@Nullable Read fatalRead() {
        for (LostCopy copy : copies) {
            if (copy.load != null
                    && copy.load.probability.isProbable()
                    && copy.read != null
                    && copy.read.reach.probability.isProbable()) {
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
    public @Nullable SuppressionReason harmless() {
        if (copies.get(0).load == null) {
            return SuppressionReason.NEVER_LOADED;
        }
        return copies.stream().anyMatch(copy -> copy.hasLostKeys) ? null : SuppressionReason.ONLY_OTHER_VALUES;
    }

    @Override
    public Finding.Builder describe(Snapshot snapshot) {
        LostCopy.Read read = fatalRead();
        Packaging packaging = snapshot.packaging();
        Finding.Builder finding = finding(RuleId.SERVICE_ENTRY_LOST, Severity.errorIf(read != null))
                .at(packaging.at)
                .line("Every copy of " + subject + " on a class path is read, and the one in " + snapshot.subject
                        + " lacks those of:")
                .items(copies.stream()
                        .map(copy -> Wording.withDependencyPath(copy.origin))
                        .collect(Collectors.toList()));
        if (read == null) {
            Wording.addCallPath(finding, "The file is loaded from:", requireNonNull(copies.get(0).load).path);
            finding.line("That code fails if it needs what was lost.");
        } else {
            Wording.addCallPath(finding, "The setting '" + read.key + "' is lost, and is read from:", read.reach.path);
            finding.flinkFails(requireNonNull(file.error));
        }
        List<Edit> edits = new ArrayList<>(Edit.lettingThrough(subject, copies.get(0).origin.coordinates, packaging));
        edits.add(
                packaging.tool == Packaging.Tool.SHADE
                        ? new Edit.AddTransformer(packaging, subject)
                        : new Edit.AddMergeServices(packaging));
        return finding.fix(Fix.sure(edits));
    }
}
