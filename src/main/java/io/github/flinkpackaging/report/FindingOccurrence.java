package io.github.flinkpackaging.report;

import io.github.flinkpackaging.check.JarResult;
import io.github.flinkpackaging.check.ModuleResult;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.Symptom;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.fix.Edit;
import io.github.flinkpackaging.rules.fix.SettingChange;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A finding in one job, and what it has in common with the other findings of its cause. */
final class FindingOccurrence {
    final ModuleResult module;
    final JarResult jar;
    final Finding finding;
    /** The place of the cause first. */
    final List<SourceLocation> locations;

    /** The setting that its best fix changes, where that change may fix other findings too. */
    private final @Nullable SettingChange change;
    /** Whether the cause is outside the module: in a parent, a BOM or a sibling. */
    private final boolean isShared;

    FindingOccurrence(ModuleResult module, JarResult jar, Finding finding) {
        this.module = module;
        this.jar = jar;
        this.finding = finding;
        this.locations = new ArrayList<>(finding.locations);
        List<Edit> edits = finding.fixes.isEmpty() ? List.of() : finding.fixes.get(0).edits;
        SettingChange first = edits.isEmpty() ? null : SettingChange.of(edits.get(0));
        if (first == null || first.location == null) {
            isShared = !locations.isEmpty() && module.sources.isShared(locations.get(0));
        } else {
            // What a parent declares may still be spoiled by the module's own setting.
            isShared = module.sources.isShared(first.location);
            if (isShared) {
                locations.add(0, first.location);
            }
        }
        change = isShared || edits.size() == 1 ? first : null;
    }

    /** Equal for the findings that one change fixes: of one rule with the same change to a setting, or else with one id at one line. */
    List<Object> cause() {
        if (change != null) {
            return List.of(owner(), change.location == null ? 0 : change.location.line, finding.rule, change.value);
        }
        return List.of(owner(), isShared ? locations.get(0).line : 0, finding.id);
    }

    /** The shared file that holds the cause, or else the module. It has no version in it. */
    String owner() {
        return isShared ? module.sources.fileOf(locations.get(0)) : module.sources.module();
    }

    String jobName() {
        return module.nameOf(jar);
    }

    boolean showsAsFailure() {
        return module.checkOf(jar).showsAsFailure(finding);
    }

    /** Whether the job's SQL shows it, which makes its message the most telling. */
    boolean showsInSql() {
        return finding.symptoms.stream().anyMatch(Symptom::isInSql);
    }
}
