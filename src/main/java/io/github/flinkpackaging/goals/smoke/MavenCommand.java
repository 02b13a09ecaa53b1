package io.github.flinkpackaging.goals.smoke;

import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.Printable;
import io.github.flinkpackaging.read.archive.TemporaryFolder;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Resolves through the mvn on the PATH, so that the user's mirrors, credentials and local repository apply. */
public final class MavenCommand implements FlinkRepository {
    private static final Duration TIME_LIMIT = Duration.ofMinutes(15);
    private static final String GOAL = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:build-classpath";
    private static final String ALONE =
            "<exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>";

    @Override
    public List<Path> withDependencies(List<Coordinates> artifacts) throws IOException {
        return resolve(artifacts.stream().map(each -> dependency(each, "")).collect(Collectors.joining()));
    }

    @Override
    public Path alone(Coordinates artifact) throws IOException {
        return resolve(dependency(artifact, ALONE)).get(0);
    }

    private static String dependency(Coordinates artifact, String exclusions) {
        return "<dependency>" + names(artifact) + exclusions + "</dependency>";
    }

    private static String pom(String dependencies) {
        return "<project><modelVersion>4.0.0</modelVersion>" + names(new Coordinates("flink", "lib", "1"))
                + "<dependencies>" + dependencies + "</dependencies></project>";
    }

    private static String names(Coordinates artifact) {
        return String.format(
                "<groupId>%s</groupId><artifactId>%s</artifactId><version>%s</version>",
                Printable.inXml(artifact.group), Printable.inXml(artifact.artifact), Printable.inXml(artifact.version));
    }

    private static List<Path> resolve(String dependencies) throws IOException {
        try (TemporaryFolder project = new TemporaryFolder(TemporaryFolder.systemFolder())) {
            Files.writeString(project.path.resolve("pom.xml"), pom(dependencies));
            ProcessBuilder maven = new ProcessBuilder(mvn().toString(), "-B", "-q", GOAL, "-Dmdep.outputFile=jars");
            ProcessTree.Exit exit = ProcessTree.run(maven.directory(project.path.toFile()), TIME_LIMIT);
            if (!Objects.equals(exit.status, 0)) {
                throw new IOException(exit.output.stream().findFirst().orElse("mvn did not finish"));
            }
            return Stream.of(Files.readString(project.path.resolve("jars"))
                            .strip()
                            .split(File.pathSeparator, -1))
                    .map(Path::of)
                    .collect(Collectors.toList());
        }
    }

    private static Path mvn() throws IOException {
        String name = File.separatorChar == '\\' ? "mvn.cmd" : "mvn";
        return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
                .map(folder -> new File(folder, name))
                .filter(File::canExecute)
                .findFirst()
                .orElseThrow(() -> new IOException("there is no mvn on the PATH"))
                .toPath()
                .toAbsolutePath();
    }
}
