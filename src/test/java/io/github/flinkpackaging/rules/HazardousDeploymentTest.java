package io.github.flinkpackaging.rules;

import io.github.flinkpackaging.testing.JobFixture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class HazardousDeploymentTest extends JobFixture {
    private static final String SQL_JAR = "flink-sql-connector-kafka-3.3.0-1.20.jar";
    private static final String JOB = "./target/job.jar:/opt/flink/usrlib/job.jar";
    private static final String IN_LIB = "./" + SQL_JAR + ":/opt/flink/lib/" + SQL_JAR;
    private static final String IN_USRLIB = "./" + SQL_JAR + ":/opt/flink/usrlib/" + SQL_JAR;

    @BeforeEach
    void compileForTheImagesJava() {
        job.release(11);
    }

    private void compose(String... services) {
        file("compose.yaml", "services:\n" + String.join("\n", services));
    }

    private static String service(String name, String command, String... volumes) {
        return "  %s: {image: 'flink:1.20', command: '%s', volumes: ['%s']}"
                .formatted(name, command, String.join("', '", volumes));
    }

    @Test
    void aSessionClusterDoesNotLoadUsrlib() {
        compose(service("jm", "jobmanager", JOB, IN_USRLIB));
        job.check().isClean();
        job.table("'connector'='kafka'")
                .check()
                .has("warning lib-drift " + SQL_JAR)
                .says("session cluster");
        compose(service("jm", "standalone-job", JOB, IN_USRLIB));
        job.check().isClean();
    }

    @Test
    void theContainerThatSubmitsNeedsTheConnectorToo() {
        String cluster = service("jm", "jobmanager", IN_LIB);
        compose(cluster, service("client", "flink run usrlib/job.jar", JOB, IN_LIB));
        job.table("'connector'='kafka'").check().isClean();
        compose(cluster, service("client", "flink run usrlib/job.jar", JOB));
        job.check().has("warning lib-drift " + SQL_JAR).says("compose.yaml:3");
        job.bundle(job.kafka("flink-sql-connector-kafka:3.3.0-1.20")).check().isClean();
    }

    @Test
    void theTaskManagersOfAnApplicationNeedItsUsrlib() {
        compose(service("jm", "standalone-job", JOB), service("tm", "taskmanager"));
        job.check().has("warning lib-drift tm");
        compose(service("jm", "standalone-job", JOB, IN_LIB), service("tm", "taskmanager"));
        job.check().has("error lib-drift org.apache.flink:flink-sql-connector-kafka");
        compose(service("jm", "standalone-job", JOB), service("tm", "taskmanager", JOB));
        job.check().isClean();
        compose(service("jm", "jobmanager", JOB), service("tm", "taskmanager"));
        job.check().isClean();
    }

    @Test
    void anImageThatCannotBeSeenIsNotComparedWithAnother() {
        String jobManager = service("jm", "jobmanager", JOB, IN_LIB);
        compose(jobManager, service("tm", "taskmanager"));
        job.check().has("error lib-drift org.apache.flink:flink-sql-connector-kafka");
        compose(jobManager, service("tm", "taskmanager").replace("flink:1.20", "acme/worker:3"));
        job.check().isClean();
    }

    @Test
    void theResourceLooksForTheJarWhereTheDockerfilePutsIt() {
        file(
                "job.yaml",
                "kind: FlinkDeployment\nspec:\n  image: acme/job:1\n  job:\n    jarURI: local:///jars/job.jar");
        job.check().isClean();
        file("Dockerfile", "FROM flink:1.20\nCOPY target/job.jar /jars/");
        job.check().isClean();
        file("Dockerfile", "FROM flink:1.20\nCOPY target/job.jar /jars/app.jar");
        job.check().has("warning lib-drift /jars/job.jar").says("job.yaml:5", "/jars/app.jar (Dockerfile:2)");
    }
}
