package io.github.flinkpackaging.rules.fix;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.build.BuildTool;
import io.github.flinkpackaging.model.build.Dependency;
import io.github.flinkpackaging.model.build.Packaging;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.model.build.ShadeSetup;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Advice names the place where following it takes effect. */
class AdviceTest {
    private static final SourceLocation OWN = SourceLocation.inFile("pom.xml", 3);
    private static final SourceLocation PARENT = SourceLocation.inFile("../pom.xml", 7);
    private static final SourceLocation PUBLISHED = SourceLocation.inFile("com.acme:parent:1", 9);
    private static final List<Coordinates> LIBRARY = List.of(new Coordinates("com.acme", "library", "1"));

    @Test
    void aManagedScopeIsChangedInManagement() {
        assertThat(words(new Edit.SetScope(
                        dependency(
                                List.of(), new Dependency.Declaration(OWN, OWN, List.of(), PARENT, null, null, null)),
                        Scope.COMPILE)))
                .isEqualTo("change the scope of b to compile (../pom.xml:7).");
    }

    @Test
    void aScopeThatIsManagedOutsideIsOverridden() {
        assertThat(words(new Edit.SetScope(
                        dependency(
                                List.of(),
                                new Dependency.Declaration(OWN, OWN, List.of(), PUBLISHED, null, null, null)),
                        Scope.COMPILE)))
                .isEqualTo("add <scope>compile</scope> to b (pom.xml:3).");
    }

    @Test
    void aLibrarysDependencyIsChangedInTheLibrary() {
        SourceLocation line = SourceLocation.inFile("../library/pom.xml", 5);
        Component brought = dependency(
                LIBRARY,
                new Dependency.Declaration(
                        OWN, null, List.of(), null, new Dependency.Declaration(line, line, List.of()), null, null));
        assertThat(words(new Edit.SetScope(brought, Scope.PROVIDED))).endsWith("to b (../library/pom.xml:5).");
        assertThat(words(new Edit.SetVersion(brought, "2"))).isEqualTo("set b to 2 (../library/pom.xml:5).");
    }

    @Test
    void aPublishedVersionIsOverridden() {
        assertThat(words(new Edit.SetVersion(
                        dependency(LIBRARY, new Dependency.Declaration(OWN, PUBLISHED, List.of())), "2")))
                .startsWith("set a:b to 2 in <dependencyManagement>");
    }

    @Test
    void theTransformerGoesToTheListThatPrevails() {
        assertThat(words(merging(Map.of("transformers", PARENT))))
                .startsWith("add to the <transformers> of maven-shade-plugin (../pom.xml:7)");
        assertThat(words(merging(Map.of(ShadeSetup.CONFIGURATION, PARENT))))
                .startsWith("add to the <configuration> of maven-shade-plugin (../pom.xml:7)");
        assertThat(words(merging(Map.of("transformers", PUBLISHED))))
                .contains("<id>fat</id>", "<transformers combine.children=\"append\">");
    }

    private static Edit merging(Map<String, SourceLocation> settings) {
        return Edit.mergingServices(new Packaging(
                Packaging.Tool.SHADE,
                OWN,
                Set.of(),
                List.of(),
                new ShadeSetup("fat", List.of(), List.of(), List.of(), List.of(), settings)));
    }

    private static Component dependency(List<Coordinates> via, Dependency.Declaration declaration) {
        return Component.dependency(
                new Dependency(
                        new Coordinates("a", "b", "1"), Scope.PROVIDED, Path.of("b.jar"), via, false, declaration),
                false,
                false,
                false);
    }

    private static String words(Edit edit) {
        return String.join("\n", Advice.lines(List.of(Fix.sure(edit)), BuildTool.MAVEN));
    }
}
