package io.github.flinkpackaging.rules.jar;

import io.github.flinkpackaging.analysis.facts.JobFacts;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.rules.cause.Cause;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.List;

/** A main class that Flink cannot start. */
public final class BadEntryPoint extends Cause {
    private final JobFacts job;

    private BadEntryPoint(JobFacts job) {
        super(job.entryPoint.className);
        this.job = job;
    }

    public static List<Cause> in(Snapshot snapshot) {
        JobFacts job = snapshot.job;
        return job == null || job.entryPoint.defect == null || job.isLibrary()
                ? List.of()
                : List.of(new BadEntryPoint(job));
    }

    @Override
    public Finding.Builder describe(Snapshot snapshot) {
        JobFacts.EntryPoint entry = job.entryPoint;
        String names = origin() + " '" + entry.className + "', ";
        Finding.Builder finding = finding(RuleId.MAIN_CLASS, Severity.ERROR).at(entry.namedAt);
        if (entry.defect == JobFacts.MainDefect.NOT_PUBLIC) {
            return finding.line(names + "which is not public.")
                    .flinkFails("The class " + entry.className + " must be public.")
                    .byHand("make the class public");
        }
        if (entry.defect == JobFacts.MainDefect.ABSENT) {
            finding.line(names + "which is neither in the jar nor on the cluster.")
                    .flinkFails(
                            "The program's entry point class '" + entry.className + "' was not found in the jar file.");
        } else {
            finding.line(names + "which has no public static void main(String[]).")
                    .flinkFails("The given program class does not have a main(String[]) method.");
        }
        String near = entry.candidates.size() == 1
                ? entry.candidates.get(0)
                : Names.nearest(entry.className, entry.candidates);
        if (near == null && !entry.candidates.isEmpty()) {
            finding.line("These classes have a main method:").items(entry.candidates);
        }
        String meant = near == null ? "the job's class" : near;
        if (entry.namedBy != JobFacts.Namer.MANIFEST) {
            return finding.byHand("change it to " + meant + SourceLocation.at(entry.namedAt));
        }
        finding.byHand("set the manifest's main class to " + meant);
        if (!entry.candidates.isEmpty()) {
            finding.byHand("if the job is submitted with -c, so that Flink never reads the manifest, set mainClass to "
                    + meant);
        }
        return finding;
    }

    private String origin() {
        switch (job.entryPoint.namedBy) {
            case PARAMETER:
                return "mainClass is";
            case DEPLOYMENT:
                return "The deployment" + SourceLocation.at(job.entryPoint.namedAt) + " starts the class";
            case MANIFEST:
                return "The manifest of " + job.name + " has " + job.entryPoint.attribute;
        }
        throw new AssertionError(job.entryPoint.namedBy);
    }
}
