package io.github.flinkpackaging.goals.smoke;

import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.goals.smoke.probe.ProbeStep;
import io.github.flinkpackaging.goals.smoke.probe.ProbeStep.End;
import io.github.flinkpackaging.goals.smoke.probe.ProbeStep.Kind;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.Words;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts a smoke test's trials into words. */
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
        failure.steps.forEach(step -> finding.at(location(step)));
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

    Finding.Builder unexplained(SmokeFailure failure) {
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
            } else if (step.end == End.PASSED && step.kind != Kind.START) {
                passed.add(step.subject);
            }
            if (step.kind == Kind.MAIN && run.maySubmitMore) {
                remarks.add(Finding.of(RuleId.SMOKE, Severity.INFO, step.subject)
                        .about("further-jobs")
                        .at(location(step))
                        .line("Not planned: what main submits after its first job, at which it was stopped.")
                        .line(
                                "To have several INSERT statements planned, put them into one statement set, or into sqlFiles.")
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
                    .line("Flink " + snapshot.cluster.flink + " accepted " + Words.few(passed, 5)
                            + ". No job was executed."));
        }
        return remarks;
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
            return "It was stopped " + when + ", at the limit of " + run.timeLimit.toSeconds() + " s.";
        }
        return "The JVM exited with status " + run.status + " " + when + ", before any job was submitted.";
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

    /** The statement of a script, or the innermost line of the main class's package. */
    private static @Nullable SourceLocation location(ProbeStep step) {
        if (step.kind == Kind.SCRIPT) {
            return SourceLocation.inFile(step.subject, step.lines.isEmpty() ? 0 : step.lines.get(0));
        }
        String home = Names.packageOf(Names.internal(step.subject));
        for (StackTraceElement frame : step.stack) {
            String folder = Names.packageOf(Names.internal(frame.getClassName()));
            if (step.kind == Kind.MAIN && (folder + "/").startsWith(home + "/") && frame.getFileName() != null) {
                String path = (folder.isEmpty() ? "" : folder + "/") + frame.getFileName();
                return SourceLocation.inSource(path, Math.max(0, frame.getLineNumber()));
            }
        }
        return null;
    }
}
