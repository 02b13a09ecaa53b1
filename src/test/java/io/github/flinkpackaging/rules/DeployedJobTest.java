package io.github.flinkpackaging.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.flinkpackaging.check.Verdict;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.testing.Flink;
import io.github.flinkpackaging.testing.Jars;
import io.github.flinkpackaging.testing.Job;
import io.github.flinkpackaging.testing.JobFixture;
import io.github.flinkpackaging.testing.Lib;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a deployment that nobody configured changes about the verdict. */
class DeployedJobTest extends JobFixture {
    private static final String SQL_JAR = "flink-sql-connector-kafka-3.3.0-1.20.jar";
    private static final String URL =
            "https://r.example/maven/org/apache/flink/flink-sql-connector-kafka/3.3.0-1.20/" + SQL_JAR;
    private static final String NO_KAFKA = "error factory-not-found kafka";

    @BeforeEach
    void compileForTheImagesJava() {
        job.release(11);
    }

    private void image(String lines) {
        file("Dockerfile", "FROM flink:" + Flink.VERSION + "\nCOPY target/job.jar usrlib/\n" + lines);
    }

    private void resource(String name, String spec) {
        file(name, "kind: FlinkDeployment\nspec:\n  image: flink:1.20\n  job:\n    jarURI: local:///job.jar\n" + spec);
    }

    private Lib sqlJar() {
        return job.kafka("flink-sql-connector-kafka:3.3.0-1.20");
    }

    private void write(String name, Lib jar) {
        Jars.write(job.folder.resolve(name), jar.entries);
    }

    @Test
    void anOfficialTagHasAKnownJavaUnlessTheSearchIsOff() {
        image("");
        job.release(17).check().has("error java-version com.acme.Job").says("Dockerfile:1");
        job.settings.deploymentFiles(List.of("none"));
        job.check().isClean();
    }

    @ParameterizedTest
    @CsvSource({"'', it is empty", "version https://git-lfs.github.com/spec/v1, Git LFS pointer"})
    void aPlaceholderIsNotReplacedByTheLocalRepositorysJar(String content, String cause) {
        write("m2/org/apache/flink/flink-sql-connector-kafka/3.3.0-1.20/" + SQL_JAR, sqlJar());
        job.settings.localRepository(job.folder.resolve("m2"));
        file(SQL_JAR, content);
        image("COPY " + SQL_JAR + " lib/");
        job.table("'connector'='kafka'")
                .check()
                .has("error jar-unreadable " + SQL_JAR)
                .says(cause);
    }

    @Test
    void aDownloadedConnectorIsKnownByItsName() {
        image("");
        job.table("'connector'='kafka'").check().has(NO_KAFKA).says("clusterProvides");
        image("ADD --chmod=644 " + URL + " lib/");
        job.check().isClean().says("the classes of " + SQL_JAR + " (Dockerfile:3)");
        job.table("'connector'='jdbc'").check().has("error factory-not-found jdbc");
    }

    @ParameterizedTest
    @ValueSource(strings = {"kafka", "jdbc", "mysql-cdc", "elasticsearch-7", "doris", "kinesis"})
    void theDeclarationThatIsAdvisedWorks(String identifier) {
        Finding missing = job.table("'connector'='" + identifier + "'")
                .check()
                .result
                .failures()
                .get(0);
        Matcher advised = Pattern.compile("<artifact>(.*)</artifact>").matcher(String.join("\n", missing.fix));
        assertThat(advised.find()).isTrue();
        job.settings.clusterProvides(List.of(advised.group(1)));
        job.check().isClean();
    }

    @Test
    void theLocalRepositoryHasTheRealJar() {
        image("ADD --chmod=644 " + URL + " lib/");
        write("m2/" + URL.substring(URL.indexOf("org/")), sqlJar());
        job.settings.localRepository(job.folder.resolve("m2"));
        job.table("'connector'='kafka'").check().isClean().doesNotSay("Only the name");
        job.table("'connector'='upsert-kafka'").check().has("error factory-not-found upsert-kafka");
    }

    @Test
    void aProvidedConnectorIsSuppliedAndABundledOneIsMixed() {
        image("ADD --chmod=644 " + URL + " lib/");
        job.depend(job.kafka(), Scope.PROVIDED)
                .table("'connector'='kafka'")
                .check()
                .isClean();
        job = new Job(job.folder).release(11);
        job.bundle(job.kafka()).check().has("error connector-mixed " + KAFKA).says("Dockerfile:3");
    }

    @Test
    void anotherVersionInLibShadowsTheBundledOne() {
        job.bundle(sqlJar());
        image("ADD --chmod=644 " + URL + " lib/");
        job.check().isClean();
        image("ADD --chmod=644 " + URL.replace("3.3.0", "3.4.0") + " lib/");
        job.check().has("error cluster-shadowing org.apache.flink:flink-sql-connector-kafka");
    }

    @Test
    void onlyAJarNamedLikeAConnectorMayHoldOne() {
        job.table("'connector'='kafka'");
        image(
                "ADD --chmod=644 https://r.example/mysql-connector-j-9.0.0.jar https://r.example/flink-metrics-x-1.20.1.jar lib/");
        job.check().has(NO_KAFKA);
        image("ADD --chmod=644 https://r.example/acme-connectors-1.0.jar lib/");
        job.check().has("warning factory-not-found kafka");
    }

    @Test
    void jarsThatCannotBeSeenMayHoldTheConnector() {
        image("COPY downloaded/*.jar lib/");
        job.depend(job.kafka(), Scope.PROVIDED).table("'connector'='kafka', 'format'='avro'");
        job.check().isClean().says("Dockerfile:3", "may be in them");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "COPY jars usrlib/",
                "COPY jars /jars\nENV FLINK_PROPERTIES='pipeline.jars: file:///jars/" + SQL_JAR + "'",
                "COPY jars /jars\nCMD flink run -C file:///jars/" + SQL_JAR + " usrlib/job.jar"
            })
    void jarsBesideTheJobAreOnItsClassPath(String lines) {
        write("jars/" + SQL_JAR, sqlJar());
        image("COPY jars /jars");
        job.table("'connector'='kafka'").check().has(NO_KAFKA);
        image(lines);
        job.check().isClean();
        job.depend(job.kafka(), Scope.PROVIDED).check().isClean();
    }

    @Test
    void sqlAddsAJar() {
        write("jars/" + SQL_JAR, sqlJar());
        String table = "tables.executeSql(\"CREATE TABLE t (id INT) WITH ('connector'='kafka')\"); tables.from(\"t\");";
        job.main(table).check().has(NO_KAFKA);
        job.main("tables.executeSql(\"ADD JAR 'jars/" + SQL_JAR + "'\");" + table);
        job.check().isClean().doesNotSay("Only the name");
        job.main("tables.executeSql(\"ADD JAR 's3://bucket/" + SQL_JAR + "'\");" + table);
        job.check().isClean().says("Only the name");
    }

    @Test
    void libSeesTheJobOnYarn() {
        Lib client = job.lib("x:client:1.0").classes("package x; public class Client {}");
        Lib connector = job.lib("y:connector:1.0")
                .classes(
                        List.of(client),
                        "package y; public class Source { public static void open() { new x.Client(); } }");
        job.depend(connector, Scope.PROVIDED)
                .bundle(client)
                .onCluster(connector)
                .main("y.Source.open();");
        assertThat(job.check().result.failures()).hasSize(1);
        job.settings.flinkConfiguration(List.of("execution.target=yarn-application"));
        job.check().isClean();
    }

    @Test
    void aFlinkHomeHasUsrlibAndSettings() {
        job.onCluster().table("'connector'='kafka'").check().has(NO_KAFKA);
        write("usrlib/" + SQL_JAR, sqlJar());
        job.check().isClean();
        file("conf/config.yaml", "execution:\n  checkpointing:\n    dir: s3://bucket");
        job.check().has("warning filesystem-plugin s3").says("conf/config.yaml:3");
    }

    @Test
    void checkpointsNeedAPluginInTheImage() {
        job.settings.flinkConfiguration(List.of("state.checkpoints.dir=s3://bucket"));
        job.check().isClean();
        image("");
        job.check().has("error filesystem-plugin s3");
        image("RUN mkdir plugins/s3 && cp opt/flink-s3-*.jar plugins/s3");
        job.check().isClean();
    }

    @Test
    void aScriptInTheImageIsRead() {
        file("sql/a.sql", "CREATE TABLE t (id INT) WITH ('connector'='kafka'); SELECT * FROM t;");
        image("COPY sql /sql");
        job.check().isClean();
        job.main("tables.executeSql(args[0]);").check().has(NO_KAFKA).says("sql/a.sql:1");
    }

    @Test
    void theNamedClassOverrulesTheManifest() {
        job.editJar(entries -> entries.put("META-INF/MANIFEST.MF", "Main-Class: com.acme.Old\n".getBytes(UTF_8)));
        job.check().has("error main-class com.acme.Old").says("set mainClass to com.acme.Job");
        resource("job.yaml", "    entryClass: com.acme.Job");
        job.check().isClean();
        resource("job.yaml", "    entryClass: com.acme.Jbo");
        job.check().has("error main-class com.acme.Jbo").says("job.yaml:6");
        job.settings.mainClass("com.acme.Job");
        job.check().isClean();
    }

    @Test
    void theWalkStartsAtTheNamedClass() {
        job.table("'connector'='kafka'")
                .source("package com.acme; public class B { public static void main(String[] a) {} }");
        job.settings.mainClass("com.acme.B");
        job.check().isClean();
        job.settings.mainClass("com.acme.Job");
        job.check().has(NO_KAFKA);
    }

    @Test
    void eachDeploymentIsJudgedAndAFindingIsToldOnce() {
        job.table("'connector'='kafka'");
        image("ADD --chmod=644 " + URL + " lib/");
        resource("dev.yaml", "");
        resource("prod.yaml", "    entryClass: com.acme.Job");
        job.check().has(NO_KAFKA).says("Deployments:\n  dev.yaml\n  prod.yaml");
    }

    @Test
    void parentFirstLetsLibWin() {
        Lib newer = job.lib("x:util:2.0").classes("package x; public class U { public static void added() {} }");
        write("util-1.0.jar", job.lib("x:util:1.0").classes("package x; public class U {}"));
        image("COPY util-1.0.jar lib/");
        job.bundle(newer).main("x.U.added();").check().isClean();
        job.settings.flinkConfiguration(List.of("classloader.parent-first-patterns.additional: x."));
        assertThat(job.check().result.failures()).hasSize(1);
    }

    @Test
    void aJarOnTheJobManagerAloneIsDrift() {
        String compose = """
                services:
                  jobmanager: {image: "flink:1.20", volumes: ["./target/job.jar:/job.jar", "./%s:/opt/flink/lib/k.jar"]}
                  taskmanager: {image: "flink:1.20", volumes: ["./%s:/opt/flink/lib/k.jar"]}
                """;
        file("compose.yaml", compose.formatted(SQL_JAR, SQL_JAR));
        job.table("'connector'='kafka'").check().isClean();
        file("compose.yaml", compose.formatted(SQL_JAR, SQL_JAR.replace("3.3.0", "3.4.0")));
        job.check()
                .has("error lib-drift org.apache.flink:flink-sql-connector-kafka")
                .says("taskmanager: ");
    }

    @Test
    void anInitContainerThatFillsLibIsAWarning() {
        String pod = """
                  podTemplate:
                    spec:
                      initContainers:
                        - {name: fetch, command: [wget, -P, /out, "%s"], volumeMounts: [{name: v, mountPath: /out}]}
                      containers:
                        - {name: flink-main-container, volumeMounts: [{name: v, mountPath: /opt/flink/%s}]}
                """;
        resource("job.yaml", pod.formatted(URL, "lib/extra"));
        job.table("'connector'='kafka'").check().has("warning lib-drift fetch");
        resource("job.yaml", pod.formatted(URL, "usrlib"));
        job.check().isClean();
    }

    @Test
    void aPathWithBracketsIsTakenByItsName() {
        file("sql [v2]/a[1].sql", "CREATE TABLE t (id INT) WITH ('connector'='kafka'); SELECT * FROM t;");
        for (String pattern : List.of("sql [v2]/a[1].sql", "sql [v2]", "sql [v2]/*.sql")) {
            job.settings.sqlFiles(List.of(pattern));
            job.check().has(NO_KAFKA);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"r.example/base/flink-platform:7", "r.example/flink:1.20-r3"})
    void anImageOfOnesOwnProvesNoErrorUntilItIsDescribed(String base) {
        file("Dockerfile", "FROM " + base + "\nCOPY target/job.jar /opt/flink/usrlib/");
        job.table("'connector'='kafka'")
                .check()
                .isClean()
                .is(Verdict.INCOMPLETE)
                .says("what the image " + base + " holds", "clusterImage");
        job.settings.clusterProvides(List.of("org.apache.flink:flink-connector-jdbc"));
        job.check().has(NO_KAFKA);
    }

    @Test
    void imagesTellsWhichDockerfileBuildsABase() {
        file("Dockerfile", "FROM r.example/base:7\nCOPY target/job.jar /opt/flink/usrlib/");
        file("base/Dockerfile", "FROM flink:1.20.1\nCOPY jars lib/");
        write("base/jars/" + SQL_JAR, sqlJar());
        job.settings.images(List.of("r.example/base=base/Dockerfile"));
        job.table("'connector'='kafka'").check().isClean().is(Verdict.OK);
        job.table("'connector'='jdbc'").check().has("error factory-not-found jdbc");
        file("base/Dockerfile", "FROM r.example/base:6");
        assertThatThrownBy(job::check)
                .hasMessageContaining("base/Dockerfile, which cannot be read: it is built from itself");
    }

    @Test
    void imagesTellsWhichFlinkHomeAResourceRuns() {
        job.libFolder("home/lib");
        file("job.yaml", "kind: FlinkDeployment\nspec: {image: 'r.example/base:7', job: {jarURI: 's3://a/job.jar'}}");
        job.settings.images(List.of("r.example/*=home"));
        job.table("'connector'='kafka'").check().has(NO_KAFKA).says("the lib/ of home");
    }

    @Test
    void anUnknownCommandThatCannotTouchLibLeavesAMissingConnectorAnError() {
        image("RUN frobnicate conf/config.yaml /var/cache");
        job.table("'connector'='kafka'").check().has(NO_KAFKA);
        image("RUN frobnicate lib");
        job.check().isClean().is(Verdict.INCOMPLETE).says("Dockerfile:3", "lib/, because of the command frobnicate");
    }

    @Test
    void aJobThatPlainJavaStartsMayBundleFlink() {
        job.bundle(job.lib("org.apache.flink:flink-table-planner_2.12:1.20.1")
                .factory("org.apache.flink.table.planner.delegation.DefaultPlannerFactory", "default"));
        assertThat(job.table("'connector'='datagen'").check().result.failures()).hasSize(1);
        file("run.sh", "exec java -jar /job.jar");
        file("Dockerfile", "FROM eclipse-temurin:17\nCOPY target/job.jar run.sh /\nCMD sh /run.sh");
        job.check().isClean().is(Verdict.INCOMPLETE).says("run.sh:1", "plain java");
    }

    @Test
    void theOlderFlinkIsNotAdvisedFirst() {
        file("Dockerfile", "FROM flink:1.19.1\nCOPY target/job.jar usrlib/");
        assertThat(job.check().result.failures().get(0).fix.get(0)).startsWith("move the cluster to 1.20");
        file("Dockerfile", "FROM flink:2.0.0\nCOPY target/job.jar usrlib/");
        assertThat(job.check().result.failures().get(0).fix.get(0)).startsWith("build against Flink 2.0.0");
    }

    @Test
    void hdfsNeedsHadoopOnTheClusterAndSavepointsMayNeverBeTaken() {
        image("ENV FLINK_PROPERTIES='state.savepoints.dir: s3://a'");
        job.check().has("warning filesystem-plugin s3");
        image("ENV FLINK_PROPERTIES='state.checkpoints.dir: hdfs://a'");
        job.check().has("error filesystem-plugin hdfs").says("HADOOP_CLASSPATH");
        image("ENV FLINK_PROPERTIES='state.checkpoints.dir: hdfs://a' HADOOP_CLASSPATH=/opt/hadoop/*");
        job.check().isClean().is(Verdict.OK);
        image("ENV FLINK_PROPERTIES='state.checkpoints.dir: s3a://a' HADOOP_CLASSPATH=/opt/hadoop/*");
        job.check().isClean().is(Verdict.INCOMPLETE);
    }

    @Test
    void aDistributionOnABareSystemIsAStockFlink() {
        file("Dockerfile", """
        FROM eclipse-temurin:17-jre
        RUN curl -s https://r.example/flink-1.20.1-bin-scala_2.12.tgz | tar xz -C /opt
        COPY target/job.jar /opt/flink-1.20.1/usrlib/
        """);
        job.table("'connector'='kafka'").check().has(NO_KAFKA).doesNotSay("what the image");
    }

    @Test
    void javaThatIsCopiedOverTheImagesIsNotTakenForEleven() {
        image("COPY --from=r.example/jdk:3 $JAVA_HOME $JAVA_HOME");
        job.release(17).check().isClean().says("the Java of the image").doesNotSay("may be in them");
    }

    @Test
    void anOrderOfLoadingThatSedWritesIsANotice() {
        image("RUN sed -i 's/8081/8082/' conf/config.yaml");
        job.check().isClean().doesNotSay("resolve-order");
        image("RUN sed -i 's/child-first/parent-first/' conf/config.yaml");
        job.check().isClean().says("Not checked: conf/, because of the command sed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"opt/", "plugins/kafka/"})
    void aConnectorInTheWrongFolderIsNamed(String folder) {
        image("ADD --chmod=644 " + URL + " " + folder);
        job.table("'connector'='kafka'").check().has(NO_KAFKA).says("is put into /opt/flink/" + folder);
        job.table("'connector'='jdbc'").check().doesNotSay("is put into");
    }

    @Test
    void aJarNamedForOneConnectorHoldsNoOtherWellKnownOne() {
        image("ADD --chmod=644 https://r.example/flink-connector-redis-1.4.jar lib/");
        job.table("'connector'='kafka'").check().has(NO_KAFKA);
        job.table("'connector'='redis-stream'").check().has("warning factory-not-found redis-stream");
    }

    @Test
    void aThinJarThatIsKnownByNameNeedsItsClientInLib() {
        String thin = "ADD --chmod=644 " + URL.replace("-sql-", "-") + " lib/";
        image(thin);
        job.check().isClean();
        job.table("'connector'='kafka'").check().has("error linkage " + KAFKA).says("kafka-clients", "Dockerfile:3");
        image(thin + "\nADD --chmod=644 https://r.example/platform-1.0.jar lib/");
        job.check().has("warning linkage " + KAFKA);
        image(thin + "\nADD --chmod=644 https://r.example/kafka-clients-3.4.0.jar lib/");
        job.check().isClean();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/opt/flink/sql/a/a.sql",
                "--script=file:///opt/flink/sql/a/a.sql",
                "./sql/a/a.sql",
                "a.sql",
                "sql/a/"
            })
    void onlyTheScriptThatTheArgumentsNameIsRead(String argument) {
        file("sql/a/a.sql", "CREATE TABLE t (id INT) WITH ('connector'='kafka'); SELECT * FROM t;");
        file("sql/b/ba.sql", "CREATE TABLE t (id INT) WITH ('connector'='jdbc'); SELECT * FROM t;");
        image("COPY sql sql\nCMD standalone-job " + argument);
        job.main("tables.executeSql(args[0]);").check().has(NO_KAFKA);
    }

    @Test
    void theOperatorPassesEnvironmentOnFromTheSettings() {
        String settings = "  flinkConfiguration:\n    state.checkpoints.dir: gs://bucket\n";
        resource("job.yaml", settings);
        job.check().has("error filesystem-plugin gs");
        String plugin = "    containerized.%s.env.ENABLE_BUILT_IN_PLUGINS: flink-gs-fs-hadoop-1.20.1.jar\n";
        resource("job.yaml", settings + plugin.formatted("master") + plugin.formatted("taskmanager"));
        job.check().isClean();
    }

    @Test
    void aPlannerFromOptTakesTheLoadersLocation() {
        String copy = "RUN cp opt/flink-table-planner_2.12-*.jar lib/";
        image(copy);
        job.check().isClean();
        job.table("'connector'='datagen'")
                .check()
                .has("error factory-ambiguous default")
                .says("Dockerfile:3");
        image(copy + " && mv lib/flink-table-planner-loader-1.20.1.jar opt/");
        job.check().isClean();
        image(copy + " && if [ -d opt ]; then mv lib/flink-table-planner-loader-1.20.1.jar opt/; fi");
        job.check().isClean().is(Verdict.INCOMPLETE);
    }

    @Test
    void aProvidedLibraryMayBeAmongJarsThatAreNotSeen() {
        image("COPY util-*.jar lib/");
        job.depend(job.lib("x:util:1.0").classes("package x; public class U {}"), Scope.PROVIDED)
                .main("new x.U();")
                .check()
                .isClean()
                .is(Verdict.INCOMPLETE);
    }

    @Test
    void onYarnTheJobsJarHidesFlinksLibraries() {
        job.bundle(job.lib("commons-cli:commons-cli:1.0")
                .classes("package org.apache.commons.cli; public class Option {}"));
        job.check().isClean();
        job.settings.flinkConfiguration(List.of("execution.target=yarn-application"));
        job.check()
                .has("error linkage commons-cli:commons-cli")
                .says("before flink-dist", "bundle commons-cli:commons-cli:1.5.0");
        job.settings.flinkConfiguration(List.of("yarn.classpath.include-user-jar=LAST"));
        job.check().isClean();
    }
}
