package io.github.flinkpackaging.adapter.maven;

import io.github.flinkpackaging.check.SourceFolders;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.model.Resource;
import org.apache.maven.project.MavenProject;

/** Finds where a module keeps its sources. */
final class ModuleSources {
    private ModuleSources() {}

    /** Outside a Git repository, paths start at the topmost parent whose folder holds the root of the build. */
    static SourceFolders of(MavenProject project, MavenProject root) {
        Path folder = MavenModule.folderOf(project);
        List<Path> folders = new ArrayList<>();
        for (String sources : project.getCompileSourceRoots()) {
            folders.add(folder.resolve(sources));
        }
        for (Resource resource : project.getResources()) {
            folders.add(folder.resolve(resource.getDirectory()));
        }
        folders.add(folder.resolve("src/main/scala"));
        folders.add(folder.resolve("src/main/kotlin"));
        Path build = MavenModule.folderOf(root);
        for (MavenProject parent = root.getParent();
                parent != null && parent.getFile() != null;
                parent = parent.getParent()) {
            if (build.startsWith(MavenModule.folderOf(parent))) {
                build = MavenModule.folderOf(parent);
            }
        }
        return new SourceFolders(build, folder, folders);
    }
}
