package io.github.flinkpackaging;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import io.github.flinkpackaging.rules.finding.RuleId;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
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
    /** Each may use only those before it. */
    private static final List<String> LAYERS =
            List.of("model", "flink", "read", "analysis", "rules", "check", "report", "goals", "adapter");

    @Test
    void everyClassIsInALayerThatSaysWhatItIsFor() {
        noClasses().should().resideOutsideOfPackages(packages(LAYERS)).check(PRODUCT);
        assertThat(LAYERS)
                .allSatisfy(layer -> assertThat(
                                Path.of("src/main/java/io/github/flinkpackaging", layer, "package-info.java"))
                        .exists());
    }

    @Test
    void noLayerUsesALaterOne() {
        for (int i = 1; i < LAYERS.size(); i++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(packages(LAYERS.subList(0, i)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAPackage(ROOT + LAYERS.get(i) + "..")
                    .check(PRODUCT);
        }
    }

    @Test
    void packagesAndSubpackagesFormNoCycle() {
        slices().matching(ROOT + "(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void goalsDoNotUseEachOther() {
        slices().matching(ROOT + "goals.(*)..").should().notDependOnEachOther().check(PRODUCT);
    }

    @Test
    void noClassNameIsUsedTwice() {
        assertThat(PRODUCT.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.equals("package-info")))
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource({
        "org.apache.maven.., adapter.maven",
        "org.eclipse.aether.., adapter.maven",
        "org.objectweb.asm.., read.bytecode",
        "org.apache.commons.compress.., read.archive",
        "org.yaml.., read.yaml",
        "org.apache.flink.., goals.smoke.probe",
        "picocli.., adapter.cli"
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
    @ValueSource(strings = {"analysis.facts", "rules", "report"})
    void whatComesAfterTheScansSeesOnlyTheirFacts(String later) {
        List<String> scans = List.of(
                "analysis.inventory",
                "analysis.classpath",
                "analysis.discovery",
                "analysis.tables",
                "analysis.linkage",
                "read.bytecode",
                "read.sql");
        noClasses()
                .that()
                .resideInAPackage(ROOT + later + "..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(packages(scans))
                .check(PRODUCT);
    }

    @Test
    void rulesReadNoFile() {
        noClasses()
                .that()
                .resideInAPackage(ROOT + "rules..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.io..", "java.nio..", "java.util.zip..")
                .check(PRODUCT);
    }

    @Test
    void theProbeNeedsNothingElseOfThePlugin() {
        noClasses()
                .that()
                .resideInAPackage(ROOT + "goals.smoke.probe")
                .should()
                .dependOnClassesThat()
                .resideOutsideOfPackages(ROOT + "goals.smoke.probe", "java..", "org.apache.flink..", "org.jspecify..")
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

    private static String[] packages(List<String> names) {
        return names.stream().map(name -> ROOT + name + "..").toArray(String[]::new);
    }
}
