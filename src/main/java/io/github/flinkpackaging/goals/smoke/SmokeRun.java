package io.github.flinkpackaging.goals.smoke;

import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.check.SmokeCheck;
import io.github.flinkpackaging.flink.FailureSign;
import io.github.flinkpackaging.flink.ObservedFailure;
import io.github.flinkpackaging.goals.smoke.probe.ProbePlan;
import io.github.flinkpackaging.goals.smoke.probe.ProbeStep;
import io.github.flinkpackaging.model.Secrets;
import io.github.flinkpackaging.rules.finding.Finding;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What Flink itself made of a job, in a JVM of its own. */
final class SmokeRun implements SmokeCheck.Outcome {
    final List<ProbeStep> steps;

    /** The JVM's exit status; null where it had to be killed. */
    final @Nullable Integer status;

    /** The last lines that it printed. */
    final List<String> output;

    final ProbePlan plan;

    /** What the cluster has and that JVM did not, since no file of it was available. */
    final List<String> absentJars;

    final boolean hadPlugins;

    /** Whether main may go on to submit another job after the one at which it was stopped. */
    final boolean maySubmitMore;

    /** What the JVM was given, and must not be quoted from its errors and output. */
    final Secrets secrets;

    final List<SmokeFailure> failures;

    SmokeRun(
            List<ProbeStep> steps,
            @Nullable Integer status,
            List<String> output,
            ProbePlan plan,
            Collection<String> absentJars,
            boolean hadPlugins,
            boolean maySubmitMore,
            Secrets secrets) {
        this.steps = List.copyOf(steps);
        this.status = status;
        this.output = List.copyOf(output);
        this.plan = plan;
        this.absentJars = List.copyOf(absentJars);
        this.hadPlugins = hadPlugins;
        this.maySubmitMore = maySubmitMore;
        this.secrets = secrets;
        this.failures = SmokeFailure.in(this);
    }

    boolean hasPassed(ProbeStep step) {
        return step.end == ProbeStep.End.PASSED
                || step.end == ProbeStep.End.STILL_RUNNING
                || (step.end == ProbeStep.End.EXITED_AFTER_JOB && Objects.equals(status, 0));
    }

    @Override
    public List<ObservedFailure> observed() {
        return failures.stream()
                .filter(failure -> failure.doubt == null && failure.steps.get(0).end == ProbeStep.End.FAILED)
                .map(failure -> failure.observed)
                .filter(failure -> !failure.is(FailureSign.Kind.NONE))
                .collect(Collectors.toList());
    }

    @Override
    public boolean hasFailed() {
        return !failures.isEmpty();
    }

    @Override
    public List<Finding> joinedWith(List<Finding> findings, Snapshot snapshot) {
        return SmokeFindings.join(findings, this, snapshot);
    }
}
