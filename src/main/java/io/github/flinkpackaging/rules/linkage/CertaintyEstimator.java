package io.github.flinkpackaging.rules.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.facts.LinkageContext;
import io.github.flinkpackaging.analysis.facts.LinkageProblem;
import io.github.flinkpackaging.analysis.facts.RequestedVersion;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.Certainty;
import io.github.flinkpackaging.model.CodeOwner;
import io.github.flinkpackaging.model.FittedOdds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Decides how surely a job dies of each break that counts. docs/linkage.md says how the thresholds were chosen. */
final class CertaintyEstimator {
    private CertaintyEstimator() {}

    /** Takes the likeliest break first, and keeps the order. */
    static Map<LinkageProblem, Certainty> of(List<LinkageProblem> breaks, Set<String> ownStrings) {
        Map<Object, List<LinkageProblem>> byCause = new HashMap<>();
        for (LinkageProblem found : breaks) {
            byCause.computeIfAbsent(causeOf(found), cause -> new ArrayList<>()).add(found);
        }
        Map<LinkageProblem, Certainty> graded = new LinkedHashMap<>();
        for (LinkageProblem found : breaks) {
            List<LinkageProblem> alike = requireNonNull(byCause.get(causeOf(found)));
            double chance = found == alike.get(0) ? chanceOfAny(alike) : found.probability.chance();
            if (found.probability.isSure()) {
                graded.put(found, Certainty.SURE);
            } else {
                graded.put(found, chance >= likely(found, ownStrings) ? Certainty.PROBABLE : Certainty.POSSIBLE);
            }
        }
        return graded;
    }

    private static double likely(LinkageProblem found, Set<String> ownStrings) {
        if (isNeeded(found, ownStrings)) {
            return FittedOdds.FATAL_FOR_A_NEED;
        }
        return lacksLibrary(found) && found.context.client == null
                ? FittedOdds.FATAL_FOR_A_LIBRARY
                : FittedOdds.FATAL_FOR_A_VERSION;
    }

    private static boolean lacksLibrary(LinkageProblem found) {
        LinkageContext context = found.context;
        if (!found.kind.lacksClass() || found.targetsFlink()) {
            return false;
        }
        // Only a pom can tell: a package that is there may be shared with an artifact that is not.
        RequestedVersion requested = context.requested;
        boolean isOtherVersion = requested != null
                && requested.gotOtherVersion()
                && context.holder == null
                && requested.got != null
                && requested.got.inJar;
        return !isOtherVersion;
    }

    /** The modules of a family are wanted in one version. */
    private static Object causeOf(LinkageProblem found) {
        RequestedVersion requested = found.context.requested;
        if (requested != null) {
            return lacksLibrary(found) ? requested.wanted.key() : requested.wanted.version;
        }
        return Arrays.asList(found.caller.component, found.target.component, found.context.holder);
    }

    private static double chanceOfAny(List<LinkageProblem> alike) {
        double share = lacksLibrary(alike.get(0)) ? FittedOdds.SHARE_IN_A_LIBRARY : FittedOdds.SHARE_IN_A_VERSION;
        double missesAll = 1 - alike.get(0).probability.chance();
        Set<String> seen = new HashSet<>(Set.of(pairOf(alike.get(0))));
        for (LinkageProblem found : alike) {
            if (seen.size() <= FittedOdds.FURTHER_BREAKS && seen.add(pairOf(found))) {
                missesAll *= 1 - share * found.probability.chance();
            }
        }
        return 1 - missesAll;
    }

    private static String pairOf(LinkageProblem found) {
        return found.caller.className + " " + found.target.className;
    }

    /** A job that says "zstd" has chosen the case that needs zstd-jni. */
    private static boolean isNeeded(LinkageProblem found, Set<String> ownStrings) {
        LinkageContext context = found.context;
        if (context.client != null && context.codeOwner != CodeOwner.LIBRARY) {
            return true;
        }
        if (found.kind == BreakKind.MISSING_PROVIDER
                || (found.kind == BreakKind.MISSING_MENTIONED && found.lacksModuleOfCaller())) {
            return true;
        }
        if (found.kind.lacksClass()
                && context.holder != null
                && (context.holder.inJar || context.holder.isPackaged())
                && !found.caller.onCluster) {
            return true;
        }
        if (context.requested == null || !lacksLibrary(found)) {
            return false;
        }
        String word = context.requested.wanted.artifact.split("-", 2)[0].toLowerCase(Locale.ROOT);
        return ownStrings.stream()
                .map(text -> text.toLowerCase(Locale.ROOT))
                .anyMatch(text -> text.equals(word) || text.contains("'" + word + "'"));
    }
}
