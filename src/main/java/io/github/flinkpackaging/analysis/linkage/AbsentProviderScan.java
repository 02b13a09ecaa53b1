package io.github.flinkpackaging.analysis.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.classpath.ClassSource;
import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.analysis.inventory.Inventory;
import io.github.flinkpackaging.flink.FlinkService;
import io.github.flinkpackaging.flink.LibraryService;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.PathProbability;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds the artifacts that are provided or excluded, and that reached code needs for their providers alone. */
final class AbsentProviderScan {
    private final Inventory inventory;
    private final ReachabilityAnalysis reachability;
    private final Function<String, List<String>> providersOfService;

    AbsentProviderScan(
            Inventory inventory, ReachabilityAnalysis reachability, Function<String, List<String>> providersOfService) {
        this.inventory = inventory;
        this.reachability = reachability;
        this.providersOfService = providersOfService;
    }

    /**
     * Takes the jar of an absent artifact. Every library is walked if the job has one of its services.
     *
     * @param isDeclared whether the job asks for it itself; a JDBC driver that only comes along with a library is not missed
     */
    Map<BrokenLink, CallSite> in(ClassSource absent, boolean isDeclared) {
        Map<BrokenLink, CallSite> breaks = new LinkedHashMap<>();
        for (String service : absent.archive.index().services()) {
            LibraryService known = LibraryService.named(service);
            String type = isDeclared && known.isCreatedByJdk()
                    ? Names.internal(service)
                    : requireNonNull(inventory.job).locate(Names.internal(service));
            if (type == null || FlinkService.isFlinks(service)) {
                continue;
            }
            for (String name : inventory.scanContext.serviceFile(absent.archive, service).providers) {
                ResolvedClass provider = inventory.classPath.resolve(Names.internal(name));
                CallSite load = provider.isMissing() ? loadOf(type) : null;
                if (load != null && load.probability.isProbable()) {
                    boolean isNeeded = known.isDefault(name)
                            || (providersOfService.apply(Names.dotted(type)).isEmpty()
                                    && !known.mayHaveBuiltInProvider());
                    BrokenLink found =
                            new BrokenLink(BreakKind.MISSING_PROVIDER, load.ownerOr(provider), provider, service, "");
                    breaks.put(found, load.then(isNeeded ? PathProbability.USUAL : PathProbability.OPTIONAL));
                }
            }
        }
        return breaks;
    }

    private @Nullable CallSite loadOf(String service) {
        reachability.deepen();
        return reachability.reflection.services.get(service);
    }
}
