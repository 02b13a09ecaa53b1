package io.github.flinkpackaging.adapter.maven;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.inventory.JobJarValidator;
import io.github.flinkpackaging.analysis.inventory.JobJars;
import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.analysis.request.CheckSettings;
import io.github.flinkpackaging.flink.Connectors;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.model.build.Dependency;
import io.github.flinkpackaging.model.build.JobJar;
import io.github.flinkpackaging.model.build.Packaging;
import io.github.flinkpackaging.model.build.Project;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositorySystem;
import org.jspecify.annotations.Nullable;

/** Turns a Maven project into plain requests. */
final class MavenModule {
    final Path folder;

    private final MavenProject project;
    private final MavenSession session;
    private final PomLocations locations;
    private final Packagers packagers;
    private final ProjectDependencies dependencies;

    MavenModule(MavenProject project, MavenSession session, RepositorySystem repositories) {
        this.project = project;
        this.session = session;
        this.folder = folderOf(project);
        this.locations = new PomLocations(project, session);
        this.packagers = new Packagers(project, folder, locations, new MavenExpressions(project, session));
        this.dependencies = new ProjectDependencies(project, session, repositories, locations);
    }

    /** The folder that Maven was started on. */
    static Path rootOf(MavenSession session) {
        return Path.of(Objects.toString(session.getExecutionRootDirectory(), ""))
                .toAbsolutePath()
                .normalize();
    }

    static Path folderOf(MavenProject project) {
        return requireNonNull(pomOf(project).getParent());
    }

    /** Shade moves the project's file, and with it the base directory, to its reduced pom. The model remembers. */
    static Path pomOf(MavenProject project) {
        Path read = PomSources.fileOf(project.getModel().getLocation(""));
        return read != null ? read : project.getFile().toPath().toAbsolutePath().normalize();
    }

    boolean hasFlink() {
        for (Artifact artifact : project.getArtifacts()) {
            if (artifact.getGroupId().equals(FlinkModule.GROUP) && !Artifact.SCOPE_TEST.equals(artifact.getScope())) {
                return true;
            }
        }
        return false;
    }

    /** The jars that are deployed; none where the module is no job. */
    List<JobJar> jobJars(@Nullable Path file, CheckSettings settings) {
        List<JobJar> jars = packagers.jars();
        if (file != null) {
            if (project.getPackaging().equals("pom") && !project.getModules().isEmpty() && !Files.exists(file)) {
                // A parent that configures its modules.
                return List.of();
            }
            jars.removeIf(found -> !found.file.equals(file));
            jars.add(new JobJar(
                    file,
                    file.equals(packagers.mainJar()) ? Packaging.by(Packaging.Tool.NONE, null) : Packaging.UNKNOWN));
            return requirePackaged(jars.subList(0, 1), settings);
        }
        if (whyNoFlinkCode() != null) {
            return List.of();
        }
        if (jars.isEmpty()) {
            return mainJarIfJob(settings);
        }

        requirePackaged(jars, settings);
        // A parent may give its packager to a module that has only tests.
        if (!JobJars.hasCompiledClasses(classesFolder()) && !JobJarValidator.standsForScripts(settings)) {
            jars.removeIf(jar -> JobJars.holdsNoCode(jar.file));
        }
        return jars;
    }

    /** As {@link #jobJars}, for a packager that has not run yet. */
    List<JobJar> plannedJars(@Nullable Path file, CheckSettings settings) {
        return file != null || packagers.jars().isEmpty() ? jobJars(file, settings) : packagers.jars();
    }

    List<Dependency> dependencies() {
        return dependencies.resolved();
    }

    /** Null where the module has code that runs on Flink, as a job or as a library. */
    @Nullable
    String whyNoFlinkCode() {
        if (!project.getPackaging().matches("jar|bundle")) {
            return "its packaging is " + project.getPackaging();
        }
        return hasFlink() ? null : "it has no Flink dependency";
    }

    String whyNoJob() {
        String noCode = whyNoFlinkCode();
        if (noCode != null) {
            return noCode;
        }
        if (!packagers.jars().isEmpty()) {
            return "its jar holds no classes";
        }
        return Files.exists(packagers.mainJar())
                ? "it is a library, with no packager and no main class in its manifest (set jar to have it checked)"
                : "it builds no jar";
    }

    @Nullable
    String packagerAfter(MojoExecution execution) {
        return packagers.after(execution);
    }

    List<CheckRequest> requests(List<JobJar> jars, CheckSettings settings) {
        Project plain = project.getPackaging().equals("pom")
                ? null
                : new Project(
                        new Coordinates(project.getGroupId(), project.getArtifactId(), project.getVersion()),
                        classesFolder(),
                        dependencies.resolved(),
                        PomDeclarations.managedKeys(project),
                        locations.ofJavaRelease(),
                        packagers.jars().size() > 1);
        List<CheckRequest> requests = new ArrayList<>();
        for (JobJar jar : jars) {
            JobJar dated = packagers.isLeftOver(jar)
                    ? jar.leftBy(new EarlierMavenBuild(project, pomOf(project), jar.packaging))
                    : jar;
            requests.add(CheckRequest.forJob(settings, dated, plain, plain == null ? null : dependencies.repository()));
        }
        return requests;
    }

    /** The module with the jar that it will build, which tells the files that deploy it. */
    CheckRequest beforePackaging(CheckSettings settings) {
        JobJar jar = packagers.jars().stream()
                .findFirst()
                .orElse(new JobJar(packagers.mainJar(), Packaging.by(Packaging.Tool.NONE, null)));
        return requests(List.of(jar), settings).get(0);
    }

    /** For a module with no packager. */
    private List<JobJar> mainJarIfJob(CheckSettings settings) {
        Path file = packagers.mainJar();
        if (!Files.exists(file) && packagers.buildsNoMainJar()) {
            return List.of();
        }
        List<JobJar> jars =
                requirePackaged(List.of(new JobJar(file, Packaging.by(Packaging.Tool.NONE, null))), settings);
        if (JobJars.looksDeployable(file)) {
            return jars;
        }
        boolean forgotPackager = needsAConnector() && !isUsedByAnotherModule() && JobJars.submitsAJob(file);
        return forgotPackager ? List.of(jars.get(0).asLibrary()) : List.of();
    }

    private boolean needsAConnector() {
        return project.getArtifacts().stream()
                .filter(artifact -> Artifact.SCOPE_COMPILE.equals(artifact.getScope())
                        || Artifact.SCOPE_RUNTIME.equals(artifact.getScope()))
                .anyMatch(artifact -> Connectors.isConnector(
                        new Coordinates(artifact.getGroupId(), artifact.getArtifactId(), artifact.getBaseVersion()),
                        false));
    }

    private boolean isUsedByAnotherModule() {
        return session.getAllProjects().stream()
                .flatMap(module -> module.getDependencies().stream())
                .anyMatch(dependency -> project.getGroupId().equals(dependency.getGroupId())
                        && project.getArtifactId().equals(dependency.getArtifactId()));
    }

    private Path classesFolder() {
        return Path.of(project.getBuild().getOutputDirectory());
    }

    private static List<JobJar> requirePackaged(List<JobJar> jars, CheckSettings settings) {
        for (JobJar jar : jars) {
            if (!Files.exists(jar.file)) {
                throw new InvalidInputException("The jar " + settings.display(jar.file)
                        + " does not exist. Run the package phase first, as in mvn verify, or set the jar parameter.");
            }
        }
        return jars;
    }
}
