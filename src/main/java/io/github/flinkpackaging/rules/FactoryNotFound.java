package io.github.flinkpackaging.rules;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.diagnosis.AbsentTableRuntime;
import io.github.flinkpackaging.diagnosis.Diagnosis;
import io.github.flinkpackaging.diagnosis.MissingFactory;
import io.github.flinkpackaging.findings.Finding;
import io.github.flinkpackaging.findings.RuleId;
import io.github.flinkpackaging.findings.Severity;
import io.github.flinkpackaging.fix.Edit;
import io.github.flinkpackaging.fix.Fix;
import io.github.flinkpackaging.flink.Catalogue;
import io.github.flinkpackaging.flink.FactoryKind;
import io.github.flinkpackaging.flink.FactoryRole;
import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.request.Scope;
import io.github.flinkpackaging.snapshot.Component;
import io.github.flinkpackaging.snapshot.Snapshot;
import io.github.flinkpackaging.snapshot.Use;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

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
        Use use = cause.use;
        String named = use.role.label() + " '" + use.identifier + "' at " + Wording.places(cause.uses());
        String factory =
                use.kinds.size() > 2 ? "factory" : String.join(" or ", FactoryKind.labels(use.kinds)) + " factory";
        Finding.Builder finding = Finding.of(
                        RuleId.FACTORY_NOT_FOUND, Severity.errorIf(cause.unknowns.isEmpty()), cause)
                .at(use.place);
        if (snapshot.job == null) {
            finding.line("A job will use the " + named + ", and " + Wording.lib(snapshot) + " has no " + factory
                    + " for it.");
        } else {
            finding.line("The job uses the " + named + ", and neither " + snapshot.subject + " nor "
                    + Wording.lib(snapshot) + " has a " + factory + " for it.");
        }
        explain(finding, cause, snapshot);
        finding.line(Wording.available(use, snapshot));
        if (cause.unknowns.isEmpty()) {
            return finding.flinkFails(Wording.notFound(use));
        }
        return finding.line("It may yet be served by one of these, whose identifier is unknown without running it:")
                .items(cause.unknowns)
                .line("Otherwise Flink will fail with: " + Wording.notFound(use));
    }

    private static void explain(Finding.Builder finding, MissingFactory cause, Snapshot snapshot) {
        Component undeployed = cause.undeployed;
        if (undeployed != null) {
            finding.at(undeployed.declaredAt())
                    .line("It is in " + Wording.arrival(undeployed) + ", which has scope "
                            + requireNonNull(undeployed.dependency).scope.label() + " and is not deployed.")
                    .fix(
                            undeployed.isPackaged()
                                    ? Fix.byHand("have the packager bundle it")
                                    : Fix.sure(new Edit.SetScope(undeployed, Scope.COMPILE)));
        } else if (!cause.otherKinds.isEmpty()) {
            finding.line("'" + cause.subject + "' exists only as: "
                            + String.join(", ", FactoryKind.labels(cause.otherKinds)) + ".")
                    .byHand("use one of the available identifiers here");
        } else if (cause.meant != null) {
            List<Edit> edits = new ArrayList<>(List.of(new Edit.ByHand("write '" + cause.meant + "'")));
            if (!cause.families.isEmpty()) {
                edits.add(supply(cause.families, snapshot));
            }
            finding.line("Identifiers are case-sensitive and are not trimmed.")
                    .fix(Fix.proposed(edits.toArray(new Edit[0])));
        } else if (cause.use.role == FactoryRole.PLANNER) {
            finding.byHand("put flink-table-planner-loader back into lib/");
        } else {
            finding.fix(
                            cause.families.isEmpty()
                                    ? Fix.byHand("add the dependency that provides it")
                                    : Fix.sure(supply(cause.families, snapshot)))
                    .byHand("if the cluster supplies it, say so with clusterProvides or clusterLib");
        }
    }

    private static Edit supply(List<String> families, Snapshot snapshot) {
        FlinkVersion flink = snapshot.cluster.flink;
        if (flink == null) {
            return new Edit.ByHand("add " + families.get(0) + ", in the build for the cluster's Flink");
        }
        for (String family : families) {
            Coordinates build = Catalogue.build(family, flink);
            if (build != null) {
                return snapshot.job == null
                        ? new Edit.ByHand("add " + build + " to lib/, as its SQL jar if it has one")
                        : new Edit.AddDependency(build, Scope.COMPILE);
            }
        }
        return new Edit.ByHand(
                "add " + families.get(0) + "; no build for Flink " + flink.minorName() + " is known to this plugin");
    }
}
