package io.github.flinkpackaging.goals.fix;

import io.github.flinkpackaging.flink.ClassLoading;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.build.Dependency;
import io.github.flinkpackaging.model.build.Packaging;
import io.github.flinkpackaging.model.build.Project;
import io.github.flinkpackaging.model.build.ShadeFilter;
import io.github.flinkpackaging.read.archive.ArchiveIndex;
import io.github.flinkpackaging.read.archive.JarArchive;
import io.github.flinkpackaging.read.archive.JarComposer;
import io.github.flinkpackaging.rules.fix.PomSnippets;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.jar.JarFile;
import java.util.regex.Pattern;

/**
 * Makes the jar that a packager would make of edited poms, without running it. Nothing is relocated, and minimizing
 * keeps what it kept in the real jar.
 */
public final class TrialJar {
    /** Packagers take these from no dependency, or write their own. */
    private static final Pattern NEVER_COPIED =
            Pattern.compile("META-INF/(MANIFEST\\.MF|INDEX\\.LIST)|module-info\\.class");

    private static final ShadeFilter UNSIGNED = new ShadeFilter("*:*", List.of(), PomSnippets.SIGNATURE_FILES);

    private final Packaging packaging;
    private final Project project;
    private final JarArchive real;

    /** Whether the dependencies are jars under lib/, which all reach the class path whole. */
    private final boolean nests;

    private TrialJar(Packaging packaging, Project project, JarArchive real) {
        this.packaging = packaging;
        this.project = project;
        this.real = real;
        this.nests = real.index().resources().stream().anyMatch(ClassLoading::isLoadedNestedJar);
    }

    public static void write(Packaging packaging, Project project, Path realJar, Path target) throws IOException {
        try (JarArchive real = JarArchive.open(realJar, realJar.toString())) {
            new TrialJar(packaging, project, real).write(target);
        }
    }

    private void write(Path target) throws IOException {
        try (JarComposer jar = new JarComposer(target, this::isJoined)) {
            jar.add(real.file(), JarFile.MANIFEST_NAME::equals);
            jar.add(
                    project.classesFolder,
                    filtersOf(project.coordinates).and(entry -> !ClassLoading.isLoadedNestedJar(entry)));
            for (Dependency dependency : project.dependencies) {
                if (isBundled(dependency)) {
                    jar.add(dependency.file, filtersOf(dependency.coordinates).and(this::survivesMinimizing));
                }
            }
        }
    }

    private boolean isBundled(Dependency dependency) {
        return dependency.scope.isPackaged()
                && (nests || packaging.tool != Packaging.Tool.NONE)
                && !packaging.excludes(dependency.coordinates);
    }

    private boolean isJoined(String entry) {
        if (entry.startsWith(ArchiveIndex.SERVICES)) {
            return nests || packaging.has(Packaging.Feature.MERGES_SERVICES);
        }
        return packaging.shade.joinedFiles.contains(entry);
    }

    private Predicate<String> filtersOf(Coordinates artifact) {
        List<ShadeFilter> filters =
                new ArrayList<>(packaging.tool == Packaging.Tool.SHADE ? packaging.shade.filters : List.of(UNSIGNED));
        filters.removeIf(filter -> !filter.appliesTo(artifact));
        return entry ->
                !NEVER_COPIED.matcher(entry).matches() && filters.stream().allMatch(filter -> filter.keeps(entry));
    }

    private boolean survivesMinimizing(String entry) {
        String className = ArchiveIndex.className(entry);
        return className == null
                || !packaging.has(Packaging.Feature.MINIMIZES)
                || real.has(entry)
                || packaging.relocatedNames(Names.dotted(className)).stream()
                        .anyMatch(name -> real.has(Names.internal(name) + ".class"));
    }
}
