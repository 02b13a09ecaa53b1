package io.github.flinkpackaging.adapter.maven;

import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.Wildcard;
import io.github.flinkpackaging.model.build.JobJar;
import io.github.flinkpackaging.model.build.Packaging;
import io.github.flinkpackaging.model.build.Packaging.Tool;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** Finds the jars that the build's packagers write. Some are never attached, so only the configuration tells. */
final class Packagers {
    private static final String JAR_PLUGIN = "org.apache.maven.plugins:maven-jar-plugin";
    private static final Map<String, Tool> TOOLS = Map.of(
            "maven-shade-plugin:shade", Tool.SHADE,
            "maven-assembly-plugin:single", Tool.ASSEMBLY,
            "maven-assembly-plugin:attached", Tool.ASSEMBLY,
            "maven-assembly-plugin:assembly", Tool.ASSEMBLY,
            "spring-boot-maven-plugin:repackage", Tool.SPRING_BOOT);

    private static final Pattern EXPRESSION = Pattern.compile("\\$\\{[^}]*}");

    private final MavenProject project;
    private final Path folder;
    private final Path target;
    private final String finalName;
    private final PomLocations locations;
    private final MavenExpressions expressions;

    Packagers(MavenProject project, Path folder, PomLocations locations, MavenExpressions expressions) {
        this.project = project;
        this.folder = folder;
        this.target = folder.resolve(project.getBuild().getDirectory()).normalize();
        this.finalName = project.getBuild().getFinalName();
        this.locations = locations;
        this.expressions = expressions;
    }

    Path mainJar() {
        if (hasPackaged()) {
            return project.getArtifact().getFile().toPath().toAbsolutePath().normalize();
        }
        PluginConfiguration configuration = mainJarConfiguration();
        return named(configuration, configuration.text("finalName", finalName), configuration.text("classifier", ""));
    }

    /** Whether the jar plugin is told to make none, as in a module that holds only tests. */
    boolean buildsNoMainJar() {
        PluginExecution execution = mainJarExecution();
        return execution != null
                && (phaseOf(execution).equals("none")
                        || flag(mainJarConfiguration(), "skipIfEmpty", "jar.skipIfEmpty", "false"));
    }

    private PluginConfiguration mainJarConfiguration() {
        Plugin plugin = project.getPlugin(JAR_PLUGIN);
        return plugin == null ? new PluginConfiguration(null) : configurationOf(plugin, mainJarExecution());
    }

    /** Of two packagers that write one file, the later is what made it. */
    List<JobJar> jars() {
        Map<Path, JobJar> jars = new LinkedHashMap<>();
        for (Plugin plugin : project.getBuildPlugins()) {
            for (JobJar jar : jarsOf(plugin)) {
                jars.put(jar.file, jar);
            }
        }
        return new ArrayList<>(jars.values());
    }

    /** Whether the running build has not made the jar: it has not packaged, or the jar's packager is not part of that. */
    boolean isLeftOver(JobJar jar) {
        if (!hasPackaged()) {
            return true;
        }
        for (Plugin plugin : project.getBuildPlugins()) {
            for (PluginExecution execution : plugin.getExecutions()) {
                if (phaseOf(execution).equals("package")
                        && outputs(plugin, execution).stream().anyMatch(made -> made.file.equals(jar.file))) {
                    return false;
                }
            }
        }
        return jar.packaging.tool != Tool.NONE && jar.packaging.tool != Tool.UNKNOWN;
    }

    /** A packager that will only run after the given goal, in the same phase. */
    @Nullable
    String after(MojoExecution own) {
        boolean passed = false;
        for (Plugin plugin : project.getBuildPlugins()) {
            for (PluginExecution execution : plugin.getExecutions()) {
                if (passed
                        && phaseOf(execution).equals(own.getLifecyclePhase())
                        && !outputs(plugin, execution).isEmpty()) {
                    return plugin.getArtifactId();
                }
            }
            passed |= plugin.getArtifactId().equals("flink-packaging-maven-plugin");
        }
        return null;
    }

    private List<JobJar> jarsOf(Plugin plugin) {
        List<JobJar> jars = new ArrayList<>();
        boolean bound = false;
        for (PluginExecution execution : plugin.getExecutions()) {
            bound |= toolOf(plugin, execution) != null;
            for (JobJar jar : outputs(plugin, execution)) {
                if (phaseOf(execution).equals("package") || Files.exists(jar.file)) {
                    jars.add(jar);
                }
            }
        }
        if (!bound && plugin.getArtifactId().equals("maven-assembly-plugin")) {
            // Often left unbound, and run as mvn package assembly:single.
            for (JobJar jar :
                    assemblies(configurationOf(plugin, null), locations.of(plugin.getLocation("artifactId")))) {
                if (Files.exists(jar.file) && !jar.file.equals(mainJar())) {
                    jars.add(jar);
                }
            }
        }
        return jars;
    }

    private boolean hasPackaged() {
        File built =
                project.getArtifact() == null ? null : project.getArtifact().getFile();
        return built != null && built.isFile();
    }

    private @Nullable PluginExecution mainJarExecution() {
        Plugin plugin = project.getPlugin(JAR_PLUGIN);
        return plugin == null ? null : plugin.getExecutionsAsMap().get("default-jar");
    }

    /** Maven has merged the plugin's configuration into that of each execution. */
    private static PluginConfiguration configurationOf(Plugin plugin, @Nullable PluginExecution execution) {
        Object own = execution == null ? null : execution.getConfiguration();
        return new PluginConfiguration(own != null ? own : plugin.getConfiguration());
    }

    private static @Nullable Tool toolOf(Plugin plugin, PluginExecution execution) {
        for (String goal : execution.getGoals()) {
            Tool tool = TOOLS.get(plugin.getArtifactId() + ":" + goal);
            if (tool != null) {
                return tool;
            }
        }
        return null;
    }

    private static String phaseOf(PluginExecution execution) {
        if (execution.getPhase() == null) {
            return "package";
        }
        return execution.getPhase().isBlank() ? "none" : execution.getPhase();
    }

    private List<JobJar> outputs(Plugin plugin, PluginExecution execution) {
        Tool tool = toolOf(plugin, execution);
        if (tool == null || phaseOf(execution).equals("none")) {
            return List.of();
        }
        PluginConfiguration configuration = configurationOf(plugin, execution);
        SourceLocation location = locations.of(plugin.getLocation("artifactId"));
        if (tool == Tool.ASSEMBLY) {
            return assemblies(configuration, location);
        }
        if (tool == Tool.SHADE) {
            // Shade's skip has no property of its own.
            return Boolean.parseBoolean(expressions.evaluate(configuration.text("skip", "false")))
                    ? List.of()
                    : List.of(new JobJar(
                            shadedJar(configuration),
                            ShadeConfiguration.of(configuration, execution, location, locations)));
        }
        Path jar =
                named(configuration, configuration.text("finalName", finalName), configuration.text("classifier", ""));
        return flag(configuration, "skip", "spring-boot.repackage.skip", "false")
                ? List.of()
                : List.of(new JobJar(jar, Packaging.by(tool, location)));
    }

    private List<JobJar> assemblies(PluginConfiguration assembly, @Nullable SourceLocation location) {
        if (flag(assembly, "skipAssembly", "assembly.skipAssembly", "false")
                || flag(assembly, "dryRun", "assembly.dryRun", "false")) {
            return List.of();
        }
        boolean appendsId = flag(assembly, "appendAssemblyId", "assembly.appendAssemblyId", "true");
        List<JobJar> jars = new ArrayList<>();
        for (String id : new AssemblyDescriptors(assembly, folder, expressions).jarIds()) {
            Path jar = named(assembly, assembly.text("finalName", finalName), appendsId ? id : "");
            jars.add(new JobJar(jar, Packaging.by(Tool.ASSEMBLY, location)));
        }
        return jars;
    }

    /** A parameter's user property counts only where the pom gives the parameter no value. */
    private boolean flag(PluginConfiguration configuration, String name, String property, String byDefault) {
        return Boolean.parseBoolean(
                expressions.evaluate(configuration.text(name, expressions.property(property, byDefault))));
    }

    private Path shadedJar(PluginConfiguration shade) {
        String outputFile = shade.text("outputFile", "");
        if (!outputFile.isEmpty()) {
            return located(outputFile);
        }
        String name = shade.text("finalName", finalName);
        if (!name.equals(finalName)) {
            return named(shade, name, "");
        }
        if (shade.flag("shadedArtifactAttached", false)) {
            return named(
                    shade,
                    shade.text("shadedArtifactId", project.getArtifactId()) + "-" + project.getVersion(),
                    shade.text("shadedClassifierName", "shaded"));
        }
        return mainJar();
    }

    private Path named(PluginConfiguration configuration, String name, String classifier) {
        String output = configuration.text("outputDirectory", target.toString());
        return located(output + "/" + name + (classifier.isEmpty() ? "" : "-" + classifier) + ".jar");
    }

    /** What only the build that made the jar knew, such as its time, can be anything; the newest match is taken. */
    private Path located(String path) {
        Path file = folder.resolve(expressions.evaluate(path)).normalize();
        Matcher unknown = EXPRESSION.matcher(String.valueOf(file.getFileName()));
        if (!unknown.find()) {
            return file;
        }
        String pattern = unknown.replaceAll("*");
        File[] matches = file.toFile()
                .getParentFile()
                .listFiles((parent, name) -> !name.startsWith("original-") && Wildcard.matches(pattern, name));
        if (matches == null || matches.length == 0) {
            return file;
        }
        return Collections.max(List.of(matches), Comparator.comparing(File::lastModified))
                .toPath();
    }
}
