package io.github.flinkpackaging.linkage;

import io.github.flinkpackaging.classpath.ClassPath;
import io.github.flinkpackaging.classpath.Resolved;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.Tier;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What dies when reached code uses both copies of a class that the job jar and lib/ each have. */
final class TwoLoaders {
    private final Walk walk;
    private final ClassPath path;

    TwoLoaders(Walk walk, ClassPath path) {
        this.walk = walk;
        this.path = path;
    }

    /** Keeps the loader constraints that are really violated, and adds the classes that fit the wrong copy. */
    Map<Break, Site> settle() {
        Map<Break, Site> breaks = new LinkedHashMap<>();
        for (Map.Entry<Break, Site> found : walk.checks.breaks.entrySet()) {
            Site site = found.getValue();
            if (found.getKey().kind == BreakKind.LOADER_CONSTRAINT) {
                site = whereBothAreLoaded(found.getKey().target, site);
            }
            if (site != null) {
                breaks.put(found.getKey(), site);
            }
        }
        for (Map.Entry<Resolved, Map<Resolved, Site>> namer : walk.reflection.handedOn.entrySet()) {
            for (Map.Entry<Resolved, Site> named : namer.getValue().entrySet()) {
                addMisfit(namer.getKey(), named.getKey(), named.getValue(), breaks);
            }
        }
        return breaks;
    }

    /** The JVM objects only once both loaders have the class. Flink's code is not walked, and is taken to load it. */
    private @Nullable Site whereBothAreLoaded(Resolved clusters, Site site) {
        Site ofJob = walk.checks.loaded.get(path.resolve(clusters.name));
        Site ofCluster = walk.tiers.of(clusters) == Tier.PLATFORM ? site : walk.checks.loaded.get(clusters);
        return ofJob == null || ofCluster == null ? null : site.and(ofJob).and(ofCluster);
    }

    /**
     * A name is looked up by the thread's loader, which is the job's. The class that it finds is of no use to a library
     * that knows the other copy of one of its supertypes.
     */
    private void addMisfit(Resolved namer, Resolved named, Site site, Map<Break, Site> breaks) {
        for (Resolved supertype : named.hierarchy()) {
            Resolved other = supertype == named || supertype.source == null ? null : path.otherCopyOf(supertype);
            Site used = other == null ? null : walk.checks.loaded.get(other);
            if (other == null || used == null) {
                continue;
            }
            Site asks = other.onCluster ? walk.sightings.contextLoaderUsers.get(other.source) : used;
            boolean isForOther = namer == named || walk.tiers.of(namer).isOwn() || namer.sees(other.name) == other;
            if (asks != null && isForOther) {
                site.and(used).and(asks).offer(breaks, new Break(BreakKind.NOT_AN_INSTANCE, named, other));
                return;
            }
        }
    }
}
