package io.github.flinkpackaging.rules;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.facts.BreakContext;
import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.LinkFault;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.diagnosis.ThinJarAlone;
import io.github.flinkpackaging.diagnosis.linkage.AbsentFromLib;
import io.github.flinkpackaging.diagnosis.linkage.AbsentHadoop;
import io.github.flinkpackaging.diagnosis.linkage.Excluded;
import io.github.flinkpackaging.diagnosis.linkage.LeftOut;
import io.github.flinkpackaging.flink.ConnectorClient;
import io.github.flinkpackaging.flink.KnownLibraries;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.build.Packaging;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import io.github.flinkpackaging.rules.fix.Edit;
import io.github.flinkpackaging.rules.fix.Fix;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Words why a class is absent, and how to bring it back. */
final class LinkageAbsences {
    private LinkageAbsences() {}

    static void explain(Finding.Builder finding, AbsentHadoop cause, Snapshot snapshot) {
        Component holder = cause.first.evidence.holder;
        boolean isOutOfSight = holder != null && holder.inJar;
        finding.line("That is a class of Hadoop, which no Flink distribution holds. "
                + (isOutOfSight ? "A class in lib/ cannot see the job jar's copy" : nowhere(snapshot)) + ".");
        Fix onCluster = Fix.byHand(ConnectorFixes.HADOOP_ON_CLUSTER);
        Fix declared = Fix.proposed(new Edit.DeclareOnCluster("org.apache.hadoop:*"));
        if (snapshot.job == null || cause.first.caller.onCluster) {
            finding.fix(onCluster).fix(declared);
        } else if (snapshot.cluster.isKnown || ConnectorFixes.hasHadoop(snapshot)) {
            finding.fix(Fix.sure(bundlingHadoop(holder))).fix(onCluster).fix(declared);
        } else {
            // Many clusters have it, and nothing is known of this one.
            finding.fix(onCluster).fix(declared).fix(Fix.proposed(bundlingHadoop(holder)));
        }
    }

    /** A file system's jar holds Hadoop's classes too, but belongs in plugins/. */
    private static List<Edit> bundlingHadoop(@Nullable Component holder) {
        if (holder != null && holder.dependency != null && ConnectorClient.isHadoopArtifact(holder.key())) {
            return List.of(new Edit.SetScope(holder, Scope.COMPILE));
        }
        return ConnectorFixes.addingHadoop();
    }

    static void explain(Finding.Builder finding, AbsentFromLib cause, Snapshot snapshot) {
        BreakContext evidence = cause.first.evidence;
        boolean isInJob = evidence.holder != null && evidence.holder.inJar;
        finding.line("It is not in " + Wording.lib(snapshot)
                + (isInJob ? ", and a class in lib/ cannot see the job jar's copy." : "."));
        if (evidence.client != null && evidence.client.sqlArtifact != null) {
            finding.byHand("replace the thin jar with " + evidence.client.sqlArtifact + ", which holds its client");
        } else if (isInJob) {
            finding.byHand("take " + cause.first.caller.component + " out of lib/, and bundle it with the job");
        }
        finding.byHand(
                "add " + library(cause.first) + " to lib/" + (isInJob ? ", and leave it out of the job jar" : ""));
    }

    static Finding.Builder describe(ThinJarAlone cause) {
        return Finding.of(RuleId.LINKAGE, Severity.errorIf(!cause.mayBeSupplied), cause)
                .about("absent-from-lib")
                .at(cause.connector.addedAt)
                .line(cause.connector + " is a thin jar, which needs " + cause.client.artifact
                        + ". No jar in lib/ is called so, and a class in lib/ cannot see the job jar.")
                .flinkFails("NoClassDefFoundError")
                .byHand("replace the thin jar with " + cause.client.sqlArtifact + ", which holds its client");
    }

    static void explain(Finding.Builder finding, LeftOut cause, Snapshot snapshot) {
        Component holder = cause.holder;
        Packaging packaging = snapshot.packaging();
        String where = "It is in " + Wording.arrival(holder);
        switch (cause.reason) {
            case SCOPE:
                finding.line(where + ", which has scope "
                                + requireNonNull(holder.dependency).scope.label() + ". " + nowhere(snapshot) + ".")
                        .fix(Fix.sure(new Edit.SetScope(cause.declaration, Scope.COMPILE)));
                if (snapshot.cluster.isKnown) {
                    finding.byHand("add " + holder.coordinates.artifact + " to lib/");
                } else {
                    finding.fix(Fix.proposed(new Edit.DeclareOnCluster(cause.declaration.key())));
                }
                break;
            case NO_PACKAGER:
                finding.line(where + ", and the build bundles no dependencies.").fix(Fix.sure(new Edit.AddShade()));
                break;
            case ARTIFACT_SET:
                finding.line(where + ", which the packager's artifact set leaves out. " + nowhere(snapshot) + ".")
                        .fix(Fix.sure(new Edit.IncludeArtifact(packaging, holder)));
                break;
            case MINIMIZED:
                finding.line(where + ", and minimizeJar has removed it.")
                        .fix(Fix.sure(new Edit.StopMinimizing(packaging)));
                break;
            default:
                finding.line(where + ", and was not packaged. " + nowhere(snapshot) + ".")
                        .fix(
                                cause.filter == null
                                        ? Fix.byHand("let it through the packager's filters"
                                                + SourceLocation.at(packaging.at))
                                        : Fix.sure(new Edit.StopFiltering(packaging, cause.filter)));
                break;
        }
    }

    static void explain(Finding.Builder finding, Excluded cause, Snapshot snapshot) {
        Coordinates wanted = cause.ask.wanted;
        finding.about(wanted.key());
        if (cause.exclusions.isEmpty()) {
            finding.line("It belongs to " + wanted.key() + ", which was left out. " + nowhere(snapshot) + ".");
        } else {
            finding.line(nowhere(snapshot) + ": the pom excludes " + wanted.key() + ".");
        }
        finding.line("Asked for: " + LinkageVersions.wayTo(cause.ask));
        List<Edit> removals = new ArrayList<>();
        cause.exclusions.forEach((declared, exclusion) -> removals.add(new Edit.RemoveExclusion(declared, exclusion)));
        // A wildcard keeps out other artifacts too, and somebody meant it to.
        if (!removals.isEmpty()
                && cause.exclusions.values().stream().noneMatch(exclusion -> exclusion.matches(".*:.*\\*.*"))) {
            finding.fix(Fix.sure(removals));
        }
        List<Edit> additions = new ArrayList<>();
        for (Coordinates artifact : cause.wanted()) {
            additions.add(
                    artifact.version.isEmpty()
                            ? new Edit.ByHand("bundle " + artifact.key())
                            : new Edit.AddDependency(artifact, Scope.COMPILE));
        }
        finding.fix(Fix.sure(additions));
    }

    /** For a class that no dependency has or asks for. */
    static void explainUnknown(Finding.Builder finding, LinkFault fault, Snapshot snapshot) {
        finding.line(nowhere(snapshot) + ".");
        if (snapshot.job == null || !addKnownLibraries(finding, fault)) {
            finding.byHand(
                    snapshot.project == null
                            ? "bundle " + library(fault) + ", or add it to lib/"
                            : "add " + library(fault) + " as a dependency");
        }
        if (snapshot.project != null && !snapshot.cluster.isKnown) {
            finding.byHand("if the cluster has it, list it in clusterProvides");
        }
    }

    /** Returns whether the plugin's data knows the artifacts to add. */
    static boolean addKnownLibraries(Finding.Builder finding, LinkFault fault) {
        Edit[] additions = KnownLibraries.holding(fault.target.className).stream()
                .map(artifact -> new Edit.AddDependency(artifact, Scope.COMPILE))
                .toArray(Edit[]::new);
        if (additions.length > 0) {
            finding.fix(Fix.sure(additions));
        }
        return additions.length > 0;
    }

    private static String library(LinkFault fault) {
        BreakContext evidence = fault.evidence;
        if (evidence.library != null) {
            return evidence.library;
        }
        return evidence.holder != null && evidence.holder.dependency != null
                ? evidence.holder.key()
                : "the library that has it";
    }

    private static String nowhere(Snapshot snapshot) {
        return snapshot.job == null
                ? "It is not in " + Wording.lib(snapshot)
                : "Neither " + snapshot.subject + " nor " + Wording.lib(snapshot) + " has it";
    }
}
