package io.github.flinkpackaging.rules.failure;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.RequestedVersion;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.flink.FailureSign;
import io.github.flinkpackaging.flink.ObservedFailure;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.build.Dependency;
import io.github.flinkpackaging.model.build.Packaging;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.rules.cause.Wording;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import io.github.flinkpackaging.rules.fix.Edit;
import io.github.flinkpackaging.rules.fix.Fix;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where nothing fails to link, what packaging has changed among the libraries on a failure's stack. */
public final class Suspicion {
    private static final String ONLY_SUSPECTED = "This is a suspicion: nothing that the failure names fails to link.";

    /** A library that finds a provider or a class absent may fail elsewhere, and with an error of its own. */
    private static final Set<RuleId> CHANGE_BEHAVIOUR = Set.of(RuleId.SERVICE_ENTRY_LOST, RuleId.LINKAGE);

    private final Snapshot snapshot;
    private final List<Component> libraries = new ArrayList<>();

    private Suspicion(List<Component> stack, Snapshot snapshot) {
        this.snapshot = snapshot;
        for (Component component : stack) {
            if (component.inJar && component.kind != Component.Kind.JOB) {
                libraries.add(component);
            }
        }
    }

    /** Null where packaging has changed nothing there, where the failure is of another kind, or where the job's own code has thrown it. */
    public static @Nullable Finding of(ObservedFailure failure, List<Finding> findings, Snapshot snapshot) {
        List<Component> stack = snapshot.links.stacks.getOrDefault(failure, List.of());
        Suspicion suspicion = new Suspicion(stack, snapshot);
        if (failure.is(FailureSign.Kind.NONE)
                || suspicion.libraries.isEmpty()
                || stack.get(0).kind == Component.Kind.JOB) {
            return null;
        }
        return Stream.of(
                        suspicion.related(findings, Severity.ERROR),
                        suspicion.minimizing(),
                        suspicion.changedVersions(true),
                        suspicion.related(findings, Severity.WARNING),
                        suspicion.changedVersions(false),
                        findings.stream()
                                .filter(finding ->
                                        finding.severity == Severity.ERROR && CHANGE_BEHAVIOUR.contains(finding.rule)))
                .flatMap(Function.identity())
                .findFirst()
                .map(finding -> finding.withLine(ONLY_SUSPECTED))
                .orElse(null);
    }

    /** The findings about a project that has a library on the stack. */
    private Stream<Finding> related(List<Finding> findings, Severity severity) {
        return findings.stream()
                .filter(finding -> finding.severity == severity
                        && finding.rule != RuleId.CONNECTOR_VERSION
                        && libraries.stream()
                                .anyMatch(library -> (finding.subject + finding.message).contains(projectOf(library))));
    }

    private static String projectOf(Component library) {
        return Names.dotted(Names.firstSegments(Names.internal(library.coordinates.group), 3));
    }

    private Stream<Finding> minimizing() {
        Packaging packaging = snapshot.packaging();
        return !packaging.has(Packaging.Feature.MINIMIZES)
                ? Stream.empty()
                : Stream.of(suspect(
                                libraries.get(0),
                                "minimizeJar keeps only the classes that code names. " + libraries.get(0)
                                        + " is on the stack, and may load others by reflection.")
                        .fix(Fix.proposed(new Edit.StopMinimizing(packaging)))
                        .build(snapshot.buildTool));
    }

    /** @param byPom whether those that the pom has set or left out are meant, or those that Maven has chosen */
    private Stream<Finding> changedVersions(boolean byPom) {
        return libraries.stream()
                .flatMap(library -> snapshot.links.requestedVersions.stream()
                        .filter(requested -> requested.isRequired
                                && !requested.isMet
                                && (requested.requester == library || requested.got == library))
                        .filter(requested -> isDoneByPom(requested) == byPom
                                && (requested.got == null || requested.gotOtherVersion()))
                        .map(requested -> describe(requested, library)));
    }

    private static boolean isDoneByPom(RequestedVersion requested) {
        Dependency got = requested.got == null ? null : requested.got.dependency;
        return requested.got == null || (got != null && (got.via.isEmpty() || got.declaration.versionAt != null));
    }

    private Finding describe(RequestedVersion requested, Component onStack) {
        Component got = requested.got;
        String asks = onStack.coordinates.artifact + " is on the stack. " + requested.requester + " asks for "
                + requested.wanted;
        Finding.Builder finding = got == null
                ? suspect(requested.requester, asks + ", which is left out.")
                        .fix(Fix.proposed(new Edit.AddDependency(requested.wanted, Scope.COMPILE)))
                : suspect(got, asks + ", and gets " + Wording.withDependencyPath(got) + ".")
                        .fix(Fix.proposed(new Edit.SetVersion(got, requested.wanted.version)));
        return finding.build(snapshot.buildTool);
    }

    private static Finding.Builder suspect(Component component, String line) {
        return Finding.of(RuleId.LINKAGE, Severity.WARNING, component.key())
                .about("suspected")
                .at(component.declaredAt())
                .line(line);
    }
}
