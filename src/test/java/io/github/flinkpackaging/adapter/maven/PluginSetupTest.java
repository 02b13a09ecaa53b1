package io.github.flinkpackaging.adapter.maven;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.flinkpackaging.analysis.inventory.UserFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.model.building.DefaultModelBuilderFactory;
import org.apache.maven.model.building.DefaultModelBuildingRequest;
import org.apache.maven.model.building.ModelBuildingException;
import org.apache.maven.project.MavenProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** On models that Maven has merged. */
class PluginSetupTest {
    private static final String PLUGIN = "<plugins><plugin><groupId>io.github.flinkpackaging</groupId>"
            + "<artifactId>flink-packaging-maven-plugin</artifactId><version>1</version>\n%s</plugin></plugins>";

    @TempDir
    private Path folder;

    private MavenProject project(String pom, String body) throws IOException, ModelBuildingException {
        Path file = folder.resolve(pom);
        Files.createDirectories(file.getParent());
        Files.writeString(file, "<project><modelVersion>4.0.0</modelVersion>" + body + "</project>");
        return new MavenProject(new DefaultModelBuilderFactory()
                .newInstance()
                .build(new DefaultModelBuildingRequest()
                        .setPomFile(file.toFile())
                        .setLocationTracking(true)
                        .setProcessPlugins(true))
                .getEffectiveModel());
    }

    private MavenProject child(String inParent, String inChild) throws IOException, ModelBuildingException {
        String name = "<groupId>a</groupId><artifactId>parent</artifactId><version>1</version>";
        MavenProject parent = project("pom.xml", name + "<packaging>pom</packaging>" + inParent);
        MavenProject child =
                project("job/pom.xml", "<parent>" + name + "</parent><artifactId>job</artifactId>" + inChild);
        child.setParent(parent);
        return child;
    }

    private static String plugin(String body) {
        return "<build>" + PLUGIN.formatted(body) + "</build>";
    }

    private static String execution(String body) {
        return "<executions><execution><goals><goal>check</goal></goals>" + body + "</execution></executions>";
    }

    private static String ignoring(String subject) {
        return "<configuration><ignores><ignore><subject>" + subject + "</subject></ignore></ignores></configuration>";
    }

    private static String sqlFile(String pattern) {
        return plugin("<configuration><sqlFiles><sqlFile>" + pattern + "</sqlFile></sqlFiles></configuration>");
    }

    private List<String> ignores(String inParent, String inChild) throws Exception {
        PluginSetup setup = new PluginSetup(child(inParent, inChild));
        return setup.ignores("default").stream()
                .map(ignore -> PluginSetup.fieldOf(ignore, "subject")
                        + PluginSetup.fieldOf(ignore, "reason")
                        + (setup.isInherited(ignore.location()) ? " (inherited)" : ""))
                .toList();
    }

    private List<String> sqlFiles(String inParent, String inChild, String pattern) throws Exception {
        InheritedFiles files =
                new InheritedFiles(child(inParent, inChild), "default", folder.resolve("job"), folder.resolve("job"));
        return InheritedFiles.applying(
                "sqlFiles", List.of(pattern), files.among("sqlFiles", List.of(pattern), UserFiles::isScript));
    }

    @Test
    void ignoresOfEveryLevelAddUp() throws Exception {
        assertThat(ignores(
                        plugin(ignoring("a") + execution(ignoring("b"))),
                        plugin(ignoring("c") + execution(ignoring("d")))))
                .containsExactly("d", "c", "b (inherited)", "a (inherited)");
        assertThat(ignores(plugin(execution(ignoring("a"))), plugin(ignoring("b"))))
                .containsExactly("a (inherited)", "b");
        assertThat(ignores(
                        "<build><pluginManagement>" + PLUGIN.formatted(ignoring("a")) + "</pluginManagement></build>",
                        plugin(ignoring("b"))))
                .containsExactly("b", "a (inherited)");
    }

    @Test
    void appendedIgnoresAreThereOnce() throws Exception {
        assertThat(ignores(
                        plugin(ignoring("a")),
                        plugin(ignoring("b").replace("<ignores>", "<ignores combine.children='append'>"))))
                .containsExactlyInAnyOrder("a (inherited)", "b");
    }

    @Test
    void ignoreDoesNotTakeTheReasonOfAParents() throws Exception {
        String reasoned = ignoring("a").replace("</ignore>", "<reason>: planned</reason></ignore>");
        assertThat(ignores(plugin(reasoned), plugin(ignoring("b")))).containsExactly("b", "a: planned (inherited)");
    }

    @Test
    void overrideAndInheritedFalseKeepAParentsOut() throws Exception {
        assertThat(ignores(
                        plugin(ignoring("a")),
                        plugin(ignoring("b").replace("<ignores>", "<ignores combine.self='override'>"))))
                .containsExactly("b");
        assertThat(ignores(plugin("<inherited>false</inherited>" + ignoring("a")), plugin(ignoring("b"))))
                .containsExactly("b");
    }

    @Test
    void parentsPatternAppliesWhereItMatches() throws Exception {
        Files.createDirectories(folder.resolve("job/sql"));
        Files.writeString(folder.resolve("job/sql/notes.txt"), "");
        assertThat(sqlFiles(sqlFile("sql"), "", "sql")).isEmpty();
        assertThat(sqlFiles(
                        "<properties><flink-packaging.sqlFiles>sql</flink-packaging.sqlFiles></properties>", "", "sql"))
                .isEmpty();
        assertThat(sqlFiles(sqlFile("${project.basedir}/sql"), "", folder.resolve("job") + "/sql"))
                .isEmpty();

        Files.writeString(folder.resolve("job/sql/job.sql"), "");
        assertThat(sqlFiles(sqlFile("sql"), "", "sql")).containsExactly("sql");
    }

    @Test
    void ownPatternAndOneOutsideTheModuleMustMatch() throws Exception {
        assertThat(sqlFiles(sqlFile("sql"), sqlFile("sql"), "sql")).containsExactly("sql");
        assertThat(sqlFiles(sqlFile("../common"), "", "../common")).containsExactly("../common");
    }
}
