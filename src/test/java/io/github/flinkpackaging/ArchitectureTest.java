package io.github.flinkpackaging;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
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
}
