package io.github.flinkpackaging.goals.fix;

import io.github.flinkpackaging.goals.fix.pom.EditScope;
import io.github.flinkpackaging.goals.fix.pom.PomDraft;
import io.github.flinkpackaging.goals.fix.pom.UneditableException;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.Severity;
import io.github.flinkpackaging.rules.fix.Fix;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Looks for edits that fix a finding of one job and leave nothing new behind. It tries the sure fixes in order, each
 * first where the value is set and then within the module, and fixes in turn what a fix brings to light. Where no fix of an error leaves nothing behind, it takes one that leaves warnings.
 */
final class FixSearch {
    /** Fixes that one fix may make necessary, one after another. */
    private static final int MAX_CHAIN = 4;

    /** Drafts that are tried for one finding. */
    private static final int MAX_TRIALS = 24;

    private final PomDraft draft;
    private final FixPreview job;
    private final SiblingModuleGuard siblings;
    private final Set<String> fixed = new HashSet<>();
    private int trials;
    private boolean mayLeaveWarnings;

    FixSearch(PomDraft draft, FixPreview job, SiblingModuleGuard siblings) {
        this.draft = draft;
        this.job = job;
        this.siblings = siblings;
    }

    /** The job's findings, were the draft written now. */
    List<Finding> open() throws IOException {
        return job.findings(draft.state(), fixed);
    }

    /**
     * Edits the draft.
     *
     * @throws UneditableException with what spoke against the best fix; the draft is then as it was
     */
    List<AppliedFix> fix(Finding finding) throws IOException {
        try {
            return search(finding, false);
        } catch (UneditableException objection) {
            if (finding.severity != Severity.ERROR) {
                throw objection;
            }
            return search(finding, true);
        }
    }

    private List<AppliedFix> search(Finding finding, boolean leavingWarnings) throws IOException {
        trials = 0;
        mayLeaveWarnings = leavingWarnings;
        return fix(finding, 0);
    }

    private List<AppliedFix> fix(Finding finding, int depth) throws IOException {
        Map<Path, byte[]> before = draft.state();
        Set<String> fixedBefore = Set.copyOf(fixed);
        List<Finding> others = new ArrayList<>(open());
        others.removeIf(other -> other.id.equals(finding.id));
        List<String> objections = new ArrayList<>();
        for (Fix fix : finding.sureFixes()) {
            List<Map<Path, byte[]>> tried = new ArrayList<>();
            String detour = null;
            for (EditScope editScope : EditScope.values()) {
                try {
                    draft.apply(fix, job.module.model(), editScope);
                    if (tried.stream()
                            .anyMatch(state -> draft.changedSince(state).isEmpty())) {
                        draft.revertTo(before);
                        continue;
                    }
                    tried.add(draft.state());
                    AppliedFix applied = new AppliedFix(finding, fix, draft.changedSince(before), detour);
                    return complete(applied, before, others, depth);
                } catch (UneditableException objection) {
                    draft.revertTo(before);
                    fixed.retainAll(fixedBefore);
                    objections.add(String.valueOf(objection.getMessage()));
                    detour = objection.getMessage();
                }
            }
        }
        throw new UneditableException(
                objections.isEmpty() ? "it needs a decision, or a change outside the poms" : objections.get(0));
    }

    private List<AppliedFix> complete(AppliedFix first, Map<Path, byte[]> before, List<Finding> others, int depth)
            throws IOException {
        List<AppliedFix> appliedFixes = new ArrayList<>(List.of(first));
        if (++trials > MAX_TRIALS) {
            throw new UneditableException("none of " + MAX_TRIALS + " ways to fix it worked");
        }
        job.requirePromisedVersions(first.fix, draft.state());
        fixed.add(first.finding.id);
        for (Finding next = broughtToLight(others); next != null; next = broughtToLight(others)) {
            String objection = next.id.equals(first.finding.id)
                    ? "its fix was tried, and the finding stayed"
                    : "its fix would lead to " + AppliedFix.nameOf(next);
            if (first.poms.isEmpty() || depth == MAX_CHAIN) {
                throw new UneditableException(objection);
            }
            try {
                appliedFixes.addAll(fix(next, depth + 1));
            } catch (UneditableException unfixable) {
                throw new UneditableException(objection);
            }
        }
        if (depth == 0) {
            job.requireCompilable(before, draft.state());
        }
        siblings.requireUnharmed(draft.changedSince(before), before, draft.state());
        return appliedFixes;
    }

    private @Nullable Finding broughtToLight(List<Finding> known) throws IOException {
        List<Finding> added = FixPreview.added(known, open());
        added.removeIf(finding -> mayLeaveWarnings && finding.severity == Severity.WARNING);
        return added.isEmpty() ? null : added.get(0);
    }
}
