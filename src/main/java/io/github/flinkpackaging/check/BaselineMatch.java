package io.github.flinkpackaging.check;

import io.github.flinkpackaging.analysis.facts.JobFacts;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.Words;
import io.github.flinkpackaging.model.build.Project;
import io.github.flinkpackaging.rules.finding.Finding;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** The findings on one jar in one deployment, held against the entries of a baseline. */
final class BaselineMatch {
    /** The entries that a finding belongs to, whether or not it has got worse. */
    final Set<BaselineEntry> used = new HashSet<>();

    private final JarResult jarResult;
    private final Collection<BaselineEntry> entries;
    private final Set<Finding> accepted = new HashSet<>();
    private final Map<Finding, String> worse = new HashMap<>();

    BaselineMatch(JarResult jarResult, Collection<BaselineEntry> entries) {
        this.jarResult = jarResult;
        this.entries = entries;
        Set<String> scope = scopeOf(jarResult);
        List<BaselineEntry> applying = new ArrayList<>(entries);
        applying.removeIf(entry -> !scope.containsAll(entry.recordedFor));

        List<BaselineEntry> spare = new ArrayList<>(applying);
        for (Finding finding : jarResult.problems()) {
            matchById(finding, applying);
            if (accepts(finding)) {
                spare.removeIf(entry -> entry.id.equals(finding.id));
            }
        }
        for (Finding finding : jarResult.problems()) {
            if (!accepts(finding)) {
                matchByFormerName(finding, spare);
            }
        }
    }

    /** What a finding is recorded for: the deployment's files, and the jar if the module builds several. */
    static Set<String> scopeOf(JarResult jarResult) {
        Set<String> scope = new TreeSet<>();
        for (SourceLocation file : jarResult.snapshot.cluster.deployed.files) {
            scope.add(file.path);
        }
        Project project = jarResult.snapshot.project;
        if (project != null && project.buildsSeveralJars) {
            String jar = jarResult.snapshot.subject;
            scope.add(jar.substring(jar.lastIndexOf('/') + 1).replace(project.coordinates.version, "*"));
        }
        return scope;
    }

    boolean accepts(Finding finding) {
        return accepted.contains(finding);
    }

    /** Whether it has this finding in some form, and accepts it in each. */
    boolean acceptsCounterpartsOf(Finding other) {
        List<Finding> counterparts = jarResult.problems();
        counterparts.removeIf(own -> !own.id.equals(other.id) && !(own.rule == other.rule && own.sharesSymptom(other)));
        return !counterparts.isEmpty() && accepted.containsAll(counterparts);
    }

    /** A finding that is not accepted, with the reason if the baseline knows it. */
    Finding reopened(Finding finding) {
        if (worse.containsKey(finding)) {
            return finding.withLine("It was accepted, but has got worse: " + worse.get(finding) + ".");
        }
        List<String> elsewhere = new ArrayList<>();
        for (BaselineEntry entry : entries) {
            if (entry.id.equals(finding.id)) {
                elsewhere.add(String.join(" with ", entry.recordedFor));
            }
        }
        return elsewhere.isEmpty()
                ? finding
                : finding.withLine("The baseline accepts it only for " + Words.few(elsewhere, 3) + ".");
    }

    private void matchById(Finding finding, List<BaselineEntry> applying) {
        BaselineEntry recorded = null;
        for (BaselineEntry entry : applying) {
            if (entry.id.equals(finding.id)) {
                used.add(entry);
                recorded = recorded == null ? entry : recorded.and(entry);
            }
        }
        if (recorded == null) {
            return;
        }
        String how = wasRecordedBlind(recorded) ? null : recorded.howWorse(finding);
        if (how == null) {
            accepted.add(finding);
        } else {
            worse.put(finding, how);
        }
    }

    /** Release 0.2.0 stopped at a class that cannot start or load, so its entries lack the symptoms behind that class. */
    private boolean wasRecordedBlind(BaselineEntry entry) {
        JobFacts job = jarResult.snapshot.job;
        boolean cannotStart = job != null && job.entryPoint.defect != null;
        return entry.occurrences == null && (cannotStart || jarResult.snapshot.links.walkedPastDefect);
    }

    private void matchByFormerName(Finding finding, List<BaselineEntry> spare) {
        for (BaselineEntry entry : spare) {
            if (entry.isFormerNameOf(finding)) {
                accepted.add(finding);
                used.add(entry);
                spare.remove(entry);
                return;
            }
        }
    }
}
