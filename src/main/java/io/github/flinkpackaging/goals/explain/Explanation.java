package io.github.flinkpackaging.goals.explain;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.OpenedJob;
import io.github.flinkpackaging.analysis.facts.Cluster;
import io.github.flinkpackaging.analysis.inventory.Inventory;
import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.model.build.Packaging;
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
    final Packaging packaging;

    /** Several where a simple name fits several classes. */
    public final List<ClassExplanation> answers = new ArrayList<>();

    /** Classes of the same simple name: those that were too many to tell of, or may be meant by one that is nowhere. */
    public final List<String> namesakes = new ArrayList<>();

    public final List<DependencySize> sizes = new ArrayList<>();

    /** Whether a build says where each class is from. Otherwise that is inferred from the poms in the jar. */
    public final boolean hasBuild;

    private Explanation(CheckRequest request, JarArchive jar, Cluster cluster) throws IOException {
        this.subject = jar.label();
        this.jarBytes = Files.size(jar.file());
        this.cluster = cluster;
        this.packaging = requireNonNull(request.job).packaging;
        this.hasBuild = request.project != null;
    }

    /** Takes the class as the user gave it, or null or blank to ask what the jar is made of. */
    public static Explanation of(CheckRequest request, @Nullable String className) {
        ClassQuery query = className == null || className.isBlank() ? null : ClassQuery.parse(className);
        try (OpenedJob job = new OpenedJob(request)) {
            Inventory inventory = job.inventory();
            Explanation explanation =
                    new Explanation(request, requireNonNull(inventory.job).root, job.cluster().cluster);
            LibraryPoms poms = new LibraryPoms(request, inventory, job.scanContext.entryReader);
            if (query == null) {
                explanation.sizes.addAll(new DependencySizeScan(inventory, poms).sizes());
            } else {
                ClassExplainer scan = new ClassExplainer(query, inventory, poms);
                explanation.answers.addAll(scan.answers);
                explanation.namesakes.addAll(scan.namesakes);
            }
            return explanation;
        } catch (IOException unreadable) {
            String subject = request.settings.display(requireNonNull(request.job).file);
            throw new InvalidInputException("The jar " + subject + " cannot be read: " + unreadable.getMessage() + ".");
        }
    }
}
