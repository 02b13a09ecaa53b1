package io.github.flinkpackaging.goals.fix;

import io.github.flinkpackaging.rules.finding.Finding;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What was done for one job, and what is left. */
public final class FixOutcome {
    public final BuildModule module;
    public final List<AppliedFix> appliedFixes = new ArrayList<>();

    /** The findings that remain, each with the reason. */
    public final Map<Finding, String> left = new LinkedHashMap<>();

    FixOutcome(BuildModule module) {
        this.module = module;
    }
}
