package io.github.flinkpackaging.explain;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.archive.Jar;
import io.github.flinkpackaging.classpath.Resolved;
import io.github.flinkpackaging.explain.ClassStory.Outcome;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.flink.MovedClasses;
import io.github.flinkpackaging.inventory.ClusterScan;
import io.github.flinkpackaging.inventory.DeploymentScan;
import io.github.flinkpackaging.inventory.Inventory;
import io.github.flinkpackaging.inventory.JobArchives;
import io.github.flinkpackaging.inventory.Part;
import io.github.flinkpackaging.inventory.StockJar;
import io.github.flinkpackaging.inventory.Workspace;
import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.request.JobJar;
import io.github.flinkpackaging.request.Project;
import io.github.flinkpackaging.request.Request;
import io.github.flinkpackaging.snapshot.Cluster;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The answer to a question about a job's jar: the story of a class, or else what the jar is made of. */
public final class Explanation {
    private static final int MOST_NAMESAKES = 5;

    /** The jar, as reports name it. */
    public final String subject;

    public final long jarBytes;
    public final Cluster cluster;

    /** Several where a simple name fits several classes. */
    public final List<ClassStory> stories = new ArrayList<>();

    /** Classes of the same simple name: those that were too many to tell of, or may be meant by one that is nowhere. */
    public final List<String> namesakes = new ArrayList<>();

    public final List<Share> shares = new ArrayList<>();

    private final @Nullable Project project;

    private Explanation(Request request, Jar jar, Cluster cluster) throws IOException {
        this.subject = jar.label();
        this.jarBytes = Files.size(jar.file());
        this.cluster = cluster;
        this.project = request.project;
    }

    /** Takes the class as the user gave it, or null or blank to ask what the jar is made of. */
    public static Explanation of(Request given, @Nullable String className) {
        Question question = className == null || className.isBlank() ? null : Question.parse(className);
        Request request = DeploymentScan.requests(given).get(0);
        JobJar built = requireNonNull(request.job);
        String subject = request.settings.display(built.file);
        try (Workspace workspace = new Workspace(request.settings)) {
            Jar jar = workspace.own(Jar.open(built.content, subject));
            ClusterScan cluster = new ClusterScan(request, workspace);
            Inventory inventory =
                    new Inventory(request.project, new JobArchives(jar, built, workspace), cluster, workspace);
            Explanation explanation = new Explanation(request, jar, cluster.cluster);
            if (question == null) {
                explanation.shares.addAll(new ShareScan(inventory, cluster.cluster.deployed.classLoading).shares());
            } else {
                explanation.answer(question, inventory, workspace);
            }
            return explanation;
        } catch (IOException unreadable) {
            throw new InvalidInputException("The jar " + subject + " cannot be read: " + unreadable.getMessage() + ".");
        }
    }

    private void answer(Question question, Inventory inventory, Workspace workspace) {
        for (Question reading : question.readings()) {
            ClassStory story = story(reading, inventory, workspace);
            if (reading.className.contains("/") && (story.outcome == Outcome.FROM_JDK || !story.copies.isEmpty())) {
                stories.add(story);
                return;
            }
        }
        List<String> found = namesakesOf(question.className, inventory);
        int told = question.className.contains("/") ? 0 : Math.min(found.size(), MOST_NAMESAKES);
        found.subList(0, told).forEach(name -> stories.add(story(question.about(name), inventory, workspace)));
        namesakes.addAll(found.subList(told, found.size()));
        if (told == 0) {
            stories.add(story(question, inventory, workspace));
        }
    }

    /** The job's own first. */
    private List<String> namesakesOf(String className, Inventory inventory) {
        String file = "/" + Names.simple(className) + ".class";
        Predicate<String> isNamesake = entry -> ("/" + entry).endsWith(file);
        Set<String> found = new LinkedHashSet<>(requireNonNull(inventory.job).classes(isNamesake));
        // The distribution has a namesake for most things, and a full name says whether it can be meant.
        boolean mayBeStock = !className.contains("/") || className.startsWith(FlinkModule.PACKAGE);
        for (Part part : inventory.parts) {
            if (part.source != null
                    && !(part.source.archive instanceof StockJar)
                    && (mayBeStock || !part.isDistribution())) {
                found.addAll(JobArchives.classesOf(part.source.archive, isNamesake));
            }
        }
        if (mayBeStock && !cluster.isKnown) {
            cluster.stock.classes().stream()
                    .map(type -> type.name)
                    .filter(name -> isNamesake.test(name + ".class"))
                    .forEach(found::add);
        }
        return new ArrayList<>(found);
    }

    private ClassStory story(Question question, Inventory inventory, Workspace workspace) {
        Resolved type = inventory.classPath.resolve(question.className);
        List<Copy> copies = new CopyScan(question, inventory, workspace.damage).copies();
        Resolved missing = type.missingType();
        return new ClassStory(
                question,
                outcomeOf(type),
                copies,
                missing == null || missing == type ? null : missing.name,
                project == null ? List.of() : Wish.concerning(question.className, copies, project, workspace),
                type.isMissing() ? new MovedClasses(cluster.stock).newNameOf(type.name) : null);
    }

    private static Outcome outcomeOf(Resolved type) {
        if (type.source != null) {
            return type.onCluster ? Outcome.FROM_CLUSTER : Outcome.FROM_JOB;
        }
        if (type.isMissing()) {
            return Outcome.MISSING;
        }
        return type.outline == null ? Outcome.UNSEEN : Outcome.FROM_JDK;
    }
}
