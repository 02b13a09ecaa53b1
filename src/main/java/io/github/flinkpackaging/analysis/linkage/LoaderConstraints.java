package io.github.flinkpackaging.analysis.linkage;

import io.github.flinkpackaging.analysis.classpath.ClassPath;
import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.flink.ConnectorClient;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.CodeOwner;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What dies when reached code uses both copies of a class that the job jar and lib/ each have. */
final class LoaderConstraints {
    private final ReachabilityAnalysis reachability;
    private final ClassPath path;

    LoaderConstraints(ReachabilityAnalysis reachability, ClassPath path) {
        this.reachability = reachability;
        this.path = path;
    }

    /** Keeps the loader constraints that are really violated, and adds the classes that fit the wrong copy. */
    Map<BrokenLink, CallSite> settle() {
        Map<BrokenLink, CallSite> breaks = new LinkedHashMap<>();
        for (Map.Entry<BrokenLink, CallSite> found : reachability.checks.breaks.entrySet()) {
            CallSite site = found.getValue();
            if (found.getKey().kind == BreakKind.LOADER_CONSTRAINT) {
                site = whereBothAreLoaded(found.getKey().target, site);
            }
            if (site != null) {
                breaks.put(found.getKey(), site);
            }
        }
        for (Map.Entry<ResolvedClass, Map<ResolvedClass, CallSite>> namer :
                reachability.reflection.handedOn.entrySet()) {
            for (Map.Entry<ResolvedClass, CallSite> named : namer.getValue().entrySet()) {
                addMisfit(namer.getKey(), named.getKey(), named.getValue(), breaks);
            }
        }
        reachability.casts.recordTypes.forEach((type, site) -> addShared(type, site, breaks));
        return breaks;
    }

    /** A connector or a format in lib/ makes and takes objects of its own copy of its client. */
    private void addShared(ResolvedClass type, CallSite site, Map<BrokenLink, CallSite> breaks) {
        for (ResolvedClass supertype : type.hierarchy()) {
            ResolvedClass other = supertype.source == null || supertype.onCluster ? null : path.otherCopyOf(supertype);
            CallSite used = other == null ? null : reachability.checks.loaded.get(other);
            if (other != null
                    && used != null
                    && used.passesThrough(
                            user -> user.onCluster && ConnectorClient.needed(user.name, other.name) != null)) {
                site.and(used).offer(breaks, new BrokenLink(BreakKind.SHARED_OBJECT, site.ownerOr(type), other));
                return;
            }
        }
    }

    /** The JVM objects only once both loaders have the class. Flink's code is not walked, and is taken to load it. */
    private @Nullable CallSite whereBothAreLoaded(ResolvedClass clusters, CallSite site) {
        CallSite ofJob = reachability.checks.loaded.get(path.resolve(clusters.name));
        CallSite ofCluster = reachability.codeOwners.of(clusters) == CodeOwner.PLATFORM
                ? site
                : reachability.checks.loaded.get(clusters);
        return ofJob == null || ofCluster == null ? null : site.and(ofJob).and(ofCluster);
    }

    /**
     * A name is looked up by the thread's loader, which is the job's. The class that it finds is of no use to a library
     * that knows the other copy of one of its supertypes.
     */
    private void addMisfit(ResolvedClass namer, ResolvedClass named, CallSite site, Map<BrokenLink, CallSite> breaks) {
        for (ResolvedClass supertype : named.hierarchy()) {
            ResolvedClass other = supertype == named || supertype.source == null ? null : path.otherCopyOf(supertype);
            CallSite used = other == null ? null : reachability.checks.loaded.get(other);
            if (other == null || used == null) {
                continue;
            }
            CallSite asks = other.onCluster ? reachability.constants.contextLoaderUsers.get(other.source) : used;
            boolean isForOther =
                    namer == named || reachability.codeOwners.of(namer).isOwn() || namer.sees(other.name) == other;
            if (asks != null && isForOther) {
                site.and(used).and(asks).offer(breaks, new BrokenLink(BreakKind.NOT_AN_INSTANCE, named, other));
                return;
            }
        }
    }
}
