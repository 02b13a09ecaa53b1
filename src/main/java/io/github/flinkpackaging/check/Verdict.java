package io.github.flinkpackaging.check;

import io.github.flinkpackaging.diagnosis.Silence;
import io.github.flinkpackaging.findings.Finding;
import io.github.flinkpackaging.findings.Severity;
import io.github.flinkpackaging.snapshot.Snapshot;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** The findings on one jar or folder. */
public final class Verdict {
    public final Snapshot snapshot;

    /** Errors first, then warnings, then info. */
    public final List<Finding> findings;

    /** The findings that an ignore accepts, with that ignore. */
    public final Map<Finding, Ignore> ignored;

    /** What was seen and is no finding, with the reason. */
    public final List<Silence> silences;

    Verdict(Snapshot snapshot, List<Finding> findings, Map<Finding, Ignore> ignored, List<Silence> silences) {
        this.silences = silences;
        this.snapshot = snapshot;
        this.findings = List.copyOf(findings);
        this.ignored = Collections.unmodifiableMap(ignored);
    }

    public int count(Severity severity) {
        int count = 0;
        for (Finding finding : findings) {
            count += finding.severity == severity ? 1 : 0;
        }
        return count;
    }
}
