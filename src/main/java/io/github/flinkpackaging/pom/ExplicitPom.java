package io.github.flinkpackaging.pom;

import eu.maveniverse.domtrip.Document;
import eu.maveniverse.domtrip.Element;
import io.github.flinkpackaging.model.Coordinates;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A pom of Maven 4's model in the model that Maven 3's API reads, with what Maven 4 infers written out. It is for trying
 * edits, and never replaces a user's file. Every line keeps its number.
 */
public final class ExplicitPom {
    public static final String MODEL = "4.0.0";

    private ExplicitPom() {}

    /** Takes a function from a {@code group:artifact} to its version, which is empty if it is no module of the build. */
    public static byte[] of(byte[] pom, @Nullable Coordinates parent, UnaryOperator<String> versionInBuild) {
        Document document = Document.of(new ByteArrayInputStream(pom));
        Element project = document.root();
        Markup.setInLine(project, "modelVersion", MODEL);
        Element reference = Markup.first(project, "parent");
        if (parent != null && reference != null) {
            Markup.setInLine(reference, "groupId", parent.group);
            Markup.setInLine(reference, "artifactId", parent.artifact);
            Markup.setInLine(reference, "version", parent.version);
        }
        String ownGroup = Markup.text(project, "groupId").isEmpty() && parent != null
                ? parent.group
                : Markup.text(project, "groupId");
        for (Element dependency : project.descendants("dependency").collect(Collectors.toList())) {
            String group = Markup.text(dependency, "groupId").replaceFirst("^(\\$\\{project.groupId})?$", ownGroup);
            String version = versionInBuild.apply(group + ":" + Markup.text(dependency, "artifactId"));
            if (!version.isEmpty() && Markup.text(dependency, "version").isEmpty()) {
                Markup.setInLine(dependency, "groupId", group);
                Markup.setInLine(dependency, "version", version);
            }
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        document.toXml(bytes);
        return bytes.toByteArray();
    }
}
