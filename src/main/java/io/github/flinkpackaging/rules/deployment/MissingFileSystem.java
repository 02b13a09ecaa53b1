package io.github.flinkpackaging.rules.deployment;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.flink.FileSystemPlugin;
import io.github.flinkpackaging.flink.FlinkConfiguration;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.flink.ManagedLibraries;
import io.github.flinkpackaging.model.Located;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.rules.cause.Cause;
import io.github.flinkpackaging.rules.connector.ConnectorFixes;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import io.github.flinkpackaging.rules.fix.Edit;
import io.github.flinkpackaging.rules.fix.Fix;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A file system that is in the job jar, where Flink does not load it from, or that a path needs and the cluster lacks. */
public final class MissingFileSystem extends Cause {
    /** Null for a scheme that only Hadoop serves. */
    private final @Nullable FileSystemPlugin plugin;

    /** The setting whose path needs it; null where a path of the job does, or the jar bundles it. */
    private final @Nullable String setting;

    /** The line of that path. */
    private final @Nullable SourceLocation location;

    /** The dependency that bundles it. */
    private final @Nullable Component bundled;

    private MissingFileSystem(
            String subject,
            @Nullable FileSystemPlugin plugin,
            @Nullable String setting,
            @Nullable SourceLocation location,
            @Nullable Component bundled) {
        super(subject);
        this.plugin = plugin;
        this.setting = setting;
        this.location = location;
        this.bundled = bundled;
    }

    public static List<Cause> in(Snapshot snapshot) {
        List<Cause> causes = new ArrayList<>();
        Set<String> settled = new HashSet<>(snapshot.cluster.fileSystems.schemes);
        if (snapshot.cluster.fileSystems.mayHaveHadoop && !hasHadoopOutOfSight(snapshot)) {
            settled.addAll(FileSystemPlugin.HADOOP_SCHEMES);
        }
        if (snapshot.job != null) {
            for (FileSystemPlugin plugin : snapshot.job.contents.fileSystems) {
                String key = FlinkModule.GROUP + ":" + plugin.artifact;
                Component bundled = snapshot.components.stream()
                        .filter(each -> each.key().equals(key) && each.inJar)
                        .findFirst()
                        .orElse(null);
                if ((bundled != null || snapshot.project == null) && !runsOnManagedService(snapshot)) {
                    plugin.schemes.stream()
                            .filter(scheme -> !isOpenedAtStart(scheme, snapshot))
                            .forEach(settled::add);
                    causes.add(new MissingFileSystem(key, plugin, null, null, bundled));
                }
            }
        }
        if (!snapshot.cluster.fileSystems.areKnown) {
            return causes;
        }
        List<FlinkConfiguration.Setting> paths = snapshot.cluster.deployed.configuration.foldersOpenedAtStart();
        paths.retainAll(snapshot.cluster.fileSystems.paths);
        paths.addAll(snapshot.cluster.fileSystems.paths);
        for (FlinkConfiguration.Setting path : paths) {
            String scheme = path.value.substring(0, path.value.indexOf(':'));
            FileSystemPlugin plugin = FileSystemPlugin.forScheme(scheme);
            if ((plugin != null || FileSystemPlugin.HADOOP_SCHEMES.contains(scheme)) && settled.add(scheme)) {
                causes.add(new MissingFileSystem(scheme, plugin, path.key, path.location, null));
            }
        }
        for (Located<String> scheme : snapshot.tables.requirements.pathSchemes) {
            FileSystemPlugin plugin = FileSystemPlugin.forScheme(scheme.value);
            if ((plugin != null || FileSystemPlugin.HADOOP_SCHEMES.contains(scheme.value))
                    && settled.add(scheme.value)) {
                causes.add(new MissingFileSystem(scheme.value, plugin, null, scheme.location, null));
            }
        }
        return causes;
    }

    /** Such a service has no plugins/ that a user could add to. */
    private static boolean runsOnManagedService(Snapshot snapshot) {
        return snapshot.components.stream().anyMatch(component -> ManagedLibraries.include(component.coordinates));
    }

    /** A job that bundles Hadoop does not count on the cluster's, and Flink's file systems cannot see the job's. */
    private static boolean hasHadoopOutOfSight(Snapshot snapshot) {
        return snapshot.job != null
                && snapshot.job.contents.hasHdfs
                && !snapshot.cluster.deployed.classLoading.clusterSeesJob();
    }

    private static boolean isOpenedAtStart(String scheme, Snapshot snapshot) {
        return snapshot.cluster.deployed.configuration.foldersOpenedAtStart().stream()
                .anyMatch(path -> path.value.startsWith(scheme + "://"));
    }

    @Override
    public Finding.Builder describe(Snapshot snapshot) {
        boolean isOutOfSight = plugin == null && hasHadoopOutOfSight(snapshot);
        boolean isFatal = setting == null
                ? isOutOfSight
                : (isOutOfSight || snapshot.cluster.fileSystems.pluginsSeen) && isOpenedAtStart(subject, snapshot);
        Finding.Builder finding = finding(RuleId.FILESYSTEM_PLUGIN, Severity.errorIf(isFatal));
        String error = "Could not find a file system implementation for scheme ";
        Edit install = new Edit.ByHand(
                plugin == null
                        ? "put Hadoop into lib/, or set HADOOP_CLASSPATH"
                        : "copy " + plugin.artifact
                                + " from the distribution's opt/ into a folder of its own under plugins/");
        if (plugin == null || setting != null || location != null) {
            String plugins = snapshot.cluster.fileSystems.pluginsSeen
                    ? ", nor has plugins/."
                    : ". There is no plugins/ beside it to look into.";
            if (plugin == null) {
                plugins = isOutOfSight ? ". Flink's file systems cannot see the Hadoop in the job's jar." : ".";
            }
            return finding.at(location)
                    .line(Objects.requireNonNullElse(setting, "The job") + " has a path with the scheme '"
                            + subject + "'" + SourceLocation.at(location) + ", and "
                            + Objects.requireNonNullElse(snapshot.cluster.lib, "the image's lib/")
                            + " has no file system for it" + plugins)
                    .line("Without one, Flink will fail with: " + error + "'" + subject + "'")
                    .fix(Fix.proposed(install));
        }
        finding.line(snapshot.subject + " bundles " + plugin.artifact
                        + ", but Flink loads file systems only from plugins/ and lib/, when it starts.")
                .line("Unless the cluster has it too, Flink will fail with: " + error + "'" + plugin.schemes.get(0)
                        + "'");
        if (bundled == null) {
            return finding.fix(Fix.proposed(install));
        }
        List<Edit> edits = new ArrayList<>(List.of(install, new Edit.SetScope(bundled, Scope.PROVIDED)));
        if (plugin.holdsHadoop && snapshot.links.reached.contains(bundled) && !ConnectorFixes.hasHadoop(snapshot)) {
            finding.line("It is also the job's only Hadoop, which a plugin does not share with jobs.");
            edits.addAll(ConnectorFixes.addingHadoop());
        }
        return finding.at(bundled.declaredAt()).fix(Fix.proposed(edits));
    }
}
