package io.github.flinkpackaging.adapter.maven;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.flinkpackaging.model.SourceLocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.InputLocation;
import org.apache.maven.model.Plugin;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** Finds the line of a pom, a parent or a BOM that sets something. */
final class PomLocations {
    private final MavenProject project;
    private final Path folder;
    private final Path buildRoot;
    private final Map<Path, List<String>> poms = new HashMap<>();

    PomLocations(MavenProject project, MavenSession session) {
        this(project, MavenModule.folderOf(project), MavenModule.rootOf(session));
    }

    PomLocations(MavenProject project, Path folder, Path buildRoot) {
        this.buildRoot = buildRoot;
        this.project = project;
        this.folder = folder;
    }

    /** The places of another module, as seen from this one. */
    PomLocations forSibling(MavenProject sibling) {
        return new PomLocations(sibling, folder, buildRoot);
    }

    @Nullable
    SourceLocation of(@Nullable InputLocation location) {
        return location == null || location.getSource() == null || location.getLineNumber() < 1
                ? null
                : location(location, location.getLineNumber());
    }

    /** The line of a version or, where that holds a property, the line that defines it. */
    @Nullable
    SourceLocation ofVersion(@Nullable InputLocation version) {
        InputLocation location = version;
        for (int hops = 0; location != null && hops < 5; hops++) {
            List<String> lines = linesOf(location);
            String property = propertyIn(lines, location);
            InputLocation definition = property == null ? null : propertyLocation(property);
            if (property != null && (definition == null || !isInherited(location))) {
                // A BOM has properties of its own.
                for (int i = 0; i < lines.size(); i++) {
                    if (lines.get(i).contains("<" + property + ">")) {
                        return location(location, i + 1);
                    }
                }
            }
            if (definition == null) {
                break;
            }
            location = definition;
        }
        return of(location);
    }

    @Nullable
    SourceLocation ofJavaRelease() {
        for (String property : List.of("maven.compiler.release", "maven.compiler.target")) {
            InputLocation location = propertyLocation(property);
            if (location != null) {
                return ofVersion(location);
            }
        }
        Plugin compiler = project.getPlugin("org.apache.maven.plugins:maven-compiler-plugin");
        return compiler == null ? null : of(compiler.getLocation("configuration"));
    }

    /** Whether it is in the module's pom or in a parent, and not in an imported BOM. */
    boolean isInherited(InputLocation location) {
        for (MavenProject each = project; each != null; each = each.getParent()) {
            if (String.valueOf(location.getSource().getModelId()).contains(":" + each.getArtifactId() + ":")) {
                return true;
            }
        }
        return false;
    }

    private @Nullable InputLocation propertyLocation(String property) {
        InputLocation properties = project.getModel().getLocation("properties");
        return properties == null ? null : properties.getLocation(property);
    }

    private static @Nullable String propertyIn(List<String> lines, InputLocation location) {
        int number = location.getLineNumber();
        String line = number >= 1 && number <= lines.size() ? lines.get(number - 1) : "";
        // The location is just after the opening tag.
        int start = Math.max(0, Math.min(line.length(), location.getColumnNumber() - 2));
        int open = line.indexOf("${", start);
        int end = line.indexOf("</", start);
        int close = line.indexOf('}', open + 1);
        return open >= 0 && close > open && (end < 0 || open < end) ? line.substring(open + 2, close) : null;
    }

    private List<String> linesOf(InputLocation location) {
        Path file = PomSources.fileOf(location);
        if (file != null && !poms.containsKey(file)) {
            try {
                // Only ASCII is looked for, and this reads any bytes.
                poms.put(file, Files.readAllLines(file, ISO_8859_1));
            } catch (IOException unreadable) {
                poms.put(file, List.of());
            }
        }
        return poms.getOrDefault(file, List.of());
    }

    /** A pom of this source tree is named by its path, and one from a repository by its coordinates. */
    private @Nullable SourceLocation location(InputLocation location, int line) {
        Path file = PomSources.fileOf(location);
        if (file == null || file.toString().endsWith(".pom")) {
            String model = location.getSource().getModelId();
            return model == null ? null : SourceLocation.inFile(model, line);
        }
        return SourceLocation.of(file, folder, buildRoot).atLine(line);
    }
}
