package io.github.flinkpackaging.check;

import io.github.flinkpackaging.diagnosis.Silence;
import io.github.flinkpackaging.findings.Finding;
import io.github.flinkpackaging.findings.RuleId;
import io.github.flinkpackaging.findings.Severity;
import io.github.flinkpackaging.snapshot.Cluster;
import io.github.flinkpackaging.snapshot.Snapshot;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** The findings on one jar or folder. */
public final class Verdict {
    /** As the first deployment has it, where there are several. */
    public final Snapshot snapshot;

    /** One for each deployment. */
    public final List<Cluster> clusters;

    /** Errors first, then warnings, then info. */
    public final List<Finding> findings;

    /** The findings that an ignore accepts, with that ignore. */
    public final Map<Finding, Ignore> ignored;

    /** The findings that the baseline accepts. */
    public final List<Finding> accepted;

    /** What was seen and is no finding, with the reason. */
    public final List<Silence> silences;

    /** The rules that are off or had nothing to look at, each with the reason. */
    public final Map<RuleId, String> notRun;

    Verdict(
            Snapshot snapshot,
            List<Cluster> clusters,
            List<Finding> findings,
            Map<Finding, Ignore> ignored,
            List<Finding> accepted,
            List<Silence> silences,
            Map<RuleId, String> notRun) {
        this.snapshot = snapshot;
        this.clusters = List.copyOf(clusters);
        this.findings = List.copyOf(findings);
        this.ignored = Collections.unmodifiableMap(ignored);
        this.accepted = List.copyOf(accepted);
        this.silences = silences;
        this.notRun = Collections.unmodifiableMap(notRun);
    }

    Verdict accepting(List<Finding> open, List<Finding> inBaseline) {
        return new Verdict(snapshot, clusters, open, ignored, inBaseline, silences, notRun);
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
    public boolean hasGaps() {
        for (Finding finding : findings) {
            if (finding.isGap) {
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
