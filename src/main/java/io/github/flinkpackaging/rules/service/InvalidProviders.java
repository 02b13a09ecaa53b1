package io.github.flinkpackaging.rules.service;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.FactoryClass;
import io.github.flinkpackaging.analysis.facts.ServiceFacts;
import io.github.flinkpackaging.analysis.facts.ServiceFacts.InvalidProvider;
import io.github.flinkpackaging.analysis.facts.ServiceUse;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.flink.FlinkService;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.SourceLocation;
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
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Lines that name no usable provider: one that an author typed, all that the packager spoiled in one artifact, or all
 * that one dependency ships with the same defect.
 */
public final class InvalidProviders extends Cause {
    private final List<InvalidProvider> providers;
    private final ServiceLoading loading;
    private final boolean isFatal;

    /** Whether the lines are a library's own business: not the job's, not Flink's, and as their author wrote them. */
    private final boolean isShippedThatWay;

    private InvalidProviders(List<InvalidProvider> providers, InvalidProvider first, Snapshot snapshot) {
        super(first.origin.kind == Component.Kind.JOB ? first.provider : first.origin.key());
        this.providers = List.copyOf(providers);
        this.loading = new ServiceLoading(first.service, snapshot);
        this.isShippedThatWay = isShippedThatWay(first, snapshot);
        this.isFatal = !isShippedThatWay && isFatal(first, loading);
    }

    public static List<Cause> in(Snapshot snapshot) {
        Map<List<Object>, List<InvalidProvider>> byCause = new LinkedHashMap<>();
        for (InvalidProvider line : snapshot.services.invalidProviders) {
            byCause.computeIfAbsent(causeOf(line, snapshot), key -> new ArrayList<>())
                    .add(line);
        }
        List<Cause> causes = new ArrayList<>();
        for (List<InvalidProvider> lines : byCause.values()) {
            causes.add(new InvalidProviders(lines, lines.get(0), snapshot));
        }
        return causes;
    }

    private static List<Object> causeOf(InvalidProvider line, Snapshot snapshot) {
        if (line.isPackagers()) {
            ServiceLoading loading = new ServiceLoading(line.service, snapshot);
            return List.of(line.origin, line.defect, isFatal(line, loading), loading.isByNobody());
        }
        // Jersey alone has dozens, for a loader of its own.
        return isShippedThatWay(line, snapshot)
                ? List.of(line.origin.declaredAs().key(), line.defect)
                : List.of(line);
    }

    private static boolean isFatal(InvalidProvider line, ServiceLoading loading) {
        return loading.failsOnABadLine() || loading.needOf(line.provider) != null;
    }

    private static boolean isShippedThatWay(InvalidProvider line, Snapshot snapshot) {
        boolean unrelated = line.origin.kind != Component.Kind.JOB || snapshot.project == null;
        return unrelated && !line.isPackagers() && !FlinkService.isFlinks(line.service);
    }

    @Override
    public @Nullable SuppressionReason harmless() {
        boolean isPresent = providers.get(0).defect != ServiceFacts.Defect.ABSENT;
        if (isShippedThatWay && isPresent && loading.isByNobody()) {
            return SuppressionReason.OWN_LOADER;
        }
        return providers.get(0).isPackagers() && loading.isByNobody() ? SuppressionReason.NEVER_LOADED : null;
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

    @Override
    public Finding.Builder describe(Snapshot snapshot) {
        InvalidProvider first = providers.get(0);
        Component origin = first.origin;
        Severity severity = isShippedThatWay ? Severity.INFO : Severity.errorIf(isFatal);
        String entry = ArchiveIndex.SERVICES + first.service;
        boolean isModules = origin.kind == Component.Kind.JOB && snapshot.project != null;
        Finding.Builder finding = finding(RuleId.SERVICE_PROVIDER_INVALID, severity)
                .about(first.isPackagers() ? Names.label(first.defect) : first.service + ":" + first.provider)
                .at(isModules ? SourceLocation.inFile(entry, 0) : origin.declaredAt())
                .routine(severity == Severity.INFO)
                .line(entry + " in " + (origin.onCluster ? origin : snapshot.subject) + " lists " + first.provider
                        + ", " + problem(first, snapshot.packaging()) + ".")
                .fix(fix(first, snapshot.packaging()));
        if (providers.size() > 1) {
            finding.line("The same goes for:")
                    .items(providers.stream()
                            .skip(1)
                            .map(other -> other.provider)
                            .collect(Collectors.toList()));
        }
        String error = "ServiceConfigurationError: " + first.service + ": " + error(first);
        ServiceUse use = loading.use;
        if (use != null) {
            Wording.addCallPath(finding, "The file is loaded from:", use.load.path);
        }
        if (use != null && use.service.skipsBadLines) {
            return ServiceWording.consequence(finding, first.provider, use, loading.needOf(first.provider));
        }
        if (severity == Severity.ERROR) {
            return finding.line("One such line stops the discovery of every provider, used or not.")
                    .flinkFails(error);
        }
        if (severity == Severity.INFO) {
            finding.line("It is shipped that way.");
        }
        return finding.line("Whatever loads this service will fail with: " + error);
    }

    private static String problem(InvalidProvider provider, Packaging packaging) {
        switch (provider.defect) {
            case ABSENT:
                return "which is neither in the jar nor on the cluster";
            case DROPPED:
                return packaging.has(Packaging.Feature.MINIMIZES)
                        ? "whose class minimizeJar has removed"
                        : "whose class a filter has kept out of the jar";
            case RELOCATED:
                return "which shade has relocated to " + provider.meant;
            case WRONG_TYPE:
                return "which does not implement " + Names.simple(provider.service);
            case NOT_PUBLIC:
                return "which is not public";
            case ABSTRACT:
                return "which is abstract";
            default:
                return "which has no public constructor without arguments";
        }
    }

    private static String error(InvalidProvider provider) {
        if (provider.defect == ServiceFacts.Defect.ABSENT || provider.isPackagers()) {
            return "Provider " + provider.provider + " not found";
        }
        if (provider.defect == ServiceFacts.Defect.ABSTRACT) {
            return "Provider " + provider.provider + " could not be instantiated";
        }
        return provider.provider
                + (provider.defect == ServiceFacts.Defect.WRONG_TYPE
                        ? " not a subtype"
                        : " Unable to get public no-arg constructor");
    }

    /** For a class that its artifact has and the jar lacks. */
    static List<Edit> keepingClass(String className, Coordinates artifact, Packaging packaging) {
        List<Edit> edits = Edit.lettingThrough(Names.internal(className) + ".class", artifact, packaging);
        if (!edits.isEmpty()) {
            return edits;
        }
        return List.of(
                packaging.has(Packaging.Feature.MINIMIZES)
                        ? new Edit.StopMinimizing(packaging)
                        : new Edit.ByHand("let " + className + " through the packager's filters"
                                + SourceLocation.at(packaging.at)));
    }

    private static Fix fix(InvalidProvider provider, Packaging packaging) {
        switch (provider.defect) {
            case RELOCATED:
                return Fix.sure(Edit.mergingServices(packaging));
            case DROPPED:
                return Fix.sure(keepingClass(provider.provider, provider.origin.coordinates, packaging));
            case ABSENT:
                return Fix.byHand(
                        provider.meant != null
                                ? "correct the name to " + provider.meant
                                : "bundle the class, or remove the line");
            default:
                return Fix.byHand("make it a public, concrete " + Names.simple(provider.service)
                        + " with a public no-argument constructor, or remove the line");
        }
    }
}
