package io.github.flinkpackaging.rules;

import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.diagnosis.Diagnosis;
import io.github.flinkpackaging.diagnosis.MissingFileSystem;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import io.github.flinkpackaging.rules.fix.Edit;
import io.github.flinkpackaging.rules.fix.Fix;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

final class FilesystemPluginRule implements Rule {
    @Override
    public void judge(Diagnosis diagnosis, Consumer<Finding.Builder> findings) {
        diagnosis
                .causes(MissingFileSystem.class)
                .forEach(cause -> findings.accept(describe(cause, diagnosis.snapshot)));
    }

    private static Finding.Builder describe(MissingFileSystem cause, Snapshot snapshot) {
        Finding.Builder finding = Finding.of(RuleId.FILESYSTEM_PLUGIN, Severity.WARNING, cause);
        String error = "Could not find a file system implementation for scheme ";
        Edit install = new Edit.ByHand("copy " + cause.plugin.artifact
                + " from the distribution's opt/ into a folder of its own under plugins/");
        if (cause.setting != null || cause.place != null) {
            String plugins = snapshot.cluster.fileSystems.pluginsSeen
                    ? ", nor has plugins/."
                    : ". There is no plugins/ beside it to look into.";
            return finding.at(cause.place)
                    .line(Objects.requireNonNullElse(cause.setting, "The job") + " has a path with the scheme '"
                            + cause.subject + "'" + SourceLocation.at(cause.place) + ", and "
                            + Objects.requireNonNullElse(snapshot.cluster.lib, "the image's lib/")
                            + " has no file system for it" + plugins)
                    .line("Without one, Flink will fail with: " + error + "'" + cause.subject + "'")
                    .fix(Fix.proposed(install));
        }
        finding.line(snapshot.subject + " bundles " + cause.plugin.artifact
                        + ", but Flink loads file systems only from plugins/ and lib/, when it starts.")
                .line("Unless the cluster has it too, Flink will fail with: " + error + "'"
                        + cause.plugin.schemes.get(0) + "'");
        if (cause.bundled == null) {
            return finding.fix(Fix.proposed(install));
        }
        List<Edit> edits = new ArrayList<>(List.of(install, new Edit.SetScope(cause.bundled, Scope.PROVIDED)));
        if (cause.plugin.holdsHadoop
                && snapshot.links.reached.contains(cause.bundled)
                && !ConnectorFixes.hasHadoop(snapshot)) {
            finding.line("It is also the job's only Hadoop, which a plugin does not share with jobs.");
            edits.addAll(ConnectorFixes.addingHadoop());
        }
        return finding.at(cause.bundled.declaredAt()).fix(Fix.proposed(edits));
    }
}
