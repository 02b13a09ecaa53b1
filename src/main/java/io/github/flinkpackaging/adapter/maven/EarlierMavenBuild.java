package io.github.flinkpackaging.adapter.maven;

import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.build.EarlierBuild;
import io.github.flinkpackaging.model.build.Packaging;
import io.github.flinkpackaging.model.build.ShadeFilter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.model.Profile;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.pull.XmlPullParserException;
import org.jspecify.annotations.Nullable;

/** What today's pom tells about the build that left a jar. It looks at the set-up of all packagers together. */
final class EarlierMavenBuild implements EarlierBuild {

    private final MavenProject project;
    private final Path pom;

    /** The filters that the module's own files pass through. */
    private final List<ShadeFilter> filters = new ArrayList<>();

    /** Whether a packager picks the module's files in a way that is not read here. */
    private boolean picksFiles;

    private boolean packagesGeneratedPom;

    EarlierMavenBuild(MavenProject project, Path pom, Packaging packaging) {
        this.project = project;
        this.pom = pom;
        picksFiles = packaging.tool == Packaging.Tool.UNKNOWN
                || !project.getPackaging().equals("jar");
        for (ShadeFilter filter : packaging.shade.filters) {
            if (filter.appliesTo(
                    new Coordinates(project.getGroupId(), project.getArtifactId(), project.getVersion()))) {
                filters.add(filter);
            }
        }

        for (Plugin plugin : project.getBuildPlugins()) {
            packagesGeneratedPom |= plugin.getArtifactId().contains("flatten");
            read(plugin.getArtifactId(), new PluginConfiguration(plugin.getConfiguration()));
            for (PluginExecution execution : plugin.getExecutions()) {
                read(plugin.getArtifactId(), new PluginConfiguration(execution.getConfiguration()));
            }
        }
    }

    @Override
    public boolean mayFilter(String entry) {
        return picksFiles || filters.stream().anyMatch(filter -> !filter.keeps(entry));
    }

    @Override
    public @Nullable String pomChangeSince(byte[] packagedPom) {
        try {
            byte[] current = Files.readAllBytes(pom);
            if (packagesGeneratedPom || Arrays.equals(current, packagedPom) || isReducedPom(packagedPom)) {
                return null;
            }
            Set<String> profiles =
                    project.getActiveProfiles().stream().map(Profile::getId).collect(Collectors.toSet());
            return new PackagedPom(current, profiles).differenceFrom(new PackagedPom(packagedPom, profiles));
        } catch (IOException | XmlPullParserException nothingToCompare) {
            return null;
        }
    }

    /** The jar plugin takes it for the pom when it runs a second time in one build, as in mvn package install. */
    private boolean isReducedPom(byte[] packagedPom) throws IOException {
        for (Path folder :
                List.of(pom.resolveSibling(""), Path.of(project.getBuild().getDirectory()))) {
            Path reduced = folder.resolve("dependency-reduced-pom.xml");
            if (Files.exists(reduced) && Arrays.equals(Files.readAllBytes(reduced), packagedPom)) {
                return true;
            }
        }
        return false;
    }

    private void read(String plugin, PluginConfiguration configuration) {
        if (plugin.equals("maven-jar-plugin")) {
            filters.add(new ShadeFilter("*", configuration.list("includes"), configuration.list("excludes")));
        } else if (plugin.equals("maven-shade-plugin")) {
            readShade(configuration);
        } else if (plugin.equals("maven-assembly-plugin")) {
            picksFiles |= AssemblyDescriptors.hasOwnDescriptors(configuration);
        }
    }

    private void readShade(PluginConfiguration shade) {
        packagesGeneratedPom |= shade.flag("useDependencyReducedPomInJar", false);
        picksFiles |= shade.holds("entryPoints");
        // Transformers drop or rewrite the files whose names end so.
        List<String> transformed = new ArrayList<>();
        for (PluginConfiguration transformer : shade.child("transformers").children()) {
            for (String parameter : List.of("resource", "resources")) {
                transformer.list(parameter).forEach(suffix -> transformed.add("**/*" + suffix));
            }
        }
        filters.add(new ShadeFilter("*", List.of(), transformed));
    }
}
