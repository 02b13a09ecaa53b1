package io.github.flinkpackaging.read.pom;

import eu.maveniverse.domtrip.Document;
import eu.maveniverse.domtrip.DomTripException;
import eu.maveniverse.domtrip.Element;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.Versions;
import io.github.flinkpackaging.model.build.PomDependency;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A pom without its parents, as a jar carries it. A value that only they would tell is empty. */
public final class StandalonePom {
    public final Coordinates coordinates;

    /** Those that are not for tests. */
    public final List<PomDependency> requirements = new ArrayList<>();

    /** Whether a parent or dependency management may have set the version of what its dependencies bring. */
    public final boolean mayManageVersions;

    private final Map<String, String> values = new HashMap<>();

    private StandalonePom(Element project) {
        for (Element properties : XmlElements.all(project, "properties")) {
            properties
                    .childElements()
                    .forEach(property -> values.put("${" + property.name() + "}", property.textContentTrimmed()));
        }
        coordinates = new Coordinates(
                inherited(project, "groupId"), value(project, "artifactId"), inherited(project, "version"));
        mayManageVersions = XmlElements.first(project, "parent") != null
                || XmlElements.first(project, "dependencyManagement") != null;
        values.put("${project.groupId}", coordinates.group);
        values.put("${project.version}", coordinates.version);
        for (Element dependency : XmlElements.all(project, "dependencies", "dependency")) {
            String scope = value(dependency, "scope");
            if (!scope.equals("test")) {
                Coordinates artifact = new Coordinates(
                        value(dependency, "groupId"), value(dependency, "artifactId"), value(dependency, "version"));
                artifact = artifact.version.isEmpty() && isSibling(artifact)
                        ? artifact.withVersion(Versions.releaseOf(coordinates.version, ""))
                        : artifact;
                boolean isOptional = value(dependency, "optional").equals("true");
                requirements.add(new PomDependency(artifact, scope.equals("provided"), isOptional, List.of()));
            }
        }
    }

    /** Null where the bytes are no pom. */
    public static @Nullable StandalonePom parse(byte[] bytes) {
        try {
            Element project = Document.of(new ByteArrayInputStream(bytes)).root();
            return project == null || XmlElements.text(project, "artifactId").isEmpty()
                    ? null
                    : new StandalonePom(project);
        } catch (DomTripException malformed) {
            return null;
        }
    }

    /** A parent gives the modules of one project, such as jackson-core and jackson-databind, the same version. */
    private boolean isSibling(Coordinates other) {
        // Apache Commons is many projects under one name.
        return projectOf(other).equals(projectOf(coordinates)) && !other.artifact.startsWith("commons-");
    }

    private static String projectOf(Coordinates artifact) {
        return Names.firstSegments(Names.internal(artifact.group), 3) + ":"
                + artifact.artifact.split("-", 2)[0];
    }

    private String inherited(Element project, String name) {
        Element parent = XmlElements.first(project, "parent");
        return parent == null || XmlElements.first(project, name) != null ? value(project, name) : value(parent, name);
    }

    private String value(Element parent, String name) {
        String text = XmlElements.text(parent, name);
        String value = values.getOrDefault(text, text);
        return value.contains("${") ? "" : value;
    }
}
