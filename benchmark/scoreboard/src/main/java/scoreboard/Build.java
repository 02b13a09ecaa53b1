package scoreboard;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One way to package a job: the right one, or one that is spoiled.
 *
 * @param cause a word that names what was spoiled
 */
record Build(String name, String cause, Job job, List<Dependency> dependencies, String shade) {
    private static final String TRANSFORMER =
            "<transformers><transformer implementation=\"org.apache.maven.plugins.shade.resource.ServicesResourceTransformer\"/></transformers>";
    private static final String POM = """
            <project>
              <modelVersion>4.0.0</modelVersion>
              <groupId>com.acme</groupId><artifactId>%s</artifactId><version>1</version>
              <properties>
                <maven.compiler.release>%s</maven.compiler.release>
                <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
              </properties>
              <dependencies>
                %s
              </dependencies>
              <build>
                <finalName>job</finalName>
                <plugins>
                  <plugin><artifactId>maven-resources-plugin</artifactId><version>3.3.1</version></plugin>
                  <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.13.0</version></plugin>
                  <plugin><artifactId>maven-surefire-plugin</artifactId><version>3.5.2</version></plugin>
                  <plugin>
                    <artifactId>maven-jar-plugin</artifactId><version>3.4.2</version>
                    <configuration><archive><manifest><mainClass>com.acme.Job</mainClass></manifest></archive></configuration>
                  </plugin>
                  <plugin>
                    <artifactId>maven-shade-plugin</artifactId><version>3.5.1</version>
                    <executions><execution><phase>package</phase><goals><goal>shade</goal></goals><configuration>
                      <createDependencyReducedPom>false</createDependencyReducedPom>
                      <filters><filter><artifact>*:*</artifact><excludes>
                        <exclude>META-INF/*.SF</exclude><exclude>META-INF/*.DSA</exclude><exclude>META-INF/*.RSA</exclude>
                      </excludes></filter></filters>
                      %s
                    </configuration></execution></executions>
                  </plugin>
                </plugins>
              </build>
            </project>
            """;

    static Build unspoiled(Job job) {
        return new Build(job.name(), "", job, job.dependencies(), TRANSFORMER);
    }

    /** Takes all that the unspoiled jar bundles, of which the seed chooses those to drop. */
    static List<Build> spoiled(Job job, List<Dependency> bundled, long seed) {
        List<Build> builds = new ArrayList<>();
        builds.add(new Build(job.name() + "-unmerged", "Transformer", job, job.dependencies(), ""));
        builds.add(new Build(
                job.name() + "-minimized",
                "minimizeJar",
                job,
                job.dependencies(),
                TRANSFORMER + "<minimizeJar>true</minimizeJar>"));
        List<Dependency> shuffled = new ArrayList<>(bundled);
        Collections.shuffle(shuffled, new Random(31 * seed + job.name().hashCode()));
        shuffled.stream().limit(job.drops()).forEach(dropped -> builds.add(dropping(job, dropped)));
        for (Dependency pin : job.pins()) {
            Stream<Dependency> others = job.dependencies().stream().filter(other -> !other.isSameArtifact(pin));
            builds.add(changing(
                    job, "with-" + pin.artifact() + "-" + pin.version(), pin, Stream.concat(Stream.of(pin), others)));
        }
        return builds;
    }

    /** A declared dependency becomes provided, and any other is excluded. */
    private static Build dropping(Job job, Dependency dropped) {
        Stream<Dependency> declared = job.dependencies().stream();
        return job.dependencies().stream().anyMatch(dropped::isSameArtifact)
                ? changing(
                        job,
                        "provided-" + dropped.artifact(),
                        dropped,
                        declared.map(each -> each.isSameArtifact(dropped) ? each.provided() : each))
                : changing(
                        job, "without-" + dropped.artifact(), dropped, declared.map(each -> each.excluding(dropped)));
    }

    private static Build changing(Job job, String change, Dependency changed, Stream<Dependency> dependencies) {
        return new Build(job.name() + "-" + change, changed.artifact(), job, dependencies.toList(), TRANSFORMER);
    }

    /** Writes it as a Maven project, in a folder of its name. */
    Path writeTo(Path parent) throws IOException {
        Path project = Files.createDirectories(parent.resolve(name));
        Stream<Dependency> flink = Stream.of("flink-streaming-java", "flink-table-api-java-bridge")
                .map(api -> new Dependency("org.apache.flink", api, job.flink(), "provided", ""));
        String declared =
                Stream.concat(flink, dependencies.stream()).map(Dependency::xml).collect(Collectors.joining("\n    "));
        Files.writeString(project.resolve("pom.xml"), POM.formatted(name, job.java(), declared, shade));
        copy(job.folder().resolveSibling("Job.java"), project);
        try (Stream<Path> files = Files.list(job.folder())) {
            for (Path file : files.filter(each -> !each.endsWith(Job.FILE)).toList()) {
                copy(file, project);
            }
        }
        return project;
    }

    private static void copy(Path file, Path project) throws IOException {
        Path folder =
                project.resolve(file.toString().endsWith(".java") ? "src/main/java/com/acme" : "src/main/resources");
        Files.copy(
                file, Files.createDirectories(folder).resolve(file.getFileName()), StandardCopyOption.REPLACE_EXISTING);
    }
}
