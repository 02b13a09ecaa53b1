package io.github.flinkpackaging.rules.fix;

import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.Printable;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The XML that edits add to a pom, which is the same whether it is printed or written. */
public final class PomSnippets {
    public static final String SERVICES_TRANSFORMER =
            "org.apache.maven.plugins.shade.resource.ServicesResourceTransformer";
    public static final List<String> SIGNATURE_FILES =
            List.of("META-INF/*.SF", "META-INF/*.RSA", "META-INF/*.DSA", "META-INF/*.EC");
    public static final Coordinates SHADE = new Coordinates("org.apache.maven.plugins", "maven-shade-plugin", "3.6.0");

    private PomSnippets() {}

    /** An element that holds text. */
    public static String tag(String name, String text) {
        return element(name, Printable.inXml(text));
    }

    public static String element(String name, String... children) {
        return "<" + name + ">" + String.join("", children) + "</" + name + ">";
    }

    public static String bomImport(Coordinates bom) {
        return element(
                "dependency",
                tag("groupId", bom.group),
                tag("artifactId", bom.artifact),
                tag("version", bom.version),
                tag("type", "pom"),
                tag("scope", "import"));
    }

    /** One that joins the copies of a file or, where none is named, merges the service files. */
    public static String transformer(@Nullable String appendedFile) {
        if (appendedFile == null) {
            return "<transformer implementation=\"" + SERVICES_TRANSFORMER + "\"/>";
        }
        return "<transformer implementation=\"org.apache.maven.plugins.shade.resource.AppendingTransformer\">"
                + tag("resource", appendedFile) + "</transformer>";
    }

    public static String filter(String artifact, List<String> excluded) {
        String[] excludes =
                excluded.stream().map(pattern -> tag("exclude", pattern)).toArray(String[]::new);
        return element("filter", tag("artifact", artifact), element("excludes", excludes));
    }

    /** An execution of shade that is right for a Flink job. */
    public static String shadeExecution() {
        return shadeExecutionLines().stream().map(String::strip).collect(Collectors.joining());
    }

    static List<String> shadeExecutionLines() {
        return List.of(
                "<execution><phase>package</phase><goals><goal>shade</goal></goals><configuration>",
                "  " + element("filters", filter("*:*", SIGNATURE_FILES)),
                "  " + element("transformers", transformer(null)),
                "</configuration></execution>");
    }
}
