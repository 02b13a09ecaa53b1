package io.github.flinkpackaging.rules;

import io.github.flinkpackaging.analysis.facts.FactoryUse;
import io.github.flinkpackaging.analysis.facts.LinkageProblem;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.rules.cause.Cause;
import io.github.flinkpackaging.rules.cause.Suppression;
import io.github.flinkpackaging.rules.cause.SuppressionReason;
import io.github.flinkpackaging.rules.connector.BuiltForOtherJar;
import io.github.flinkpackaging.rules.connector.DuplicateClient;
import io.github.flinkpackaging.rules.connector.MisplacedContent;
import io.github.flinkpackaging.rules.connector.MissingConnector;
import io.github.flinkpackaging.rules.connector.ShadowedConnector;
import io.github.flinkpackaging.rules.connector.ThinBesideSql;
import io.github.flinkpackaging.rules.connector.ThinJarAlone;
import io.github.flinkpackaging.rules.deployment.BrokenDeployment;
import io.github.flinkpackaging.rules.deployment.DriftedJar;
import io.github.flinkpackaging.rules.deployment.LostAddOpens;
import io.github.flinkpackaging.rules.deployment.MissingFileSystem;
import io.github.flinkpackaging.rules.deployment.RiskyDeployment;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.jar.BadEntryPoint;
import io.github.flinkpackaging.rules.jar.BundledFlink;
import io.github.flinkpackaging.rules.jar.DuplicateEntries;
import io.github.flinkpackaging.rules.jar.StaleSignature;
import io.github.flinkpackaging.rules.jar.UnreadableJar;
import io.github.flinkpackaging.rules.linkage.BreakFilter;
import io.github.flinkpackaging.rules.linkage.LinkageCause;
import io.github.flinkpackaging.rules.service.InvalidProviders;
import io.github.flinkpackaging.rules.service.LostCopies;
import io.github.flinkpackaging.rules.service.LostProviders;
import io.github.flinkpackaging.rules.service.RejectedServiceFile;
import io.github.flinkpackaging.rules.sql.AmbiguousIdentifier;
import io.github.flinkpackaging.rules.sql.BadStatement;
import io.github.flinkpackaging.rules.sql.DuplicatePlanner;
import io.github.flinkpackaging.rules.sql.MissingFactory;
import io.github.flinkpackaging.rules.sql.MissingTableRuntime;
import io.github.flinkpackaging.rules.sql.UnregisteredFactory;
import io.github.flinkpackaging.rules.version.FlinkVersionConflict;
import io.github.flinkpackaging.rules.version.JavaVersionConflict;
import io.github.flinkpackaging.rules.version.MismatchedConnector;
import io.github.flinkpackaging.rules.version.MismatchedModule;
import io.github.flinkpackaging.rules.version.MismatchedScala;
import io.github.flinkpackaging.rules.version.NewerClasses;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Gives every symptom of a snapshot one cause, or a reason for silence. Nothing else decides either. */
public final class Diagnosis {
    private final Snapshot snapshot;

    private final List<Cause> causes = new ArrayList<>();
    private final List<Suppression> suppressions = new ArrayList<>();
    private final Set<LinkageProblem> openProblems;
    private final Set<FactoryUse> openUses;

    private Diagnosis(Snapshot snapshot, List<LinkageProblem> problems, List<FactoryUse> uses) {
        this.snapshot = snapshot;
        this.openProblems = new LinkedHashSet<>(problems);
        this.openUses = new LinkedHashSet<>(uses);
    }

    /** A symptom goes to the first cause that explains it, so the order is from what is deepest to what is shallowest. */
    public static Diagnosis of(Snapshot snapshot) {
        Diagnosis diagnosis = new Diagnosis(snapshot, List.of(), snapshot.tables.unserved());
        diagnosis.openProblems.addAll(BreakFilter.problemsOf(snapshot, diagnosis.suppressions));
        // The jar cannot be started.
        diagnosis.consider(UnreadableJar.in(snapshot));
        diagnosis.consider(StaleSignature.in(snapshot));
        diagnosis.consider(BadEntryPoint.in(snapshot));
        // It is built for another Flink.
        diagnosis.consider(FlinkVersionConflict.in(snapshot));
        diagnosis.consider(MismatchedModule.in(snapshot));
        diagnosis.consider(MismatchedScala.in(snapshot));
        // An artifact is absent, doubled or of the wrong build.
        diagnosis.consider(MissingTableRuntime.in(snapshot));
        diagnosis.consider(MissingConnector.in(snapshot));
        diagnosis.consider(MisplacedContent.in(snapshot));
        diagnosis.consider(ThinBesideSql.in(snapshot));
        diagnosis.consider(BuiltForOtherJar.among(diagnosis.openProblems));
        diagnosis.consider(DuplicateClient.in(snapshot));
        diagnosis.consider(ShadowedConnector.in(snapshot));
        diagnosis.consider(MismatchedConnector.in(snapshot));
        diagnosis.consider(BundledFlink.in(snapshot));
        // Its classes are there, and are not registered as they must be.
        diagnosis.consider(RejectedServiceFile.in(snapshot));
        diagnosis.consider(InvalidProviders.in(snapshot));
        diagnosis.consider(LostProviders.in(snapshot));
        diagnosis.consider(LostCopies.in(snapshot));
        diagnosis.consider(DuplicateEntries.in(snapshot));
        // What is left has no deeper cause than itself.
        diagnosis.consider(JavaVersionConflict.in(snapshot));
        diagnosis.consider(NewerClasses.among(diagnosis.openProblems));
        diagnosis.consider(ThinJarAlone.in(snapshot));
        diagnosis.consider(LinkageCause.among(diagnosis.openProblems, snapshot));
        diagnosis.consider(UnregisteredFactory.among(diagnosis.openUses, snapshot));
        diagnosis.consider(BadStatement.in(snapshot));
        diagnosis.consider(MissingFactory.among(diagnosis.openUses, snapshot));

        diagnosis.consider(DuplicatePlanner.in(snapshot));
        diagnosis.consider(AmbiguousIdentifier.in(snapshot));

        diagnosis.consider(BrokenDeployment.in(snapshot));
        diagnosis.consider(MissingFileSystem.in(snapshot));
        diagnosis.consider(LostAddOpens.in(snapshot));
        diagnosis.consider(DriftedJar.in(snapshot));
        diagnosis.consider(RiskyDeployment.in(snapshot));
        return diagnosis;
    }

    /** A finding for each cause, and a notice for what was not checked, in the order of {@link RuleId}. */
    public List<Finding> findings() {
        List<Finding.Builder> builders = describeCauses();
        builders.addAll(NotCheckedNotices.of(snapshot));
        List<Finding> findings = new ArrayList<>();
        Map<String, Integer> countsById = new HashMap<>();
        for (Finding.Builder builder : builders) {
            Finding finding = builder.build(snapshot.buildTool);
            int count = countsById.getOrDefault(finding.id, 0) + 1;
            countsById.put(finding.id, count);
            findings.add(
                    count == 1 ? finding : builder.about(String.valueOf(count)).build(snapshot.buildTool));
        }
        findings.sort(Comparator.comparing(finding -> finding.rule));
        return findings;
    }

    private List<Finding.Builder> describeCauses() {
        List<Finding.Builder> findings = new ArrayList<>();
        for (Cause cause : causes) {
            Finding.Builder finding = cause.describe(snapshot);
            finding.leaveVersionsTo(snapshot.project == null ? Set.of() : snapshot.project.managedKeys);
            if (cause.isVersionPolicy()) {
                afterAccepting(cause).describeCauses().forEach(finding::covering);
            }
            findings.add(finding);
        }
        return findings;
    }

    /** What the fatal breaks of a cause amount to, once the user has accepted that cause. */
    private Diagnosis afterAccepting(Cause cause) {
        List<LinkageProblem> fatal = new ArrayList<>(cause.problems());
        fatal.removeIf(problem -> !problem.isFatal());
        Diagnosis rest = new Diagnosis(snapshot, fatal, List.of());
        rest.consider(LinkageCause.among(fatal, snapshot));
        return rest;
    }

    public List<Suppression> suppressions() {
        return Collections.unmodifiableList(suppressions);
    }

    private void consider(List<Cause> suspects) {
        for (Cause suspect : suspects) {
            suspect.collect(openProblems, openUses, snapshot.tables.factories);
            SuppressionReason harmless = causes.stream().anyMatch(suspect::followsFrom)
                    ? SuppressionReason.FOLLOWS_FROM_ANOTHER
                    : suspect.harmless();
            if (harmless == null) {
                causes.add(suspect);
            } else {
                suppressions.add(new Suppression(harmless, suspect.subject));
            }
            suspect.problems().forEach(openProblems::remove);
            suspect.allUses().forEach(openUses::remove);
        }
    }
}
