package io.github.flinkpackaging.adapter.maven;

import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.build.Dependency.Declaration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.DependencyManagement;
import org.apache.maven.model.Exclusion;
import org.apache.maven.model.InputLocation;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** What a project's effective pom says about its dependencies, and where. */
final class PomDeclarations {
    private final MavenProject project;
    private final PomLocations locations;
    private final Map<String, Dependency> declared;
    private final Map<String, Dependency> managed;

    PomDeclarations(MavenProject project, PomLocations locations) {
        this.project = project;
        this.locations = locations;
        this.declared = byKey(project.getDependencies());
        this.managed = byKey(entriesOf(project.getDependencyManagement()));
    }

    Declaration declarationOf(Coordinates artifact, List<Coordinates> via, @Nullable Declaration inSibling) {
        Dependency top =
                declared.get(via.isEmpty() ? artifact.key() : via.get(0).key());
        Dependency entry = managed.get(artifact.key());
        Dependency decisive = via.isEmpty() ? top : entry;
        List<String> exclusions = new ArrayList<>();
        if (top != null) {
            for (Exclusion exclusion : top.getExclusions()) {
                exclusions.add(exclusion.getGroupId() + ":" + exclusion.getArtifactId());
            }
        }
        SourceLocation scope = decisive == null ? null : locations.of(decisive.getLocation("scope"));
        boolean isScopeManaged =
                scope != null && entry != null && scope.equals(locations.of(entry.getLocation("scope")));
        Dependency bom = decisive == null ? null : releaseBomOf(decisive);
        Dependency setsVersion = bom != null ? bom : decisive;
        return new Declaration(
                top == null ? null : locations.of(top.getLocation("artifactId")),
                setsVersion == null ? null : locations.ofVersion(setsVersion.getLocation("version")),
                exclusions,
                isScopeManaged ? scope : null,
                inSibling,
                pinOf(via.isEmpty() ? top : null, entry),
                bom == null ? null : bom.getGroupId() + ":" + bom.getArtifactId());
    }

    static Set<String> managedKeys(MavenProject project) {
        Set<String> keys = new HashSet<>();
        for (Dependency entry : entriesOf(project.getDependencyManagement())) {
            if (entry.getVersion() != null
                    && entry.getClassifier() == null
                    && entry.getType().equals("jar")) {
                keys.add(entry.getGroupId() + ":" + entry.getArtifactId());
            }
        }
        return keys;
    }

    /** A managed entry outlasts the declaration, so it is the pin where there are both. */
    private @Nullable SourceLocation pinOf(@Nullable Dependency declaration, @Nullable Dependency entry) {
        Dependency pin = entry != null ? entry : declaration;
        if (pin == null || !setsOnlyVersion(declaration) || !setsOnlyVersion(entry)) {
            return null;
        }
        InputLocation input = pin.getLocation("artifactId");
        SourceLocation location = locations.of(input);
        return location != null && (!location.isInRepository() || locations.isInherited(input)) ? location : null;
    }

    private static boolean setsOnlyVersion(@Nullable Dependency entry) {
        return entry == null
                || (entry.getExclusions().isEmpty()
                        && entry.getClassifier() == null
                        && (entry.getScope() == null || entry.getScope().matches("compile|runtime")));
    }

    /** A version that comes from the BOM of the library's own release is set where that is imported. */
    private @Nullable Dependency releaseBomOf(Dependency dependency) {
        InputLocation version = dependency.getLocation("version");
        String source = version == null || version.getSource() == null
                ? ""
                : version.getSource().getModelId();
        for (MavenProject pom = project; pom != null && pom.getOriginalModel() != null; pom = pom.getParent()) {
            for (Dependency entry : entriesOf(pom.getOriginalModel().getDependencyManagement())) {
                String bomOfRelease = entry.getGroupId() + ":" + entry.getArtifactId() + ":" + dependency.getVersion();
                if (bomOfRelease.equals(source) && dependency.getGroupId().startsWith(entry.getGroupId())) {
                    return entry;
                }
            }
        }
        return null;
    }

    private static List<Dependency> entriesOf(@Nullable DependencyManagement management) {
        return management == null ? List.of() : management.getDependencies();
    }

    private static Map<String, Dependency> byKey(List<Dependency> dependencies) {
        Map<String, Dependency> byKey = new HashMap<>();
        for (Dependency dependency : dependencies) {
            String key = dependency.getGroupId() + ":" + dependency.getArtifactId();
            if (dependency.getClassifier() == null || !byKey.containsKey(key)) {
                byKey.put(key, dependency);
            }
        }
        return byKey;
    }
}
