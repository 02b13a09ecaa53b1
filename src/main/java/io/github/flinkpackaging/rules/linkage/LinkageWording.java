package io.github.flinkpackaging.rules.linkage;

import io.github.flinkpackaging.analysis.facts.LinkageContext;
import io.github.flinkpackaging.analysis.facts.LinkageProblem;
import io.github.flinkpackaging.analysis.facts.RequestedVersion;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.flink.KnownLibraries;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.rules.cause.Wording;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.fix.Edit;
import io.github.flinkpackaging.rules.fix.Fix;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Phrases and fixes that several causes of broken references share. */
final class LinkageWording {
    private LinkageWording() {}

    static void addReference(Finding.Builder finding, LinkageProblem problem) {
        String who = Names.dotted(problem.caller.className)
                + (problem.caller.component == null ? "" : " of " + problem.caller.component);
        String needed = problem.needed();
        switch (problem.kind) {
            case NEVER_CALLED:
                finding.line(who + " overrides " + problem.member + ".");
                break;
            case SKIPPED_PROVIDER:
                finding.line("The factory " + who + " cannot be loaded without its supertype " + needed + ".")
                        .line(
                                "Flink skips it in silence, and then fails with \"Could not find any factory\" for its identifier, or with NoClassDefFoundError for any filesystem table.");
                break;
            case MISSING_DRIVER:
                finding.line("The job needs the JDBC driver " + needed
                        + ". It starts without it, and fails when it connects.");
                break;
            case MISSING_BY_NAME:
            case MISSING_MENTIONED:
                finding.line(
                        (problem.caller.className.isEmpty() ? "The job" : who) + " loads " + needed + " by its name.");
                break;
            case MISSING_LISTED:
                finding.line(
                        who + " is used, and the resource " + problem.member + " of its library names " + needed + ".");
                break;
            case MISSING_COMPUTED:
                finding.line(who + " loads classes by names that it builds, such as " + needed + ".");
                break;
            case MISSING_PROVIDER:
                finding.line(who + " loads the providers of " + problem.member + ", and "
                        + (problem.isFatal() ? "fails" : "may fail") + " without " + needed + ".");
                break;
            case INVALID_RECEIVER:
                finding.line(who + " has a method reference that needs " + needed + " to be a " + problem.member + ".");
                break;
            case STALE_LAMBDA:
                finding.line(who + " has a serializable lambda with " + needed + " in its signature.");
                break;
            case SCALA_LAMBDA:
                finding.line(
                        who
                                + " gives Flink a Scala lambda, which Scala before 2.12.15 cannot deserialize from Java 17 on.");
                break;
            case RENAMED_LOOK_UP:
                finding.line(who + " relies on Flink's knowing " + needed + ".");
                break;
            case FOREIGN_CAST:
                finding.line(who + " casts what the logging factory returns to " + needed + ".");
                break;
            case REFUSED_CALL:
                finding.line(who + " calls " + problem.member + " on an XML factory, which "
                        + Names.dotted(problem.target.className) + " refuses.");
                break;
            case UNIMPLEMENTED:
                finding.line(who + " does not implement " + needed + ".");
                break;
            case FINAL:
                finding.line(
                        who + (problem.member.isEmpty() ? " extends " : " overrides ") + needed + ", which is final.");
                break;
            case INACCESSIBLE:
                finding.line(who + " needs " + needed + ", which it may not access.");
                break;
            case LOADER_CONSTRAINT:
                finding.line(who + " shares the type " + Names.dotted(problem.target.className) + " with lib/, through "
                        + problem.member + ".");
                break;
            case SHARED_OBJECT:
                finding.line(
                        problem.context.isObserved
                                ? "An object was cast from one copy of " + needed + " to the other."
                                : who + " shares objects of the type " + needed
                                        + " with a connector or format in lib/.");
                break;
            case NOT_AN_INSTANCE:
            case NOT_A_SUBTYPE:
                finding.line(who + " is loaded by its name, and must be a " + needed + ".");
                break;
            default:
                finding.line(who + " needs " + needed + ".");
                break;
        }
    }

    /** Returns whether the plugin's data knows the artifacts to add. */
    static boolean addKnownLibraries(Finding.Builder finding, LinkageProblem problem) {
        Edit[] additions = KnownLibraries.holding(problem.target.className).stream()
                .map(artifact -> new Edit.AddDependency(artifact, Scope.COMPILE))
                .toArray(Edit[]::new);
        if (additions.length > 0) {
            finding.fix(Fix.sure(additions));
        }
        return additions.length > 0;
    }

    static String library(LinkageProblem problem) {
        LinkageContext context = problem.context;
        if (context.library != null) {
            return context.library;
        }
        return context.holder != null && context.holder.dependency != null
                ? context.holder.key()
                : "the library that has it";
    }

    static String notFoundAnywhere(Snapshot snapshot) {
        return snapshot.job == null
                ? "It is not in " + Wording.lib(snapshot)
                : "Neither " + snapshot.subject + " nor " + Wording.lib(snapshot) + " has it";
    }

    /** The path from the pom to what a library asks for. */
    static String dependencyPathOf(RequestedVersion requested) {
        List<Coordinates> path = new ArrayList<>(requested.requester.via());
        path.addAll(requested.path());
        return path.stream().map(Coordinates::toString).collect(Collectors.joining(" > "))
                + SourceLocation.at(requested.requester.declaredAt());
    }
}
