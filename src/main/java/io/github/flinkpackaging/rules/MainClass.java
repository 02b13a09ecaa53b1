package io.github.flinkpackaging.rules;

import io.github.flinkpackaging.analysis.facts.JobFacts;
import io.github.flinkpackaging.diagnosis.BadEntryPoint;
import io.github.flinkpackaging.diagnosis.Diagnosis;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.function.Consumer;

final class MainClass implements Rule {
    @Override
    public void judge(Diagnosis diagnosis, Consumer<Finding.Builder> findings) {
        diagnosis.causes(BadEntryPoint.class).forEach(cause -> findings.accept(describe(cause)));
    }

    private static Finding.Builder describe(BadEntryPoint cause) {
        JobFacts.EntryPoint entry = cause.job.entryPoint;
        String names = origin(cause.job) + " '" + entry.className + "', ";
        Finding.Builder finding =
                Finding.of(RuleId.MAIN_CLASS, Severity.ERROR, cause).at(entry.namedAt);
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

    private static String origin(JobFacts job) {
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
