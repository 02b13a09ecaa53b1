package io.github.flinkpackaging.read.deployment;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.flinkpackaging.read.archive.oci.ImageStore;
import io.github.flinkpackaging.read.deployment.image.Checkout;
import io.github.flinkpackaging.read.deployment.image.Images;
import io.github.flinkpackaging.testing.Jars;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A checkout with the module job/, which builds target/job.jar with the class com.acme.Job. */
abstract class CheckoutFixture {
    static final String COPY_JOB = "COPY target/job.jar /opt/flink/usrlib/\n";

    Path root;
    Path module;
    Set<Path> unbuilt = Set.of();

    @BeforeEach
    final void createCheckout(@TempDir Path folder) {
        root = folder;
        module = root.resolve("job");
        file("../.git/HEAD", "");
        module("job", "com/acme/Job");
    }

    final void module(String name, String className) {
        file("../" + name + "/pom.xml", "");
        file("../" + name + "/target/original-job.jar", "");
        file("../" + name + "/target/classes/" + className + ".class", "");
        Jars.write(root.resolve(name + "/target/job.jar"), Map.of(className + ".class", new byte[0]));
    }

    /** Writes a file, by its path from the module. */
    final Path file(String name, String text) {
        return Jars.write(module.resolve(name).normalize(), text.getBytes(UTF_8));
    }

    final List<Deployment> search() {
        return reader().search();
    }

    final DeploymentReader reader() {
        return new DeploymentReader(
                module.resolve("target/job.jar"),
                module,
                "2.0-SNAPSHOT",
                new Images(null, Map.of(), new ImageStore(), new Checkout(module, module, unbuilt)));
    }

    final Deployment only() {
        List<Deployment> deployments = search();
        assertThat(deployments).hasSize(1);
        return deployments.get(0);
    }

    /** The files of each deployment. */
    final List<String> used() {
        return search().stream()
                .filter(deployment -> !deployment.files.isEmpty())
                .map(deployment ->
                        deployment.files.stream().map(file -> file.path).collect(Collectors.joining(" ")))
                .toList();
    }

    /** Each as "LOCATION name", for the first process. */
    static List<String> jars(Deployment deployment) {
        return jars(deployment, deployment.jarsByProcess.keySet().iterator().next());
    }

    static List<String> jars(Deployment deployment, String process) {
        return deployment.jarsByProcess.get(process).stream()
                .filter(jar -> jar.location != DeployedFile.Location.ELSEWHERE)
                .map(jar -> jar.location + " " + jar.name)
                .toList();
    }

    static String versions(Deployment deployment) {
        Stream<String> flink = Stream.concat(deployment.flink.stream(), Stream.ofNullable(deployment.operatorFlink))
                .map(stated -> stated.value + "@" + stated.location.line);
        Stream<String> java = Stream.ofNullable(deployment.java).map(stated -> "java" + stated.value);
        return Stream.concat(flink, java).distinct().collect(Collectors.joining(" "));
    }

    static List<String> unread(Deployment deployment) {
        return deployment.notAnalyzed.stream()
                .map(unread -> unread.kind.name())
                .distinct()
                .toList();
    }
}
