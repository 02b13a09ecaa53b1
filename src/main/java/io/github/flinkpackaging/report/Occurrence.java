package io.github.flinkpackaging.report;

import io.github.flinkpackaging.findings.Finding;
import io.github.flinkpackaging.fix.Edit;
import io.github.flinkpackaging.model.Place;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A finding in one job, and what it has in common with the findings of the same cause in other jobs. */
final class Occurrence {
    final FleetJob job;
    final Finding finding;

    /** The first step of its best fix. */
    private final @Nullable Edit edit;

    /** The line of a parent or BOM that the edit changes. */
    private final @Nullable Place sharedEdit;

    Occurrence(FleetJob job, Finding finding) {
        this.job = job;
        this.finding = finding;
        this.edit = finding.fixes.isEmpty() ? null : finding.fixes.get(0).edits.get(0);
        Place edited = settingOf(edit);
        this.sharedEdit = edited != null && job.module.sources.isShared(edited) ? edited : null;
    }

    /** The line of a setting that serves many dependencies; null for an edit to a single one. */
    private static @Nullable Place settingOf(@Nullable Edit edit) {
        if (edit instanceof Edit.SetVersion) {
            return ((Edit.SetVersion) edit).dependency.versionAt();
        }
        if (edit instanceof Edit.AddTransformer) {
            return ((Edit.AddTransformer) edit).packaging.at;
        }
        if (edit instanceof Edit.FilterOut) {
            return ((Edit.FilterOut) edit).packaging.at;
        }
        return edit instanceof Edit.StopMinimizing ? ((Edit.StopMinimizing) edit).packaging.at : null;
    }

    /** The place of the cause first. */
    List<Place> places() {
        List<Place> places = new ArrayList<>(finding.places);
        if (sharedEdit != null) {
            places.add(0, sharedEdit);
        }
        return places;
    }

    /**
     * The same for findings that one change mends: those with one id at one line and, among several modules, those of one
     * rule whose fixes change the same setting of a parent.
     */
    String cause() {
        boolean bySetting = sharedEdit != null && !job.module.name.isEmpty();
        int line = isShared() ? places().get(0).line : 0;
        return owner() + "\n" + line + "\n" + (bySetting ? finding.rule.id() : finding.id) + "\n" + wantedVersion();
    }

    /** The shared file that holds the cause, or else the module. It has no version in it. */
    String owner() {
        SourceFolders sources = job.module.sources;
        return isShared() ? sources.fileOf(places().get(0)) : sources.module();
    }

    /** Modules on different Flinks may need different versions of what a parent pins. */
    private String wantedVersion() {
        return edit instanceof Edit.SetVersion ? ((Edit.SetVersion) edit).version : "";
    }

    private boolean isShared() {
        return !places().isEmpty() && job.module.sources.isShared(places().get(0));
    }
}
