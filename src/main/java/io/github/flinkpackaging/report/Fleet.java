package io.github.flinkpackaging.report;

import io.github.flinkpackaging.check.CheckResult;
import io.github.flinkpackaging.goals.fix.Fixer;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** What the reports show: the jobs of a build, and their findings by cause. One check is a fleet of one module. */
public final class Fleet {
    final List<FleetModule> modules;
    final List<FleetJob> jobs = new ArrayList<>();

    /** Errors first, then warnings, then the info that ordinary jobs do not have. */
    final List<FindingGroup> problems = new ArrayList<>();

    public Fleet(List<FleetModule> modules) {
        this.modules = List.copyOf(modules);
        for (FleetModule module : modules) {
            jobs.addAll(module.jobs());
        }
        Map<String, Integer> identities = new HashMap<>();
        for (List<FindingOccurrence> cause : byCause()) {
            String identity = cause.get(0).owner() + "\n" + cause.get(0).finding.id;
            int repeats = identities.getOrDefault(identity, 0);
            identities.put(identity, repeats + 1);
            problems.add(new FindingGroup(cause, identity + "\n" + repeats));
        }
    }

    public static Fleet of(CheckResult result, SourceFolders sources) {
        return new Fleet(List.of(FleetModule.of("", sources, List.of(result), List.of())));
    }

    /** The names of the modules that fail the build, each by its own failOn. */
    public List<String> failures() {
        return modules.stream()
                .filter(FleetModule::fails)
                .map(module -> module.name)
                .collect(Collectors.toList());
    }

    /** Whether the fix goal has something to try. */
    public boolean isMendable() {
        for (FleetJob job : jobs) {
            for (Finding finding : job.verdict.findings) {
                if (finding.severity != Severity.INFO
                        && Fixer.reasonToWait(finding, job.verdict.findings) == null
                        && finding.fixes.stream()
                                .anyMatch(
                                        fix -> !job.module.sources.editedBy(fix).isEmpty())) {
                    return true;
                }
            }
        }
        return false;
    }

    private Collection<List<FindingOccurrence>> byCause() {
        Map<List<Object>, List<FindingOccurrence>> byCause = new LinkedHashMap<>();
        for (Severity severity : Severity.values()) {
            for (FleetJob job : jobs) {
                for (Finding finding : job.verdict.findings) {
                    // Routine info would annotate every pull request.
                    if (finding.severity == severity && !finding.routine) {
                        FindingOccurrence occurrence = new FindingOccurrence(job, finding);
                        byCause.computeIfAbsent(occurrence.cause(), cause -> new ArrayList<>())
                                .add(occurrence);
                    }
                }
            }
        }
        return byCause.values();
    }
}
