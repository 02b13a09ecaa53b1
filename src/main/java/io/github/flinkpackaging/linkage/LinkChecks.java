package io.github.flinkpackaging.linkage;

import io.github.flinkpackaging.bytecode.ClassFile;
import io.github.flinkpackaging.bytecode.MalformedClassException;
import io.github.flinkpackaging.bytecode.Member;
import io.github.flinkpackaging.classpath.ClassPath;
import io.github.flinkpackaging.classpath.Resolved;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.flink.RetiredCallback;
import io.github.flinkpackaging.inventory.Tier;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.Certainty;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What the JVM and Flink demand of the classes that the walk meets, and the breaks found so far. */
final class LinkChecks {
    private final ClassPath path;
    private final Map<String, Tier> ownClasses;
    private final List<RetiredCallback> retired;
    private final int newestJava;

    private final Map<Resolved, Tier> tiers = new HashMap<>();
    private final Map<Resolved, Certainty> verified = new HashMap<>();
    private final Map<String, Break> breaks = new LinkedHashMap<>();
    private final Set<String> unseenClasses = new HashSet<>();

    LinkChecks(ClassPath path, Map<String, Tier> ownClasses, List<RetiredCallback> retired, int newestJava) {
        this.path = path;
        this.ownClasses = ownClasses;
        this.retired = retired;
        this.newestJava = newestJava;
    }

    Collection<Break> breaks() {
        return breaks.values();
    }

    Set<String> unseenClasses() {
        return Collections.unmodifiableSet(unseenClasses);
    }

    Tier tierOf(Resolved type) {
        Tier tier = tiers.get(type);
        if (tier == null) {
            tier = Tier.of(type, ownClasses);
            tiers.put(type, tier);
        }
        return tier;
    }

    /** Whether a class can be loaded and looked into. */
    boolean load(Resolved caller, Resolved type, Site site) {
        Resolved missing = type.missingType();
        if (missing != null) {
            report(
                    BreakKind.MISSING_CLASS,
                    site,
                    caller,
                    missing == type ? caller : type.subtypeNaming(missing),
                    missing,
                    "",
                    "");
        } else if (type.outline == null) {
            unseenClasses.add(type.name);
        } else if (newestJava < Integer.MAX_VALUE) {
            for (Resolved each : type.hierarchy()) {
                ClassFile file = each.file();
                if (file != null && file.javaRelease > newestJava && tierOf(each) != Tier.PLATFORM) {
                    report(BreakKind.TOO_NEW, site, caller, each, each, "", "");
                }
            }
        }
        return missing == null && type.outline != null;
    }

    /** A class in lib/ cannot see the job jar, so the types in its signature must be on the cluster too. */
    void requireVisibleTypes(Resolved caller, Resolved declarer, String descriptor, Site site) {
        for (int start = descriptor.indexOf('L');
                start >= 0 && descriptor.indexOf(';', start) > 0;
                start = descriptor.indexOf('L', descriptor.indexOf(';', start))) {
            if (!descriptor.startsWith("java/", start + 1) && !descriptor.startsWith(FlinkModule.PACKAGE, start + 1)) {
                Resolved type = declarer.sees(descriptor.substring(start + 1, descriptor.indexOf(';', start)));
                if (type.isMissing() && !caller.sees(type.name).isMissing()) {
                    report(BreakKind.MISSING_CLASS, site, caller, declarer, type, "", "");
                }
            }
        }
    }

    /** The JVM loads the type of every catch block when it verifies a class, whether or not the method runs. */
    void verify(Resolved type, Site site) {
        ClassFile file = type.file();
        if (file == null
                || (site.certainty != Certainty.SURE && !tierOf(type).isWalkedInFull())
                || verified.put(type, site.certainty) == site.certainty) {
            return;
        }
        try {
            for (Member method : file.members()) {
                for (String caught : file.caughtTypes(method)) {
                    if (!ClassPath.isJdk(caught)) {
                        load(type, type.sees(caught), site);
                    }
                }
            }
        } catch (MalformedClassException malformed) {
            path.noteUnparsed(type.name, malformed);
        }
    }

    /** Whether a class still has what Flink will call on it. */
    void checkContracts(Resolved type, List<Resolved> outside, Site site) {
        for (Resolved supertype : outside) {
            if (supertype.source != null
                    && supertype.source.isDistribution
                    && supertype.outline != null
                    && supertype.outline.isAbstract()) {
                for (Member method : supertype.outline.members()) {
                    if (method.isAbstract() && type.declarerOf(method.signature) == supertype) {
                        reportIfUnimplemented(
                                type,
                                supertype,
                                method.signature,
                                site.later(
                                        Callbacks.isCalledSelectively(supertype)
                                                ? Certainty.OPTIONAL
                                                : Certainty.LIKELY));
                    }
                }
            }
        }
        for (RetiredCallback callback : retired) {
            Resolved old = type.isSubtypeOf(callback.type) ? type.declarerOf(callback.method) : null;
            Resolved current = old == null ? null : type.declarerOf(callback.replacement);
            Member method = old == null ? null : old.member(callback.method);
            if (old != null
                    && method != null
                    && tierOf(old).isWalkedInFull()
                    && current != null
                    && tierOf(current) == Tier.PLATFORM) {
                report(BreakKind.NEVER_CALLED, site, type, old, current, method.name, method.descriptor);
            }
        }
    }

    boolean reportIfUnimplemented(Resolved type, Resolved declarer, String signature, Site site) {
        Member method = declarer.member(signature);
        boolean unimplemented = method != null && method.isAbstract() && declarer.source != null && type.isFullySeen();
        if (unimplemented && method != null) {
            report(BreakKind.UNIMPLEMENTED, site, type, type, declarer, method.name, method.descriptor);
        }
        return unimplemented;
    }

    void report(
            BreakKind kind,
            Site site,
            Resolved referrer,
            Resolved culprit,
            Resolved target,
            String member,
            String descriptor) {
        String key = kind + " " + referrer.name + " " + target.name + "." + member + descriptor;
        Break earlier = breaks.get(key);
        boolean surer = earlier == null
                || !earlier.certainty().isAtLeast(site.certainty)
                || (site.straight && !earlier.site.straight);
        if (site.certainty != Certainty.HANDLED && surer) {
            breaks.put(key, new Break(kind, site, referrer, tierOf(referrer), culprit, target, member, descriptor));
        }
    }
}
