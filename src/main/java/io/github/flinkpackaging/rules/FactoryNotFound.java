package io.github.flinkpackaging.rules;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.FactoryUse;
import io.github.flinkpackaging.analysis.facts.Necessity;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.diagnosis.AbsentTableRuntime;
import io.github.flinkpackaging.diagnosis.BadStatement;
import io.github.flinkpackaging.diagnosis.Diagnosis;
import io.github.flinkpackaging.diagnosis.MissingFactory;
import io.github.flinkpackaging.flink.ConnectorCatalog;
import io.github.flinkpackaging.flink.FactoryKind;
import io.github.flinkpackaging.flink.FactoryRole;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.read.deployment.DeployedFile;
import io.github.flinkpackaging.read.deployment.image.ImagePaths;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import io.github.flinkpackaging.rules.fix.Edit;
import io.github.flinkpackaging.rules.fix.Fix;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

final class FactoryNotFound implements Rule {
    @Override
    public void judge(Diagnosis diagnosis, Consumer<Finding.Builder> findings) {
        for (AbsentTableRuntime cause : diagnosis.causes(AbsentTableRuntime.class)) {
            findings.accept(Finding.of(RuleId.FACTORY_NOT_FOUND, Severity.ERROR, cause)
                    .line(Wording.lib(diagnosis.snapshot) + " has no " + cause.subject
                            + " jar. The table planner needs it, and does not look for it in a job's jar.")
                    .flinkFails("ClassNotFoundException, in every job that uses the Table API or SQL")
                    .byHand("put the distribution's " + cause.subject + " jar back into lib/"));
        }
        for (BadStatement cause : diagnosis.causes(BadStatement.class)) {
            findings.accept(SqlSlips.describe(cause));
        }
        for (MissingFactory cause : diagnosis.causes(MissingFactory.class)) {
            if (cause.isServedByCatalog()) {
                findings.accept(
                        Finding.of(RuleId.FACTORY_NOT_FOUND, Severity.INFO, cause)
                                .at(cause.use.place)
                                .routine(true)
                                .line(
                                        "Not checked: a catalog with a factory of its own serves this connector, without discovery."));
            } else {
                findings.accept(describe(cause, diagnosis.snapshot));
            }
        }
    }

    private static Finding.Builder describe(MissingFactory cause, Snapshot snapshot) {
        FactoryUse use = cause.use;
        String named = use.role.label() + " '" + use.identifier + "' at " + Wording.places(cause.allUses());
        String factory =
                use.kinds.size() > 2 ? "factory" : String.join(" or ", FactoryKind.labels(use.kinds)) + " factory";
        Finding.Builder finding = Finding.of(
                        RuleId.FACTORY_NOT_FOUND,
                        Severity.errorIf(cause.unknowns.isEmpty() && use.need == Necessity.SURE),
                        cause)
                .at(use.place);
        if (snapshot.job == null) {
            finding.line("A job will use the " + named + ", and " + Wording.lib(snapshot) + " has no " + factory
                    + " for it.");
        } else {
            String verb = use.need == Necessity.SURE ? "uses" : "names";
            finding.line("The job " + verb + " the " + named + ", and neither " + snapshot.subject + " nor "
                    + Wording.lib(snapshot) + " has a " + factory + " for it.");
        }
        explain(finding, cause, snapshot);
        finding.line(Wording.available(use, snapshot));
        if (cause.unknowns.isEmpty()) {
            return SqlSlips.outcome(finding, use.need, Wording.notFound(use));
        }
        return finding.line("It may yet be served by one of these, whose identifier is unknown without running it:")
                .items(cause.unknowns)
                .line("Otherwise Flink will fail with: " + Wording.notFound(use));
    }

    private static void explain(Finding.Builder finding, MissingFactory cause, Snapshot snapshot) {
        DeployedFile misplaced = cause.misplaced;
        if (misplaced != null) {
            finding.line(misplaced.name + SourceLocation.at(misplaced.content.place) + " is put into "
                            + ImagePaths.parent(misplaced.path) + "/, where Flink does not look for it.")
                    .byHand("put " + misplaced.name + " into lib/" + SourceLocation.at(misplaced.content.place));
        }
        Component undeployed = cause.undeployed;
        if (undeployed != null) {
            finding.at(undeployed.declaredAt())
                    .line("It is in " + Wording.arrival(undeployed) + ", which has scope "
                            + requireNonNull(undeployed.dependency).scope.label() + " and is not deployed.")
                    .fix(
                            undeployed.isPackaged()
                                    ? Fix.byHand("have the packager bundle it")
                                    : ConnectorFixes.deploying(undeployed, snapshot))
                    .fix(ConnectorFixes.byCluster(undeployed.key(), snapshot));
        } else if (!cause.otherKinds.isEmpty()) {
            finding.line("'" + cause.subject + "' exists only as: "
                            + String.join(", ", FactoryKind.labels(cause.otherKinds)) + ".")
                    .byHand("use one of the available identifiers here");
        } else if (cause.meant != null) {
            List<Edit> edits = new ArrayList<>(List.of(new Edit.ByHand("write '" + cause.meant + "'")));
            if (!cause.families.isEmpty()) {
                edits.addAll(ConnectorFixes.serving(cause.meant, cause.use.role, snapshot).edits);
            }
            finding.line(SqlSlips.spelling(cause.subject, "Identifiers")).fix(Fix.proposed(edits));
        } else if (cause.use.role == FactoryRole.PLANNER) {
            finding.byHand("put flink-table-planner-loader back into lib/");
        } else {
            cause.families.stream()
                    .map(ConnectorCatalog::repositoryOf)
                    .filter(Objects::nonNull)
                    .forEach(repository ->
                            finding.line("The library that it needs is in " + repository + ", not in Maven Central."));
            finding.fix(
                            cause.families.isEmpty()
                                    ? Fix.byHand("add the dependency that provides it")
                                    : ConnectorFixes.serving(cause.subject, cause.use.role, snapshot))
                    .fix(ConnectorFixes.byCluster(artifactOf(cause), snapshot));
        }
    }

    /** The entry of clusterProvides that would serve it, where that is known. */
    private static @Nullable String artifactOf(MissingFactory cause) {
        if (cause.families.isEmpty() || cause.use.role == FactoryRole.DIALECT) {
            return null;
        }
        String family = cause.families.get(0);
        return ConnectorCatalog.groupsOf(family).get(0) + ":" + family.replace("{minor}", "*");
    }
}
