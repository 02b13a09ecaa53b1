package io.github.flinkpackaging.flink;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.read.archive.ClassFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Puts the lib/ folder of a release together from Maven artifacts, for {@link StockRecorder}. A jar that Flink's build
 * makes of several artifacts becomes a folder of them.
 */
public final class LibAssembler {
    private static final String PLUGIN = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:";
    private static final String ALONE =
            "<exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>";
    private static final String POM = """
            <project>
              <modelVersion>4.0.0</modelVersion>
              <groupId>stock</groupId><artifactId>lib</artifactId><version>%1$s</version>
              <dependencyManagement><dependencies><dependency>
                <groupId>org.apache.flink</groupId><artifactId>flink-parent</artifactId><version>%1$s</version>
                <type>pom</type><scope>import</scope>
              </dependency></dependencies></dependencyManagement>
              <dependencies>%2$s</dependencies>
            </project>
            """;

    private final String release;
    private final List<String> otherReleases;
    private final List<String[]> recipe;

    private LibAssembler(String[] row) {
        release = row[0];
        otherReleases = DataFile.words(row[1]);
        FlinkVersion version = requireNonNull(FlinkVersion.parse(release));
        recipe = DataFile.rows("stock-recipe/lib-recipe.tsv").stream()
                .filter(step -> new MinorRange(step[0]).contains(version))
                .toList();
    }

    /** Takes the folder that holds a lib/ for each release, and adds those that it lacks. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        for (String[] row : DataFile.rows("stock-recipe/assembled-releases.tsv")) {
            Path lib = Path.of(arguments[0], row[0]);
            if (!Files.exists(lib)) {
                new LibAssembler(row).assemble(lib);
            }
        }
    }

    private void assemble(Path lib) throws IOException, InterruptedException {
        Path project = Files.createDirectories(Path.of("target", "stock", release));
        Path pom = Files.writeString(project.resolve("pom.xml"), POM.formatted(release, dependencies()));
        Process maven = new ProcessBuilder(
                        "mvn",
                        "-B",
                        "-q",
                        "-f",
                        pom.toString(),
                        PLUGIN + "copy-dependencies",
                        PLUGIN + "list",
                        "-DincludeScope=runtime",
                        "-DoutputFile=" + LibContents.DEPENDENCIES)
                .inheritIO()
                .start();
        if (maven.waitFor() != 0) {
            throw new IOException("Maven could not resolve " + pom);
        }
        for (Path artifact : ClassFolder.filesIn(project.resolve("target/dependency"))) {
            String name = artifact.getFileName().toString();
            String jar = jarOf(name);
            Path home = jar.equals("-") ? lib : lib.resolve(jar + "-" + release + ".jar");
            Files.move(artifact, Files.createDirectories(home).resolve(name));
        }
        Files.move(project.resolve(LibContents.DEPENDENCIES), lib.resolve(LibContents.DEPENDENCIES));
    }

    private String dependencies() {
        StringBuilder xml = new StringBuilder();
        for (String[] step : recipe) {
            if (!step[2].equals("brought")) {
                for (String artifact : DataFile.words(step[3])) {
                    xml.append("<dependency>%s<scope>compile</scope>%s</dependency>%n"
                            .formatted(coordinates(artifact), step[2].equals("alone") ? ALONE : ""));
                }
            }
        }
        return xml.toString();
    }

    private String coordinates(String artifact) {
        String names = "<groupId>%s</groupId><artifactId>%s</artifactId>";
        if (artifact.contains(":")) {
            return names.formatted((Object[]) artifact.split(":", -1));
        }
        String version = otherReleases.stream()
                .filter(other -> other.startsWith(artifact + "="))
                .map(other -> other.substring(artifact.length() + 1))
                .findFirst()
                .orElse(release);
        return names.formatted(FlinkModule.GROUP, artifact) + "<version>" + version + "</version>";
    }

    private String jarOf(String fileName) {
        for (String[] step : recipe) {
            for (String artifact : DataFile.words(step[3])) {
                if (fileName.matches(Pattern.quote(artifact.substring(artifact.indexOf(':') + 1)) + "-\\d.*")) {
                    return step[1];
                }
            }
        }
        return "flink-dist";
    }
}
