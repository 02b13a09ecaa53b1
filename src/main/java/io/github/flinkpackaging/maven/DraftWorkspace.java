package io.github.flinkpackaging.maven;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.DefaultRepositoryCache;
import org.eclipse.aether.DefaultRepositorySystemSession;
import org.eclipse.aether.RepositorySystemSession;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.repository.WorkspaceReader;
import org.eclipse.aether.repository.WorkspaceRepository;
import org.jspecify.annotations.Nullable;

/** Shows Maven's resolver the build's poms as they would be, through copies in a scratch folder. */
final class DraftWorkspace implements WorkspaceReader {
    private final MavenSession session;
    private final Path scratch;
    private final WorkspaceRepository repository = new WorkspaceRepository("draft");
    private final Map<String, MavenProject> projects = new HashMap<>();
    private final Map<String, String> originals = new HashMap<>();

    /** The poms that the resolver has read, and remembers, as they were then. */
    private final Set<Path> served = new HashSet<>();

    private Map<Path, byte[]> edited = Map.of();
    private @Nullable RepositorySystemSession resolver;

    DraftWorkspace(MavenSession session, Path scratch) {
        this.session = session;
        this.scratch = scratch;
        for (MavenProject module : session.getAllProjects()) {
            for (MavenProject each = module; each != null && each.getFile() != null; each = each.getParent()) {
                projects.putIfAbsent(EffectiveModel.idOf(each), each);
            }
        }
    }

    /** Takes the new content of each edited pom. The resolver keeps what it has learnt for as long as that holds. */
    RepositorySystemSession show(Map<Path, byte[]> poms) {
        if (resolver == null || served.stream().anyMatch(pom -> !Arrays.equals(edited.get(pom), poms.get(pom)))) {
            served.clear();
            resolver = new DefaultRepositorySystemSession(session.getRepositorySession())
                    .setCache(new DefaultRepositoryCache())
                    .setWorkspaceReader(this);
        }
        edited = poms;
        return resolver;
    }

    /** The copy has no folder of its own, so that Maven asks this workspace for its parent. */
    File copyOf(MavenProject project) {
        Path pom = MavenModule.pomOf(project);
        try {
            byte[] content = edited.containsKey(pom) ? edited.get(pom) : Files.readAllBytes(pom);
            Path copy = Files.write(Files.createTempFile(scratch, "draft", ".pom"), content);
            originals.put(copy.toString(), pom.toString());
            return copy.toFile();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    String originalOf(String file) {
        return originals.getOrDefault(file, file);
    }

    boolean holds(Artifact artifact) {
        return projectOf(artifact) != null;
    }

    @Override
    public WorkspaceRepository getRepository() {
        return repository;
    }

    @Override
    public @Nullable File findArtifact(Artifact artifact) {
        MavenProject project = projectOf(artifact);
        if (project == null || !artifact.getExtension().equals("pom")) {
            return null;
        }
        Path pom = MavenModule.pomOf(project);
        served.add(pom);
        boolean isReduced =
                !project.getFile().toPath().toAbsolutePath().normalize().equals(pom);
        return isReduced && !project.getPackaging().equals("pom") ? project.getFile() : copyOf(project);
    }

    @Override
    public List<String> findVersions(Artifact artifact) {
        return holds(artifact) ? List.of(artifact.getVersion()) : List.of();
    }

    /** A parent's version may still be an expression, such as ${revision}. */
    private @Nullable MavenProject projectOf(Artifact artifact) {
        String key = artifact.getGroupId() + ":" + artifact.getArtifactId() + ":";
        if (!artifact.getVersion().contains("${")) {
            return projects.get(key + artifact.getVersion());
        }
        return projects.values().stream()
                .filter(project -> EffectiveModel.idOf(project).startsWith(key))
                .findFirst()
                .orElse(null);
    }
}
