package io.github.flinkpackaging.rules.linkage;

import io.github.flinkpackaging.analysis.facts.Cluster;
import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.LinkageContext;
import io.github.flinkpackaging.analysis.facts.LinkageProblem;
import io.github.flinkpackaging.analysis.facts.RequestedVersion;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.flink.AnnotationLibraries;
import io.github.flinkpackaging.flink.ConnectorClient;
import io.github.flinkpackaging.flink.Connectors;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.flink.KnownLibraries;
import io.github.flinkpackaging.flink.ManagedLibraries;
import io.github.flinkpackaging.flink.MinorRange;
import io.github.flinkpackaging.flink.StockDistribution;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.Certainty;
import io.github.flinkpackaging.model.CodeOwner;
import io.github.flinkpackaging.model.FittedOdds;
import io.github.flinkpackaging.model.NameSimilarity;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.PathProbability;
import io.github.flinkpackaging.model.Wildcard;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.rules.cause.Suppression;
import io.github.flinkpackaging.rules.cause.SuppressionReason;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Decides which breaks count. Libraries are full of references that never run, so one that the job is
 * not sure to reach counts only where packaging has changed what its library was built against.
 */
public final class BreakFilter {

    private final Snapshot snapshot;
    private final Cluster cluster;

    private BreakFilter(Snapshot snapshot) {
        this.snapshot = snapshot;
        this.cluster = snapshot.cluster;
    }

    /** The breaks that count, the most severe first. Each of the others is added to the silences. */
    public static List<LinkageProblem> problemsOf(Snapshot snapshot, List<Suppression> suppressions) {
        BreakFilter filter = new BreakFilter(snapshot);
        List<LinkageProblem> counted = new ArrayList<>();
        for (LinkageProblem found : snapshot.links.breaks) {
            SuppressionReason reason = found.context.isObserved ? null : filter.reasonToSuppress(found);
            if (reason == null) {
                counted.add(found);
            } else {
                suppressions.add(new Suppression(reason, found.toString()));
            }
        }
        List<LinkageProblem> problems = new ArrayList<>();
        for (Map.Entry<LinkageProblem, Certainty> graded :
                CertaintyEstimator.of(counted, snapshot.links.ownStrings).entrySet()) {
            LinkageProblem found = graded.getKey();
            boolean mayBeThere = found.kind.lacksClass() && !found.context.isObserved && filter.clusterMayHave(found);
            problems.add(found.withCertainty(mayBeThere ? Certainty.POSSIBLE : graded.getValue()));
        }
        if (problems.size() > 1) {
            problems.sort(Comparator.comparing((LinkageProblem problem) -> problem.certainty)
                    .reversed());
        }
        return problems;
    }

    private @Nullable SuppressionReason reasonToSuppress(LinkageProblem found) {
        LinkageContext context = found.context;
        if (found.probability == PathProbability.NEVER) {
            return SuppressionReason.OUT_OF_REACH;
        }
        if (context.isCalledAnyway) {
            return SuppressionReason.CALLED_ANYWAY;
        }
        if (context.isProbed && context.client == null) {
            return SuppressionReason.PROBED;
        }
        if (context.isOtherVariant) {
            return SuppressionReason.OTHER_VARIANT;
        }
        if (found.kind == BreakKind.MISSING_MENTIONED
                && !isStripped(found)
                && !isProvidedToOwnCode(context)
                && !namesProvidedDependency(found)) {
            return SuppressionReason.ONLY_MENTIONED;
        }
        if (found.kind == BreakKind.SKIPPED_PROVIDER
                && !found.probability.isSure()
                && !context.codeOwner.isOwn()
                && snapshot.job != null) {
            return SuppressionReason.OPTIONAL_FACTORY;
        }
        if (found.kind.lacksClass() && ManagedLibraries.hold(found.target.className)) {
            return SuppressionReason.ON_MANAGED_SERVICE;
        }
        if (found.kind.lacksClass() && isDeclaredOnCluster(found)) {
            return SuppressionReason.DECLARED_ON_CLUSTER;
        }
        boolean isProvided = context.holder != null && context.holder.hasScope(Scope.PROVIDED);
        if (found.kind.lacksClass() && isProvided && cluster.deployed.addsUnknownJars && !found.targetsFlink()) {
            return SuppressionReason.MAY_BE_DEPLOYED;
        }
        if (found.targetsFlink()) {
            boolean trusted = !found.probability.isSure()
                    && !StockDistribution.isShadedByFlink(found.target.className)
                    && isBuiltForCluster(found.caller.component);
            return trusted ? SuppressionReason.BUILT_FOR_CLUSTER : null;
        }
        if (context.relocationMismatch) {
            return context.codeOwner.isOwn() || found.probability.chance() >= FittedOdds.REPORTED_AS_MIXED
                    ? null
                    : SuppressionReason.OPTIONAL_INTEGRATION;
        }
        if (isMeantToRun(found)) {
            return null;
        }
        if (context.isReleasedThatWay) {
            return SuppressionReason.RELEASED_THAT_WAY;
        }
        if (isCausedByPackaging(found) || isUnguarded(found)) {
            return null;
        }
        if (!looksCausedByPackaging(found)) {
            return SuppressionReason.NOT_ASKED_FOR;
        }
        return found.probability.chance() >= FittedOdds.REPORTED_WITHOUT_POM ? null : SuppressionReason.FAINT;
    }

    private static boolean isProvidedToOwnCode(LinkageContext context) {
        return context.codeOwner.isOwn() && context.holder != null && context.holder.hasScope(Scope.PROVIDED);
    }

    /** The job has declared the dependency for some use, and a library that names one of its classes may be that use. */
    private static boolean namesProvidedDependency(LinkageProblem found) {
        Component holder = found.context.holder;
        return found.lacksModuleOfCaller()
                || (holder != null
                        && holder.hasScope(Scope.PROVIDED)
                        && holder.via().isEmpty()
                        && found.probability.chance() > 0
                        && !holder.coordinates.group.equals(FlinkModule.GROUP)
                        && !comesWithHadoop(holder)
                        && !AnnotationLibraries.include(holder.coordinates));
    }

    private static boolean isMeantToRun(LinkageProblem found) {
        CodeOwner codeOwner = found.context.codeOwner;
        return found.probability.isSure()
                || codeOwner == CodeOwner.MODULE
                || codeOwner == CodeOwner.PLATFORM
                || (codeOwner == CodeOwner.IN_HOUSE && !found.probability.isConditional())
                || found.kind.countsOnAnyPath();
    }

    /** A pom that says provided, or nothing, does not say optional. What a bundle's private libraries lack, its makers left out. */
    private static boolean isUnguarded(LinkageProblem found) {
        LinkageContext context = found.context;
        if (!found.kind.lacksClass()
                || context.isOptional
                || Names.isRelocated(found.caller.className)
                || found.probability.chance() < FittedOdds.FATAL_FOR_A_LIBRARY) {
            return false;
        }
        if (context.holder != null
                || !KnownLibraries.holding(found.target.className).isEmpty()) {
            return true;
        }
        // Nothing in the build has the class, so its tests did without it too. Libraries keep such code for other
        // platforms.
        return !context.mayBeGuarded && (!found.probability.isConditional() || found.caller.onCluster);
    }

    private static boolean isCausedByPackaging(LinkageProblem found) {
        LinkageContext context = found.context;
        if (isBackedByPoms(found) || context.renamedClass != null || found.kind.needsTwoCopies()) {
            return true;
        }
        if (context.client != null && context.codeOwner != CodeOwner.LIBRARY) {
            return true;
        }
        return found.kind.lacksClass()
                ? isStripped(found) || (found.kind == BreakKind.MISSING_MENTIONED && namesProvidedDependency(found))
                : context.holder != null;
    }

    /** A pom inside the jar may have come with a bundle, whose makers left out what it asks for. Two versions are a fact there too. */
    private static boolean isBackedByPoms(LinkageProblem found) {
        RequestedVersion requested = found.context.requested;
        return requested != null
                && (requested.requester.dependency != null
                        || (requested.gotOtherVersion() && !Names.isRelocated(found.caller.className)));
    }

    private static boolean looksCausedByPackaging(LinkageProblem found) {
        LinkageContext context = found.context;
        boolean crossesLoaders = found.kind.lacksClass()
                ? found.caller.onCluster && context.holder != null && context.holder.inJar
                : found.caller.onCluster != found.target.onCluster;
        if (crossesLoaders
                || context.client != null
                || (context.requested != null && !Names.isRelocated(found.caller.className))) {
            return true;
        }
        return !context.callerHasPom && (looksLikeAnotherVersion(found) || isPlainlyAbsent(found));
    }

    /** Whether the packager was given the class and left it out. */
    private static boolean isStripped(LinkageProblem found) {
        Component holder = found.context.holder;
        return holder != null && holder.isPackaged() && !found.caller.onCluster;
    }

    /** With no pom to go by: a part is missing of a library that is there, and is not the caller's own or private one. */
    private static boolean looksLikeAnotherVersion(LinkageProblem found) {
        Component answering = found.target.component;
        if (answering == null || Names.isRelocated(found.target.className)) {
            return false;
        }
        return answering.kind == Component.Kind.JOB || answering != found.caller.component;
    }

    /** The makers of a bundle leave out what they know it does not need. */
    private static boolean isPlainlyAbsent(LinkageProblem found) {
        Component caller = found.caller.component;
        boolean hasOwnPom = caller != null && caller.kind == Component.Kind.EMBEDDED;
        boolean isOfBundle = Names.isRelocated(found.caller.className) || Names.isRelocated(found.target.className);
        return found.kind == BreakKind.MISSING_CLASS
                && !found.probability.isConditional()
                && found.probability.isProbable()
                && !hasOwnPom
                && !isOfBundle;
    }

    private boolean isDeclaredOnCluster(LinkageProblem found) {
        LinkageContext context = found.context;
        if (context.holder != null && !context.holder.hasScope(Scope.TEST)) {
            return false;
        }
        String supplier = context.requested != null ? context.requested.wanted.key() : String.valueOf(context.library);
        for (String pattern : cluster.unseenProvides) {
            int colon = pattern.indexOf(':');
            if ((!pattern.equals("*") && Wildcard.matches(pattern, supplier))
                    || NameSimilarity.of(
                                    found.target.className,
                                    pattern.substring(0, Math.max(0, colon)),
                                    pattern.substring(colon + 1))
                            > 0) {
                return true;
            }
        }
        return false;
    }

    private boolean isBuiltForCluster(@Nullable Component caller) {
        if (caller == null || cluster.flink == null) {
            return false;
        }
        MinorRange minors = caller.isConnector ? Connectors.builtFor(caller.coordinates) : null;
        FlinkVersion own = FlinkModule.versionOf(caller.coordinates);
        return (minors != null && minors.contains(cluster.flink)) || (own != null && own.sameMinor(cluster.flink));
    }

    /** Clusters take Hadoop from outside lib/, and what is known only by name may hold a class that is nobody else's. */
    private boolean clusterMayHave(LinkageProblem found) {
        LinkageContext context = found.context;
        if (found.targetsFlink() || isStripped(found)) {
            return false;
        }
        boolean isAssumed = !cluster.isKnown;
        if (cluster.deployed.addsUnknownJars || (isAssumed && snapshot.job == null)) {
            return true;
        }
        if (ConnectorClient.isHadoop(found.target.className) && found.target.component == null) {
            return isAssumed || snapshot.job == null;
        }
        if (context.holder != null && !context.holder.hasScope(Scope.TEST)) {
            return isAssumed && comesWithHadoop(context.holder);
        }
        boolean isNobodys = context.requested == null && context.library == null && found.target.component == null;
        return isNobodys && !cluster.unseenProvides.isEmpty();
    }

    private static boolean comesWithHadoop(Component holder) {
        return holder.hasScope(Scope.PROVIDED)
                && (ConnectorClient.isHadoopArtifact(holder.key())
                        || holder.via().stream().anyMatch(step -> ConnectorClient.isHadoopArtifact(step.key())));
    }
}
