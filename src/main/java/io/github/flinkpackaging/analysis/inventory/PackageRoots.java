package io.github.flinkpackaging.analysis.inventory;

import io.github.flinkpackaging.model.Names;
import java.util.Map;

/** Tells whose a class is by its name. A root is the part of a package's name that one organisation has to itself. */
final class PackageRoots {
    /** Prefixes that many unrelated projects share, and how many segments tell those apart. */
    private static final Map<String, Integer> SHARED = Map.ofEntries(
            Map.entry("org/apache/flink", Integer.MAX_VALUE),
            Map.entry("org/apache", 3),
            Map.entry("io/github", 3),
            Map.entry("com/github", 3),
            Map.entry("software/amazon", 3),
            Map.entry("com/amazonaws", 4),
            Map.entry("com/ververica", 3),
            Map.entry("com/alibaba", 3),
            Map.entry("com/google", 3),
            Map.entry("io/confluent", 3));

    private PackageRoots() {}

    static String ofPackage(String internalName) {
        int segments = SHARED.getOrDefault(
                Names.firstSegments(internalName, 3), SHARED.getOrDefault(Names.firstSegments(internalName, 2), 2));
        return Names.firstSegments(internalName, segments);
    }

    static String ofClass(String internalName) {
        return ofPackage(Names.packageOf(internalName));
    }

    static boolean isShared(String root) {
        return SHARED.containsKey(root);
    }

    /** Whether it lies under a prefix where libraries are many and jobs are few. */
    static boolean isVendors(String root) {
        String prefix = Names.firstSegments(root, 2);
        return SHARED.containsKey(prefix) && !prefix.endsWith("/github");
    }
}
