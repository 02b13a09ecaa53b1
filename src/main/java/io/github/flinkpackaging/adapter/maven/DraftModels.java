package io.github.flinkpackaging.adapter.maven;

import io.github.flinkpackaging.goals.fix.pom.ExplicitPom;
import io.github.flinkpackaging.goals.fix.pom.UneditableException;
import io.github.flinkpackaging.model.Coordinates;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.InputSource;
import org.apache.maven.model.Model;
import org.apache.maven.model.building.DefaultModelBuildingRequest;
import org.apache.maven.model.building.ModelBuildingException;
import org.apache.maven.model.building.ModelBuildingRequest;
import org.apache.maven.model.building.ModelProblem;
import org.apache.maven.model.io.xpp3.MavenXpp3ReaderEx;
import org.apache.maven.model.plugin.DefaultPluginConfigurationExpander;
import org.apache.maven.model.resolution.WorkspaceModelResolver;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectBuildingRequest;
import org.apache.maven.project.ProjectModelResolver;
import org.codehaus.plexus.util.xml.pull.XmlPullParserException;
import org.jspecify.annotations.Nullable;

/** The models of the build's projects as Maven would make them of edited poms. Their places are those of the real poms. */
final class DraftModels implements WorkspaceModelResolver {
    private final MavenSession session;
    private final DraftBuild.Components maven;
    private final List<MavenProject> projects = new ArrayList<>();
    private Map<Path, byte[]> edited = Map.of();

    DraftModels(MavenSession session, DraftBuild.Components maven) {
        this.session = session;
        this.maven = maven;
        for (MavenProject module : session.getAllProjects()) {
            projects.addAll(withLocalParents(module));
        }
    }

    /** Takes the new content of each edited pom. */
    void show(Map<Path, byte[]> poms) {
        edited = poms;
    }

    /** A version may be empty, or still an expression such as ${revision}. */
    @Nullable
    MavenProject projectOf(String key, String version) {
        boolean isOpen = version.isEmpty() || version.contains("${");
        for (MavenProject project : projects) {
            if (EffectiveModel.idOf(project).equals(key + ":" + (isOpen ? project.getVersion() : version))) {
                return project;
            }
        }
        return null;
    }

    @Override
    public @Nullable Model resolveRawModel(String group, String artifact, String version) {
        MavenProject project = projectOf(group + ":" + artifact, version);
        return project == null ? null : raw(project);
    }

    @Override
    public @Nullable Model resolveEffectiveModel(String group, String artifact, String version) {
        MavenProject project = projectOf(group + ":" + artifact, version);
        return project == null ? null : effective(project);
    }

    Model effective(MavenProject real) {
        ProjectBuildingRequest build = session.getProjectBuildingRequest();
        ModelBuildingRequest request = new DefaultModelBuildingRequest()
                .setPomFile(MavenModule.pomOf(real).toFile())
                .setRawModel(raw(real))
                .setWorkspaceModelResolver(this)
                .setModelResolver(new ProjectModelResolver(
                        session.getRepositorySession(),
                        null,
                        maven.repositories,
                        maven.remotes,
                        real.getRemoteProjectRepositories(),
                        build.getRepositoryMerging(),
                        null))
                .setLocationTracking(true)
                .setValidationLevel(build.getValidationLevel())
                .setProfiles(build.getProfiles())
                .setActiveProfileIds(activeProfiles(real, build))
                .setInactiveProfileIds(build.getInactiveProfileIds())
                .setSystemProperties(build.getSystemProperties())
                .setUserProperties(build.getUserProperties())
                .setBuildStartTime(build.getBuildStartTime());
        try {
            Model model = maven.models.build(request).getEffectiveModel();
            new DefaultPluginConfigurationExpander().expandPluginConfiguration(model, request, problem -> {});
            return model;
        } catch (ModelBuildingException invalid) {
            ModelProblem gravest =
                    Collections.min(invalid.getProblems(), Comparator.comparing(ModelProblem::getSeverity));
            throw new UneditableException("Maven would reject the pom: " + gravest.getMessage());
        }
    }

    /** The builder of Maven 3's API does not know Maven 4's conditions, so it is told what they activated. */
    private static List<String> activeProfiles(MavenProject real, ProjectBuildingRequest build) {
        List<String> ids = new ArrayList<>(build.getActiveProfileIds());
        for (MavenProject pom : withLocalParents(real)) {
            if (!isClassic(pom)) {
                pom.getInjectedProfileIds().values().forEach(ids::addAll);
            }
        }
        return ids;
    }

    private Model raw(MavenProject project) {
        Path pom = MavenModule.pomOf(project);
        InputSource source = new InputSource();
        source.setLocation(pom.toString());
        source.setModelId(EffectiveModel.idOf(project));
        try {
            byte[] content = edited.containsKey(pom) ? edited.get(pom) : Files.readAllBytes(pom);
            byte[] explicit =
                    isClassic(project) ? content : ExplicitPom.of(content, parentOf(project), this::versionOf);
            Model model = new MavenXpp3ReaderEx().read(new ByteArrayInputStream(explicit), false, source);
            model.setPomFile(pom.toFile());
            return model;
        } catch (XmlPullParserException malformed) {
            // Its message quotes the text.
            throw new UneditableException("Maven would reject " + pom + " at line " + malformed.getLineNumber()
                    + ", column " + malformed.getColumnNumber());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private String versionOf(String key) {
        MavenProject project = projectOf(key, "");
        return project == null ? "" : project.getVersion();
    }

    private static boolean isClassic(MavenProject project) {
        return ExplicitPom.MODEL.equals(project.getModelVersion());
    }

    private static @Nullable Coordinates parentOf(MavenProject project) {
        MavenProject parent = project.getParent();
        return parent == null
                ? null
                : new Coordinates(parent.getGroupId(), parent.getArtifactId(), parent.getVersion());
    }

    private static List<MavenProject> withLocalParents(MavenProject project) {
        List<MavenProject> poms = new ArrayList<>();
        for (MavenProject each = project; each != null && each.getFile() != null; each = each.getParent()) {
            poms.add(each);
        }
        return poms;
    }
}
