package io.github.flinkpackaging.goals.diagnose;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.facts.TableFacts;
import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.check.CheckResult;
import io.github.flinkpackaging.check.Checker;
import io.github.flinkpackaging.check.JarResult;
import io.github.flinkpackaging.check.Policy;
import io.github.flinkpackaging.flink.FailureSign;
import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.flink.ObservedFailure;
import io.github.flinkpackaging.model.Printable;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.StackTrace;
import io.github.flinkpackaging.read.log.JobLog;
import io.github.flinkpackaging.read.log.LoggedFailure;
import io.github.flinkpackaging.report.TextReport;
import io.github.flinkpackaging.rules.failure.FailureCauses;
import io.github.flinkpackaging.rules.failure.LogAdvice;
import io.github.flinkpackaging.rules.failure.MisspeltOption;
import io.github.flinkpackaging.rules.failure.Suspicion;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The failures of a log, each with the finding that explains it. */
public final class LogDiagnosis {
    private final JobLog log;
    private final List<JarResult> checked = new ArrayList<>();
    private final @Nullable FlinkVersion flink;

    /** The root cause of each failure that is told, as it may be printed. */
    private final Map<Finding, String> rootCauses = new LinkedHashMap<>();

    /**
     * @param requests the jobs or the cluster that the log may be of; none where it stands alone
     * @param flink the cluster's, where the user has stated it
     */
    public LogDiagnosis(JobLog log, List<CheckRequest> requests, @Nullable FlinkVersion flink) {
        this.log = log;
        if (log.observed().stream().anyMatch(failure -> !failure.is(FailureSign.Kind.NONE))) {
            List<CheckRequest> observing = requests.stream()
                    .map(request -> request.observing(log.observed()))
                    .collect(Collectors.toList());
            Checker.check(observing, new Policy(null, null))
                    .jarResults
                    .forEach(result -> checked.addAll(result.byDeployment()));
        }
        FlinkVersion known = log.flink != null ? log.flink : flink;
        this.flink = known != null || checked.isEmpty() ? known : checked.get(0).snapshot.cluster.flink;
        for (LoggedFailure logged : log.failures) {
            Finding finding = explain(logged.failure);
            if (!logged.isFatal && finding.severity == Severity.ERROR) {
                finding = finding.as(Severity.WARNING)
                        .withLine("The log does not show that this has failed a task or the job.");
            }
            String id = finding.id;
            // What follows a packaging fault is mostly its echo.
            boolean isEcho = finding.severity == Severity.INFO && hasFault();
            if (!isEcho && rootCauses.keySet().stream().noneMatch(told -> told.id.equals(id))) {
                rootCauses.put(finding, rootCause(logged));
            }
        }
    }

    private Finding explain(ObservedFailure failure) {
        for (JarResult result : checked) {
            Finding explaining = FailureCauses.explaining(failure, result.findings);
            if (explaining != null) {
                return explaining.as(Severity.ERROR);
            }
        }
        for (JarResult result : checked) {
            Finding suspicion = Suspicion.of(failure, result.findings, result.snapshot);
            if (suspicion != null) {
                return failure.isOfPackaging() ? suspicion.as(Severity.ERROR) : suspicion;
            }
        }
        boolean hasJar = !checked.isEmpty() && checked.get(0).snapshot.job != null;
        if (failure.isOfPackaging()) {
            Finding advice = LogAdvice.of(failure, log, flink, hasJar);
            return !hasJar
                    ? advice
                    : advice.withLine(
                            checked.get(0).snapshot.subject
                                    + " does not show this fault on the cluster as it is described. Is it the jar that ran? If so, add the cluster's lib/ (clusterLib) or its image (clusterImage).");
        }
        SourceLocation location = requireNonNull(failure.telling.location);
        Finding.Builder remark = Finding.of(RuleId.NOT_PACKAGING, Severity.INFO, location.toString())
                .line(
                        failure.sign != null
                                ? failure.meaning()
                                : "This is not a packaging fault, as far as "
                                        + (hasJar ? "the log and the jar show." : "the log shows."));
        List<MisspeltOption> misspelt = MisspeltOption.in(failure, TableFacts.NONE);
        return (misspelt.isEmpty() ? remark : remark.byHand(MisspeltOption.correction(misspelt))).build();
    }

    private static String rootCause(LoggedFailure logged) {
        StackTrace trace = logged.failure.trace;
        String repeats = logged.count > 1 ? ", " + logged.count + " times" : "";
        return Printable.of("Root cause (" + trace.root().location + repeats + "): ")
                + FailureCauses.quote(logged.failure);
    }

    public boolean hasFault() {
        return rootCauses.keySet().stream().anyMatch(finding -> finding.severity == Severity.ERROR);
    }

    public void print(TextReport.Console console) {
        if (rootCauses.isEmpty()) {
            console.print(
                    Severity.INFO,
                    List.of(
                            "The log shows no failure. That of a task is in the logs of the JobManager and its TaskManager, and that of main in the client's."));
        }
        rootCauses.forEach((finding, rootCause) -> {
            List<String> lines = new ArrayList<>(List.of(rootCause));
            if (finding.severity != Severity.INFO) {
                lines.add(TextReport.heading(finding));
            }
            lines.addAll(TextReport.body(finding));
            console.print(finding.severity, lines);
        });
    }

    /** In the form of a check's result, where each finding ends with its root cause. */
    public CheckResult result() {
        List<Finding> findings = new ArrayList<>();
        rootCauses.forEach((finding, rootCause) -> findings.add(finding.withLine(rootCause)));
        return CheckResult.of(findings);
    }
}
