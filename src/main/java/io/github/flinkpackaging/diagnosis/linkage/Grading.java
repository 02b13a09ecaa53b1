package io.github.flinkpackaging.diagnosis.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.model.Certainty;
import io.github.flinkpackaging.model.Tier;
import io.github.flinkpackaging.snapshot.Ask;
import io.github.flinkpackaging.snapshot.Component;
import io.github.flinkpackaging.snapshot.Evidence;
import io.github.flinkpackaging.snapshot.LinkBreak;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Decides how surely a job dies of each break that counts. docs/linkage.md says how the thresholds were chosen. */
final class Grading {
    /** A whole library may be left out because the job does without what it is for. */
    private static final double LIKELY_FOR_A_LIBRARY = 0.6;

    /** Nobody leaves a method out on purpose. */
    private static final double LIKELY_FOR_A_VERSION = 0.42;

    /** For a library that the job is known to need: its connector's client, or one that it names. */
    private static final double LIKELY_FOR_A_NEED = 0.1;

    /** Further breaks of one version lie partly behind the same conditions, so only a few count, and for half. */
    private static final int FURTHER_BREAKS = 4;

    private static final double SHARE_OF_A_FURTHER_BREAK = 0.5;

    private Grading() {}

    /** Takes the likeliest break first, and keeps the order. */
    static Map<LinkBreak, Certainty> of(List<LinkBreak> breaks, Set<String> ownStrings) {
        Map<Object, List<LinkBreak>> byVersion = new HashMap<>();
        for (LinkBreak found : breaks) {
            if (!lacksLibrary(found)) {
                byVersion
                        .computeIfAbsent(versionAtFault(found), version -> new ArrayList<>())
                        .add(found);
            }
        }
        Map<LinkBreak, Certainty> graded = new LinkedHashMap<>();
        for (LinkBreak found : breaks) {
            boolean isLikely;
            if (lacksLibrary(found)) {
                isLikely =
                        found.cost.chance() >= (isNeeded(found, ownStrings) ? LIKELY_FOR_A_NEED : likelyWithout(found));
            } else {
                List<LinkBreak> alike = requireNonNull(byVersion.get(versionAtFault(found)));
                isLikely = (found == alike.get(0) ? chanceOfAny(alike) : found.cost.chance()) >= LIKELY_FOR_A_VERSION;
            }
            graded.put(found, certainty(found, isLikely ? Certainty.PROBABLE : Certainty.POSSIBLE));
        }
        return graded;
    }

    private static Certainty certainty(LinkBreak found, Certainty unlessSure) {
        return found.cost.isSure() ? Certainty.SURE : unlessSure;
    }

    private static boolean lacksLibrary(LinkBreak found) {
        Evidence evidence = found.evidence;
        if (!found.kind.lacksClass() || found.targetsFlink()) {
            return false;
        }
        boolean isOtherVersion = evidence.ask == null
                ? found.target.component != null && evidence.holder == null
                : evidence.ask.gotOtherVersion()
                        && evidence.holder == null
                        && evidence.ask.got != null
                        && evidence.ask.got.inJar;
        return !isOtherVersion;
    }

    /** Nobody chose what minimizing removes. */
    private static double likelyWithout(LinkBreak found) {
        Component holder = found.evidence.holder;
        return found.evidence.client != null || (holder != null && holder.inJar)
                ? LIKELY_FOR_A_VERSION
                : LIKELY_FOR_A_LIBRARY;
    }

    private static Object versionAtFault(LinkBreak found) {
        Ask ask = found.evidence.ask;
        if (ask != null) {
            return ask.wanted.version;
        }
        return Arrays.asList(found.caller.component, found.target.component);
    }

    private static double chanceOfAny(List<LinkBreak> alike) {
        double missesAll = 1 - alike.get(0).cost.chance();
        Set<String> seen = new HashSet<>(Set.of(alike.get(0).target.className));
        for (LinkBreak found : alike) {
            if (seen.size() <= FURTHER_BREAKS && seen.add(found.target.className)) {
                missesAll *= 1 - SHARE_OF_A_FURTHER_BREAK * found.cost.chance();
            }
        }
        return 1 - missesAll;
    }

    /** A job that says "zstd" has chosen the case that needs zstd-jni. */
    private static boolean isNeeded(LinkBreak found, Set<String> ownStrings) {
        Evidence evidence = found.evidence;
        if (evidence.client != null && evidence.tier != Tier.LIBRARY) {
            return true;
        }
        if (evidence.ask == null) {
            return false;
        }
        String word = evidence.ask.wanted.artifact.split("-", 2)[0];
        return ownStrings.stream().anyMatch(text -> text.equalsIgnoreCase(word) || text.contains("'" + word + "'"));
    }
}
