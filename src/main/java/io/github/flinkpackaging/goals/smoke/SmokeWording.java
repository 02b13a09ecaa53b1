package io.github.flinkpackaging.goals.smoke;

import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.goals.smoke.probe.ProbeStep;
import io.github.flinkpackaging.goals.smoke.probe.ProbeStep.End;
import io.github.flinkpackaging.goals.smoke.probe.ProbeStep.Kind;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.Words;
import io.github.flinkpackaging.rules.failure.FailureCauses;
import io.github.flinkpackaging.rules.failure.MisspeltOption;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts a smoke test's steps into words. */
final class SmokeWording {
    private static final int MAX_LINES = 8;
    private static final int MAX_WIDTH = 400;

    private final SmokeRun run;
    private final Snapshot snapshot;

    SmokeWording(SmokeRun run, Snapshot snapshot) {
        this.run = run;
        this.snapshot = snapshot;
    }

    Finding.Builder explainedBy(Finding cause, SmokeFailure failure) {
        Finding.Builder finding =
                finding(failure).line("The finding " + cause.rule.id() + ": " + cause.subject + " explains it.");
        cause.fixes.forEach(finding::fix);
        return finding;
    }

    private Finding.Builder finding(SmokeFailure failure) {
        ProbeStep first = failure.steps.get(0);
        String subject = first.kind == Kind.START ? snapshot.subject : first.subject;
        Finding.Builder finding = Finding.of(RuleId.SMOKE, Severity.errorIf(failure.doubt == null), subject);
        MisspeltOption.in(failure.observed, snapshot.tables).forEach(option -> finding.at(option.location));
        failure.steps.forEach(step -> finding.at(SmokeFailure.location(step)));
        if (first.end == End.FAILED) {
            return rootCause(
                    finding.line("Flink " + snapshot.cluster.flink + " failed " + steps(failure) + ":"), failure);
        }
        finding.line(ending(first, steps(failure)));
        List<String> output = run.output.stream()
                .filter(line -> !line.matches("\\s+(at |\\.\\.\\. \\d+ more).*|WARNING: Unknown module.*"))
                .collect(Collectors.toList());
        if (!output.isEmpty()) {
            quote(finding.line("Its output ended with:"), output.stream().skip(Math.max(0, output.size() - MAX_LINES)));
        }
        return finding;
    }

    Finding.Builder confirm(Finding.Builder finding, SmokeFailure failure) {
        finding.line("The smoke test confirms it. Flink " + snapshot.cluster.flink + " failed " + steps(failure) + ":");
        return quote(finding, failure.rootCause.lines().limit(1));
    }

    Finding.Builder unexplained(SmokeFailure failure, List<Finding> found) {
        Finding.Builder finding = finding(failure);
        ProbeStep first = failure.steps.get(0);
        if (failure.doubt == SmokeFailure.Doubt.ABSENT_PLUGINS) {
            return finding.line("The smoke test had no plugins/ folder, so the cluster may not fail.")
                    .byHand("set clusterLib to a Flink home that has the cluster's plugins");
        }
        if (failure.doubt == SmokeFailure.Doubt.ABSENT_JARS) {
            return finding.line("The smoke test did not have " + Words.few(run.absentJars, 3)
                            + ", so the cluster may not fail.")
                    .byHand("set clusterLib, or declare what the cluster adds in provided scope");
        }
        if (first.end == End.TIMED_OUT || run.status == null) {
            return finding.byHand("give smokeArguments with which the job waits for nothing, or raise smokeTimeout");
        }
        List<MisspeltOption> misspelt = MisspeltOption.in(failure.observed, snapshot.tables);
        if (!misspelt.isEmpty()) {
            return finding.byHand(MisspeltOption.correction(misspelt));
        }
        SourceLocation deployedArguments = snapshot.cluster.deployed.argumentsAt;
        if (first.kind == Kind.MAIN
                && run.plan.arguments.isEmpty()
                && deployedArguments != null
                && !failure.observed.isOfPackaging()) {
            return finding.line("main got no arguments. " + deployedArguments
                            + " gives it some, which the smoke test never takes, since they point to real systems.")
                    .byHand("pass what its main needs in smokeArguments");
        }
        Finding cause = FailureCauses.beyond(failure.observed, found, snapshot);
        if (cause != null) {
            cause.message.forEach(line -> finding.line(run.secrets.mask(line)));
            cause.fixes.forEach(finding::fix);
            return finding;
        }
        if (first.kind == Kind.RUN) {
            return finding.line("Nothing points to packaging.")
                    .byHand("correct the job, or start what it connects to before the smoke test");
        }
        if (first.kind == Kind.MAIN && !failure.rootCause.startsWith("org.apache.flink.table.")) {
            return finding.byHand("fix the job, or pass what its main needs in smokeArguments");
        }
        return finding.byHand("correct what Flink names");
    }

    /** What was tried, and what was not. */
    List<Finding.Builder> remarks() {
        List<Finding.Builder> remarks = new ArrayList<>();
        List<String> passed = new ArrayList<>();
        for (ProbeStep step : run.steps) {
            if (step.end == End.PARTLY_PLANNED) {
                remarks.add(notPlanned(step));
            } else if (run.hasPassed(step) && step.kind != Kind.START) {
                passed.add(step.subject);
            }
            if (step.kind == Kind.MAIN && run.maySubmitMore) {
                remarks.add(Finding.of(RuleId.SMOKE, Severity.INFO, step.subject)
                        .about("further-jobs")
                        .at(SmokeFailure.location(step))
                        .line(
                                run.plan.runsJob()
                                        ? "Not run: what main submits after the job that was running when the time was up."
                                        : "Not planned: what main submits after its first job, at which it was stopped.")
                        .line(
                                run.plan.runsJob()
                                        ? "Raise smokeRun, or give the job an input that ends."
                                        : "To have several INSERT statements planned, put them into one statement set, or into sqlFiles.")
                        .notChecked());
            }
        }
        if (snapshot.job != null && !snapshot.job.isLibrary() && snapshot.job.classToStart() == null) {
            remarks.add(Finding.of(RuleId.SMOKE, Severity.INFO, snapshot.subject)
                    .about("main")
                    .line("Not run: main, since the jar has several and names none. Set mainClass.")
                    .notChecked());
        }
        if (run.steps.stream().allMatch(step -> step.kind == Kind.START && step.end == End.PASSED)) {
            remarks.add(Finding.of(RuleId.SMOKE, Severity.INFO, snapshot.subject)
                    .line("Flink " + snapshot.cluster.flink + " started its planner and created every factory.")
                    .line("There was no main method, script or required factory to try."));
        } else if (!passed.isEmpty()) {
            remarks.add(Finding.of(RuleId.SMOKE, Severity.INFO, snapshot.subject)
                    .line("Flink " + snapshot.cluster.flink + " accepted " + Words.few(passed, 5) + ". "
                            + howFarItRan()));
        }
        return remarks;
    }

    private String howFarItRan() {
        ProbeStep last = run.steps.get(run.steps.size() - 1);
        if (!run.plan.runsJob() || run.plan.mainClass == null) {
            return "No job was executed.";
        }
        if (!run.hasPassed(last)) {
            return "The job failed.";
        }
        return last.end == End.STILL_RUNNING
                ? "The job ran for " + run.plan.runTime.toSeconds() + " s without a failure, and was stopped."
                : "The job ran to its end.";
    }

    private static Finding.Builder notPlanned(ProbeStep script) {
        Finding.Builder finding = Finding.of(RuleId.SMOKE, Severity.INFO, script.subject)
                .line(
                        "Not planned: statements that hold a placeholder, need a real catalog or a jar that is not here, or can only be executed.")
                .notChecked();
        script.lines.forEach(line -> finding.at(SourceLocation.inFile(script.subject, line)));
        return finding;
    }

    private String ending(ProbeStep step, String when) {
        if (step.end == End.RETURNED_WITHOUT_JOB) {
            return "Its main method returned without submitting a job.";
        }
        if (step.end == End.TIMED_OUT || run.status == null) {
            return "It was stopped " + when + ", at the limit of " + run.plan.timeLimit.toSeconds() + " s.";
        }
        String exit = "The JVM exited with status " + run.status + " " + when;
        if (step.end == End.EXITED_AFTER_JOB) {
            return exit + ", after its job had run.";
        }
        return exit + (run.plan.runsJob() ? ", before its job had run." : ", before any job was submitted.");
    }

    private static String steps(SmokeFailure failure) {
        return Words.few(failure.steps.stream().map(SmokeWording::step).collect(Collectors.toList()), 3);
    }

    private static String step(ProbeStep step) {
        switch (step.kind) {
            case START:
                return "at its start";
            case FACTORY:
                return "in the discovery of '" + step.subject + "'";
            case SCRIPT:
                return "in the planning of " + step.subject;
            case MAIN:
                return "in the main method of " + step.subject;
            case READ_BACK:
                return "to read an operator of " + step.subject + " back, as a TaskManager does";
            case RUN:
                return "in the run of " + step.subject;
        }
        throw new AssertionError(step.kind);
    }

    /** The root cause says what is wrong, and the first cause that is Flink's own says with which table. */
    private Finding.Builder rootCause(Finding.Builder finding, SmokeFailure failure) {
        quote(finding, failure.rootCause.lines());
        List<String> causes = failure.steps.get(0).causes;
        String rootMessage = failure.rootCause.substring(failure.rootCause.indexOf(':') + 1);
        causes.subList(0, causes.size() - 1).stream()
                .filter(cause -> cause.startsWith("org.apache.flink.table.") && !cause.endsWith(rootMessage))
                .findFirst()
                .ifPresent(
                        cause -> quote(finding.line("It led to:"), cause.lines().limit(1)));
        return finding;
    }

    private Finding.Builder quote(Finding.Builder finding, Stream<String> lines) {
        return finding.items(lines.filter(line -> !line.isBlank())
                .map(run.secrets::mask)
                .map(line -> line.length() > MAX_WIDTH ? line.substring(0, MAX_WIDTH) + "..." : line)
                .map(String::strip)
                .collect(Collectors.toList()));
    }
}
