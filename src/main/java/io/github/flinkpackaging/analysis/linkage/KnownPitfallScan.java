package io.github.flinkpackaging.analysis.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.classpath.ClassPath;
import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.analysis.inventory.JobArchives;
import io.github.flinkpackaging.flink.HarmfulProvider;
import io.github.flinkpackaging.flink.LookedUpType;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.PathProbability;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/** Finds what the plugin's data knows to fail, though everything links. */
final class KnownPitfallScan {
    private final JobArchives job;
    private final ClassPath path;
    private final ReachabilityAnalysis reachability;

    KnownPitfallScan(JobArchives job, ClassPath path, ReachabilityAnalysis reachability) {
        this.job = job;
        this.path = path;
        this.reachability = reachability;
    }

    /** The JDK takes the first provider that is registered. Every library is walked if that is a harmful one. */
    void reportHarmfulProviders(Function<String, List<String>> providersOfService) {
        for (HarmfulProvider harmful : HarmfulProvider.all()) {
            if (job.has(Names.internal(harmful.className))
                    && providersOfService.apply(harmful.service).indexOf(harmful.className) == 0) {
                reachability.deepen();
                ResolvedClass provider = path.resolve(Names.internal(harmful.className));
                reachability.constants.xmlCalls.forEach((call, site) -> reportIfRefused(harmful, provider, call, site));
            }
        }
    }

    private void reportIfRefused(HarmfulProvider harmful, ResolvedClass provider, String call, CallSite site) {
        for (String refused : harmful.refusedCalls) {
            if (call.startsWith(Names.internal(harmful.service) + "." + refused)) {
                String method = refused.substring(0, refused.indexOf('('));
                BrokenLink found = new BrokenLink(BreakKind.REFUSED_CALL, site.ownerOr(provider), provider, method, "");
                reachability.checks.report(found, site.survivesLookUp ? site.then(PathProbability.OPTIONAL) : site);
            }
        }
    }

    void reportRenamedTypes() {
        for (LookedUpType type : job.packaging.relocations.isEmpty() ? List.<LookedUpType>of() : LookedUpType.all()) {
            String located = job.locate(type.className);
            if (located != null && !located.equals(type.className)) {
                reportUses(type, path.resolve(located));
            }
        }
    }

    private void reportUses(LookedUpType type, ResolvedClass renamed) {
        String sign = Objects.requireNonNullElse(job.locate(type.sign), type.sign);
        for (ResolvedClass user : reachability.walkedClasses()) {
            CallSite site = reachability.checks.loaded.get(user);
            if (site != null
                    && reachability.codeOwners.of(user).isOwn()
                    && requireNonNull(user.file()).mentions(sign)) {
                // Where the sign is relocated too, Flink does not get as far as this type.

                boolean isFatal = type.isFatal && sign.equals(type.sign);
                reachability.checks.report(
                        new BrokenLink(BreakKind.RENAMED_LOOK_UP, user, renamed),
                        site.then(isFatal ? PathProbability.USUAL : PathProbability.OPTIONAL));
            }
        }
    }
}
