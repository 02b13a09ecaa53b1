package io.github.flinkpackaging.rules;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.diagnosis.linkage.HiddenByLib;
import io.github.flinkpackaging.diagnosis.linkage.RenamedType;
import io.github.flinkpackaging.diagnosis.linkage.StopsFlink;
import io.github.flinkpackaging.diagnosis.linkage.TwoCopies;
import io.github.flinkpackaging.flink.FlinkConfiguration;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.fix.Edit;
import io.github.flinkpackaging.rules.fix.Fix;

/** Words what goes wrong between the job jar and lib/. */
final class LinkageLoaders {

    private LinkageLoaders() {}

    static void explain(Finding.Builder finding, TwoCopies cause) {
        Component inJob = requireNonNull(cause.culprit);
        String bundled = inJob.kind == Component.Kind.JOB ? "the job jar" : Wording.arrival(inJob);
        if (cause.first.kind == BreakKind.INACCESSIBLE) {
            finding.line("Their package is split between " + bundled + " and " + cause.inLib
                    + ". To the JVM, each loader's part is a package of its own.");
        } else {
            finding.line("That type is both in " + bundled + " and in " + cause.inLib
                    + ". To the JVM, the two copies are different classes.");
        }
        if (inJob.dependency != null) {
            finding.fix(Fix.sure(new Edit.SetScope(inJob, Scope.PROVIDED)));
        } else {
            finding.byHand("leave " + (cause.first.kind == BreakKind.INACCESSIBLE ? "that package" : "that library")
                    + " out of the job jar");
        }
        if (cause.inLib != null
                && cause.inLib.kind == Component.Kind.LIB_JAR
                && !cause.inLib.coordinates.artifact.startsWith("flink-dist")) {
            finding.byHand("take " + cause.inLib + " out of lib/, with the jars that use it there, and bundle them");
        }
    }

    static void explain(Finding.Builder finding, HiddenByLib cause, Snapshot snapshot) {
        Component winner = requireNonNull(cause.winner);
        String jar = winner.kind == Component.Kind.ASSUMED
                ? winner.coordinates.artifact + " in " + Wording.lib(snapshot)
                : winner.toString();
        String version = cause.library == null ? winner.coordinates.version : cause.library.version;
        finding.line(
                "It is loaded from " + jar + (cause.library == null ? "" : ", which holds " + cause.library) + ".");
        Component hidden = cause.hidden;
        if (hidden != null && hidden.inJar) {
            FlinkConfiguration.Setting setting =
                    snapshot.cluster.deployed.classLoading.settingThatPrefersCluster(cause.first.target.className);
            finding.line("That hides the job's " + Wording.arrival(hidden) + ", because "
                    + (setting == null ? "Flink always takes that package from lib/ first." : "of " + setting + "."));
            if (setting != null) {
                finding.at(setting.place).byHand("remove " + setting + ", or relocate the job's copy");
            }
        }
        if (cause.first.evidence.ask != null) {
            finding.line("Asked for: " + LinkageVersions.wayTo(cause.first.evidence.ask));
        }
        if (winner.coordinates.baseName().equals(FlinkModule.SCALA)) {
            finding.byHand("remove " + winner.coordinates.artifact + " from lib/, and bundle the job's own Scala");
        } else if (cause.library == null) {
            finding.byHand("remove " + winner + " from lib/"
                    + (hidden == null ? "" : ", or replace it with version " + hidden.coordinates.version));
        }
        finding.byHand("build the job and its libraries against the cluster's version"
                + (version.isEmpty() ? "" : ", " + version));
    }

    static void explain(Finding.Builder finding, RenamedType cause, Snapshot snapshot) {
        String original = Names.dotted(cause.original);
        finding.at(snapshot.packaging().at)
                .line("The packager's relocation has renamed " + original + ", which the job shares with the cluster.")
                .byHand("exclude " + Names.dotted(Names.packageOf(cause.original))
                        + ".** from the relocation, or narrow its pattern"
                        + SourceLocation.at(snapshot.packaging().at));
    }

    static void explain(Finding.Builder finding, StopsFlink cause, Snapshot snapshot) {
        Coordinates own = snapshot.cluster.stock.libraryOf(cause.first.target.className);
        finding.line("Flink's scripts put " + cause.culprit + " before flink-dist, so its copy hides Flink's own"
                + (own == null ? "" : " " + own) + ", for Flink too.");
        if (own != null) {
            finding.byHand("use a build of that jar with " + own + " or later, or without that library");
        }
        finding.byHand("remove " + cause.culprit + " from lib/");
    }
}
