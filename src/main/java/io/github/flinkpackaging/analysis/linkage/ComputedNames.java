package io.github.flinkpackaging.analysis.linkage;

import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.analysis.inventory.Inventory;
import io.github.flinkpackaging.analysis.inventory.JobArchives;
import io.github.flinkpackaging.analysis.inventory.OpenedArtifact;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.PathProbability;
import io.github.flinkpackaging.read.bytecode.SymbolReference;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The classes that minimizing has removed, and that reached code may load by a name which is no constant there. */
final class ComputedNames {
    private static final Set<String> LOOK_UPS = Set.of("forName", "loadClass", "findClass");
    private static final Set<String> OWN_PACKAGE = Set.of("getPackage", "getPackageName");

    /** What the compiler leaves of a concatenation where a variable stands, and what a format has there. */
    private static final Pattern VARIABLE = Pattern.compile("\\x01|%s");

    private final List<LookUp> lookUps = new ArrayList<>();
    private final Map<BrokenLink, CallSite> mentions = new LinkedHashMap<>();

    static boolean isLookUp(SymbolReference call) {
        return LOOK_UPS.contains(call.name) && call.descriptor.endsWith(")Ljava/lang/Class;");
    }

    /** @param before the references of the method up to the look-up */
    void note(ResolvedClass caller, List<SymbolReference> before, CallSite site) {
        SymbolReference last = before.isEmpty() ? null : before.get(before.size() - 1);
        if (last == null
                || last.kind != SymbolReference.Kind.STRING
                || VARIABLE.matcher(last.owner).find()) {
            lookUps.add(new LookUp(caller, before, site));
        }
    }

    void noteMention(ResolvedClass caller, ResolvedClass missing, CallSite site) {
        site.offer(mentions, new BrokenLink(BreakKind.MISSING_MENTIONED, caller, missing));
    }

    /** A method that has a name as a string, and goes on to look up names from a variable, loads the class of that name. */
    void report(Inventory inventory, JobArchives job, BreakCollector checks) {
        SortedSet<String> removed = removedFrom(inventory, job);
        if (lookUps.stream().anyMatch(lookUp -> lookUp.site.probability != PathProbability.NEVER)) {
            new ListedClasses(inventory, removed, checks).report();
        }
        for (LookUp lookUp : lookUps) {
            mentions.forEach((mention, site) -> {
                if (mention.culprit == lookUp.caller
                        && lookUp.site.isBelow(site)
                        && removed.contains(mention.target.name)) {
                    checks.report(mention, site.and(lookUp.site));
                }
            });
            String meant = lookUp.firstThatFits(removed, job);
            if (meant != null && lookUp.caller.sees(meant).isMissing()) {
                CallSite site = lookUp.site.survivesLookUp ? lookUp.site.then(PathProbability.OPTIONAL) : lookUp.site;
                checks.report(
                        new BrokenLink(BreakKind.MISSING_COMPUTED, lookUp.caller, lookUp.caller.sees(meant)), site);
            }
        }
    }

    private static SortedSet<String> removedFrom(Inventory inventory, JobArchives job) {
        SortedSet<String> removed = new TreeSet<>();
        for (OpenedArtifact artifact : inventory.artifacts) {
            if (artifact.component.isPackaged() && artifact.source != null && !artifact.isDistribution()) {
                removed.addAll(JobArchives.classesOf(artifact.source.archive, entry -> true));
            }
        }
        removed.removeIf(name -> job.locate(name) != null || name.endsWith("-info"));
        return removed;
    }

    /** A look-up, with the constant parts that its name may be built of. */
    private static final class LookUp {
        final ResolvedClass caller;
        final CallSite site;
        private final List<String> parts = new ArrayList<>();

        LookUp(ResolvedClass caller, List<SymbolReference> before, CallSite site) {
            this.caller = caller;
            this.site = site;
            for (SymbolReference reference : before) {
                if (reference.kind == SymbolReference.Kind.STRING) {
                    VARIABLE.splitAsStream(Names.internal(reference.owner))
                            .filter(part -> part.length() > 1)
                            .forEach(parts::add);
                } else if (OWN_PACKAGE.contains(reference.name)) {
                    parts.add(Names.packageOf(caller.name) + "/");
                }
            }
        }

        /** A part is the start of the name, or what is added to the name of a class that is there. */
        @Nullable
        String firstThatFits(SortedSet<String> removed, JobArchives job) {
            for (String part : parts) {
                for (String name : removed) {
                    boolean isStart = part.contains("/")
                            && name.startsWith(part)
                            && name.indexOf('/', part.length()) < 0
                            && !name.equals(part)
                            && !job.has(part);
                    if (isStart || (name.endsWith(part) && job.has(name.substring(0, name.length() - part.length())))) {
                        return name;
                    }
                }
            }
            return null;
        }
    }
}
