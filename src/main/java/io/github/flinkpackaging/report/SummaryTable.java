package io.github.flinkpackaging.report;

import io.github.flinkpackaging.model.Words;
import java.util.ArrayList;
import java.util.List;

/** The table of a build's jobs, for the console and for Markdown. */
final class SummaryTable {
    static final List<String> HEADINGS = List.of("Module", "Jar", "Flink", "Verdict", "Connectors");
    static final int VERDICT_COLUMN = HEADINGS.indexOf("Verdict");

    private SummaryTable() {}

    /** A row for each job, and for each module that was skipped or could not be checked. */
    static List<List<String>> rows(Fleet fleet) {
        List<List<String>> rows = new ArrayList<>();
        for (FleetModule module : fleet.modules) {
            if (module.obstacle != null) {
                rows.add(List.of(module.name, "", "", "FAILED: not checked", ""));
            } else if (module.isSkipped()) {
                rows.add(List.of(module.name, "", "", "skipped", ""));
            }
            for (FleetJob job : module.jobs()) {
                boolean fails = job.verdict.findings.stream().anyMatch(job.result::fails);
                rows.add(List.of(
                        module.name,
                        job.jar(),
                        job.flink(),
                        (fails ? "FAILED: " : "")
                                + ResultLine.outcome(job.verdict)
                                + (job.verdict.hasGaps() ? "; not everything was read" : ""),
                        String.join(", ", job.connectors())));
            }
        }
        return rows;
    }

    /** The names of the parents, libraries and other modules that are no job. */
    static List<String> passedOver(Fleet fleet) {
        List<String> names = new ArrayList<>();
        for (FleetModule module : fleet.modules) {
            if (!module.results.isEmpty() && module.jobs().isEmpty()) {
                names.add(module.name);
            }
        }
        return names;
    }

    /** Such as "3 jobs checked; 1 module fails the build." */
    static String total(Fleet fleet) {
        int failures = fleet.failures().size();
        String checked = Words.count(fleet.jobs.size(), "job") + " checked; ";
        if (failures == 0) {
            return checked + "nothing fails the build.";
        }
        return checked + Words.count(failures, "module") + (failures == 1 ? " fails" : " fail") + " the build.";
    }
}
