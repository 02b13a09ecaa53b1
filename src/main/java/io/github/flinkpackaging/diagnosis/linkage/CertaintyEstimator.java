package io.github.flinkpackaging.diagnosis.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.facts.BreakContext;
import io.github.flinkpackaging.analysis.facts.LinkBreak;
import io.github.flinkpackaging.analysis.facts.RequestedVersion;
import io.github.flinkpackaging.model.Certainty;
import io.github.flinkpackaging.model.CodeOwner;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Decides how surely a job dies of each break that counts. docs/linkage.md says how the thresholds were chosen. */
final class CertaintyEstimator {
    /** A whole library may be left out because the job does without what it is for. */
    private static final double LIKELY_FOR_A_LIBRARY = 0.6;

    /** Nobody leaves a method out on purpose. */
    private static final double LIKELY_FOR_A_VERSION = 0.42;

    /** For what the job is known to need, as its connector's client, and for what only minimizing has removed. */
    private static final double LIKELY_FOR_A_NEED = 0.2;

    /** Further breaks of one cause lie partly behind the same conditions, so only a few count, and for a part. */
    private static final int FURTHER_BREAKS = 4;

    private static final double SHARE_IN_A_VERSION = 0.5;
    private static final double SHARE_IN_A_LIBRARY = 0.15;

    private CertaintyEstimator() {}

    /** Takes the likeliest break first, and keeps the order. */
    static Map<LinkBreak, Certainty> of(List<LinkBreak> breaks, Set<String> ownStrings) {
        Map<Object, List<LinkBreak>> byCause = new HashMap<>();
        for (LinkBreak found : breaks) {
            byCause.computeIfAbsent(causeOf(found), cause -> new ArrayList<>()).add(found);
        }
        Map<LinkBreak, Certainty> graded = new LinkedHashMap<>();
        for (LinkBreak found : breaks) {
            List<LinkBreak> alike = requireNonNull(byCause.get(causeOf(found)));
            double chance = found == alike.get(0) ? chanceOfAny(alike) : found.cost.chance();
            if (found.cost.isSure()) {
                graded.put(found, Certainty.SURE);
            } else {
                graded.put(found, chance >= likely(found, ownStrings) ? Certainty.PROBABLE : Certainty.POSSIBLE);
            }
        }
        return graded;
    }

    private static double likely(LinkBreak found, Set<String> ownStrings) {
        if (isNeeded(found, ownStrings)) {
            return LIKELY_FOR_A_NEED;
        }
        return lacksLibrary(found) && found.evidence.client == null ? LIKELY_FOR_A_LIBRARY : LIKELY_FOR_A_VERSION;
    }

    private static boolean lacksLibrary(LinkBreak found) {
        BreakContext evidence = found.evidence;
        if (!found.kind.lacksClass() || found.targetsFlink()) {
            return false;
        }
        // Only a pom can tell: a package that is there may be shared with an artifact that is not.
        RequestedVersion ask = evidence.ask;
        boolean isOtherVersion =
                ask != null && ask.gotOtherVersion() && evidence.holder == null && ask.got != null && ask.got.inJar;
        return !isOtherVersion;
    }

    /** The modules of a family are wanted in one version. */
    private static Object causeOf(LinkBreak found) {
        RequestedVersion ask = found.evidence.ask;
        if (ask != null) {
            return lacksLibrary(found) ? ask.wanted.key() : ask.wanted.version;
        }
        return Arrays.asList(found.caller.component, found.target.component, found.evidence.holder);
    }

    private static double chanceOfAny(List<LinkBreak> alike) {
        double share = lacksLibrary(alike.get(0)) ? SHARE_IN_A_LIBRARY : SHARE_IN_A_VERSION;
        double missesAll = 1 - alike.get(0).cost.chance();
        Set<String> seen = new HashSet<>(Set.of(pairOf(alike.get(0))));
        for (LinkBreak found : alike) {
            if (seen.size() <= FURTHER_BREAKS && seen.add(pairOf(found))) {
                missesAll *= 1 - share * found.cost.chance();
            }
        }
        return 1 - missesAll;
    }

    private static String pairOf(LinkBreak found) {
        return found.caller.className + " " + found.target.className;
    }

    /** A job that says "zstd" has chosen the case that needs zstd-jni. */
    private static boolean isNeeded(LinkBreak found, Set<String> ownStrings) {
        BreakContext evidence = found.evidence;
        if (evidence.client != null && evidence.tier != CodeOwner.LIBRARY) {
            return true;
        }
        if (found.kind.lacksClass() && evidence.holder != null && evidence.holder.inJar && !found.caller.onCluster) {
            return true;
        }
        if (evidence.ask == null || !lacksLibrary(found)) {
            return false;
        }
        String word = evidence.ask.wanted.artifact.split("-", 2)[0];
        return ownStrings.stream().anyMatch(text -> text.equalsIgnoreCase(word) || text.contains("'" + word + "'"));
    }
}
