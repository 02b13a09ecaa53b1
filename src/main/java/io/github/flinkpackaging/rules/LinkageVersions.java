package io.github.flinkpackaging.rules;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.LinkFault;
import io.github.flinkpackaging.analysis.facts.RequestedVersion;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.diagnosis.linkage.LosingCopy;
import io.github.flinkpackaging.diagnosis.linkage.OtherFlink;
import io.github.flinkpackaging.diagnosis.linkage.WrongVersion;
import io.github.flinkpackaging.flink.Boms;
import io.github.flinkpackaging.flink.StockDistribution;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.build.Dependency;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.fix.Edit;
import io.github.flinkpackaging.rules.fix.Fix;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Words why a class is of another version than its caller needs, and which to use. */
final class LinkageVersions {
    private LinkageVersions() {}

    static void explain(Finding.Builder finding, OtherFlink cause, Snapshot snapshot) {
        LinkFault fault = cause.first;
        Component caller = requireNonNull(fault.caller.component);
        String flink = Wording.flink(snapshot);
        boolean isJob = caller.kind == Component.Kind.JOB;
        String name = isJob ? "the job" : caller.coordinates.artifact;
        String rebuilt = isJob
                ? "build the job against " + flink
                : "use a version of " + name + " that is built for " + flink + SourceLocation.at(caller.versionAt());
        if (fault.kind == BreakKind.NEVER_CALLED) {
            finding.line(flink + " never calls that method, so the function links and runs without its set-up.")
                    .byHand(isJob ? "override " + cause.replacement(snapshot.cluster) + " instead" : rebuilt);
        } else if (StockDistribution.isShadedByFlink(fault.target.className)) {
            finding.line(
                    "That is one of Flink's private shaded libraries, and " + flink + " has it under another name.");
            if (!LinkageAbsences.addKnownLibraries(finding, fault)) {
                finding.byHand("bundle the flink-shaded artifact that it was built against");
            }
            finding.byHand(rebuilt);
        } else {
            finding.line(flink + " does not have it in that form: " + name + " was built against another Flink.")
                    .byHand(rebuilt);
        }
    }

    static void explain(Finding.Builder finding, WrongVersion cause) {
        RequestedVersion ask = cause.ask;
        String asks = (ask.parent == null ? ask.asker.coordinates : ask.parent.wanted).artifact + " asks for "
                + ask.wanted.artifact + " " + ask.wanted.version;
        finding.line(asks + ", and " + howChosen(cause) + ".")
                .line("Asked for: " + wayTo(ask))
                .line("Got:       " + Wording.arrival(cause.got));
        if (!cause.drifted.isEmpty()) {
            finding.line("These modules are released together, and have drifted apart:")
                    .items(byVersion(cause.drifted));
        }
        if (!cause.needlessPins.isEmpty()) {
            finding.fix(Fix.sure(
                    cause.needlessPins.stream().map(Edit.RemovePin::new).collect(Collectors.toList())));
        }
        for (WrongVersion.Move move : cause.moves) {
            addBomImport(finding, move, cause.got);
            finding.fix(Fix.sure(settingVersions(move, artifact -> true)));
        }
        if (cause.isNewerThanAsked()) {
            finding.byHand("use a version of " + ask.asker.coordinates.artifact + " that is built for "
                    + cause.got.coordinates.artifact + " " + cause.got.coordinates.version);
        }
    }

    /** One import takes the place of several new entries. What a pom sets itself overrules a BOM, and is set as well. */
    private static void addBomImport(Finding.Builder finding, WrongVersion.Move move, Component member) {
        Coordinates bom = Boms.of(member.coordinates, move.release);
        List<Edit> edits = settingVersions(move, LinkageVersions::overrulesBom);
        if (bom != null && move.versions.size() - edits.size() > 1) {
            edits.add(0, new Edit.ImportBom(bom));
            finding.fix(Fix.sure(edits));
        }
    }

    private static boolean overrulesBom(Component artifact) {
        Dependency.Declaration declaration = artifact.dependency == null ? null : artifact.dependency.declaration;
        return declaration != null
                && (declaration.pinAt != null
                        || (declaration.versionAt != null && !declaration.versionAt.isInRepository()));
    }

    private static List<Edit> settingVersions(WrongVersion.Move move, Predicate<Component> artifacts) {
        List<Edit> edits = new ArrayList<>();
        move.versions.forEach((artifact, version) -> {
            if (artifacts.test(artifact)) {
                edits.add(new Edit.SetVersion(artifact, version));
            }
        });
        return edits;
    }

    static void explain(Finding.Builder finding, LosingCopy cause) {
        Component winner = cause.winner;
        Component fitting = cause.fitting;
        finding.line("Two artifacts have that class. The copy of " + Wording.arrival(winner)
                + " is loaded, and only that of " + fitting + " fits.");
        if (fitting.hasScope(Scope.PROVIDED)) {
            finding.fix(Fix.proposed(new Edit.SetScope(fitting, Scope.COMPILE)))
                    .byHand("build against the version that is loaded");
        } else if (winner.onCluster) {
            finding.byHand("remove " + winner + " from lib/, or rename it to come after " + fitting);
        } else if (winner.dependency != null
                && !winner.declaredAs().key().equals(fitting.declaredAs().key())) {
            finding.fix(Fix.sure(new Edit.DeclareFirst(fitting, winner)));
        } else if (winner.dependency != null) {
            finding.fix(Fix.proposed(Edit.removal(winner)));
        }
        if (!winner.onCluster) {
            finding.byHand("leave the class out of "
                    + (winner.dependency == null
                            ? "the job's own code"
                            : winner.coordinates.artifact + " in the packager's filters"));
        }
    }

    /** For a library that is there, where no pom says which version its caller needs. */
    static void explainUnknown(Finding.Builder finding, LinkFault fault) {
        Component loaded = requireNonNull(fault.target.component);
        Component caller = fault.caller.component;
        if (caller == null || loaded.kind == Component.Kind.JOB || loaded == caller) {
            finding.line("The copy that is loaded is of another version than the caller was built against.")
                    .byHand("bundle the version of that library which the caller was built against");
            return;
        }
        String name = caller.kind == Component.Kind.JOB ? "the caller" : caller.coordinates.artifact;
        finding.line("It should come from " + Wording.arrival(loaded) + ", which is another version than " + name
                        + " was built against.")
                .byHand("use the version of " + loaded.key() + " that " + name + " needs"
                        + SourceLocation.at(loaded.versionAt()));
    }

    /** The path from the pom to what a library asks for. */
    static String wayTo(RequestedVersion ask) {
        List<Coordinates> path = new ArrayList<>(ask.asker.via());
        path.addAll(ask.path());
        return path.stream().map(Coordinates::toString).collect(Collectors.joining(" > "))
                + SourceLocation.at(ask.asker.declaredAt());
    }

    private static String howChosen(WrongVersion cause) {
        String version = cause.got.coordinates.version;
        if (cause.got.dependency == null) {
            return "the jar holds " + version;
        }
        return cause.isPinned()
                ? "the pom sets it to " + version + SourceLocation.at(cause.got.versionAt())
                : "Maven chose " + version + ", which is nearer to the pom or declared earlier";
    }

    private static List<String> byVersion(List<Component> modules) {
        Map<String, StringJoiner> names = new TreeMap<>();
        for (Component module : modules) {
            names.computeIfAbsent(module.coordinates.version, version -> new StringJoiner(", ", version + ": ", ""))
                    .add(module.coordinates.artifact);
        }
        return names.values().stream().map(StringJoiner::toString).collect(Collectors.toList());
    }
}
