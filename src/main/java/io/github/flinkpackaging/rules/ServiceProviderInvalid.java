package io.github.flinkpackaging.rules;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.ServiceFacts.Defect;
import io.github.flinkpackaging.analysis.facts.ServiceFacts.InvalidProvider;
import io.github.flinkpackaging.analysis.facts.ServiceUse;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.diagnosis.BadProviders;
import io.github.flinkpackaging.diagnosis.Diagnosis;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.build.Packaging;
import io.github.flinkpackaging.read.archive.ArchiveIndex;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import io.github.flinkpackaging.rules.fix.Edit;
import io.github.flinkpackaging.rules.fix.Fix;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;

final class ServiceProviderInvalid implements Rule {
    @Override
    public void judge(Diagnosis diagnosis, Consumer<Finding.Builder> findings) {
        diagnosis.causes(BadProviders.class).forEach(cause -> findings.accept(describe(cause, diagnosis.snapshot)));
    }

    private static Severity severity(BadProviders cause) {
        return cause.isShippedThatWay ? Severity.INFO : Severity.errorIf(cause.isFatal);
    }

    private static Finding.Builder describe(BadProviders cause, Snapshot snapshot) {
        InvalidProvider first = cause.providers.get(0);
        Component origin = first.origin;
        Severity severity = severity(cause);
        String entry = ArchiveIndex.SERVICES + first.service;
        boolean isModules = origin.kind == Component.Kind.JOB && snapshot.project != null;
        Finding.Builder finding = Finding.of(RuleId.SERVICE_PROVIDER_INVALID, severity, cause)
                .about(first.isPackagers() ? Names.label(first.defect) : first.service + ":" + first.provider)
                .at(isModules ? SourceLocation.inFile(entry, 0) : origin.declaredAt())
                .routine(severity == Severity.INFO)
                .line(entry + " in " + (origin.onCluster ? origin : snapshot.subject) + " lists " + first.provider
                        + ", " + problem(first, snapshot.packaging()) + ".")
                .fix(fix(first, snapshot.packaging()));
        if (cause.providers.size() > 1) {
            finding.line("The same goes for:")
                    .items(cause.providers.stream()
                            .skip(1)
                            .map(other -> other.provider)
                            .collect(Collectors.toList()));
        }
        String error = "ServiceConfigurationError: " + first.service + ": " + error(first);
        ServiceUse use = cause.reading.use;
        if (use != null) {
            Wording.route(finding, "The file is loaded from:", use.load.path);
        }
        if (use != null && use.service.skipsBadLines) {
            return ServiceWording.consequence(finding, first.provider, use, cause.reading.needOf(first.provider));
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
        if (provider.defect == Defect.ABSENT || provider.isPackagers()) {
            return "Provider " + provider.provider + " not found";
        }
        if (provider.defect == Defect.ABSTRACT) {
            return "Provider " + provider.provider + " could not be instantiated";
        }
        return provider.provider
                + (provider.defect == Defect.WRONG_TYPE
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
