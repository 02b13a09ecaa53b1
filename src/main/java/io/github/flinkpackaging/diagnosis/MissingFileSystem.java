package io.github.flinkpackaging.diagnosis;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.flink.FileSystemPlugin;
import io.github.flinkpackaging.flink.FlinkConfiguration;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.model.Located;
import io.github.flinkpackaging.model.SourceLocation;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A file system that is in the job jar, where Flink does not load it from, or that a path needs and the cluster lacks. */
public final class MissingFileSystem extends Cause {
    public final FileSystemPlugin plugin;
    /** The setting whose path needs it; null where a path of the job does, or the jar bundles it. */
    public final @Nullable String setting;

    /** The line of that path. */
    public final @Nullable SourceLocation place;

    /** The dependency that bundles it. */
    public final @Nullable Component bundled;

    private MissingFileSystem(
            String subject,
            FileSystemPlugin plugin,
            @Nullable String setting,
            @Nullable SourceLocation place,
            @Nullable Component bundled) {
        super(subject);
        this.plugin = plugin;
        this.setting = setting;
        this.place = place;
        this.bundled = bundled;
    }

    static List<Cause> in(Snapshot snapshot) {
        List<Cause> causes = new ArrayList<>();
        Set<String> settled = new HashSet<>(snapshot.cluster.fileSystems.schemes);
        if (snapshot.job != null) {
            for (FileSystemPlugin plugin : snapshot.job.contents.fileSystems) {
                String key = FlinkModule.GROUP + ":" + plugin.artifact;
                Component bundled = snapshot.components.stream()
                        .filter(each -> each.key().equals(key) && each.inJar)
                        .findFirst()
                        .orElse(null);
                if (bundled != null || snapshot.project == null) {
                    settled.addAll(plugin.schemes);
                    causes.add(new MissingFileSystem(key, plugin, null, null, bundled));
                }
            }
        }
        if (!snapshot.cluster.fileSystems.areKnown) {
            return causes;
        }
        for (FlinkConfiguration.Setting path : snapshot.cluster.fileSystems.paths) {
            String scheme = path.value.substring(0, path.value.indexOf(':'));
            FileSystemPlugin plugin = FileSystemPlugin.forScheme(scheme);
            if (plugin != null && settled.add(scheme)) {
                causes.add(new MissingFileSystem(scheme, plugin, path.key, path.place, null));
            }
        }
        for (Located<String> scheme : snapshot.tables.demands.pathSchemes) {
            FileSystemPlugin plugin = FileSystemPlugin.forScheme(scheme.value);
            if (plugin != null && settled.add(scheme.value)) {
                causes.add(new MissingFileSystem(scheme.value, plugin, null, scheme.place, null));
            }
        }
        return causes;
    }
}
