package io.github.flinkpackaging.diagnosis;

import io.github.flinkpackaging.flink.FileSystemPlugin;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.model.Stated;
import io.github.flinkpackaging.snapshot.Component;
import io.github.flinkpackaging.snapshot.Snapshot;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A file system that is in the job jar, where Flink does not load it from, or that a path needs and the cluster lacks. */
public final class MissingFileSystem extends Cause {
    public final FileSystemPlugin plugin;
    /** The scheme of the path that needs it; null where the jar bundles it. */
    public final @Nullable Stated<String> scheme;
    /** The dependency that bundles it. */
    public final @Nullable Component bundled;

    private MissingFileSystem(
            String subject, FileSystemPlugin plugin, @Nullable Stated<String> scheme, @Nullable Component bundled) {
        super(subject);
        this.plugin = plugin;
        this.scheme = scheme;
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
                    causes.add(new MissingFileSystem(key, plugin, null, bundled));
                }
            }
        }
        for (Stated<String> scheme : snapshot.tables.demands.pathSchemes) {
            FileSystemPlugin plugin = FileSystemPlugin.forScheme(scheme.value);
            if (snapshot.cluster.isKnown && plugin != null && settled.add(scheme.value)) {
                causes.add(new MissingFileSystem(scheme.value, plugin, scheme, null));
            }
        }
        return causes;
    }
}
