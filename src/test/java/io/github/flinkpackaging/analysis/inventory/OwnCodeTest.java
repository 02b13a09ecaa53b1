package io.github.flinkpackaging.analysis.inventory;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.testing.Jars;
import io.github.flinkpackaging.testing.JobFixture;
import io.github.flinkpackaging.testing.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which code is the job's, where no classes folder tells. */
class OwnCodeTest extends JobFixture {
    private static final String MANIFEST = "META-INF/MANIFEST.MF";
    private static final String NOT_FOUND = "error factory-not-found kafka";

    private static String ddlIn(String packageName) {
        return """
                package %s; public class Tables {
                public static void create(org.apache.flink.table.api.TableEnvironment tables) {
                tables.executeSql("CREATE TABLE t (id INT) WITH ('connector'='kafka')"); tables.from("t"); } }
                """.formatted(packageName);
    }

    private static void moveToTheEnd(Map<String, byte[]> entries, String prefix) {
        for (String name : List.copyOf(entries.keySet())) {
            if (name.startsWith(prefix)) {
                entries.put(name, entries.remove(name));
            }
        }
    }

    @Test
    void withNoMainClassTheJobIsNotTheFirstDependency() {
        job.bundle(job.lib("org.tool:tool:1")
                        .classes("package org.tool; public class Tool { public static void main(String[] a) {} }"))
                .source(ddlIn("com.acme"))
                .main("Tables.create(tables);")
                .withoutPom()
                .editJar(entries -> {
                    entries.remove(MANIFEST);
                    moveToTheEnd(entries, "com/acme/");
                });
        assertThat(job.check().has(NOT_FOUND).snapshot().job.entryPoint.candidates)
                .containsExactly("com.acme.Job");
        job.bundle(job.kafka()).check().isClean();
    }

    @ParameterizedTest
    @ValueSource(strings = {"com.acme.ddl", "com.ddl", "ddl"})
    void ddlInAnotherPackageIsRead(String packageName) {
        job.source(ddlIn(packageName))
                .main(packageName + ".Tables.create(tables);")
                .withoutPom();
        job.check().has(NOT_FOUND);
        job.bundle(job.kafka()).check().isClean();
    }

    @Test
    void thePomInTheJarMarksTheEndOfTheModule() {
        job.source(ddlIn("com.acme.ddl"))
                .main("tables.listTables();")
                .withoutPom()
                .editJar(entries -> entries.put("META-INF/maven/com.acme/job/pom.properties", new byte[0]));
        assertThat(job.check().used()).containsExactly("kafka");
        job.editJar(entries -> moveToTheEnd(entries, "com/acme/ddl/"));
        assertThat(job.check().isClean().used()).isEmpty();
    }

    @Test
    void jobInANestedJarIsRead() {
        job.source(ddlIn("com.acme"))
                .main("Tables.create(tables);")
                .withoutPom()
                .editJar(entries -> {
                    byte[] nested = Jars.bytes(entries);
                    entries.keySet().retainAll(Set.of(MANIFEST));
                    entries.put("lib/job.jar", nested);
                });
        job.check().has(NOT_FOUND);
        job.bundle(job.kafka()).check().isClean();
    }

    @Test
    void onceTheClassesFolderIsGoneTheModuleIsWhatNoDependencyHas() throws IOException {
        CheckRequest request = job.bundle(job.lib("org.other:other:1").classes(ddlIn("org.other")))
                .source(ddlIn("ddl").replace("kafka", "datagen"))
                .resource("sql/sink.sql", "CREATE TABLE s (id INT) WITH ('connector'='blackhole');")
                .main("tables.listTables();")
                .editJar(entries -> entries.remove(MANIFEST))
                .build();
        Files.move(request.project.classesFolder, job.folder.resolve("elsewhere"));
        assertThat(Outcome.of(request).isClean().used()).containsExactlyInAnyOrder("datagen", "blackhole");
    }
}
