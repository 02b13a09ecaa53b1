package io.github.flinkpackaging.goals.explain;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.facts.Cluster;
import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.Omission;
import io.github.flinkpackaging.analysis.facts.RequestedVersion;
import io.github.flinkpackaging.flink.FlinkConfiguration;
import io.github.flinkpackaging.flink.KnownLibraries;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.build.Packaging;
import io.github.flinkpackaging.read.bytecode.Descriptors;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Words which copy of a class a job gets, and why. */
final class ClassExplanationText {
    private final ClassExplanation answer;
    private final Cluster cluster;
    private final String jar;
    private final boolean hasBuild;
    private final Packaging packaging;
    private final List<String> lines = new ArrayList<>();

    ClassExplanationText(ClassExplanation answer, Explanation explanation) {
        this.answer = answer;
        this.cluster = explanation.cluster;
        this.jar = explanation.subject;
        this.hasBuild = explanation.hasBuild;
        this.packaging = explanation.packaging;
    }

    List<String> lines() {
        lines.add(Names.dotted(answer.className));
        addOutcome();
        if (answer.missingSupertype != null) {
            lines.add("  It is found and cannot be loaded, because its supertype "
                    + Names.dotted(answer.missingSupertype) + " is missing.");
        }
        if (!answer.copies.isEmpty()) {
            lines.add("  Copies:");
            answer.copies.forEach(this::addCopy);
        }
        addRequests();
        return lines;
    }

    private void addOutcome() {
        switch (answer.outcome) {
            case FROM_JDK:
                lines.add("  The job gets it from the JDK.");
                break;
            case UNSEEN:
                lines.add(
                        "  No jar that could be looked at gives it to the job. The cluster may, in a part that is not known here;");
                lines.add("  its Flink version or its real lib/ would tell.");
                break;
            case MISSING:
                addMissing();
                break;
            default:
                lines.add("  The job gets the copy in " + where(answer.copies.get(0)) + ".");
                addReasons();
        }
    }

    private void addMissing() {
        if (answer.copies.isEmpty()
                && Character.isLowerCase(Names.simple(answer.className).charAt(0))) {
            lines.add("  No class is called so. If it is a package, give one of its classes.");
            return;
        }
        lines.add("  The job does not get it: neither " + jar + " nor the cluster has it where Flink looks.");
        List<Coordinates> holding = KnownLibraries.holding(answer.className);
        if (answer.movedTo != null) {
            lines.add("  Flink " + cluster.flink + " has it as " + Names.dotted(answer.movedTo) + ".");
        } else if (answer.copies.isEmpty() && !holding.isEmpty()) {
            lines.add("  It comes with "
                    + holding.stream().map(Coordinates::toString).collect(Collectors.joining(" and ")) + ".");
        }
    }

    private void addReasons() {
        long inJob = answer.copies.stream()
                .filter(copy -> copy.inJob != null
                        && (copy.fate == ClassCopy.Fate.LOADED || copy.fate == ClassCopy.Fate.HIDDEN))
                .count();
        long onCluster = answer.copies.stream()
                .filter(copy -> copy.inJob == null && copy.origin.onCluster)
                .count();
        boolean fromJob = answer.outcome == ClassExplanation.Outcome.FROM_JOB;
        if (inJob + onCluster == 1) {
            lines.add("  No other copy is deployed"
                    + (cluster.stock.knowsClasses() || cluster.isKnown ? "." : ", as far as is known."));
        }
        if (inJob > 0 && onCluster > 0) {
            lines.add("  " + (fromJob ? "Flink looks in the job's jar before lib/ (child-first)." : whyClusterFirst()));
        }
        if (fromJob && inJob > 1) {
            lines.add("  Of the job's jars, the first on its class path wins.");
        }
        if (onCluster > 1) {
            lines.add("  Of the jars in lib/, the first by name wins, and flink-dist comes last.");
        }
        if (fromJob && onCluster > 0) {
            lines.add(
                    "  The classes in lib/ get their own copy. To the JVM these are two classes, and one is no instance of the other.");
        }
    }

    private String whyClusterFirst() {
        FlinkConfiguration.Setting setting = cluster.deployed.classLoading.settingThatPrefersCluster(answer.className);
        return "Flink looks in lib/ before the job's jar, because "
                + (setting == null ? "this package is parent-first" : "of " + setting) + ".";
    }

    private void addCopy(ClassCopy copy) {
        String likeness = "";
        if (copy.isSame != null) {
            likeness = copy.isSame ? "; same bytes as the loaded one" : "; differs from the loaded one";
        }
        lines.add("    " + where(copy) + ": " + fate(copy) + likeness);
        Component origin = copy.origin;
        String path = copy.path.stream()
                .map(step -> step.artifact + ":" + step.version)
                .collect(Collectors.joining(" > "));
        if (origin.dependency == null && !path.isEmpty()) {
            lines.add("      by the poms in the jar, probably from " + path);
        }
        if (origin.dependency != null) {
            lines.add("      " + (origin.via().isEmpty() ? "declared" : "brought by")
                    + SourceLocation.at(origin.declaredAt()) + ": " + path);
            SourceLocation versionAt = origin.dependency.declaration.versionAt;
            if (versionAt != null) {
                lines.add("      its version is set at " + versionAt);
            }
        }
        if (copy.members == null) {
            lines.add("      its class file is damaged");
        } else if (!answer.member.isEmpty()) {
            copy.members.forEach(member -> lines.add("      declares " + Descriptors.resultOf(member.descriptor) + " "
                    + Descriptors.readable(member.name, member.descriptor)));
            if (copy.members.isEmpty()) {
                lines.add("      does not itself declare " + answer.member);
            }
        }
    }

    private String where(ClassCopy copy) {
        Component origin = copy.origin;
        if (copy.inJob != null) {
            return origin.kind == Component.Kind.JOB && origin.coordinates.version.isEmpty()
                    ? copy.inJob
                    : copy.inJob + ", from " + origin;
        }
        if (origin.kind != Component.Kind.ASSUMED) {
            return origin.toString();
        }
        Coordinates library = cluster.stock.libraryOf(answer.className);
        return "a stock lib/'s " + origin.coordinates.artifact + (library == null ? "" : ", from " + library);
    }

    private String fate(ClassCopy copy) {
        switch (copy.fate) {
            case LOADED:
                return "loaded";
            case LOADED_BY_CLUSTER:
                return "loaded for the classes in lib/";
            case HIDDEN:
                return "never loaded";
            case RENAMED:
                return "under another name";
            case IN_IGNORED_JAR:
                return "never loaded, as Flink takes nested jars only from lib/";
            case OVERWRITTEN:
                return "not in the jar, as the packager kept another copy";
            default:
                return "not in the jar, as " + whyLeftOut(copy.origin);
        }
    }

    private String whyLeftOut(Component origin) {
        switch (new Omission(origin, answer.className, packaging).reason) {
            case SCOPE:
                return "its scope is " + requireNonNull(origin.dependency).scope.label();
            case NO_PACKAGER:
                return "no plugin bundles the dependencies";
            case ARTIFACT_SET:
                return "shade's <artifactSet> excludes it";
            case MINIMIZED:
                return "minimizeJar removed it";
            default:
                return "the packager left it out";
        }
    }

    private void addRequests() {
        Map<String, List<RequestedVersion>> byArtifact = answer.requests.stream()
                .collect(Collectors.groupingBy(requested -> requested.wanted.key(), TreeMap::new, Collectors.toList()));
        byArtifact.forEach((artifact, requests) -> {
            lines.add("  Asked for " + artifact + outcomeOfRequests(requests.get(0).got) + ":");
            for (RequestedVersion requested : requests) {
                String version = requested.wanted.version;
                lines.add("    " + (version.isEmpty() ? "some version" : version) + " by " + requested.requester
                        + (requested.isRequired ? "" : ", as optional or provided"));
            }
        });
    }

    private String outcomeOfRequests(@Nullable Component got) {
        if (got == null) {
            return hasBuild ? ", of which the job has none" : "";
        }
        return (hasBuild ? ", of which Maven chose " : ", of which the job has ") + got.coordinates.version;
    }
}
