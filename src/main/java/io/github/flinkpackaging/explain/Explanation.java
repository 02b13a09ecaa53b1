package io.github.flinkpackaging.explain;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.archive.Jar;
import io.github.flinkpackaging.inventory.ClusterScan;
import io.github.flinkpackaging.inventory.DeploymentScan;
import io.github.flinkpackaging.inventory.Inventory;
import io.github.flinkpackaging.inventory.JobArchives;
import io.github.flinkpackaging.inventory.Workspace;
import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.request.JobJar;
import io.github.flinkpackaging.request.Request;
import io.github.flinkpackaging.snapshot.Cluster;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The answer to a question about a job's jar: the story of a class, or else what the jar is made of. */
public final class Explanation {

    /** The jar, as reports name it. */
    public final String subject;

    public final long jarBytes;
    public final Cluster cluster;

    /** Several where a simple name fits several classes. */
    public final List<ClassStory> stories = new ArrayList<>();

    /** Classes of the same simple name: those that were too many to tell of, or may be meant by one that is nowhere. */
    public final List<String> namesakes = new ArrayList<>();

    public final List<Share> shares = new ArrayList<>();

    /** Whether a build says where each class is from. Otherwise that is inferred from the poms in the jar. */
    public final boolean hasBuild;

    private Explanation(Request request, Jar jar, Cluster cluster) throws IOException {
        this.subject = jar.label();
        this.jarBytes = Files.size(jar.file());
        this.cluster = cluster;
        this.hasBuild = request.project != null;
    }

    /** Takes the class as the user gave it, or null or blank to ask what the jar is made of. */
    public static Explanation of(Request given, @Nullable String className) {
        Question question = className == null || className.isBlank() ? null : Question.parse(className);
        Request request = DeploymentScan.first(given);
        JobJar built = requireNonNull(request.job);
        String subject = request.settings.display(built.file);
        try (Workspace workspace = new Workspace(request.settings)) {
            Jar jar = workspace.own(Jar.open(built.content, subject));
            ClusterScan cluster = new ClusterScan(request, workspace);
            Inventory inventory =
                    new Inventory(request.project, new JobArchives(jar, built, workspace), cluster, workspace);
            Explanation explanation = new Explanation(request, jar, cluster.cluster);
            Poms poms = new Poms(request.project, jar, workspace.damage);
            if (question == null) {
                explanation.shares.addAll(new ShareScan(inventory, poms).shares());
            } else {
                StoryScan scan = new StoryScan(question, inventory, cluster.cluster, poms, workspace);
                explanation.stories.addAll(scan.stories);
                explanation.namesakes.addAll(scan.namesakes);
            }
            return explanation;
        } catch (IOException unreadable) {
            throw new InvalidInputException("The jar " + subject + " cannot be read: " + unreadable.getMessage() + ".");
        }
    }
}
