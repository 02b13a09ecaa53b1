package io.github.flinkpackaging.diagnosis;

import io.github.flinkpackaging.analysis.facts.FactoryUse;
import io.github.flinkpackaging.analysis.facts.LinkFault;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.diagnosis.linkage.BreakFilter;
import io.github.flinkpackaging.diagnosis.linkage.BrokenLinks;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Gives every symptom of a snapshot one cause, or a reason for silence. Nothing else decides either. */
public final class Diagnosis {
    public final Snapshot snapshot;

    private final List<Cause> causes = new ArrayList<>();
    private final List<Suppression> silences = new ArrayList<>();
    private final Set<LinkFault> openFaults;
    private final Set<FactoryUse> openUses;

    private Diagnosis(Snapshot snapshot, List<LinkFault> faults, List<FactoryUse> uses) {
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
        diagnosis.weigh(FlinkDisagreement.in(snapshot));
        diagnosis.weigh(ForeignModule.in(snapshot));
        diagnosis.weigh(ForeignScala.in(snapshot));
        // An artifact is absent, doubled or of the wrong build.
        diagnosis.weigh(AbsentTableRuntime.in(snapshot));
        diagnosis.weigh(AbsentConnector.in(snapshot));
        diagnosis.weigh(MisplacedContent.in(snapshot));
        diagnosis.weigh(ThinBesideSql.in(snapshot));
        diagnosis.weigh(BuiltForOtherJar.among(diagnosis.openFaults));
        diagnosis.weigh(DoubledClient.in(snapshot));
        diagnosis.weigh(ShadowedConnector.in(snapshot));
        diagnosis.weigh(ForeignConnector.in(snapshot));
        diagnosis.weigh(BundledFlink.in(snapshot));
        // Its classes are there, and are not registered as they must be.
        diagnosis.weigh(RejectedServiceFile.in(snapshot));
        diagnosis.weigh(BadProviders.in(snapshot));
        diagnosis.weigh(LostProviders.in(snapshot));
        diagnosis.weigh(LostCopies.in(snapshot));
        diagnosis.weigh(DuplicateEntries.in(snapshot));
        // What is left has no deeper cause than itself.
        diagnosis.weigh(JavaDisagreement.in(snapshot));
        diagnosis.weigh(NewerClasses.among(diagnosis.openFaults));
        diagnosis.weigh(BrokenLinks.among(diagnosis.openFaults, snapshot));
        diagnosis.weigh(UnregisteredFactory.among(diagnosis.openUses, snapshot));
        diagnosis.weigh(MissingFactory.among(diagnosis.openUses, snapshot));
        diagnosis.weigh(BadStatement.in(snapshot));
        diagnosis.weigh(AmbiguousIdentifier.among(snapshot.tables));
        diagnosis.weigh(DoubledPlanner.in(snapshot));
        diagnosis.weigh(ThinJarAlone.in(snapshot));
        diagnosis.weigh(MissingFileSystem.in(snapshot));
        diagnosis.weigh(DriftedJar.in(snapshot));
        diagnosis.weigh(HazardousDeployment.in(snapshot));
        return diagnosis;
    }

    /** What the fatal breaks of a cause amount to, once the user has accepted that cause. */
    public Diagnosis afterAccepting(Cause cause) {
        List<LinkFault> fatal = new ArrayList<>(cause.faults());
        fatal.removeIf(fault -> !fault.isFatal());
        Diagnosis rest = new Diagnosis(snapshot, fatal, List.of());
        rest.weigh(BrokenLinks.among(fatal, snapshot));
        return rest;
    }

    public boolean hasCauses() {
        return !causes.isEmpty();
    }

    public <C extends Cause> List<C> causes(Class<C> kind) {
        return causes.stream().filter(kind::isInstance).map(kind::cast).collect(Collectors.toList());
    }

    public List<Suppression> silences() {
        return Collections.unmodifiableList(silences);
    }

    private void weigh(List<? extends Cause> suspects) {
        for (Cause suspect : suspects) {
            suspect.collect(openFaults, openUses, snapshot.tables.factories);
            Suppression.Reason harmless =
                    causes.stream().anyMatch(suspect::followsFrom) ? Harmless.FOLLOWS_FROM_ANOTHER : suspect.harmless();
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
