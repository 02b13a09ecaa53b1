package io.github.flinkpackaging.goals.fix;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.flinkpackaging.goals.fix.pom.FakeModule;
import io.github.flinkpackaging.goals.fix.pom.ModuleModel;
import io.github.flinkpackaging.goals.fix.pom.PomDraft;
import io.github.flinkpackaging.goals.fix.pom.UneditableException;
import io.github.flinkpackaging.model.build.Dependency;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import io.github.flinkpackaging.rules.fix.Edit;
import io.github.flinkpackaging.rules.fix.Fix;
import io.github.flinkpackaging.testing.JobFixture;
import io.github.flinkpackaging.testing.Lib;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each module's findings and dependencies are a function of the one version that its poms give {@code a:b}. */
class FixerTest extends JobFixture {
    private static final String MANAGED =
            "<project><dependencyManagement><dependencies><dependency><groupId>a</groupId><artifactId>b</artifactId><version>1</version></dependency></dependencies></dependencyManagement></project>";

    private final PomDraft draft = new PomDraft();
    private final List<StatedModule> build = new ArrayList<>();
    private final Map<String, Lib> libraries = new HashMap<>();
    private Path parent;
    private String parameterAfterwards = "String";

    @BeforeEach
    void writeParent() {
        parent = file("pom.xml", MANAGED);
    }

    @Test
    void whatAFixBringsToLightIsFixedToo() throws IOException {
        FixOutcome outcome = fix(module("orders", Map.of("1", error("first", "2"), "2", error("second", "3"))));
        assertThat(outcome.appliedFixes)
                .extracting(applied -> applied.finding.subject)
                .containsExactly("first", "second");
        assertThat(outcome.left).isEmpty();
        assertThat(versions()).isEqualTo(Map.of(parent, "3"));
    }

    @Test
    void aFixThatLeadsToADeadEndIsTakenBack() throws IOException {
        FixOutcome outcome = fix(module("orders", Map.of("1", error("first", "2"), "2", error("second"))));
        assertThat(outcome.left.values()).containsExactly("its fix would lead to linkage: second");
        assertThat(versions()).isEmpty();
    }

    @Test
    void fixesThatUndoEachOtherEnd() throws IOException {
        FixOutcome outcome = fix(module("orders", Map.of("1", error("first", "2"), "2", error("second", "1"))));
        assertThat(outcome.left).hasSize(1);
        assertThat(versions()).isEmpty();
    }

    @Test
    void theNextAlternativeIsTriedWhereAVersionDoesNotResolve() throws IOException {
        fix(module("orders", Map.of("1", error("first", "unreleased", "2"))));
        assertThat(versions()).isEqualTo(Map.of(parent, "2"));
    }

    @Test
    void aWarningWaitsForTheErrors() throws IOException {
        List<Finding> both =
                List.of(error("typo").get(0), error("size", "2").get(0).as(Severity.WARNING));
        assertThat(fix(module("orders", Map.of("1", both))).left.values())
                .hasSize(2)
                .last()
                .asString()
                .contains("waits");
        assertThat(versions()).isEmpty();
    }

    @Test
    void noVersionIsChosenWhileTheJobsFlinkIsInDispute() throws IOException {
        Finding dispute = Finding.of(RuleId.FLINK_VERSION, Severity.ERROR, "flink")
                .byHand("decide")
                .build();
        FixOutcome outcome =
                fix(module("orders", Map.of("1", List.of(error("first", "2").get(0), dispute), "2", List.of(dispute))));
        assertThat(outcome.left.values()).hasSize(2).first().asString().contains("flink-version");
        assertThat(versions()).isEmpty();
    }

    @Test
    void aSharedEditThatBreaksAnotherJobIsMadeInTheModule() throws IOException {
        module("reports", Map.of("2", error("theirs")));
        StatedModule orders = module("orders", Map.of("1", error("first", "2")));
        assertThat(fix(orders).appliedFixes.get(0).detour).contains("reports", "theirs");
        assertThat(versions()).isEqualTo(Map.of(orders.model().pom(), "2"));
    }

    @Test
    void aSharedEditThatAnotherJobSurvivesIsShared() throws IOException {
        module("reports", Map.of());
        fix(module("orders", Map.of("1", error("first", "2"))));
        assertThat(versions()).isEqualTo(Map.of(parent, "2"));
    }

    @Test
    void aModuleThatCannotBeCheckedKeepsItsVersions() throws IOException {
        module("service", Map.of()).isJob = false;
        StatedModule orders = module("orders", Map.of("1", error("first", "2")));
        fix(orders);
        assertThat(versions()).containsOnlyKeys(orders.model().pom());
    }

    @Test
    void aFixThatTakesAClassFromTheCompilerIsNotMade() throws IOException {
        job.compiledAgainst(library("1")).members("a.Only1 field;").build();
        assertThat(fix(module("orders", Map.of("1", error("first", "2")))).left.values())
                .containsExactly("orders would no longer compile, as it uses a.Only1");
        assertThat(versions()).isEmpty();
    }

    @Test
    void aFixThatTakesAConstructorFromAClassWithoutSourceIsNotMade() throws IOException {
        job.compiledAgainst(library("1"))
                .members("Object unreached() { return new a.Shared(1); }")
                .build();
        assertThat(fix(module("orders", Map.of("1", error("first", "2")))).left.values())
                .singleElement()
                .asString()
                .contains("would no longer compile, as it uses a.Shared");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "import a.Only1; class Any {}",
                "class Any { Object unreached = new a.Shared(1); }",
                "class Any { Generated other; Object unreached = new a.Shared(1); }"
            })
    void aFixThatTheCompilerRejectsIsNotMade(String source) throws IOException {
        file("src/Any.java", source);
        assertThat(fix(module("orders", Map.of("1", error("first", "2")))).left.values())
                .containsExactly("orders would no longer compile, at Any.java:1");
        assertThat(versions()).isEmpty();
    }

    @Test
    void aChangedSignatureThatStillCompilesIsNoObstacle() throws IOException {
        parameterAfterwards = "long";
        file("src/Any.java", "class Any { Object unreached = new a.Shared(1); }");
        job.compiledAgainst(library("1"))
                .members("Object unreached = new a.Shared(1);")
                .build();
        assertThat(fix(module("orders", Map.of("1", error("first", "2")))).left).isEmpty();
    }

    @Test
    void aModuleOfAnInactiveProfileKeepsItsParent() throws IOException {
        file(
                "pom.xml",
                MANAGED.replace(
                        "<project>",
                        "<project><profiles><profile><modules><module>tools</module></modules></profile></profiles>"));
        file("tools/pom.xml", "<project/>");
        StatedModule orders = module("orders", Map.of("1", error("first", "2")));
        assertThat(fix(orders).appliedFixes.get(0).detour).contains("tools");
        assertThat(versions()).containsOnlyKeys(orders.model().pom());
    }

    @Test
    void anErrorIsFixedThoughAWarningComesOfIt() throws IOException {
        List<Finding> unlikely = List.of(error("unlikely").get(0).as(Severity.WARNING));
        FixOutcome outcome = fix(module("orders", Map.of("1", error("first", "2"), "2", unlikely)));
        assertThat(outcome.left.keySet()).isEqualTo(Set.copyOf(unlikely));
        assertThat(versions()).isEqualTo(Map.of(parent, "2"));
    }

    @Test
    void aFixThatLeavesNoWarningIsPreferred() throws IOException {
        List<Finding> unlikely = List.of(error("unlikely").get(0).as(Severity.WARNING));
        assertThat(fix(module("orders", Map.of("1", error("first", "2", "3"), "2", unlikely))).left)
                .isEmpty();
        assertThat(versions()).isEqualTo(Map.of(parent, "3"));
    }

    private FixOutcome fix(StatedModule module) throws IOException {
        return new Fixer(build, draft).fix(module);
    }

    private StatedModule module(String name, Map<String, List<Finding>> findingsByVersion) {
        StatedModule module = new StatedModule(name, findingsByVersion);
        build.add(module);
        return module;
    }

    /** One with a sure fix for each of some versions. */
    private static List<Finding> error(String subject, String... versions) {
        Finding.Builder finding = Finding.of(RuleId.LINKAGE, Severity.ERROR, subject);
        for (String version : versions) {
            finding.fix(
                    Fix.sure(new Edit.SetVersion(FakeModule.dependency(Scope.COMPILE, "top:top:1", "a:b:1"), version)));
        }
        return List.of(finding.build());
    }

    private Lib library(String version) {
        return libraries.computeIfAbsent(
                version,
                first -> job.lib("a:b:" + version)
                        .classes(
                                "package a; public class Only" + version + " {}",
                                "package a; public class Shared { public Shared(%s size) {} }"
                                        .formatted(version.equals("1") ? "int" : parameterAfterwards)));
    }

    private Map<Path, String> versions() {
        return draft.state().entrySet().stream()
                .collect(Collectors.toMap(Map.Entry::getKey, pom -> versionIn(pom.getValue())));
    }

    private static String versionIn(byte[] pom) {
        return new String(pom, UTF_8).replaceAll(".*<version>|</version>.*", "");
    }

    private final class StatedModule implements BuildModule {
        private final String name;
        private final Map<String, List<Finding>> findingsByVersion;
        private final FakeModule model;
        private boolean isJob = true;

        StatedModule(String name, Map<String, List<Finding>> findingsByVersion) {
            this.name = name;
            this.findingsByVersion = findingsByVersion;
            this.model = new FakeModule(file(name + "/pom.xml", "<project></project>"), parent);
        }

        @Override
        public String name() {
            return name;
        }

        @Override
        public ModuleModel model() {
            return model;
        }

        @Override
        public List<SourceSet> sourceSets() {
            return List.of(new SourceSet(
                    List.of(job.folder.resolve("src")),
                    List.of(job.folder.resolve("target/classes")),
                    EnumSet.allOf(Scope.class),
                    UTF_8));
        }

        @Override
        public boolean isJob() {
            return isJob;
        }

        @Override
        public List<Finding> findings() {
            return findingsByVersion.getOrDefault("1", List.of());
        }

        @Override
        public Preview preview(Map<Path, byte[]> poms) {
            String version =
                    versionIn(poms.getOrDefault(model.pom(), poms.getOrDefault(parent, MANAGED.getBytes(UTF_8))));
            if (version.equals("unreleased")) {
                throw new UneditableException("it does not resolve");
            }
            Dependency.Declaration nowhere = new Dependency.Declaration(null, null, List.of());
            Lib library = library(version);
            return new Preview(
                    List.of(new Dependency(
                            library.coordinates, Scope.COMPILE, library.jar(), List.of(), false, nowhere)),
                    findingsByVersion.getOrDefault(version, List.of()));
        }
    }
}
