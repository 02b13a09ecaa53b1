package io.github.flinkpackaging.rules.service;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.FactoryClass;
import io.github.flinkpackaging.analysis.facts.FactoryUse;
import io.github.flinkpackaging.analysis.facts.ServiceFacts;
import io.github.flinkpackaging.analysis.facts.ServiceFacts.LostEntry;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.Symptom;
import io.github.flinkpackaging.model.build.Packaging;
import io.github.flinkpackaging.read.archive.ArchiveIndex;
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
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The providers that one bundled artifact registers and the jar does not. */
public final class LostProviders extends Cause {
    private final Component origin;
    private final List<LostEntry> entries;

    private final Snapshot snapshot;

    private LostProviders(List<LostEntry> entries, Snapshot snapshot) {
        super(entries.get(0).origin.key());
        this.origin = entries.get(0).origin;
        this.entries = List.copyOf(entries);
        this.snapshot = snapshot;
    }

    public static List<Cause> in(Snapshot snapshot) {
        Map<List<Object>, List<LostEntry>> byCause = new LinkedHashMap<>();
        for (LostEntry entry : snapshot.services.lostEntries) {
            boolean isUnread = new ServiceLoading(entry.service, snapshot).isByNobody();
            List<Object> cause = List.of(entry.origin, isUnread, entry.obstacle != null);
            byCause.computeIfAbsent(cause, key -> new ArrayList<>()).add(entry);
        }
        List<Cause> causes = new ArrayList<>();
        for (List<LostEntry> entries : byCause.values()) {
            causes.add(new LostProviders(entries, snapshot));
        }
        return causes;
    }

    private ServiceLoading loadingOf(LostEntry entry) {
        return new ServiceLoading(entry.service, snapshot);
    }

    private boolean isFatal() {
        return isFatal(gravest());
    }

    /** One that stops the job, or else the first. */
    private LostEntry gravest() {
        return entries.stream().filter(this::isFatal).findFirst().orElse(entries.get(0));
    }

    private boolean isFatal(LostEntry entry) {
        ServiceLoading loading = loadingOf(entry);
        return loading.isByFlink() || loading.needOf(entry.provider) != null;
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
    public @Nullable SuppressionReason harmless() {
        LostEntry first = entries.get(0);
        if (first.obstacle != null && uses().isEmpty()) {
            return SuppressionReason.BETTER_LOST;
        }
        if (uses().isEmpty() && entries.stream().allMatch(this::isLeftOutOnPurpose)) {
            return SuppressionReason.FILTERED_BY_NAME;
        }
        return loadingOf(first).isByNobody() ? SuppressionReason.NEVER_LOADED : null;
    }

    /** A pattern with a wildcard may have been meant for something else. */
    private boolean isLeftOutOnPurpose(LostEntry entry) {
        String file = ArchiveIndex.SERVICES + entry.service;
        ServiceLoading loading = loadingOf(entry);
        boolean mayBeNeeded = loading.needOf(entry.provider) != null || loading.isByFlink();
        return file.equals(snapshot.packaging().shade.filterExcluding(origin.coordinates, file)) && !mayBeNeeded;
    }

    @Override
    public Finding.Builder describe(Snapshot snapshot) {
        boolean classesGone = entries.stream().allMatch(entry -> entry.loss == ServiceFacts.Loss.CLASS_ABSENT);
        String artifact = origin.coordinates.artifact;
        Finding.Builder finding =
                finding(RuleId.SERVICE_ENTRY_LOST, Severity.errorIf(isFatal())).at(origin.declaredAt());
        if (classesGone) {
            finding.line(snapshot.subject + " has neither the factories of " + artifact + " nor their registration.");
        } else if (origin.kind == Component.Kind.JOB && snapshot.project == null) {
            finding.line(snapshot.subject + " has a library's classes but not its registration.");
        } else {
            finding.line(snapshot.subject + " has the classes of " + artifact + " but not its registration.");
        }
        for (List<LostEntry> lost : entries.stream()
                .collect(Collectors.groupingBy(entry -> entry.service, LinkedHashMap::new, Collectors.toList()))
                .values()) {
            finding.line(howLost(lost.get(0), snapshot.packaging())).items(rows(lost));
        }
        addConsequence(finding);
        return finding.fix(keeping(entries.get(0), snapshot.packaging()));
    }

    private void addConsequence(Finding.Builder finding) {
        if (!uses().isEmpty()) {
            finding.at(uses().get(0).location).flinkFails(Wording.notFound(uses().get(0)));
            return;
        }
        LostEntry gravest = gravest();
        ServiceLoading loading = loadingOf(gravest);
        if (loading.use != null) {
            Wording.addCallPath(finding, Names.simple(gravest.service) + " is loaded from:", loading.use.load.path);
            ServiceWording.consequence(finding, gravest.provider, loading.use, loading.needOf(gravest.provider));
        } else if (loading.isByFlink()) {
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
        if (entry.loss == ServiceFacts.Loss.CLASS_ABSENT) {
            edits.addAll(InvalidProviders.keepingClass(entry.provider, artifact, packaging));
        }
        if (edits.isEmpty() || !packaging.has(Packaging.Feature.MERGES_SERVICES)) {
            edits.add(Edit.mergingServices(packaging));
        }
        return Fix.sure(edits);
    }

    private static String howLost(LostEntry entry, Packaging packaging) {
        String file = ArchiveIndex.SERVICES + entry.service;
        if (entry.loss == ServiceFacts.Loss.COMMENTED_OUT) {
            return "In " + file + " these stand inside a comment, as when files are joined without a line break:";
        }
        if (entry.loss == ServiceFacts.Loss.FILE_ABSENT) {
            return "The jar has no " + file + ", which should list:";
        }
        if (entry.kept == null || packaging.has(Packaging.Feature.MERGES_SERVICES)) {
            return file + " lacks:";
        }
        String packager = Map.of(Packaging.Tool.SHADE, "Shade", Packaging.Tool.ASSEMBLY, "The assembly")
                .getOrDefault(packaging.tool, "The packager");
        return packager + " kept " + entry.kept.coordinates.artifact + "'s copy of " + file + " and dropped:";
    }

    /** A row for each provider, after its identifier; those that the job uses come first. */
    private List<String> rows(List<LostEntry> lost) {
        int width = lost.stream()
                .mapToInt(entry -> identifiers(entry).length())
                .max()
                .orElse(0);
        List<String> rows = new ArrayList<>();
        for (LostEntry entry : lost) {
            String row = width == 0
                    ? entry.provider
                    : String.format("%-" + width + "s  %s", identifiers(entry), entry.provider);
            List<FactoryUse> uses = new ArrayList<>(uses());
            uses.removeIf(use -> factoriesOf(entry).noneMatch(factory -> factory.serves(use)));
            if (uses.isEmpty()) {
                rows.add(row);
            } else {
                rows.add(0, row + "  (used at " + Wording.locations(uses) + ")");
            }
        }
        return rows;
    }

    private String identifiers(LostEntry entry) {
        return factoriesOf(entry)
                .map(factory -> factory.identifier)
                .filter(Objects::nonNull)
                .collect(Collectors.joining(", "));
    }

    private Stream<FactoryClass> factoriesOf(LostEntry entry) {
        return snapshot.tables.factories.stream().filter(factory -> factory.className.equals(entry.provider));
    }
}
