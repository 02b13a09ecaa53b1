package io.github.flinkpackaging.report;

import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.fix.SettingChange;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A finding in one job, and what it has in common with the findings of the same cause in other jobs. */
final class FindingOccurrence {
    final FleetJob job;
    final Finding finding;

    /** The place of the cause first. */
    final List<SourceLocation> places;

    /** What its best fix changes in a parent or BOM. */
    private final @Nullable SettingChange sharedChange;

    private final boolean isShared;

    FindingOccurrence(FleetJob job, Finding finding) {
        this.job = job;
        this.finding = finding;
        SourceFolders sources = job.module.sources;
        SettingChange change = finding.fixes.isEmpty()
                ? null
                : SettingChange.of(finding.fixes.get(0).edits.get(0));
        this.sharedChange = change != null && sources.isShared(change.place) ? change : null;
        this.places = new ArrayList<>(finding.places);
        if (sharedChange != null) {
            places.add(0, sharedChange.place);
        }
        // What a parent declares may still be spoiled by the module's own setting.
        this.isShared = change == null ? !places.isEmpty() && sources.isShared(places.get(0)) : sharedChange != null;
    }

    /**
     * Equal for findings that one change mends: those with one id at one line and, in a summary, those of one rule whose
     * fixes make the same change to a parent.
     */
    List<Object> cause() {
        int line = isShared ? places.get(0).line : 0;
        if (sharedChange != null && job.module.isInSummary()) {
            return List.of(owner(), line, finding.rule, sharedChange.value);
        }
        return List.of(owner(), line, finding.id);
    }

    /** The shared file that holds the cause, or else the module. It has no version in it. */
    String owner() {
        SourceFolders sources = job.module.sources;
        return isShared ? sources.fileOf(places.get(0)) : sources.module();
    }
}
