package io.github.flinkpackaging.adapter.maven;

import io.github.flinkpackaging.analysis.inventory.UserFiles;
import io.github.flinkpackaging.analysis.request.CheckSettings;
import io.github.flinkpackaging.check.InheritedSetting;
import io.github.flinkpackaging.model.SourceLocation;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** The file patterns that a parent pom gives all of its modules, each of which applies where it matches. */
final class InheritedFiles {
    private final PluginSetup setup;
    private final PomLocations locations;
    private final String executionId;
    private final Path folder;

    InheritedFiles(MavenProject project, String executionId, Path folder, Path buildRoot) {
        this.setup = new PluginSetup(project);
        this.locations = new PomLocations(project, folder, buildRoot);
        this.executionId = executionId;
        this.folder = folder;
    }

    List<InheritedSetting> among(String parameter, @Nullable List<String> patterns, Predicate<String> wantedInFolder) {
        List<InheritedSetting> inherited = new ArrayList<>();
        for (String pattern : Objects.requireNonNullElse(patterns, List.<String>of())) {
            // Maven passes an empty element as null.
            if (pattern != null && !pattern.equalsIgnoreCase(CheckSettings.NO_DEPLOYMENT) && isInModule(pattern)) {
                SourceLocation location = locations.of(setup.inherited(parameter, pattern, executionId));
                if (location != null) {
                    boolean used = UserFiles.matchesAny(parameter, pattern, wantedInFolder, folder);
                    inherited.add(new InheritedSetting(parameter, pattern, location, used));
                }
            }
        }
        return inherited;
    }

    /** The patterns, less the inherited ones that match nothing. */
    static List<String> applying(String parameter, @Nullable List<String> patterns, List<InheritedSetting> inherited) {
        List<String> applying = new ArrayList<>(Objects.requireNonNullElse(patterns, List.of()));
        for (InheritedSetting setting : inherited) {
            if (setting.parameter.equals(parameter) && !setting.used) {
                applying.remove(setting.value);
            }
        }
        return applying;
    }

    /** A file outside the module is the same for all, so it has to be there. */
    private boolean isInModule(String pattern) {
        return new File(pattern).isAbsolute()
                ? pattern.startsWith(folder.toString()) && !pattern.contains("..")
                : !pattern.startsWith("..");
    }
}
