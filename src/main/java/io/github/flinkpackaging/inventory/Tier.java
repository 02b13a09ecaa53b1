package io.github.flinkpackaging.inventory;

import io.github.flinkpackaging.bytecode.ClassFile;
import io.github.flinkpackaging.classpath.Resolved;
import io.github.flinkpackaging.flink.FlinkModule;
import java.util.List;
import java.util.Map;

/** Whose code a class is, which decides how far it is walked and how much a break in it means. */
public enum Tier {
    MODULE,
    IN_HOUSE,
    /** Written for Flink by someone else: a connector, a format or a library of functions. */
    FLINK_AWARE,
    /** Knows nothing of Flink. Such code is full of optional paths, so only what it surely runs is walked. */
    LIBRARY,
    /** The JDK and Flink's distribution, which are never walked. */
    PLATFORM;

    private static final List<String> RELOCATION_MARKS = List.of("/shaded/", "/shade/", "/relocated/", "/thirdparty/");

    public boolean isOwn() {
        return this == MODULE || this == IN_HOUSE;
    }

    public boolean isWalkedInFull() {
        return isOwn() || this == FLINK_AWARE;
    }

    /** Whether a class is a private copy of a library, by the package names that packagers give those. */
    public static boolean isRelocated(String className) {
        for (String mark : RELOCATION_MARKS) {
            if (className.contains(mark)) {
                return true;
            }
        }
        return false;
    }

    public static Tier of(Resolved type, Map<String, Tier> ownClasses) {
        ClassFile file = type.file();
        if (file == null || type.source == null || type.source.isDistribution) {
            return PLATFORM;
        }
        Tier own = type.onCluster ? null : ownClasses.get(type.name);
        if (own != null) {
            return own;
        }
        if (type.mayBeHidden) {
            return PLATFORM;
        }
        boolean aware =
                !isRelocated(type.name) && (type.name.contains("/flink/") || file.mentions(FlinkModule.PACKAGE));
        return aware ? FLINK_AWARE : LIBRARY;
    }
}
