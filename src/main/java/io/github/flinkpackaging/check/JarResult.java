package io.github.flinkpackaging.check;

import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.rules.cause.Suppression;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The findings on one jar or folder. */
public final class JarResult {
    /** As the first deployment has it, where there are several. */
    public final Snapshot snapshot;

    /** Errors first, then warnings, then info. */
    public final List<Finding> findings;

    /** The findings that an ignore accepts, with that ignore. */
    public final Map<Finding, Ignore> ignored;

    /** The findings that the baseline accepts. */
    public final List<Finding> accepted;

    /** What was seen and is no finding, with the reason. */
    public final List<Suppression> suppressions;

    /** The rules that are off or had nothing to look at, each with the reason. */
    public final Map<RuleId, String> notRun;

    /** What real Flink said; null unless this is the smoke test. */
    public final SmokeCheck.@Nullable Outcome smoke;

    /** Empty unless this verdict joins those of several deployments. */
    private final List<JarResult> parts;

    private final Supplier<JarResult> checkWithoutLocalRepository;
    private @Nullable JarResult withoutLocalRepository;

    JarResult(
            Snapshot snapshot,
            List<JarResult> parts,
            List<Finding> findings,
            Map<Finding, Ignore> ignored,
            List<Finding> accepted,
            List<Suppression> suppressions,
            Map<RuleId, String> notRun,
            SmokeCheck.@Nullable Outcome smoke,
            Supplier<JarResult> checkWithoutLocalRepository) {
        this.snapshot = snapshot;
        this.parts = List.copyOf(parts);
        this.findings = List.copyOf(findings);
        this.ignored = Collections.unmodifiableMap(ignored);
        this.accepted = List.copyOf(accepted);
        this.suppressions = suppressions;
        this.notRun = Collections.unmodifiableMap(notRun);
        this.smoke = smoke;
        this.checkWithoutLocalRepository = checkWithoutLocalRepository;
    }

    JarResult accepting(List<Finding> open, List<Finding> inBaseline) {
        return new JarResult(
                snapshot, parts, open, ignored, inBaseline, suppressions, notRun, smoke, this::withoutLocalRepository);
    }

    public List<JarResult> byDeployment() {
        return parts.isEmpty() ? List.of(this) : parts;
    }

    /** The verdict of a machine whose local Maven repository holds only the build's dependencies. It takes a second scan. */
    JarResult withoutLocalRepository() {
        if (withoutLocalRepository == null) {
            withoutLocalRepository = checkWithoutLocalRepository.get();
        }
        return withoutLocalRepository;
    }

    /** One for each of its deployments. */
    public String flinkVersions() {
        Set<String> versions = new LinkedHashSet<>();
        for (JarResult deployed : byDeployment()) {
            versions.add(Objects.toString(deployed.snapshot.cluster.flink, "unknown"));
        }
        return String.join(", ", versions);
    }

    /** The errors and warnings. */
    public List<Finding> problems() {
        List<Finding> problems = new ArrayList<>(findings);
        problems.removeIf(finding -> finding.severity == Severity.INFO);
        return problems;
    }

    /** Whether real Flink rejected something in the smoke test, even if the finding is accepted. */
    public boolean failedSmokeTest() {
        for (JarResult deployed : byDeployment()) {
            if (deployed.smoke != null && deployed.smoke.hasFailed()) {
                return true;
            }
        }
        return false;
    }

    public int count(Severity severity) {
        int count = 0;
        for (Finding finding : findings) {
            if (finding.severity == severity) {
                count++;
            }
        }
        return count;
    }

    /** Whether something was not read, so that having no findings is no plain OK. */
    public boolean isIncomplete() {
        for (Finding finding : findings) {
            if (finding.isNotChecked) {
                return true;
            }
        }
        return !wasOpened();
    }

    /** Whether the jar could be opened at all. */
    public boolean wasOpened() {
        return wasOpened(snapshot);
    }

    static boolean wasOpened(Snapshot snapshot) {
        return !snapshot.components.isEmpty();
    }
}
