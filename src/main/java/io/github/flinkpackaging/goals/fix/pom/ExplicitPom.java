package io.github.flinkpackaging.goals.fix.pom;

import eu.maveniverse.domtrip.Document;
import eu.maveniverse.domtrip.Element;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.read.pom.XmlElements;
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
        XmlEdits.setInLine(project, "modelVersion", MODEL);
        Element reference = XmlElements.first(project, "parent");
        if (parent != null && reference != null) {
            XmlEdits.setInLine(reference, "groupId", parent.group);
            XmlEdits.setInLine(reference, "artifactId", parent.artifact);
            XmlEdits.setInLine(reference, "version", parent.version);
        }
        String ownGroup = XmlElements.text(project, "groupId").isEmpty() && parent != null
                ? parent.group
                : XmlElements.text(project, "groupId");
        for (Element dependency : project.descendants("dependency").collect(Collectors.toList())) {
            String group =
                    XmlElements.text(dependency, "groupId").replaceFirst("^(\\$\\{project.groupId})?$", ownGroup);
            String version = versionInBuild.apply(group + ":" + XmlElements.text(dependency, "artifactId"));
            if (!version.isEmpty() && XmlElements.text(dependency, "version").isEmpty()) {
                XmlEdits.setInLine(dependency, "groupId", group);
                XmlEdits.setInLine(dependency, "version", version);
            }
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        document.toXml(bytes);
        return bytes.toByteArray();
    }
}
