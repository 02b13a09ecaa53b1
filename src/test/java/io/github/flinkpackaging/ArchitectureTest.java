package io.github.flinkpackaging;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import io.github.flinkpackaging.findings.RuleId;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArchitectureTest {
    private static final String ROOT = "io.github.flinkpackaging.";
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("io.github.flinkpackaging");

    @Test
    void packagesFormNoCycle() {
        slices().matching(ROOT + "(*)..").should().beFreeOfCycles().check(PRODUCT);
    }

    @ParameterizedTest
    @CsvSource({
        "org.apache.maven.., maven",
        "org.eclipse.aether.., maven",
        "org.objectweb.asm.., bytecode",
        "org.apache.commons.compress.., archive",
        "org.yaml.., deployment",
        "eu.maveniverse.domtrip.., pom",
        "org.apache.flink.., probe",
        "picocli.., cli"
    })
    void eachLibraryHasOneImporter(String library, String importer) {
        noClasses()
                .that()
                .resideOutsideOfPackage(ROOT + importer + "..")
                .should()
                .dependOnClassesThat(JavaClass.Predicates.resideInAPackage(library)
                        .and(DescribedPredicate.not(JavaClass.Predicates.simpleName("ComparableVersion"))))
                .check(PRODUCT);
    }

    @ParameterizedTest
    @CsvSource({
        "inventory, discovery tables linkage scan diagnosis fix findings rules check report",
        "discovery, tables linkage scan diagnosis fix findings rules check report",
        "tables, linkage scan diagnosis fix findings rules check report",
        "linkage, tables scan diagnosis fix findings rules check report",
        "scan, diagnosis fix findings rules check report",
        "snapshot, inventory discovery tables linkage scan classpath bytecode diagnosis",
        "diagnosis, inventory discovery tables linkage scan classpath bytecode sql fix findings rules check report",
        "rules, inventory discovery tables linkage scan classpath bytecode sql check report",
        "fix, diagnosis findings rules check report pom",
        "pom, diagnosis findings rules check report",
        "upgrade, diagnosis fix findings rules check report",
        "explain, diagnosis fix findings rules check report",
        "report, inventory discovery tables linkage scan rules"
    })
    void dataFlowsOneWay(String from, String forbidden) {
        String[] packages =
                Arrays.stream(forbidden.split(" ", -1)).map(name -> ROOT + name).toArray(String[]::new);
        noClasses()
                .that()
                .resideInAPackage(ROOT + from + "..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(packages)
                .check(PRODUCT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"diagnosis", "rules"})
    void judgingDoesNoIo(String judge) {
        noClasses()
                .that()
                .resideInAPackage(ROOT + judge + "..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.io..", "java.nio..", "java.util.zip..")
                .check(PRODUCT);
    }

    @Test
    void theProbeNeedsNothingElseOfThePlugin() {
        noClasses()
                .that()
                .resideInAPackage(ROOT + "probe")
                .should()
                .dependOnClassesThat()
                .resideOutsideOfPackages(ROOT + "probe", "java..", "org.apache.flink..", "org.jspecify..")
                .check(PRODUCT);
    }

    @Test
    void everyRuleHasATestAndASectionOfTheDocs() throws IOException {
        String docs = Files.readString(Path.of("docs/rules.md"));
        for (RuleId rule : RuleId.configurable()) {
            String name = Arrays.stream(rule.id().split("-", -1))
                    .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
                    .collect(Collectors.joining());
            assertThat(docs).contains("\n## " + rule.id() + "\n");
            assertThat(Path.of("src/test/java/io/github/flinkpackaging/rules", name + "Test.java"))
                    .content()
                    .contains(" " + rule.id() + " ");
        }
    }
}
