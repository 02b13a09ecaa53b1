package io.github.flinkpackaging.adapter.maven;

import io.github.flinkpackaging.check.ModuleResult;
import io.github.flinkpackaging.goals.fix.FixPatches;
import io.github.flinkpackaging.model.Printable;
import java.util.List;
import java.util.StringJoiner;
import java.util.TreeSet;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.logging.Log;

/** Names the fix goal where it would help. */
final class FixHint {
    private FixHint() {}

    /** The command repeats the profiles and the options that shaped the findings. */
    static void offer(List<ModuleResult> modules, MavenSession session, String pluginVersion, Log log) {
        boolean canFix = false;
        for (ModuleResult module : modules) {
            canFix |= FixPatches.canFix(module);
        }
        if (!canFix) {
            return;
        }
        StringJoiner command =
                new StringJoiner(" ").add("mvn package").add(PluginSetup.KEY + ":" + pluginVersion + ":fix");
        session.getRequest().getActiveProfiles().forEach(profile -> command.add("-P" + profile));
        for (String name : new TreeSet<>(session.getUserProperties().stringPropertyNames())) {
            String option = "-D" + name + "=" + session.getUserProperties().getProperty(name);
            if (name.startsWith("flink-packaging.")) {
                command.add(option.matches("[\\w.,:=/-]+") ? option : "'" + option + "'");
            }
        }
        log.warn(Printable.of("To have the poms fixed, run: " + command));
    }
}
