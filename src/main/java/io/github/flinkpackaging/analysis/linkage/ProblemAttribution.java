package io.github.flinkpackaging.analysis.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.classpath.ClassPath;
import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.LinkageContext;
import io.github.flinkpackaging.analysis.facts.LinkageProblem;
import io.github.flinkpackaging.analysis.facts.RequestedVersion;
import io.github.flinkpackaging.analysis.inventory.Inventory;
import io.github.flinkpackaging.analysis.inventory.OpenedArtifact;
import io.github.flinkpackaging.flink.ConnectorClient;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.flink.StockDistribution;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.CallStep;
import io.github.flinkpackaging.model.CodeOwner;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.PathProbability;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.read.bytecode.ClassFile;
import io.github.flinkpackaging.read.bytecode.ClassMember;
import io.github.flinkpackaging.read.bytecode.Descriptors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Says of each break where its two sides come from, who else has what it needs, and what the caller asked for. */
final class ProblemAttribution {
    private final Inventory inventory;
    private final ClassArtifacts artifacts;
    private final ExpectedDependencies expected;
    private final ReachabilityAnalysis reachability;
    private final RelocationLookup relocations;
    private final Map<String, Optional<Component>> holders = new HashMap<>();

    ProblemAttribution(
            Inventory inventory,
            ClassArtifacts artifacts,
            ExpectedDependencies expected,
            ReachabilityAnalysis reachability) {
        this.inventory = inventory;
        this.artifacts = artifacts;
        this.expected = expected;
        this.reachability = reachability;
        this.relocations = new RelocationLookup(inventory);
    }

    /** The likeliest first, and once for each calling artifact and tier. */
    List<LinkageProblem> of(Map<BrokenLink, CallSite> breaks) {
        List<Map.Entry<BrokenLink, CallSite>> likeliestFirst = new ArrayList<>(breaks.entrySet());
        likeliestFirst.sort(Comparator.comparing((Map.Entry<BrokenLink, CallSite> found) ->
                        -found.getValue().probability.chance())
                .thenComparing(found -> found.getValue().probability));
        VariantSelection variants = new VariantSelection(reachability, breaks);
        Map<String, Integer> order = orderInTime(breaks);
        Set<List<Object>> seen = new HashSet<>();
        List<LinkageProblem> facts = new ArrayList<>();
        for (Map.Entry<BrokenLink, CallSite> entry : likeliestFirst) {
            BrokenLink found = entry.getKey();
            CallSite site = entry.getValue();
            CodeOwner codeOwner = reachability.codeOwners.of(site.ownerOr(found.culprit));
            boolean isProbed = isProbed(found, site);
            if (seen.add(Arrays.asList(
                    found.kind, artifacts.of(found.culprit), codeOwner, isProbed, found.target, found.signature()))) {
                LinkageContext.Builder context = context(found, site.ownerOr(found.culprit));
                context.codeOwner = codeOwner;
                context.isProbed = isProbed && !isRequiredBesideTheTested(found, context.requested);
                context.order = requireNonNull(order.get(found.target.name + found.signature()));
                context.mayBeGuarded =
                        found.target.isMissing() && site.passesThrough(type -> mayGuard(type, found.target.name));
                context.isOtherVariant = variants.hasAlternative(site.ownerOr(found.culprit));
                facts.add(fact(found, site.probability, site.chain(), context));
            }
        }
        return facts;
    }

    /** For each class or member that fails, how many others the job would meet before it. */
    private static Map<String, Integer> orderInTime(Map<BrokenLink, CallSite> breaks) {
        Map<String, Integer> order = new HashMap<>();
        breaks.entrySet().stream()
                .map(found -> Map.entry(found.getKey(), found.getValue().position()))
                .sorted(Map.Entry.comparingByValue(Arrays::compare))
                .forEach(found -> order.putIfAbsent(
                        found.getKey().target.name + found.getKey().signature(), order.size()));
        return order;
    }

    /** The first of the references that may be meant of which the cause can be told; null where there is none at all. */
    @Nullable
    LinkageProblem ofObserved(List<BrokenLink> candidates, List<CallStep> chain) {
        LinkageProblem first = null;
        for (BrokenLink found : candidates) {
            LinkageContext.Builder context = context(found, found.culprit);
            context.codeOwner = found.kind.lacksClass() ? CodeOwner.LIBRARY : reachability.codeOwners.of(found.culprit);
            context.isObserved = true;
            context.order = -1;
            LinkageProblem problem = fact(found, PathProbability.SURE, chain, context);
            if (context.holder != null || context.requested != null) {
                return problem;
            }
            first = first == null ? problem : first;
        }
        return first;
    }

    /** For a provider, whose artifact is asked for by another library than the one that loads it. */
    LinkageProblem ofProvider(BrokenLink found, CallSite site, @Nullable RequestedVersion excluded) {
        LinkageContext.Builder context = context(found, found.culprit);
        context.codeOwner = reachability.codeOwners.of(found.culprit);
        context.requested = excluded;
        return fact(found, site.probability, site.chain(), context);
    }

    LinkageProblem fact(
            BrokenLink found, PathProbability probability, List<CallStep> chain, LinkageContext.Builder context) {
        ResolvedClass target = found.target;
        LinkageProblem.End answering =
                target.isMissing() ? new LinkageProblem.End(target.name, neighbour(found), 0, false) : end(target);
        String member = found.member.isEmpty() ? "" : Descriptors.readable(found.member, found.descriptor);
        return new LinkageProblem(
                found.kind, probability, chain, end(found.culprit), answering, member, context.build());
    }

    /** @param referrer the class whose code meets the break */
    LinkageContext.Builder context(BrokenLink found, ResolvedClass referrer) {
        LinkageContext.Builder context = new LinkageContext.Builder();
        ResolvedClass target = found.target;
        ConnectorClient client = ConnectorClient.needed(found.culprit.name, target.name);
        context.client = client != null ? client : ConnectorClient.needed(referrer.name, target.name);
        if (target.isMissing()) {
            context.holder = holderOf(target.name);
            context.relocationMismatch =
                    context.client != null && RelocationLookup.isRelocatedIn(found.culprit, target.name);
            context.renamedClass = relocations.renamed(target.name);
        } else if (found.kind.needsTwoCopies() || !found.culprit.sharesLoaderWith(target)) {
            ResolvedClass other = inventory.classPath.otherCopyOf(target);
            context.holder = other == null ? null : artifacts.of(other);
        }
        if (!found.descriptor.isEmpty() && !found.kind.needsTwoCopies()) {
            context.holder = copyWith(found);
            relocations.findTwin(found, context);
        }
        if (found.kind.isOfOriginalName()) {
            context.renamedClass = relocations.unrelocated(target.name);
        }
        context.isCalledAnyway =
                found.kind == BreakKind.NEVER_CALLED && reachability.isReached(found.culprit, found.signature());
        context.isFlinksOwn = context.renamedClass == null && isFlinksOwn(found, context.holder);
        if (context.isFlinksOwn) {
            // Another release of Flink among the dependencies is no place to get it from.
            context.holder = null;
        }
        context.requested = requestBehind(found, context.holder);
        context.isReleasedThatWay = context.requested != null && artifacts.isReleasedThatWay(context.requested);
        Component caller = artifacts.of(found.culprit);
        context.isOptional = target.isMissing()
                && caller != null
                && expected.isOptional(caller, relocations.originalName(target.name));
        context.callerHasPom = artifacts.repository != null && caller != null && caller.dependency != null;
        return context;
    }

    private boolean mayGuard(ResolvedClass type, String missingClass) {
        return reachability.reflection.rivalProviders.contains(type)
                || requireNonNull(type.file()).mentions(Names.dotted(Names.packageOf(missingClass)) + ".");
    }

    /** A test for one class says nothing of another that is missing from a library which is there. */
    private boolean isProbed(BrokenLink found, CallSite site) {
        ClassPresenceChecks presenceChecks = reachability.reflection.presenceChecks;
        return found.target.isMissing()
                && presenceChecks.cover(found.target.name, site)
                && (presenceChecks.testedFor(found.target.name) || neighbour(found) == null);
    }

    /** A test for an optional module, such as netty-resolver-dns, does not guard the required one beside it. */
    private boolean isRequiredBesideTheTested(BrokenLink found, @Nullable RequestedVersion requested) {
        return requested != null
                && requested.isRequired
                && !reachability.reflection.presenceChecks.testedForPackageOf(found.target.name);
    }

    private LinkageProblem.End end(ResolvedClass type) {
        ClassFile file = type.file();
        Component origin = artifacts.of(type);
        return new LinkageProblem.End(
                type.name, origin, file == null ? 0 : file.javaRelease, file != null && type.onCluster);
    }

    private @Nullable Component holderOf(String className) {
        return holders.computeIfAbsent(className, name -> Optional.ofNullable(artifacts.holderOf(name)))
                .orElse(null);
    }

    private @Nullable Component neighbour(BrokenLink found) {
        return artifacts.neighbourOf(found.target.name, found.culprit);
    }

    private @Nullable RequestedVersion requestBehind(BrokenLink found, @Nullable Component holder) {
        Component caller = artifacts.of(found.culprit);
        if (caller == null) {
            return null;
        }
        if (found.target.isMissing()) {
            if (holder != null && !holder.hasScope(Scope.TEST)) {
                return expected.forArtifact(caller, holder.coordinates);
            }
            RequestedVersion requested = expected.forMissingClass(caller, relocations.originalName(found.target.name));
            if (requested == null && !expected.isOptional(caller, found.target.name)) {
                return expected.forExcludedClass(relocations.originalName(found.target.name));
            }
            // Not every library leaves a pom in the jar, so one that has none may be there all the same.
            return requested != null && requested.got == null && caller.dependency == null && neighbour(found) != null
                    ? null
                    : requested;
        }
        for (ResolvedClass type : found.target.hierarchy()) {
            Component origin = artifacts.of(type);
            Coordinates stockLibrary = type.source != null && type.source.isDistribution
                    ? inventory.cluster.stock.libraryOf(type.name)
                    : null;
            RequestedVersion requested = origin == null
                    ? null
                    : expected.forArtifact(caller, stockLibrary != null ? stockLibrary : origin.coordinates);
            if (requested != null) {
                return requested;
            }
        }
        return null;
    }

    /** False for a class that this Flink does have, in a module that lib/ lacks or, for the planner, hides. */
    private boolean isFlinksOwn(BrokenLink found, @Nullable Component holder) {
        ResolvedClass target = found.target;
        boolean isBundled = target.source != null && !target.source.isDistribution;
        if (!StockDistribution.isFlinks(target.name)
                || StockDistribution.isPlanners(target.name)
                || isBundled
                || found.kind.needsTwoCopies()) {
            return false;
        }
        if (holder == null || !target.isMissing() || StockDistribution.isShadedByFlink(target.name)) {
            return true;
        }
        FlinkVersion version = FlinkModule.versionOf(holder.coordinates);
        return version != null && inventory.cluster.flink != null && !version.sameMinor(inventory.cluster.flink);
    }

    /** Another artifact's copy of the class, which has the member as the caller needs it. */
    private @Nullable Component copyWith(BrokenLink found) {
        if (found.kind == BreakKind.UNIMPLEMENTED || found.kind == BreakKind.NEVER_CALLED) {
            return null;
        }
        ClassMember loaded = found.target.member(found.signature());
        for (OpenedArtifact artifact : inventory.origins.holders(found.target.name)) {
            if (artifact.component != artifacts.of(found.target) && artifact.source != null) {
                ClassMember member = ClassPath.of(artifact.source)
                        .resolve(relocations.originalName(found.target.name))
                        .member(found.signature());
                if (member != null && (loaded == null || loaded.access != member.access)) {
                    return artifact.component;
                }
            }
        }
        return null;
    }
}
