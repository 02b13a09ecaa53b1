package io.github.flinkpackaging.rules;

import io.github.flinkpackaging.analysis.facts.FactoryUse;
import io.github.flinkpackaging.analysis.facts.LinkageProblem;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.rules.cause.Cause;
import io.github.flinkpackaging.rules.cause.HarmlessReason;
import io.github.flinkpackaging.rules.cause.Suppression;
import io.github.flinkpackaging.rules.connector.BuiltForOtherJar;
import io.github.flinkpackaging.rules.connector.DuplicateClient;
import io.github.flinkpackaging.rules.connector.MisplacedContent;
import io.github.flinkpackaging.rules.connector.MissingConnector;
import io.github.flinkpackaging.rules.connector.ShadowedConnector;
import io.github.flinkpackaging.rules.connector.ThinBesideSql;
import io.github.flinkpackaging.rules.connector.ThinJarAlone;
import io.github.flinkpackaging.rules.deployment.DriftedJar;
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
    private final List<Suppression> silences = new ArrayList<>();
    private final Set<LinkageProblem> openFaults;
    private final Set<FactoryUse> openUses;

    private Diagnosis(Snapshot snapshot, List<LinkageProblem> faults, List<FactoryUse> uses) {
        this.snapshot = snapshot;
        this.openFaults = new LinkedHashSet<>(faults);
        this.openUses = new LinkedHashSet<>(uses);
    }

    /** A symptom goes to the first cause that explains it, so the order is from what is deepest to what is shallowest. */
    public static Diagnosis of(Snapshot snapshot) {
        Diagnosis diagnosis = new Diagnosis(snapshot, List.of(), snapshot.tables.unserved());
        diagnosis.openFaults.addAll(BreakFilter.faultsOf(snapshot, diagnosis.silences));
        // The jar cannot be started.
        diagnosis.weigh(UnreadableJar.in(snapshot));
        diagnosis.weigh(StaleSignature.in(snapshot));
        diagnosis.weigh(BadEntryPoint.in(snapshot));
        // It is built for another Flink.
        diagnosis.weigh(FlinkVersionConflict.in(snapshot));
        diagnosis.weigh(MismatchedModule.in(snapshot));
        diagnosis.weigh(MismatchedScala.in(snapshot));
        // An artifact is absent, doubled or of the wrong build.
        diagnosis.weigh(MissingTableRuntime.in(snapshot));
        diagnosis.weigh(MissingConnector.in(snapshot));
        diagnosis.weigh(MisplacedContent.in(snapshot));
        diagnosis.weigh(ThinBesideSql.in(snapshot));
        diagnosis.weigh(BuiltForOtherJar.among(diagnosis.openFaults));
        diagnosis.weigh(DuplicateClient.in(snapshot));
        diagnosis.weigh(ShadowedConnector.in(snapshot));
        diagnosis.weigh(MismatchedConnector.in(snapshot));
        diagnosis.weigh(BundledFlink.in(snapshot));
        // Its classes are there, and are not registered as they must be.
        diagnosis.weigh(RejectedServiceFile.in(snapshot));
        diagnosis.weigh(InvalidProviders.in(snapshot));
        diagnosis.weigh(LostProviders.in(snapshot));
        diagnosis.weigh(LostCopies.in(snapshot));
        diagnosis.weigh(DuplicateEntries.in(snapshot));
        // What is left has no deeper cause than itself.
        diagnosis.weigh(JavaVersionConflict.in(snapshot));
        diagnosis.weigh(NewerClasses.among(diagnosis.openFaults));
        diagnosis.weigh(ThinJarAlone.in(snapshot));
        diagnosis.weigh(LinkageCause.among(diagnosis.openFaults, snapshot));
        diagnosis.weigh(UnregisteredFactory.among(diagnosis.openUses, snapshot));
        diagnosis.weigh(BadStatement.in(snapshot));
        diagnosis.weigh(MissingFactory.among(diagnosis.openUses, snapshot));

        diagnosis.weigh(DuplicatePlanner.in(snapshot));
        diagnosis.weigh(AmbiguousIdentifier.in(snapshot));

        diagnosis.weigh(MissingFileSystem.in(snapshot));
        diagnosis.weigh(DriftedJar.in(snapshot));
        diagnosis.weigh(RiskyDeployment.in(snapshot));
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
        List<LinkageProblem> fatal = new ArrayList<>(cause.faults());
        fatal.removeIf(fault -> !fault.isFatal());
        Diagnosis rest = new Diagnosis(snapshot, fatal, List.of());
        rest.weigh(LinkageCause.among(fatal, snapshot));
        return rest;
    }

    public List<Suppression> silences() {
        return Collections.unmodifiableList(silences);
    }

    private void weigh(List<Cause> suspects) {
        for (Cause suspect : suspects) {
            suspect.collect(openFaults, openUses, snapshot.tables.factories);
            Suppression.Reason harmless = causes.stream().anyMatch(suspect::followsFrom)
                    ? HarmlessReason.FOLLOWS_FROM_ANOTHER
                    : suspect.harmless();
            if (harmless == null) {
                causes.add(suspect);
            } else {
                silences.add(new Suppression(harmless, suspect.subject));
            }
            suspect.faults().forEach(openFaults::remove);
            suspect.allUses().forEach(openUses::remove);
        }
    }
}
