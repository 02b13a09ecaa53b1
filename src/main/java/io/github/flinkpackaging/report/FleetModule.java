package io.github.flinkpackaging.report;

import io.github.flinkpackaging.check.CheckResult;
import io.github.flinkpackaging.check.InheritedSetting;
import io.github.flinkpackaging.check.JarResult;
import io.github.flinkpackaging.model.Printable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One module of a build, and what came of checking it. */
public final class FleetModule {
    public final String name;

    /** One for each of its checks; none where it is skipped or could not be checked. */
    public final List<CheckResult> results;

    /** Why it could not be checked. */
    public final @Nullable String obstacle;

    final SourceFolders sources;
    final List<InheritedSetting> inherited;

    private FleetModule(
            String name,
            SourceFolders sources,
            List<CheckResult> results,
            List<InheritedSetting> inherited,
            @Nullable String obstacle) {
        this.name = Printable.of(name);
        this.sources = sources;
        this.results = List.copyOf(results);
        this.inherited = List.copyOf(inherited);
        this.obstacle = obstacle;
    }

    public static FleetModule of(
            String name, SourceFolders sources, List<CheckResult> results, List<InheritedSetting> inherited) {
        return new FleetModule(name, sources, results, inherited, null);
    }

    public static FleetModule notChecked(String name, SourceFolders sources, String obstacle) {
        return new FleetModule(name, sources, List.of(), List.of(), Printable.of(obstacle));
    }

    /** The module of a single check has no name, as there is no other to tell it from. */
    boolean isInSummary() {
        return !name.isEmpty();
    }

    boolean isSkipped() {
        return obstacle == null && results.isEmpty();
    }

    boolean fails() {
        return obstacle != null
                || results.stream().anyMatch(result -> !result.failures().isEmpty());
    }

    List<FleetJob> jobs() {
        List<FleetJob> jobs = new ArrayList<>();
        for (CheckResult result : results) {
            for (JarResult verdict : result.verdicts) {
                jobs.add(new FleetJob(this, result, verdict));
            }
        }
        return jobs;
    }
}
