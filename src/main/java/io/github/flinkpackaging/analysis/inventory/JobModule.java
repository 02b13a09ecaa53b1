package io.github.flinkpackaging.analysis.inventory;

import io.github.flinkpackaging.analysis.classpath.ClassSource;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.build.Dependency;
import io.github.flinkpackaging.model.build.Packaging;
import io.github.flinkpackaging.model.build.Project;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.read.archive.FilteredArchive;
import java.nio.file.Files;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the module's own classes and resources. */
final class JobModule {
    private JobModule() {}

    /** Its classes folder or, where only the jar was kept, what the jar holds and no dependency does. */
    static @Nullable ClassSource open(Project project, @Nullable JobArchives job, ScanContext scanContext) {
        ClassSource folder =
                Files.isDirectory(project.classesFolder) ? scanContext.open(project.classesFolder, false) : null;
        if (job == null || (folder != null && !folder.archive.index().packages().isEmpty())) {
            return folder;
        }
        Set<String> foreign = new HashSet<>();
        for (Dependency dependency : project.dependencies) {
            ClassSource source = dependency.scope == Scope.TEST ? null : scanContext.open(dependency.file, false);
            if (source != null) {
                source.archive.forEachName(foreign::add);
            }
        }
        FilteredArchive rest = new FilteredArchive(job.root, entry -> isModules(entry, foreign, job));
        boolean onlyResources = folder != null && rest.index().packages().isEmpty();
        return onlyResources ? folder : new ClassSource(rest, false);
    }

    /** META-INF is the packager's work. So are relocated classes, where the relocations are not known. */
    private static boolean isModules(String entry, Set<String> foreign, JobArchives job) {
        if (entry.startsWith("META-INF/") || foreign.contains(entry)) {
            return false;
        }
        if (job.packaging.tool == Packaging.Tool.UNKNOWN) {
            return !Names.isRelocated(entry);
        }
        int suffix = entry.contains(".") ? entry.indexOf('.') : entry.length();
        return !foreign.contains(job.originalName(entry.substring(0, suffix)) + entry.substring(suffix));
    }
}
