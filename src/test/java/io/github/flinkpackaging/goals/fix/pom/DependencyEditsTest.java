package io.github.flinkpackaging.goals.fix.pom;

import static io.github.flinkpackaging.goals.fix.pom.FakeModule.coordinates;
import static io.github.flinkpackaging.goals.fix.pom.FakeModule.dependency;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.model.build.Dependency;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.rules.fix.Edit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DependencyEditsTest extends PomFixture {
    private static final String IMPORT = "<version>1</version><type>pom</type><scope>import</scope>";
    private static final String V1 = "<version>1</version>";
    private static final String V2 = "<version>2</version>";
    private static final String EXCLUSION =
            "<exclusions><exclusion><groupId>x</groupId><artifactId>y</artifactId></exclusion></exclusions>";
    private static final Component DIRECT = dependency(Scope.COMPILE, "a:b:1");
    private static final Component BROUGHT = dependency(Scope.COMPILE, "top:top:1", "a:b:1");
    private static final Component OF_LIBRARY = dependency(Scope.COMPILE, "acme:library:1", "a:b:1");

    @Test
    void aVersionIsSetAtTheEndOfItsProperties() throws IOException {
        write("parent", "<properties><v>${w}</v><w>1</w></properties>");
        write("job", declared(entry("a:b", "<version>${v}</version>")));
        apply(EditScope.BUILD, new Edit.SetVersion(DIRECT, "2"));
        assertOnly("parent", "<properties><v>${w}</v><w>2</w></properties>");
    }

    @Test
    void withinTheModuleAParentsPropertyIsOverridden() throws IOException {
        write("parent", "<properties><v>1</v></properties>" + managed(entry("a:b", "<version>${v}</version>")));
        apply(EditScope.MODULE, new Edit.SetVersion(BROUGHT, "2"));
        assertOnly("job", "<properties><v>2</v></properties>");
    }

    @Test
    void anActiveProfilePrevails() throws IOException {
        String pom = "<properties><v>0</v></properties>" + declared(entry("a:b", "<version>${v}</version>"))
                + "<profiles><profile><id>on</id><properties><v>%s</v></properties></profile><profile><id>off</id><properties><v>1</v></properties></profile></profiles>";
        write("job", pom.formatted("1"));
        job.profiles.add("on");
        apply(EditScope.BUILD, new Edit.SetVersion(DIRECT, "2"));
        assertOnly("job", pom.formatted("2"));
    }

    @Test
    void flinksPropertyIsNotGivenAConnectorsVersion() throws IOException {
        String pom = "<properties><v>1.17.2</v></properties>"
                + declared(
                        entry("org.apache.flink:flink-core", "<version>${v}</version>"),
                        entry("org.apache.flink:flink-connector-kafka", "<version>%s</version>"));
        write("job", pom.formatted("${v}"));
        apply(
                EditScope.BUILD,
                new Edit.SetVersion(
                        dependency(Scope.COMPILE, "org.apache.flink:flink-connector-kafka:1.17.2"), "3.1.0-1.17"));
        assertOnly("job", pom.formatted("3.1.0-1.17"));
    }

    @Test
    void aPropertyFromTheCommandLineIsGoneAround() throws IOException {
        write("job", "<properties><v>1</v></properties>" + declared(entry("a:b", "<version>${v}</version>")));
        job.overridden.add("v");
        apply(EditScope.BUILD, new Edit.SetVersion(DIRECT, "2"));
        assertOnly("job", "<properties><v>1</v></properties>" + declared(entry("a:b", V2)));
    }

    @Test
    void aVersionIsSetInTheBuildsBom() throws IOException {
        write("parent", managed(entry("acme:bom", IMPORT)));
        write("bom", managed(entry("a:b", V1)));
        apply(EditScope.BUILD, new Edit.SetVersion(BROUGHT, "2"));
        assertOnly("bom", managed(entry("a:b", V2)));
    }

    @Test
    void theBomOfALibrarysReleaseMovesAsAWhole() throws IOException {
        write("parent", managed(entry("other:bom", IMPORT), entry("a:bom", IMPORT)));
        Dependency.Declaration byBom = new Dependency.Declaration(null, null, List.of(), null, null, null, "a:bom");
        Dependency managed =
                new Dependency(BROUGHT.coordinates, Scope.COMPILE, Path.of("b.jar"), BROUGHT.via(), false, byBom);
        apply(EditScope.BUILD, new Edit.SetVersion(Component.dependency(managed, false, true, false), "2"));
        assertOnly("parent", managed(entry("other:bom", IMPORT), entry("a:bom", IMPORT.replace(V1, V2))));
    }

    @Test
    void aVersionFromOutsideIsManagedInTheModule() {
        apply(EditScope.BUILD, new Edit.SetVersion(BROUGHT, "2"));
        assertOnly("job", managed(entry("a:b", V2)));
    }

    @Test
    void noVersionIsWrittenThatIsManaged() throws IOException {
        write("job", declared(entry("a:b", V1)));
        job.managedVersions.putAll(Map.of("a:b", "2", "c:d", "5"));
        job.managedScopes.put("c:d", "provided");
        apply(
                EditScope.BUILD,
                new Edit.SetVersion(DIRECT, "2"),
                new Edit.AddDependency(coordinates("c:d:"), Scope.COMPILE));
        assertOnly("job", declared(entry("a:b", ""), entry("c:d", "<scope>compile</scope>")));
    }

    @Test
    void anAddedModuleSharesThePropertyOfItsRelease() throws IOException {
        write("job", declared(entry("a:b", "<version>${v}</version>")));
        job.properties.put("v", "1");
        apply(EditScope.BUILD, new Edit.AddDependency(coordinates("a:c:1"), Scope.COMPILE));
        assertOnly("job", declared(entry("a:b", "<version>${v}</version>"), entry("a:c", "<version>${v}</version>")));
    }

    @Test
    void aLibrarysDependencyIsEditedInTheLibrary() throws IOException {
        write("library", declared(entry("a:b", V1)));
        apply(EditScope.BUILD, new Edit.SetScope(OF_LIBRARY, Scope.PROVIDED), new Edit.SetVersion(OF_LIBRARY, "2"));
        assertOnly("library", declared(entry("a:b", V2 + "<scope>provided</scope>")));
    }

    @Test
    void withinTheModuleALibrarysDependencyIsDeclaredAgain() throws IOException {
        write("library", declared(entry("a:b", V1)));
        apply(EditScope.MODULE, new Edit.SetScope(OF_LIBRARY, Scope.PROVIDED));
        assertOnly("job", declared(entry("a:b", V1 + "<scope>provided</scope>")));
    }

    @Test
    void aManagedScopeIsChangedWhereItIsSet() throws IOException {
        write("parent", managed(entry("a:b", V1 + "<scope>provided</scope>")));
        write("job", declared(entry("a:b", "")));
        job.managedScopes.put("a:b", "provided");
        apply(EditScope.BUILD, new Edit.SetScope(DIRECT, Scope.COMPILE));
        assertOnly("parent", managed(entry("a:b", V1 + "<scope>compile</scope>")));
    }

    @Test
    void anInheritedDeclarationIsRepeatedWithItsExclusions() throws IOException {
        write("parent", declared(entry("a:b", V1 + "<scope>provided</scope>" + EXCLUSION)));
        apply(EditScope.MODULE, new Edit.SetScope(DIRECT, Scope.COMPILE));
        assertOnly("job", declared(entry("a:b", V1 + EXCLUSION)));
    }

    @Test
    void anExclusionIsFoundInManagement() throws IOException {
        write("parent", managed(entry("a:b", V1 + EXCLUSION)));
        apply(EditScope.BUILD, new Edit.RemoveExclusion(BROUGHT, "x:y"));
        assertOnly("parent", managed(entry("a:b", V1)));
    }

    @Test
    void aReplacementKeepsLocationAndClassifier() throws IOException {
        write("job", declared(entry("a:b", V1 + "<classifier>all</classifier>"), entry("z:z", V1)));
        apply(EditScope.BUILD, new Edit.ReplaceDependency(DIRECT, coordinates("a:c:2")));
        assertOnly("job", declared(entry("a:c", V2 + "<classifier>all</classifier>"), entry("z:z", V1)));
    }

    @Test
    void aDependencyMovesWithItsComment() throws IOException {
        String first = "<dependencies>\n  <!-- z -->\n  " + entry("z:z", V1);
        String second = "\n  <!-- b -->\n  " + entry("a:b", V1);
        Files.writeString(job.poms.get(0), "<project>" + first + second + "\n</dependencies></project>");
        apply(EditScope.BUILD, new Edit.DeclareFirst(DIRECT, dependency(Scope.COMPILE, "z:z:1")));
        assertThat(changes())
                .containsValue("<dependencies>" + second + first.replace("<dependencies>", "") + "\n</dependencies>");
    }

    @Test
    void aFixIsMadeWholeOrNotAtAll() throws IOException {
        write("job", declared(entry("a:b", V1)));
        assertThatThrownBy(() -> apply(
                        EditScope.BUILD, new Edit.SetVersion(DIRECT, "2"), new Edit.RemoveExclusion(DIRECT, "x:y")))
                .hasMessageContaining("x:y");
        assertThat(changes()).isEmpty();
    }

    @Test
    void aPomThatWouldLoseBytesIsLeftWhole() throws IOException {
        Files.write(
                job.poms.get(0),
                ("<project><!-- \u00e9 -->" + declared(entry("a:b", V1)) + "</project>")
                        .getBytes(java.nio.charset.StandardCharsets.ISO_8859_1));
        assertThatThrownBy(() -> apply(EditScope.BUILD, new Edit.SetVersion(DIRECT, "2")))
                .hasMessageContaining("valid UTF-8");
        assertThat(changes()).isEmpty();
    }

    @Test
    void aVersionThatIsNamedIsWrittenThoughAnotherIsManaged() {
        job.managedVersions.put("c:d", "5");
        apply(EditScope.BUILD, new Edit.AddDependency(coordinates("c:d:1"), Scope.COMPILE));
        assertOnly("job", declared(entry("c:d", V1)));
    }

    @Test
    void aPinGoesWithItsEmptySection() throws IOException {
        write("parent", "<name>p</name>" + managed(entry("a:b", V1)));
        assertThatThrownBy(() -> apply(EditScope.MODULE, new Edit.RemovePin(BROUGHT)))
                .hasMessageContaining("pin of a:b");
        apply(EditScope.BUILD, new Edit.RemovePin(BROUGHT));
        assertOnly("parent", "<name>p</name>");
    }

    @Test
    void aBomIsImportedBeforeTheOthers() throws IOException {
        write("job", managed(entry("other:bom", IMPORT)));
        apply(EditScope.BUILD, new Edit.ImportBom(coordinates("a:bom:1")));
        assertOnly("job", managed(entry("a:bom", IMPORT), entry("other:bom", IMPORT)));
    }

    @Test
    void aSharedPropertyIsNotGivenThePatchOfOneModule() throws IOException {
        String pom = "<properties><v>2.10.0</v></properties>"
                + managed(entry("a:b", "<version>%s</version>"), entry("a:c", "<version>${v}</version>"));
        write("job", pom.formatted("${v}"));
        job.properties.put("v", "2.10.0");
        apply(EditScope.BUILD, new Edit.SetVersion(BROUGHT, "2.12.7.1"));
        assertOnly("job", pom.formatted("2.12.7.1"));
    }

    @Test
    void ofTwoDeclarationsTheOneThatCountsIsEdited() throws IOException {
        write("job", declared(entry("a:b", V1), entry("z:z", V1), entry("a:b", V1 + "<scope>provided</scope>")));
        apply(EditScope.BUILD, new Edit.SetScope(DIRECT, Scope.COMPILE));
        assertOnly("job", declared(entry("a:b", V1), entry("z:z", V1), entry("a:b", V1)));
        apply(EditScope.BUILD, new Edit.RemoveDependency(DIRECT));
        assertOnly("job", declared(entry("z:z", V1)));
    }

    @Test
    void aDoctypeStaysWhereItIs() throws IOException {
        String start = "<?xml version=\"1.0\"?>\n<!-- Licence -->\n<!DOCTYPE project>\n";
        Files.writeString(job.poms.get(0), start + "<project>" + declared(entry("a:b", V1)) + "</project>");
        apply(EditScope.BUILD, new Edit.SetVersion(DIRECT, "2"));
        assertThat(changes()).containsValue(start + declared(entry("a:b", V2)));
    }
}
