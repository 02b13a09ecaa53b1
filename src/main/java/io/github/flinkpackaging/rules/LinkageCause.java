package io.github.flinkpackaging.rules;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.findings.Finding;
import io.github.flinkpackaging.fix.Edit;
import io.github.flinkpackaging.fix.Fix;
import io.github.flinkpackaging.flink.Client;
import io.github.flinkpackaging.flink.Distribution;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.Place;
import io.github.flinkpackaging.request.Packaging;
import io.github.flinkpackaging.request.Scope;
import io.github.flinkpackaging.snapshot.Component;
import io.github.flinkpackaging.snapshot.LinkFault;
import io.github.flinkpackaging.snapshot.Snapshot;
import org.jspecify.annotations.Nullable;

/** Puts the cause of a link fault, and its remedy, into words. */
final class LinkageCause {
    private LinkageCause() {}

    static void explain(Finding.Builder finding, LinkFault fault, Snapshot snapshot) {
        Component caller = requireNonNull(fault.caller.component);
        String who = Names.dotted(fault.caller.className) + " of " + caller;
        String needed = Wording.needed(fault);
        switch (fault.kind) {
            case NEVER_CALLED:
                finding.line(who + " overrides " + fault.member + ", which " + Wording.flink(snapshot)
                                + " never calls.")
                        .line("It links, and the function runs without its set-up.")
                        .byHand("override open(OpenContext) instead"
                                + (caller.kind == Component.Kind.JOB
                                        ? "."
                                        : ", or use a version of " + caller.coordinates.artifact + " that is built for "
                                                + Wording.flink(snapshot)));
                return;
            case SKIPPED_PROVIDER:
                finding.line("The factory " + who + " cannot be loaded without its supertype " + needed)
                        .line(
                                "Flink skips it in silence, and then fails with \"Could not find any factory\" for its identifier, or with NoClassDefFoundError for any filesystem table");
                break;
            case MISSING_DRIVER:
                finding.line("The job needs the JDBC driver " + needed
                        + ", which the connector does not bring. It plans without it, and fails in the task");
                break;
            case UNIMPLEMENTED:
                finding.line(who + " does not implement " + needed);
                break;
            default:
                finding.line(who + " needs " + needed);
                break;
        }
        if (fault.targetsFlink()) {
            explainFlink(finding, fault, caller, snapshot);
        } else if (fault.member.isEmpty()) {
            explainAbsence(finding, fault, caller, snapshot);
        } else {
            explainOtherVersion(finding, fault, caller);
        }
    }

    private static void explainFlink(Finding.Builder finding, LinkFault fault, Component caller, Snapshot snapshot) {
        String flink = Wording.flink(snapshot);
        String name = caller.kind == Component.Kind.JOB ? "the job" : caller.coordinates.artifact;
        if (Distribution.isShadedByFlink(fault.target.className)) {
            finding.line("That is one of Flink's private shaded libraries, and " + flink + " has it under another name")
                    .byHand("use a version of " + name + " that is built for " + flink + Place.at(caller.versionAt())
                            + ", or have it use a copy of its own;")
                    .byHand(
                            "or bundle the flink-shaded artifact that it was built against, by declaring that version in compile scope");
        } else {
            finding.line((fault.target.component == null ? flink : fault.target.component.toString())
                            + " does not have it in that form: " + name + " was built against another Flink")
                    .byHand("use a version of " + name + " that is built for " + flink + Place.at(caller.versionAt())
                            + ", or rebuild it");
        }
    }

    private static void explainOtherVersion(Finding.Builder finding, LinkFault fault, Component caller) {
        Component loaded = fault.target.component;
        Component holder = fault.evidence.holder;
        if (loaded != null && holder != null) {
            finding.line("Two artifacts have that class. The copy of " + Wording.arrival(loaded)
                    + " is loaded, and only that of " + holder + " fits");
            if (holder.hasScope(Scope.PROVIDED)) {
                finding.byHand("give " + Wording.declared(holder)
                        + " scope compile, or build against the version that is loaded");
            } else if (loaded.onCluster) {
                finding.byHand("build against the cluster's version of that library, or relocate the job's copy");
            } else {
                finding.byHand("let the copy of " + holder.coordinates.artifact + " win: "
                        + (sharesRoot(loaded, holder)
                                ? "declare it first"
                                : "remove " + Wording.declared(loaded) + " or declare it last")
                        + ", or filter the class out of " + loaded.coordinates.artifact + " in the packager");
            }
        } else {
            explainVersion(finding, loaded, caller);
        }
    }

    private static boolean sharesRoot(Component one, Component other) {
        return one.declaredAs().key().equals(other.declaredAs().key());
    }

    private static void explainVersion(Finding.Builder finding, @Nullable Component loaded, Component caller) {
        if (loaded == null || loaded.kind == Component.Kind.JOB || loaded == caller) {
            finding.line("The copy that is loaded is of another version than the caller was built against")
                    .byHand("bundle the version of that library which the caller was built against");
        } else {
            finding.line("It should come from " + Wording.arrival(loaded) + ", which is another version than "
                            + caller.coordinates.artifact + " was built against"
                            + (loaded.dependency == null ? "" : ": Maven takes the version nearest to the pom"))
                    .byHand("use the version of " + loaded.key() + " that " + caller.coordinates.artifact + " needs"
                            + Place.at(loaded.versionAt())
                            + (loaded.dependency != null && loaded.via().isEmpty()
                                    ? ", or remove that dependency and let it come transitively"
                                    : ""));
        }
    }

    private static void explainAbsence(Finding.Builder finding, LinkFault fault, Component caller, Snapshot snapshot) {
        LinkFault.Evidence evidence = fault.evidence;
        Component holder = evidence.holder;
        String library = evidence.library == null ? "the library that has it" : evidence.library;
        String nowhere = snapshot.job == null
                ? "It is not in " + Wording.lib(snapshot)
                : "Neither " + snapshot.subject + " nor " + Wording.lib(snapshot) + " has it";
        if (Client.isHadoop(fault.target.className) && fault.target.component == null) {
            boolean unseen = holder != null && holder.inJar;
            finding.line("That is a class of Hadoop, which no Flink distribution holds. "
                            + (unseen ? "A class in lib/ cannot see the job jar's copy" : nowhere))
                    .byHand("add Hadoop's client jars to lib/"
                            + (unseen || snapshot.job == null ? "" : " or to the job"))
                    .fix(Fix.proposed(new Edit.DeclareOnCluster("org.apache.hadoop:*")));
        } else if (caller.kind == Component.Kind.LIB_JAR && fault.target.component == null) {
            finding.line("It is not in " + Wording.lib(snapshot)
                            + (holder != null && holder.inJar
                                    ? ", and a class in lib/ cannot see the job jar's copy"
                                    : ""))
                    .byHand((evidence.sqlArtifact == null
                                    ? ""
                                    : "replace the thin jar with " + evidence.sqlArtifact
                                            + ", which holds its client; or ")
                            + "add " + library + " to lib/");
        } else if (holder != null && holder.dependency != null) {
            explainLeftOut(finding, holder, holder.dependency.scope, nowhere, snapshot);
        } else if (evidence.exclusion != null) {
            finding.line(nowhere + ": the pom excludes " + evidence.exclusion)
                    .byHand("remove that <exclusion> from " + Wording.declared(caller) + ", or add " + library
                            + " as a dependency");
        } else if (fault.target.component != null) {
            explainVersion(finding, fault.target.component, caller);
        } else {
            finding.line(nowhere)
                    .byHand(
                            snapshot.project == null
                                    ? "bundle " + library + ", or add it to lib/"
                                    : "add " + library
                                            + " as a dependency; or, if the cluster has it, list it in clusterProvides");
        }
    }

    private static void explainLeftOut(
            Finding.Builder finding, Component holder, Scope scope, String nowhere, Snapshot snapshot) {
        Packaging packaging = snapshot.packaging();
        if (!scope.isPackaged()) {
            finding.line("It is in " + Wording.arrival(holder) + ", which has scope " + scope.label() + ". " + nowhere
                            + ".")
                    .byHand("give " + Wording.declared(holder) + " scope compile; or, if the cluster has it, "
                            + (snapshot.cluster.isKnown
                                    ? "add it to lib/"
                                    : "list " + holder.key() + " in clusterProvides"));
        } else if (packaging.has(Packaging.Feature.MINIMIZES)) {

            finding.line("It is in " + Wording.arrival(holder) + ", and minimizeJar has removed it")
                    .fix(Fix.sure(new Edit.StopMinimizing(packaging)));
        } else {
            finding.line("It is in " + Wording.arrival(holder) + ", and was not packaged. " + nowhere)
                    .byHand(
                            packaging.tool == Packaging.Tool.NONE
                                    ? "add maven-shade-plugin to the build"
                                    : "include it in the packager's artifact set and filters" + Place.at(packaging.at));
        }
    }
}
