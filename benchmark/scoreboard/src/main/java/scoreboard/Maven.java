package scoreboard;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Runs Maven, with its output in a log file. */
final class Maven {
    private static final String DEPENDENCY_PLUGIN = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:";
    private static final Pattern LISTED = Pattern.compile("(?m)^ +([^:\\s]+):([^:]+):jar:([^:]+):(?:compile|runtime)");
    private static final String POM = """
            <project>
              <modelVersion>4.0.0</modelVersion>
              <groupId>com.acme</groupId><artifactId>all</artifactId><version>1</version><packaging>pom</packaging>
              %s
            </project>
            """;

    private Maven() {}

    static void run(Path project, Path log, String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("mvn", "--batch-mode"));
        command.addAll(List.of(arguments));
        Process maven = new ProcessBuilder(command)
                .directory(project.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        if (maven.waitFor() != 0) {
            throw new IOException(String.join(" ", command) + " failed; see " + log);
        }
    }

    /** Runs a goal on sibling projects in one reactor. One that fails does not stop the others. */
    static void runOnAll(List<Path> projects, String goal) throws IOException, InterruptedException {
        if (!projects.isEmpty()) {
            Path parent = projects.get(0).getParent();
            String modules = projects.stream()
                    .map(project -> "<module>" + project.getFileName() + "</module>")
                    .collect(Collectors.joining());
            Files.writeString(parent.resolve("pom.xml"), POM.formatted("<modules>" + modules + "</modules>"));
            run(parent, parent.resolve("maven.log"), "--fail-never", goal);
        }
    }

    static List<Dependency> bundledBy(Path project) throws IOException, InterruptedException {
        run(project, project.resolve("maven.log"), DEPENDENCY_PLUGIN + "list", "-DoutputFile=dependencies.txt");
        return LISTED.matcher(Files.readString(project.resolve("dependencies.txt")))
                .results()
                .map(found -> new Dependency(found.group(1), found.group(2), found.group(3), "compile", ""))
                .toList();
    }

    static String classPathOf(Dependency artifact, Path folder) throws IOException, InterruptedException {
        Files.writeString(
                folder.resolve("pom.xml"), POM.formatted("<dependencies>" + artifact.xml() + "</dependencies>"));
        run(
                folder,
                folder.resolve("maven.log"),
                DEPENDENCY_PLUGIN + "build-classpath",
                "-DincludeScope=runtime",
                "-Dmdep.outputFile=classpath.txt");
        return Files.readString(folder.resolve("classpath.txt"));
    }
}
