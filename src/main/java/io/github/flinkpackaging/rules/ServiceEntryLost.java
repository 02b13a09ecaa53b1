package io.github.flinkpackaging.rules;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.FactoryClass;
import io.github.flinkpackaging.analysis.facts.FactoryUse;
import io.github.flinkpackaging.analysis.facts.LostCopy;
import io.github.flinkpackaging.analysis.facts.ServiceFacts.Loss;
import io.github.flinkpackaging.analysis.facts.ServiceFacts.LostEntry;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.diagnosis.Diagnosis;
import io.github.flinkpackaging.diagnosis.LostCopies;
import io.github.flinkpackaging.diagnosis.LostProviders;
import io.github.flinkpackaging.diagnosis.ServiceReading;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.build.Packaging;
import io.github.flinkpackaging.model.build.Packaging.Feature;
import io.github.flinkpackaging.read.archive.ArchiveIndex;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import io.github.flinkpackaging.rules.fix.Edit;
import io.github.flinkpackaging.rules.fix.Fix;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

final class ServiceEntryLost implements Rule {
    @Override
    public void judge(Diagnosis diagnosis, Consumer<Finding.Builder> findings) {
        for (LostProviders cause : diagnosis.causes(LostProviders.class)) {
            findings.accept(describe(cause, diagnosis.snapshot));
        }
        for (LostCopies cause : diagnosis.causes(LostCopies.class)) {
            findings.accept(describe(cause, diagnosis.snapshot));
        }
    }

    private static Finding.Builder describe(LostCopies cause, Snapshot snapshot) {
        LostCopy.Read read = cause.fatalRead();
        Packaging packaging = snapshot.packaging();
        Finding.Builder finding = Finding.of(RuleId.SERVICE_ENTRY_LOST, Severity.errorIf(read != null), cause)
                .at(packaging.at)
                .line("Every copy of " + cause.subject + " on a class path is read, and the one in " + snapshot.subject
                        + " lacks those of:")
                .items(cause.copies.stream()
                        .map(copy -> Wording.arrival(copy.origin))
                        .collect(Collectors.toList()));
        if (read == null) {
            Wording.route(finding, "The file is loaded from:", requireNonNull(cause.copies.get(0).load).path);
            finding.line("That code fails if it needs what was lost.");
        } else {
            Wording.route(finding, "The setting '" + read.key + "' is lost, and is read from:", read.reach.path);
            finding.flinkFails(requireNonNull(cause.file.error));
        }
        List<Edit> edits =
                new ArrayList<>(Edit.lettingThrough(cause.subject, cause.copies.get(0).origin.coordinates, packaging));
        edits.add(
                packaging.tool == Packaging.Tool.SHADE
                        ? new Edit.AddTransformer(packaging, cause.subject)
                        : new Edit.AddMergeServices(packaging));
        return finding.fix(Fix.sure(edits));
    }

    private static Finding.Builder describe(LostProviders cause, Snapshot snapshot) {
        List<LostEntry> entries = cause.entries;

        boolean classesGone = entries.stream().allMatch(entry -> entry.loss == Loss.CLASS_ABSENT);
        String artifact = cause.origin.coordinates.artifact;
        Finding.Builder finding = Finding.of(RuleId.SERVICE_ENTRY_LOST, Severity.errorIf(cause.isFatal()), cause)
                .at(cause.origin.declaredAt());
        if (classesGone) {
            finding.line(snapshot.subject + " has neither the factories of " + artifact + " nor their registration.");
        } else if (cause.origin.kind == Component.Kind.JOB && snapshot.project == null) {
            finding.line(snapshot.subject + " has a library's classes but not its registration.");
        } else {
            finding.line(snapshot.subject + " has the classes of " + artifact + " but not its registration.");
        }
        for (List<LostEntry> lost : entries.stream()
                .collect(Collectors.groupingBy(entry -> entry.service, LinkedHashMap::new, Collectors.toList()))
                .values()) {
            finding.line(howLost(lost.get(0), snapshot.packaging())).items(rows(lost, cause, snapshot));
        }
        addConsequence(finding, cause);
        return finding.fix(keeping(entries.get(0), snapshot.packaging()));
    }

    private static void addConsequence(Finding.Builder finding, LostProviders cause) {
        if (!cause.uses().isEmpty()) {
            finding.at(cause.uses().get(0).place)
                    .flinkFails(Wording.notFound(cause.uses().get(0)));
            return;
        }
        LostEntry gravest = cause.gravest();
        ServiceReading reading = cause.readingOf(gravest);
        if (reading.use != null) {
            Wording.route(finding, Names.simple(gravest.service) + " is loaded from:", reading.use.load.path);
            ServiceWording.consequence(finding, gravest.provider, reading.use, reading.needOf(gravest.provider));
        } else if (reading.isByFlink()) {
            finding.line(
                    "Flink will fail when the job asks for one of them: Could not find any factory for identifier");
        } else {
            finding.line("This job does not use the Table API, so it is not affected yet.");
        }
    }

    private static Fix keeping(LostEntry entry, Packaging packaging) {
        Coordinates artifact = entry.origin.coordinates;
        List<Edit> edits =
                new ArrayList<>(Edit.lettingThrough(ArchiveIndex.SERVICES + entry.service, artifact, packaging));
        if (entry.loss == Loss.CLASS_ABSENT) {
            edits.addAll(ServiceProviderInvalid.keepingClass(entry.provider, artifact, packaging));
        }
        if (edits.isEmpty() || !packaging.has(Feature.MERGES_SERVICES)) {
            edits.add(Edit.mergingServices(packaging));
        }
        return Fix.sure(edits);
    }

    private static String howLost(LostEntry entry, Packaging packaging) {
        String file = ArchiveIndex.SERVICES + entry.service;
        if (entry.loss == Loss.COMMENTED_OUT) {
            return "In " + file + " these stand inside a comment, as when files are joined without a line break:";
        }
        if (entry.loss == Loss.FILE_ABSENT) {
            return "The jar has no " + file + ", which should list:";
        }
        if (entry.kept == null || packaging.has(Feature.MERGES_SERVICES)) {
            return file + " lacks:";
        }
        String packager = Map.of(Packaging.Tool.SHADE, "Shade", Packaging.Tool.ASSEMBLY, "The assembly")
                .getOrDefault(packaging.tool, "The packager");
        return packager + " kept " + entry.kept.coordinates.artifact + "'s copy of " + file + " and dropped:";
    }

    /** A row for each provider, after its identifier; those that the job uses come first. */
    private static List<String> rows(List<LostEntry> lost, LostProviders cause, Snapshot snapshot) {
        int width = lost.stream()
                .mapToInt(entry -> identifiers(entry, snapshot).length())
                .max()
                .orElse(0);
        List<String> rows = new ArrayList<>();
        for (LostEntry entry : lost) {
            String row = width == 0
                    ? entry.provider
                    : String.format("%-" + width + "s  %s", identifiers(entry, snapshot), entry.provider);
            List<FactoryUse> uses = new ArrayList<>(cause.uses());
            uses.removeIf(use -> factoriesOf(entry, snapshot).noneMatch(factory -> factory.serves(use)));
            if (uses.isEmpty()) {
                rows.add(row);
            } else {
                rows.add(0, row + "  (used at " + Wording.places(uses) + ")");
            }
        }
        return rows;
    }

    private static String identifiers(LostEntry entry, Snapshot snapshot) {
        return factoriesOf(entry, snapshot)
                .map(factory -> factory.identifier)
                .filter(Objects::nonNull)
                .collect(Collectors.joining(", "));
    }

    private static Stream<FactoryClass> factoriesOf(LostEntry entry, Snapshot snapshot) {
        return snapshot.tables.factories.stream().filter(factory -> factory.className.equals(entry.provider));
    }
}
