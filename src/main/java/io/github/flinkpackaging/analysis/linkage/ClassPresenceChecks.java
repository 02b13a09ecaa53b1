package io.github.flinkpackaging.analysis.linkage;

import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.model.Names;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** The absent classes that reached code tests for, so that it can do without their library. */
final class ClassPresenceChecks {
    /** Two packages are one library's if one is inside the other, or if they begin with so many equal segments. */
    private static final int SEGMENTS_OF_A_LIBRARY = 4;

    /** For each absent package, the packages that test for it. */
    private final Map<String, Set<String>> testers = new HashMap<>();

    private final Set<String> classes = new HashSet<>();

    void note(ResolvedClass tester, String absentClass) {
        classes.add(absentClass);
        testers.computeIfAbsent(Names.packageOf(absentClass), name -> new HashSet<>())
                .add(Names.packageOf(tester.name));
    }

    boolean testedFor(String className) {
        return classes.contains(className);
    }

    /** Whether there is a test for a class's package, or for one that it is inside of. */
    boolean testedForPackageOf(String className) {
        return testers.keySet().stream().anyMatch(tested -> className.startsWith(tested + "/"));
    }

    /** Whether a library on the way to a missing class has tested for that class's library, and so may stay away. */
    boolean cover(String missingClass, CallSite site) {
        if (site.probability.isSure() && !site.survivesLookUp) {
            return false;
        }
        for (Map.Entry<String, Set<String>> probe : testers.entrySet()) {
            if (areOneLibrary(probe.getKey(), Names.packageOf(missingClass), SEGMENTS_OF_A_LIBRARY)
                    && site.passesThrough(type -> isOneOf(type, probe.getValue()))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isOneOf(ResolvedClass type, Set<String> testers) {
        return testers.stream()
                .anyMatch(tester -> areOneLibrary(tester, Names.packageOf(type.name), SEGMENTS_OF_A_LIBRARY - 1));
    }

    private static boolean areOneLibrary(String one, String other, int segments) {
        String first = Names.firstSegments(one, segments) + "/";
        String second = Names.firstSegments(other, segments) + "/";
        return first.startsWith(second) || second.startsWith(first);
    }
}
