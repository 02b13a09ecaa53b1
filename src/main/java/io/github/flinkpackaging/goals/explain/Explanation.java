package io.github.flinkpackaging.goals.explain;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.facts.Cluster;
import io.github.flinkpackaging.analysis.inventory.ClusterScan;
import io.github.flinkpackaging.analysis.inventory.DeploymentScan;
import io.github.flinkpackaging.analysis.inventory.Inventory;
import io.github.flinkpackaging.analysis.inventory.JobArchives;
import io.github.flinkpackaging.analysis.inventory.ScanContext;
import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.model.build.JobJar;
import io.github.flinkpackaging.read.archive.JarArchive;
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
    public final List<ClassExplanation> stories = new ArrayList<>();

    /** Classes of the same simple name: those that were too many to tell of, or may be meant by one that is nowhere. */
    public final List<String> namesakes = new ArrayList<>();

    public final List<DependencySize> shares = new ArrayList<>();

    /** Whether a build says where each class is from. Otherwise that is inferred from the poms in the jar. */
    public final boolean hasBuild;

    private Explanation(CheckRequest request, JarArchive jar, Cluster cluster) throws IOException {
        this.subject = jar.label();
        this.jarBytes = Files.size(jar.file());
        this.cluster = cluster;
        this.hasBuild = request.project != null;
    }

    /** Takes the class as the user gave it, or null or blank to ask what the jar is made of. */
    public static Explanation of(CheckRequest given, @Nullable String className) {
        ClassQuery question = className == null || className.isBlank() ? null : ClassQuery.parse(className);
        CheckRequest request = DeploymentScan.first(given);
        JobJar built = requireNonNull(request.job);
        String subject = request.settings.display(built.file);
        try (ScanContext workspace = new ScanContext(request.settings)) {
            JarArchive jar = workspace.own(JarArchive.open(built.content, subject));
            ClusterScan cluster = new ClusterScan(request, workspace);
            Inventory inventory =
                    new Inventory(request.project, new JobArchives(jar, built, workspace), cluster, workspace);
            Explanation explanation = new Explanation(request, jar, cluster.cluster);
            LibraryPoms poms = new LibraryPoms(request.project, jar, workspace.damage);
            if (question == null) {
                explanation.shares.addAll(new DependencySizeScan(inventory, poms).shares());
            } else {
                ClassExplainer scan = new ClassExplainer(question, inventory, cluster.cluster, poms, workspace);
                explanation.stories.addAll(scan.stories);
                explanation.namesakes.addAll(scan.namesakes);
            }
            return explanation;
        } catch (IOException unreadable) {
            throw new InvalidInputException("The jar " + subject + " cannot be read: " + unreadable.getMessage() + ".");
        }
    }
}
