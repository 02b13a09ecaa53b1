package io.github.flinkpackaging.rules.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.LinkageProblem;
import io.github.flinkpackaging.analysis.facts.RequestedVersion;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.flink.Boms;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.Versions;
import io.github.flinkpackaging.model.build.Dependency;
import io.github.flinkpackaging.rules.cause.Wording;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.fix.Edit;
import io.github.flinkpackaging.rules.fix.Fix;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A library got another version of an artifact than it asks for. The modules of one family are one cause. */
final class WrongVersion extends LinkageCause {
    private final RequestedVersion requested;
    private final Component got;

    /** The ways to bring the versions together, the smallest first. */
    private final List<Move> moves = new ArrayList<>();

    /** The pins of the build's own poms without which the libraries get what they ask for. Empty where that is not so. */
    private final List<Component> needlessPins = new ArrayList<>();

    /** The versions of the family's modules, where those have drifted apart. */
    private final List<Component> drifted = new ArrayList<>();

    WrongVersion(List<LinkageProblem> problems, Snapshot snapshot) {
        super("version", problems, requireNonNull(problems.get(0).context.requested).got);
        this.requested = requireNonNull(first.context.requested);
        this.got = requireNonNull(requested.got);
        List<RequestedVersion> requestedVersions = snapshot.links.requestedVersions;
        ArtifactFamily family = new ArtifactFamily(got, requestedVersions);
        if (family.members.stream().anyMatch(member -> !member.coordinates.version.equals(got.coordinates.version))) {
            drifted.addAll(family.members);
        }
        String older = olderThatIsWanted(problems);
        // Raising the family cannot help a library outside it that needs an older version.
        if (older == null || family.members.contains(requested.requester) || !isNewerThanAsked()) {
            addMove(family, newestThatIsWanted(family, requestedVersions), requestedVersions);
        }
        if (older != null) {
            addMove(family, older, requestedVersions);
        }
        moves.sort(Comparator.comparing(move -> move.versions.size()));
        findNeedlessPins(family, requestedVersions);
    }

    static @Nullable String keyOf(LinkageProblem problem, Snapshot snapshot) {
        RequestedVersion requested = problem.context.requested;
        if (requested == null || requested.got == null || !requested.gotOtherVersion() || !requested.got.inJar) {
            return null;
        }
        return new ArtifactFamily(requested.got, snapshot.links.requestedVersions).key();
    }

    private boolean isNewerThanAsked() {
        return Versions.compare(got.coordinates.version, requested.wanted.version) > 0;
    }

    /** Some libraries broke because they got a newer version than they ask for. This is the newest that they ask for. */
    private static @Nullable String olderThatIsWanted(List<LinkageProblem> problems) {
        return problems.stream()
                .map(problem -> requireNonNull(problem.context.requested))
                .filter(each -> Versions.compare(each.wanted.version, requireNonNull(each.got).coordinates.version) < 0)
                .map(each -> each.wanted.version)
                .max(Versions::compare)
                .orElse(null);
    }

    private String newestThatIsWanted(ArtifactFamily family, List<RequestedVersion> requestedVersions) {
        String newest = isNewerThanAsked() ? got.coordinates.version : requested.wanted.version;
        for (RequestedVersion each : requestedVersions) {
            if (each.isRequired
                    && family.members.contains(each.got)
                    && Versions.compare(each.wanted.version, newest) > 0) {
                newest = each.wanted.version;
            }
        }
        return newest;
    }

    private void findNeedlessPins(ArtifactFamily family, List<RequestedVersion> requestedVersions) {
        String unpinned = ArtifactFamily.versionWithoutPin(got, requestedVersions);
        if (unpinned == null
                || (isNewerThanAsked()
                        ? !unpinned.equals(requested.wanted.version)
                        : Versions.compare(unpinned, requested.wanted.version) < 0)) {
            return;
        }
        List<Component> stale = new ArrayList<>(family.members);
        stale.removeIf(member ->
                !ArtifactFamily.isPinned(member) || !member.coordinates.version.equals(got.coordinates.version));
        if (stale.stream()
                .allMatch(member -> ArtifactFamily.hasOwnPin(member)
                        && ArtifactFamily.versionWithoutPin(member, requestedVersions) != null)) {
            needlessPins.addAll(stale);
        }
    }

    private void addMove(ArtifactFamily family, String version, List<RequestedVersion> requestedVersions) {
        Map<Component, String> moving = new LinkedHashMap<>();
        for (Component member : family.members) {
            String own = family.versionOf(member, version, requestedVersions);
            if (!member.coordinates.version.equals(own)) {
                moving.put(member, own);
            }
        }
        moving.keySet().retainAll(ArtifactFamily.leadersOf(moving.keySet()));
        if (!moving.isEmpty()) {
            moves.add(new Move(moving, version));
        }
    }

    @Override
    void explain(Finding.Builder finding, Snapshot snapshot) {
        String asks = (requested.parent == null ? requested.requester.coordinates : requested.parent.wanted).artifact
                + " asks for " + requested.wanted.artifact + " " + requested.wanted.version;
        finding.line(asks + ", and " + howChosen() + ".")
                .line("Asked for: " + LinkageWording.dependencyPathOf(requested))
                .line("Got:       " + Wording.withDependencyPath(got));
        if (!drifted.isEmpty()) {
            finding.line("These modules are released together, and have drifted apart:")
                    .items(byVersion(drifted));
        }
        if (!needlessPins.isEmpty()) {
            finding.fix(Fix.sure(needlessPins.stream().map(Edit.RemovePin::new).collect(Collectors.toList())));
        }
        for (Move move : moves) {
            addBomImport(finding, move, got);
            finding.fix(Fix.sure(settingVersions(move, artifact -> true)));
        }
        if (isNewerThanAsked()) {
            finding.byHand("use a version of " + requested.requester.coordinates.artifact + " that is built for "
                    + got.coordinates.artifact + " " + got.coordinates.version);
        }
    }

    /** One import takes the place of several new entries. What a pom sets itself overrules a BOM, and is set as well. */
    private static void addBomImport(Finding.Builder finding, Move move, Component member) {
        Coordinates bom = Boms.of(member.coordinates, move.release);
        List<Edit> edits = settingVersions(move, WrongVersion::overrulesBom);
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

    private static List<Edit> settingVersions(Move move, Predicate<Component> artifacts) {
        List<Edit> edits = new ArrayList<>();
        move.versions.forEach((artifact, version) -> {
            if (artifacts.test(artifact)) {
                edits.add(new Edit.SetVersion(artifact, version));
            }
        });
        return edits;
    }

    private static List<String> byVersion(List<Component> modules) {
        Map<String, StringJoiner> names = new TreeMap<>();
        for (Component module : modules) {
            names.computeIfAbsent(module.coordinates.version, version -> new StringJoiner(", ", version + ": ", ""))
                    .add(module.coordinates.artifact);
        }
        return names.values().stream().map(StringJoiner::toString).collect(Collectors.toList());
    }

    private String howChosen() {
        String version = got.coordinates.version;
        if (got.dependency == null) {
            return "the jar holds " + version;
        }
        return ArtifactFamily.isPinned(got)
                ? "the pom sets it to " + version + SourceLocation.at(got.versionAt())
                : "Maven chose " + version + ", which is nearer to the pom or declared earlier";
    }

    /** Setting some artifacts to one release. */
    private static final class Move {
        final Map<Component, String> versions;
        final String release;

        Move(Map<Component, String> versions, String release) {
            this.versions = Collections.unmodifiableMap(versions);
            this.release = release;
        }
    }
}
