package io.github.flinkpackaging.rules.cause;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.DeploymentFacts;
import io.github.flinkpackaging.analysis.facts.FactoryUse;
import io.github.flinkpackaging.analysis.facts.LinkageProblem;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.flink.FactoryRole;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.CallStep;
import io.github.flinkpackaging.model.Certainty;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.Words;
import io.github.flinkpackaging.rules.finding.Finding;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Phrases that several rules share. */
public final class Wording {
    private static final int MAX_STEPS = 6;
    private static final Map<Certainty, String> FAILS = Map.of(
            Certainty.SURE, "will fail", Certainty.PROBABLE, "will very probably fail", Certainty.POSSIBLE, "may fail");

    private Wording() {}

    /** A component with the way by which it arrives. */
    public static String withDependencyPath(Component component) {
        if (component.dependency == null) {
            return component.toString();
        }
        StringBuilder path = new StringBuilder();
        for (Coordinates step : component.via()) {
            path.append(step).append(" > ");
        }
        return path + component.toString() + SourceLocation.at(component.declaredAt());
    }

    /** Flink's own words for a failed look-up. */
    public static String notFound(FactoryUse use) {
        if (use.role == FactoryRole.DIALECT) {
            return "Could not find any jdbc factory that can handle url '" + use.identifier + "...'";
        }
        return "Could not find any " + (use.onFiles ? "format " : "") + "factory for identifier '" + use.identifier
                + "'";
    }

    /** Such as {@code Job.java:18, job.sql:3 and 4 more}. */
    public static String locations(List<FactoryUse> uses) {
        Set<String> distinct = new LinkedHashSet<>();
        for (FactoryUse use : uses) {
            distinct.add(use.where());
        }
        return Words.few(distinct, 3);
    }

    /** Shows one of some faults with its call chain, and counts the rest. */
    public static void addProblem(Finding.Builder finding, LinkageProblem first, List<LinkageProblem> problems) {
        addCallPath(finding, "Reached from:", first.chain);
        if (!first.kind.error.isEmpty() && first.kind != BreakKind.SKIPPED_PROVIDER) {
            finding.line("Flink " + FAILS.get(first.certainty) + " with: " + first.kind.error + ": " + first.needed());
        }
        List<String> others = problems.stream()
                .map(LinkageProblem::needed)
                .distinct()
                .filter(needed -> !needed.equals(first.needed()))
                .collect(Collectors.toList());
        if (!others.isEmpty()) {
            finding.line(others.size() + " more " + (others.size() == 1 ? "reference fails" : "references fail")
                    + " for the same cause, such as " + others.get(0) + ".");
        }
    }

    /** Shows a call chain, without the middle of a long one. */
    public static void addCallPath(Finding.Builder finding, String heading, List<CallStep> chain) {
        List<String> steps = new ArrayList<>();
        for (CallStep step : chain) {
            finding.at(steps.isEmpty() ? step.location : null);
            if (step.method.isEmpty()) {
                finding.line("It is needed at " + step.location + ".");
            } else {
                steps.add((steps.isEmpty() ? "" : "> ") + step);
            }
        }
        if (steps.size() > MAX_STEPS) {
            steps.subList(3, steps.size() - 2).clear();
            steps.add(3, "> ...");
        }
        if (!steps.isEmpty()) {
            finding.line(heading).items(steps);
        }
    }

    public static String flink(Snapshot snapshot) {
        return snapshot.cluster.flink == null ? "Flink" : "Flink " + snapshot.cluster.flink;
    }

    public static String lib(Snapshot snapshot) {
        if (snapshot.cluster.isKnown) {
            return String.valueOf(snapshot.cluster.lib);
        }
        DeploymentFacts deployed = snapshot.cluster.deployed;
        return deployed.addsToLib() ? "the lib/ of " + deployed.fileNames() : "a stock lib/ of " + flink(snapshot);
    }
}
