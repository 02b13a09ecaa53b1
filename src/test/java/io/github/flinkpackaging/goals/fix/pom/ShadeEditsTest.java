package io.github.flinkpackaging.goals.fix.pom;

import io.github.flinkpackaging.model.build.Packaging;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.rules.fix.Edit;
import io.github.flinkpackaging.rules.fix.PomSnippets;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class ShadeEditsTest extends PomFixture {
    private static final Packaging SHADE = Packaging.by(Packaging.Tool.SHADE, null);
    private static final Edit MERGE = new Edit.AddTransformer(SHADE, null);
    private static final String SERVICES = PomSnippets.transformer(null);
    private static final String MANIFEST =
            "<transformer implementation=\"Manifest\"><mainClass>Job</mainClass></transformer>";
    private static final String DECLARED =
            "<build><plugins><plugin><artifactId>maven-shade-plugin</artifactId>%s</plugin></plugins></build>";
    private static final String MANAGED =
            DECLARED.replace("<build>", "<build><pluginManagement>").replace("</build>", "</pluginManagement></build>");
    private static final String IN_EXECUTION =
            "<executions><execution><id>default</id><configuration>%s</configuration></execution></executions>";

    @Test
    void theTransformerJoinsTheListThatPrevailsOnce() throws IOException {
        write("parent", MANAGED.formatted(IN_EXECUTION.formatted(transformers(MANIFEST))));
        write("job", DECLARED.formatted("<configuration><finalName>job</finalName></configuration>"));
        apply(EditScope.BUILD, MERGE, MERGE);
        assertOnly("parent", MANAGED.formatted(IN_EXECUTION.formatted(transformers(MANIFEST + SERVICES))));
    }

    @Test
    void theFirstSettingGoesToTheExecution() throws IOException {
        write("parent", MANAGED.formatted("<executions><execution><id>default</id></execution></executions>"));
        write("job", DECLARED.formatted(""));
        apply(EditScope.BUILD, MERGE);
        assertOnly("parent", MANAGED.formatted(IN_EXECUTION.formatted(transformers(SERVICES))));
    }

    @Test
    void aListFromOutsideIsAppendedTo() throws IOException {
        write("job", DECLARED.formatted(""));
        job.inheritedShadeSettings.add("transformers");
        apply(EditScope.BUILD, MERGE);
        assertOnly(
                "job",
                DECLARED.formatted(IN_EXECUTION.formatted(
                        "<transformers combine.children=\"append\">" + SERVICES + "</transformers>")));
    }

    @Test
    void theTransformerTakesOnNothingOfAParentsAtItsPosition() throws IOException {
        write("parent", MANAGED.formatted(IN_EXECUTION.formatted(transformers(MANIFEST + MANIFEST))));
        write("job", DECLARED.formatted(IN_EXECUTION.formatted(transformers(MANIFEST))));
        apply(EditScope.BUILD, MERGE);
        assertOnly(
                "job",
                DECLARED.formatted(IN_EXECUTION.formatted(
                        transformers(MANIFEST + SERVICES.replace("/>", " combine.self=\"override\"/>")))));
    }

    @Test
    void aFilterIsCompleted() throws IOException {
        String filters = "<configuration><filters>%s</filters></configuration>";
        write("job", DECLARED.formatted(filters.formatted(PomSnippets.filter("*:*", List.of("a")))));
        apply(EditScope.BUILD, new Edit.FilterOut(SHADE, "*:*", List.of("a", "b")), new Edit.StopFiltering(SHADE, "a"));
        assertOnly("job", DECLARED.formatted(filters.formatted(PomSnippets.filter("*:*", List.of("b")))));
    }

    @Test
    void minimizingIsTurnedOffInTheModuleWhereTheParentStays() throws IOException {
        write("parent", MANAGED.formatted("<configuration><minimizeJar>true</minimizeJar></configuration>"));
        write("job", DECLARED.formatted(""));
        apply(EditScope.MODULE, new Edit.StopMinimizing(SHADE));
        assertOnly("job", DECLARED.formatted(IN_EXECUTION.formatted("<minimizeJar>false</minimizeJar>")));
    }

    @Test
    void anArtifactIsLetThroughTheArtifactSet() throws IOException {
        String set = IN_EXECUTION.formatted("<artifactSet><excludes>%s<exclude>z:*</exclude></excludes></artifactSet>");
        write("job", DECLARED.formatted(set.formatted("<exclude>a</exclude>")));
        apply(EditScope.BUILD, new Edit.IncludeArtifact(SHADE, FakeModule.dependency(Scope.COMPILE, "a:b:1")));
        assertOnly("job", DECLARED.formatted(set.formatted("")));
    }

    @Test
    void shadeThatNeverRunsGetsAnExecution() throws IOException {
        write("job", DECLARED.formatted(""));
        apply(EditScope.BUILD, new Edit.AddShade());
        assertOnly("job", DECLARED.formatted("<executions>" + PomSnippets.shadeExecution() + "</executions>"));
    }

    @Test
    void mergeServicesRunsAfterTheAssembly() throws IOException {
        String assembly = "<plugin><artifactId>maven-assembly-plugin</artifactId></plugin>";
        String ours =
                "<plugin><artifactId>flink-packaging-maven-plugin</artifactId><executions><execution><goals><goal>check</goal>%s</goals></execution></executions></plugin>";
        write("job", "<build><plugins>" + ours.formatted("") + assembly + "</plugins></build>");
        apply(EditScope.BUILD, new Edit.AddMergeServices(Packaging.by(Packaging.Tool.ASSEMBLY, null)));
        assertOnly(
                "job",
                "<build><plugins>" + assembly + ours.formatted("<goal>merge-services</goal>") + "</plugins></build>");
    }

    private static String transformers(String entries) {
        return "<transformers>" + entries + "</transformers>";
    }
}
