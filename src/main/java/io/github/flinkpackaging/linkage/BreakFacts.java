package io.github.flinkpackaging.linkage;

import io.github.flinkpackaging.bytecode.ClassFile;
import io.github.flinkpackaging.bytecode.Descriptors;
import io.github.flinkpackaging.bytecode.Member;
import io.github.flinkpackaging.classpath.ClassPath;
import io.github.flinkpackaging.classpath.Resolved;
import io.github.flinkpackaging.flink.Client;
import io.github.flinkpackaging.flink.Distribution;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.inventory.Inventory;
import io.github.flinkpackaging.inventory.Origins;
import io.github.flinkpackaging.inventory.Part;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.Cost;
import io.github.flinkpackaging.model.Step;
import io.github.flinkpackaging.model.Tier;
import io.github.flinkpackaging.request.Scope;
import io.github.flinkpackaging.snapshot.Ask;
import io.github.flinkpackaging.snapshot.Cluster;
import io.github.flinkpackaging.snapshot.Component;
import io.github.flinkpackaging.snapshot.Evidence;
import io.github.flinkpackaging.snapshot.LinkBreak;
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
final class BreakFacts {
    private final Inventory inventory;
    private final Origins origins;
    private final Artifacts artifacts;
    private final Cluster cluster;
    private final Asks asks;
    private final Walk walk;
    private final Relocations relocations;
    private final Map<String, Optional<Component>> holders = new HashMap<>();

    BreakFacts(Inventory inventory, Origins origins, Artifacts artifacts, Cluster cluster, Asks asks, Walk walk) {
        this.inventory = inventory;
        this.origins = origins;
        this.artifacts = artifacts;
        this.cluster = cluster;
        this.asks = asks;
        this.walk = walk;
        this.relocations = new Relocations(inventory);
    }

    /** The likeliest first, and once for each calling artifact and tier. */
    List<LinkBreak> of(Map<Break, Site> breaks) {
        List<Map.Entry<Break, Site>> likeliestFirst = new ArrayList<>(breaks.entrySet());
        likeliestFirst.sort(Comparator.comparing(
                        (Map.Entry<Break, Site> found) -> -found.getValue().cost.chance())
                .thenComparing(found -> found.getValue().cost));
        Set<List<Object>> seen = new HashSet<>();
        List<LinkBreak> facts = new ArrayList<>();
        for (Map.Entry<Break, Site> entry : likeliestFirst) {
            Break found = entry.getKey();
            Site site = entry.getValue();
            Tier tier = walk.tiers.of(site.ownerOr(found.culprit));
            boolean isProbed = isProbed(found, site);
            if (seen.add(Arrays.asList(
                    found.kind, artifacts.of(found.culprit), tier, isProbed, found.target, found.signature()))) {
                Evidence.Builder evidence = evidence(found, site.ownerOr(found.culprit));
                evidence.tier = tier;
                evidence.isProbed = isProbed;
                facts.add(fact(found, site.cost, site.chain(), evidence));
            }
        }
        return facts;
    }

    LinkBreak fact(Break found, Cost cost, List<Step> chain, Evidence.Builder evidence) {
        Resolved target = found.target;
        LinkBreak.End answering =
                target.isMissing() ? new LinkBreak.End(target.name, neighbour(found), 0, false) : end(target);
        String member = found.member.isEmpty() ? "" : Descriptors.readable(found.member, found.descriptor);
        return new LinkBreak(found.kind, cost, chain, end(found.culprit), answering, member, evidence.build());
    }

    /** @param referrer the class whose code meets the break */
    Evidence.Builder evidence(Break found, Resolved referrer) {
        Evidence.Builder evidence = new Evidence.Builder();
        Resolved target = found.target;
        Client client = Client.needed(found.culprit.name, target.name);
        evidence.client = client != null ? client : Client.needed(referrer.name, target.name);
        if (target.isMissing()) {
            evidence.holder = holderOf(target.name);
            evidence.relocationMismatch =
                    evidence.client != null && Relocations.isRelocatedIn(found.culprit, target.name);
            evidence.renamedClass = relocations.renamed(target.name);
        } else if (found.kind.needsTwoCopies() || !found.culprit.sharesLoaderWith(target)) {
            Resolved other = inventory.classPath.otherCopyOf(target);
            evidence.holder = other == null ? null : artifacts.of(other);
        }
        if (!found.member.isEmpty() && !found.kind.needsTwoCopies()) {
            evidence.holder = copyWith(found);
            relocations.findTwin(found, evidence);
        }
        evidence.isCalledAnyway =
                found.kind == BreakKind.NEVER_CALLED && walk.isReached(found.culprit, found.signature());
        evidence.isFlinksOwn = evidence.renamedClass == null && isFlinksOwn(found, evidence.holder);
        if (evidence.isFlinksOwn) {
            // Another release of Flink among the dependencies is no place to get it from.
            evidence.holder = null;
        }
        evidence.ask = askBehind(found, evidence.holder);
        return evidence;
    }

    /** A test for one class says nothing of another that is missing from a library which is there. */
    private boolean isProbed(Break found, Site site) {
        Probes probes = walk.reflection.probes;
        return found.target.isMissing()
                && probes.cover(found.target.name, site)
                && (probes.testedFor(found.target.name) || neighbour(found) == null);
    }

    private LinkBreak.End end(Resolved type) {
        ClassFile file = type.file();
        Component origin = artifacts.of(type);
        return new LinkBreak.End(
                type.name, origin, file == null ? 0 : file.javaRelease, file != null && type.onCluster);
    }

    private @Nullable Component holderOf(String className) {
        return holders.computeIfAbsent(className, name -> Optional.ofNullable(artifacts.holderOf(name)))
                .orElse(null);
    }

    private @Nullable Component neighbour(Break found) {
        return artifacts.neighbourOf(found.target.name, found.culprit);
    }

    private @Nullable Ask askBehind(Break found, @Nullable Component holder) {
        Component caller = artifacts.of(found.culprit);
        if (caller == null) {
            return null;
        }
        if (found.target.isMissing()) {
            if (holder != null && !holder.hasScope(Scope.TEST)) {
                return asks.forArtifact(caller, holder.coordinates);
            }
            Ask ask = asks.forMissingClass(caller, relocations.originalName(found.target.name));
            // Not every library leaves a pom in the jar, so one that has none may be there all the same.
            return ask != null && ask.got == null && caller.dependency == null && neighbour(found) != null ? null : ask;
        }
        for (Resolved type : found.target.hierarchy()) {
            Component origin = artifacts.of(type);
            Coordinates stockLibrary =
                    type.source != null && type.source.isDistribution ? cluster.stock.libraryOf(type.name) : null;
            Ask ask = origin == null
                    ? null
                    : asks.forArtifact(caller, stockLibrary != null ? stockLibrary : origin.coordinates);
            if (ask != null) {
                return ask;
            }
        }
        return null;
    }

    /** False for a class that this Flink does have, in a module that lib/ lacks or, for the planner, hides. */
    private boolean isFlinksOwn(Break found, @Nullable Component holder) {
        Resolved target = found.target;
        boolean isBundled = target.source != null && !target.source.isDistribution;
        if (!Distribution.isFlinks(target.name)
                || Distribution.isPlanners(target.name)
                || isBundled
                || found.kind.needsTwoCopies()) {
            return false;
        }
        if (holder == null || !target.isMissing() || Distribution.isShadedByFlink(target.name)) {
            return true;
        }
        FlinkVersion version = FlinkModule.versionOf(holder.coordinates);
        return version != null && cluster.flink != null && !version.sameMinor(cluster.flink);
    }

    /** Another artifact's copy of the class, which has the member as the caller needs it. */
    private @Nullable Component copyWith(Break found) {
        if (found.kind == BreakKind.UNIMPLEMENTED || found.kind == BreakKind.NEVER_CALLED) {
            return null;
        }
        Member loaded = found.target.member(found.signature());
        for (Part part : origins.holders(found.target.name)) {
            if (part.component != artifacts.of(found.target) && part.source != null) {
                Member member = ClassPath.of(part.source)
                        .resolve(relocations.originalName(found.target.name))
                        .member(found.signature());
                if (member != null && (loaded == null || loaded.access != member.access)) {
                    return part.component;
                }
            }
        }
        return null;
    }
}
