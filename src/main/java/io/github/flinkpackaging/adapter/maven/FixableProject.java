package io.github.flinkpackaging.adapter.maven;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.analysis.request.CheckSettings;
import io.github.flinkpackaging.check.BaselineFile;
import io.github.flinkpackaging.check.CheckResult;
import io.github.flinkpackaging.check.Checker;
import io.github.flinkpackaging.check.JarResult;
import io.github.flinkpackaging.check.ServiceMerger;
import io.github.flinkpackaging.goals.fix.BuildModule;
import io.github.flinkpackaging.goals.fix.SourceSet;
import io.github.flinkpackaging.goals.fix.TrialJar;
import io.github.flinkpackaging.goals.fix.pom.ModuleModel;
import io.github.flinkpackaging.goals.fix.pom.UneditableException;
import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.model.build.JobJar;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.read.archive.TemporaryFolder;
import io.github.flinkpackaging.rules.finding.Finding;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.maven.project.MavenProject;

/** A project of the reactor with its checks, for the fix goal. */
final class FixableProject implements BuildModule {
    private final MavenProject project;
    private final DraftBuild build;
    private final List<CheckMojo> checks = new ArrayList<>();
    private final List<Finding> findings = new ArrayList<>();
    private final List<JarResult> jarResults = new ArrayList<>();
    private final boolean usesBaseline;
    private final List<Path> realJars = new ArrayList<>();

    FixableProject(MavenProject project, DraftBuild build, boolean usesBaseline) {
        this.usesBaseline = usesBaseline;
        this.project = project;
        this.build = build;
    }

    /** Runs the module's checks on its real jars. Without that, it counts as no job. */
    void check(List<CheckMojo> configured) {
        for (CheckMojo check : configured) {
            CheckResult result = withBaseline(check.judge());
            if (!result.jarResults.isEmpty()) {
                jarResults.addAll(result.jarResults);
                result.jarResults.forEach(jarResult -> findings.addAll(jarResult.problems()));
                checks.add(check);
                MavenModule module = build.moduleOf(project);
                module.jobJars(check.configuredJar(module.folder), check.settings(module.folder))
                        .forEach(jar -> realJars.add(jar.file));
            }
        }
    }

    @Override
    public String name() {
        return project.getArtifactId();
    }

    @Override
    public ModuleModel model() {
        return build.modelOf(project);
    }

    @Override
    public List<SourceSet> sourceSets() {
        Path classes = Path.of(project.getBuild().getOutputDirectory());
        Path testClasses = Path.of(project.getBuild().getTestOutputDirectory());
        Charset encoding =
                Charset.forName(project.getProperties().getProperty("project.build.sourceEncoding", "UTF-8"));
        return List.of(
                new SourceSet(
                        folders(project.getCompileSourceRoots()),
                        List.of(classes),
                        EnumSet.of(Scope.COMPILE, Scope.PROVIDED),
                        encoding),
                new SourceSet(
                        folders(project.getTestCompileSourceRoots()),
                        List.of(testClasses, classes),
                        EnumSet.allOf(Scope.class),
                        encoding));
    }

    private static List<Path> folders(List<String> names) {
        return names.stream().map(Path::of).collect(Collectors.toList());
    }

    /** The module's verdicts, in which the baseline has set aside what is not to be fixed. */
    List<JarResult> jarResults() {
        return Collections.unmodifiableList(jarResults);
    }

    @Override
    public boolean isJob() {
        return !checks.isEmpty();
    }

    @Override
    public List<Finding> findings() {
        return Collections.unmodifiableList(findings);
    }

    @Override
    public Preview preview(Map<Path, byte[]> poms) throws IOException {
        MavenProject edited = build.read(project, poms);
        MavenModule module = build.moduleOf(edited);
        List<Finding> expected = new ArrayList<>();
        try (TemporaryFolder jars = new TemporaryFolder(TemporaryFolder.systemFolder())) {
            for (CheckMojo check : checks) {
                List<CheckRequest> requests = trials(check, module, jars.path);
                if (new PluginSetup(edited).runs("merge-services")) {
                    requests.forEach(ServiceMerger::merge);
                }
                withBaseline(Checker.check(check.withObserved(requests), check.policy()))
                        .jarResults
                        .forEach(jarResult -> expected.addAll(jarResult.problems()));
            }
            return new Preview(module.dependencies(), expected);
        } catch (InvalidInputException refused) {
            throw new UneditableException("the check would refuse the result: " + refused.getMessage());
        }
    }

    /**
     * The jar plugin keeps a jar that is newer than the module's own files, and shade then takes its old contents for
     * the module's. An old date has the next build make it again, without clean.
     */
    void outdateJars() {
        realJars.forEach(jar -> jar.toFile().setLastModified(1000));
    }

    private List<CheckRequest> trials(CheckMojo check, MavenModule edited, Path scratch) throws IOException {
        CheckSettings settings = check.settings(edited.folder);
        Path configured = check.configuredJar(edited.folder);

        List<CheckRequest> trials = new ArrayList<>();
        for (CheckRequest request : edited.requests(edited.plannedJars(configured, settings), settings)) {
            JobJar jar = requireNonNull(request.job);
            if (request.project == null) {
                throw new UneditableException("the module's packaging is pom");
            }
            Path trial = Files.createTempFile(scratch, "trial", ".jar");
            TrialJar.write(
                    jar.packaging, request.project, realJars.contains(jar.file) ? jar.file : realJars.get(0), trial);
            trials.add(CheckRequest.forJob(settings, jar.withContent(trial), request.project, request.repository));
        }
        return trials;
    }

    private CheckResult withBaseline(CheckResult result) {
        return usesBaseline
                ? BaselineFile.in(MavenModule.folderOf(project)).read().accept(result)
                : result;
    }
}
