package io.github.flinkpackaging.read.pom;

import eu.maveniverse.domtrip.Document;
import eu.maveniverse.domtrip.DomTripException;
import eu.maveniverse.domtrip.Element;
import io.github.flinkpackaging.model.Coordinates;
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

    private final Map<String, String> values = new HashMap<>();

    private StandalonePom(Element project) {
        for (Element properties : XmlElements.all(project, "properties")) {
            properties
                    .childElements()
                    .forEach(property -> values.put("${" + property.name() + "}", property.textContentTrimmed()));
        }
        coordinates = new Coordinates(
                inherited(project, "groupId"), value(project, "artifactId"), inherited(project, "version"));
        values.put("${project.groupId}", coordinates.group);
        values.put("${project.version}", coordinates.version);
        for (Element dependency : XmlElements.all(project, "dependencies", "dependency")) {
            String scope = value(dependency, "scope");
            if (!scope.equals("test")) {
                Coordinates artifact = new Coordinates(
                        value(dependency, "groupId"), value(dependency, "artifactId"), value(dependency, "version"));
                boolean isRequired = !scope.equals("provided")
                        && !value(dependency, "optional").equals("true");
                requirements.add(new PomDependency(artifact, isRequired, List.of()));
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
