package io.github.flinkpackaging.maven;

import io.github.flinkpackaging.model.Wildcard;
import io.github.flinkpackaging.request.EarlierBuild;
import io.github.flinkpackaging.request.Packaging;
import io.github.flinkpackaging.request.ShadeSetup;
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
    private static final String ANYTHING = "*";

    private final MavenProject project;
    private final Path pom;

    /** Wildcards that match at least what the packagers leave out. */
    private final List<String> filtered = new ArrayList<>();

    private boolean packagesGeneratedPom;

    EarlierMavenBuild(MavenProject project, Path pom, Packaging packaging) {
        this.project = project;
        this.pom = pom;
        if (packaging.tool == Packaging.Tool.UNKNOWN || !project.getPackaging().equals("jar")) {
            filtered.add(ANYTHING);
        }
        for (Plugin plugin : project.getBuildPlugins()) {
            packagesGeneratedPom |= plugin.getArtifactId().contains("flatten");
            read(plugin.getArtifactId(), new Configuration(plugin.getConfiguration()));
            for (PluginExecution execution : plugin.getExecutions()) {
                read(plugin.getArtifactId(), new Configuration(execution.getConfiguration()));
            }
        }
    }

    @Override
    public boolean mayFilter(String entry) {
        return filtered.stream().anyMatch(pattern -> Wildcard.matches(pattern, entry));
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

    private void read(String plugin, Configuration configuration) {
        if (plugin.equals("maven-jar-plugin")) {
            addFilter(configuration);
        } else if (plugin.equals("maven-shade-plugin")) {
            readShade(configuration);
        } else if (plugin.equals("maven-assembly-plugin") && Assemblies.hasOwnDescriptors(configuration)) {
            filtered.add(ANYTHING);
        }
    }

    private void readShade(Configuration shade) {
        packagesGeneratedPom |= shade.flag("useDependencyReducedPomInJar", false);
        for (Configuration filter : shade.child("filters").children()) {
            if (Wildcard.matches(
                    ShadeSetup.keyPattern(filter.text("artifact", "*")),
                    project.getGroupId() + ":" + project.getArtifactId())) {
                addFilter(filter);
            }
        }
        for (Configuration transformer : shade.child("transformers").children()) {
            for (String parameter : List.of("resource", "resources")) {
                transformer.list(parameter).forEach(resource -> filtered.add(ANYTHING + resource));
            }
        }
        if (!shade.list("entryPoints").isEmpty()) {
            filtered.add(ANYTHING);
        }
    }

    private void addFilter(Configuration filter) {
        if (!filter.list("includes").isEmpty()) {
            filtered.add(ANYTHING);
        }
        for (String exclude : filter.list("excludes")) {
            String wildcard = exclude.replace('\\', '/').replaceAll("^/|/$|\\*\\*/?|\\?", "*");
            filtered.add(exclude.startsWith("%") ? ANYTHING : wildcard);
        }
    }
}
