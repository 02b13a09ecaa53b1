package io.github.flinkpackaging.goals.fix;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.goals.fix.pom.PomDraft;
import io.github.flinkpackaging.goals.fix.pom.UneditableException;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import io.github.flinkpackaging.rules.fix.Edit;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Fixes the jobs of a build, one after another, in one draft of its poms. */
public final class Fixer {
    private final PomDraft draft;
    private final Map<BuildModule, FixPreview> previews = new LinkedHashMap<>();

    public Fixer(List<? extends BuildModule> build, PomDraft draft) {
        this.draft = draft;
        build.forEach(module -> previews.put(module, new FixPreview(module, draft)));
    }

    /** If it fails, the draft is as it was. */
    public FixOutcome fix(BuildModule module) throws IOException {
        Map<Path, byte[]> before = draft.state();
        try {
            return fix(requireNonNull(previews.get(module)));
        } catch (IOException | RuntimeException failure) {
            draft.revertTo(before);
            throw failure;
        }
    }

    private FixOutcome fix(FixPreview job) throws IOException {
        SortedSet<Path> unseen = draft.modulesOutside(
                previews.keySet().stream().map(BuildModule::model).collect(Collectors.toList()));
        FixSearch search =
                new FixSearch(draft, job, new SiblingModuleGuard(job, List.copyOf(previews.values()), unseen));
        FixOutcome outcome = new FixOutcome(job.module);
        Map<String, String> refusals = new HashMap<>();
        for (Finding next = next(search.open(), refusals); next != null; next = next(search.open(), refusals)) {
            try {
                outcome.appliedFixes.addAll(search.fix(next));
                // What stood in the way of another fix may be gone now.
                refusals.clear();
            } catch (UneditableException refusal) {
                refusals.put(next.id, String.valueOf(refusal.getMessage()));
            }
        }
        List<Finding> left = search.open();
        for (Finding finding : left) {
            outcome.left.put(finding, refusals.getOrDefault(finding.id, String.valueOf(reasonToWait(finding, left))));
        }
        return outcome;
    }

    private static @Nullable Finding next(List<Finding> open, Map<String, String> refusals) {
        return open.stream()
                .filter(finding -> !refusals.containsKey(finding.id) && reasonToWait(finding, open) == null)
                .findFirst()
                .orElse(null);
    }

    /** Why a finding is not tried while these are open; null if it is. */
    static @Nullable String reasonToWait(Finding finding, List<Finding> open) {
        List<Finding> errors =
                open.stream().filter(other -> other.severity == Severity.ERROR).collect(Collectors.toList());
        if (finding.severity != Severity.ERROR && !errors.isEmpty()) {
            return "it waits until the errors are fixed";
        }
        boolean isFlinkUnsettled = errors.stream()
                .anyMatch(error ->
                        error.rule == RuleId.FLINK_VERSION && error.sureFixes().isEmpty());
        boolean choosesVersion = finding.sureFixes().stream()
                .flatMap(fix -> fix.edits.stream())
                .anyMatch(edit -> edit instanceof Edit.SetVersion
                        || edit instanceof Edit.AddDependency
                        || edit instanceof Edit.ReplaceDependency);
        return isFlinkUnsettled && choosesVersion
                ? "the version to choose depends on how flink-version is settled"
                : null;
    }
}
