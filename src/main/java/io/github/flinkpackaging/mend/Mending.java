package io.github.flinkpackaging.mend;

import io.github.flinkpackaging.findings.Finding;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What was done for one job, and what is left. */
public final class Mending {
    public final BuildModule module;
    public final List<Repair> repairs = new ArrayList<>();

    /** The findings that remain, each with the reason. */
    public final Map<Finding, String> left = new LinkedHashMap<>();

    Mending(BuildModule module) {
        this.module = module;
    }
}
