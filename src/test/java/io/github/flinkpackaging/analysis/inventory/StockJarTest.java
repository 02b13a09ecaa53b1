package io.github.flinkpackaging.analysis.inventory;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.flinkpackaging.analysis.classpath.ClassSource;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.flink.StockDistribution;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.read.archive.ArchiveIndex;
import io.github.flinkpackaging.read.archive.JarArchive;
import io.github.flinkpackaging.read.bytecode.ClassMember;
import io.github.flinkpackaging.read.bytecode.ClassOutline;
import io.github.flinkpackaging.read.bytecode.MalformedClassException;
import io.github.flinkpackaging.rules.finding.Severity;
import io.github.flinkpackaging.testing.Flink;
import io.github.flinkpackaging.testing.JobFixture;
import io.github.flinkpackaging.testing.Lib;
import io.github.flinkpackaging.testing.Outcome;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StockJarTest extends JobFixture {
    private static final int LINKING_FLAGS =
            Modifier.PUBLIC | Modifier.PROTECTED | Modifier.STATIC | Modifier.FINAL | Modifier.ABSTRACT;

    /** Holds the recorder, the data and the reader to Flink's own jars. */
    @Test
    void publicClassesDeclareWhatTheRealOnesDo() throws IOException, MalformedClassException {
        StockDistribution stock = new StockDistribution(FlinkVersion.parse(Flink.VERSION));
        ClassSource dist = new ClassSource(
                new StockJar(stock, new Coordinates(FlinkModule.GROUP, "flink-dist", Flink.VERSION)), true);
        Path core = Flink.JARS.stream()
                .filter(jar -> Flink.artifactOf(jar).equals("flink-core"))
                .findFirst()
                .orElseThrow();
        try (JarArchive jar = JarArchive.open(core, "flink-core")) {
            ClassSource real = new ClassSource(jar, true);
            List<String> entries = new ArrayList<>();
            jar.forEachName(entries::add);
            List<String> names = entries.stream()
                    .map(ArchiveIndex::className)
                    .filter(Objects::nonNull)
                    .toList();
            assertThat(names).hasSizeGreaterThan(500).allMatch(dist::has);
            for (String name : names) {
                if (real.read(name, 11).isPublic()) {
                    assertThat(outline(dist.read(name, 11))).as(name).isEqualTo(outline(real.read(name, 11)));
                }
            }
        }
    }

    private static Set<String> outline(ClassOutline type) {
        Set<String> outline = new TreeSet<>(Set.of(type.supertypes + " " + (type.access & LINKING_FLAGS)));
        type.members().stream()
                .filter(ClassMember::isVisibleToSubclasses)
                .forEach(member -> outline.add(member.signature + " " + (member.access & LINKING_FLAGS)));
        return outline;
    }

    @Test
    void jarsAreInTheOrderOfFlinksScripts() {
        assertThat(job.check().snapshot().components.stream()
                        .filter(component -> component.onCluster)
                        .map(component -> component.coordinates.artifact))
                .startsWith("flink-cep")
                .endsWith("log4j-slf4j-impl", "flink-dist");
    }

    @ParameterizedTest
    @CsvSource({"1.14, 0", "1.20.1, 0", "2.0, 1", "2.3, 1", "2.9, 1"})
    void removedClassIsMissedWithNoPomAndNoLib(String version, int errors) {
        job.settings.flinkVersion(version);
        Outcome outcome = job.main("org.apache.flink.api.common.time.Time.seconds(1);")
                .withoutPom()
                .check();
        assertThat(outcome.result.findings())
                .filteredOn(finding -> finding.severity == Severity.ERROR)
                .hasSize(errors);
    }

    @ParameterizedTest
    @CsvSource({"1.20.1, true", "1.20.9, false"})
    void projectsOwnModuleSpeaksForAReleaseThatIsNotRecorded(String version, boolean fails) {
        job.settings.flinkVersion(version);
        Lib newer = job.lib("org.apache.flink:flink-cep:" + version)
                .classes("package org.apache.flink.cep; public class CEP { public static void added() {} }");
        Outcome outcome = job.depend(newer, Scope.PROVIDED)
                .main("org.apache.flink.cep.CEP.added();")
                .check();
        assertThat(outcome.result.findings().stream().anyMatch(finding -> finding.severity == Severity.ERROR))
                .isEqualTo(fails);
    }
}
