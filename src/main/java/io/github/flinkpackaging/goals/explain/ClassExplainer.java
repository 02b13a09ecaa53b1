package io.github.flinkpackaging.goals.explain;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.classpath.ClassSource;
import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.analysis.facts.RequestedVersion;
import io.github.flinkpackaging.analysis.inventory.Inventory;
import io.github.flinkpackaging.analysis.inventory.JobArchives;
import io.github.flinkpackaging.analysis.inventory.OpenedArtifact;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.flink.MovedClasses;
import io.github.flinkpackaging.goals.explain.ClassExplanation.Outcome;
import io.github.flinkpackaging.model.NameSimilarity;
import io.github.flinkpackaging.model.Names;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Answers a question about a class. */
final class ClassExplainer {
    private static final int MOST_STORIES = 5;

    final List<ClassExplanation> answers = new ArrayList<>();
    final List<String> namesakes = new ArrayList<>();

    private final Inventory inventory;
    private final LibraryPoms poms;
    private final List<ClassSource> ignoredJars;

    ClassExplainer(ClassQuery query, Inventory inventory, LibraryPoms poms) {
        this.inventory = inventory;
        this.poms = poms;
        this.ignoredJars = requireNonNull(inventory.job).openIgnoredJars(inventory.scanContext);
        findAnswers(query);
    }

    private void findAnswers(ClassQuery query) {
        boolean isQualified = query.className.contains("/");
        for (ClassQuery reading : query.readings()) {
            ClassExplanation answer = answer(reading);
            if (isQualified && (answer.outcome == Outcome.FROM_JDK || !answer.copies.isEmpty())) {
                answers.add(answer);
                return;
            }
        }
        List<String> found = namesakesOf(query.className);
        int told = isQualified ? 0 : Math.min(found.size(), MOST_STORIES);
        found.subList(0, told).forEach(name -> answers.add(answer(query.about(name))));
        namesakes.addAll(found.subList(told, found.size()));
        if (told == 0) {
            answers.add(answer(query));
        }
    }

    /** The job's own first. */
    private List<String> namesakesOf(String className) {
        String file = "/" + Names.simple(className) + ".class";
        Predicate<String> isNamesake = entry -> ("/" + entry).endsWith(file);
        Set<String> found = new LinkedHashSet<>(requireNonNull(inventory.job).classes(isNamesake));
        ignoredJars.forEach(jar -> found.addAll(JobArchives.classesOf(jar.archive, isNamesake)));
        // The distribution has a namesake for most things, and a full name says whether it can be meant.
        boolean mayBeStock = !className.contains("/") || className.startsWith(FlinkModule.PACKAGE);
        for (OpenedArtifact artifact : inventory.artifacts) {
            if (artifact.source != null && (mayBeStock || !artifact.isDistribution())) {
                found.addAll(JobArchives.classesOf(artifact.source.archive, isNamesake));
            }
        }
        return new ArrayList<>(found);
    }

    private ClassExplanation answer(ClassQuery query) {
        ResolvedClass type = inventory.classPath.resolve(query.className);
        List<ClassCopy> copies =
                new ClassCopyScan(query, inventory, poms, inventory.scanContext.entryReader).copies(ignoredJars);
        ResolvedClass missing = type.missingType();
        return new ClassExplanation(
                query,
                outcomeOf(type),
                copies,
                missing == null || missing == type ? null : missing.name,
                requests(query.className, copies),
                type.isMissing() ? new MovedClasses(inventory.cluster.stock).newNameOf(type.name) : null);
    }

    /** Those for an artifact that has the class, in the job's version or in the one that was asked for. */
    private List<RequestedVersion> requests(String className, List<ClassCopy> copies) {
        Set<String> holders = copies.stream()
                .filter(copy -> !copy.path.isEmpty())
                .map(copy -> copy.path.get(copy.path.size() - 1).key())
                .collect(Collectors.toSet());
        List<RequestedVersion> requests = new ArrayList<>();
        List<RequestedVersion> unseen = new ArrayList<>();
        for (RequestedVersion requested : poms.requestedVersions()) {
            Path file = poms.repository.jarOf(requested.wanted);
            ClassSource jar = file == null ? null : inventory.scanContext.open(file, false);
            if (holders.contains(requested.wanted.key()) || (jar != null && jar.has(className))) {
                requests.add(requested);
            } else if (jar == null) {
                unseen.add(requested);
            }
        }
        return requests.isEmpty() && copies.isEmpty() ? likeliestFor(className, unseen) : requests;
    }

    private static Outcome outcomeOf(ResolvedClass type) {
        if (type.source != null) {
            return type.onCluster ? Outcome.FROM_CLUSTER : Outcome.FROM_JOB;
        }
        if (type.isMissing()) {
            return Outcome.MISSING;
        }
        return type.outline == null ? Outcome.UNSEEN : Outcome.FROM_JDK;
    }

    /** Maven does not fetch a jar that lost or is excluded. So for a class that is nowhere, the artifact's name has to tell. */
    private static List<RequestedVersion> likeliestFor(String className, List<RequestedVersion> requests) {
        SortedMap<Integer, List<RequestedVersion>> bySimilarity = requests.stream()
                .collect(Collectors.groupingBy(
                        requested -> NameSimilarity.of(className, requested.wanted.group, requested.wanted.artifact),
                        TreeMap::new,
                        Collectors.toList()));
        bySimilarity.remove(0);
        return bySimilarity.isEmpty() ? List.of() : requireNonNull(bySimilarity.get(bySimilarity.lastKey()));
    }
}
