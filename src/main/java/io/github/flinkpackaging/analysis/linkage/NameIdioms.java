package io.github.flinkpackaging.analysis.linkage;

import io.github.flinkpackaging.model.PathProbability;
import io.github.flinkpackaging.read.bytecode.SymbolReference;
import io.github.flinkpackaging.read.services.ServiceFile;
import java.util.List;
import java.util.Set;

/** Tells what code does with a class's name or literal. A list holds the references from that name or literal on. */
final class NameIdioms {
    static final Set<String> NAME_GETTERS = Set.of("getName", "getCanonicalName");

    /** How far after a name the call that takes it is looked for. */
    static final int MOST_ARGUMENTS = 5;

    private NameIdioms() {}

    /** A name with a package, whose last part starts as a class's does. */
    static boolean isClassName(String text) {
        int last = text.lastIndexOf('.') + 1;
        return last > 1
                && last < text.length()
                && Character.isUpperCase(text.charAt(last))
                && ServiceFile.isClassName(text);
    }

    /** Whether it lies in a try that survives a linkage error. Code that is merely unlikely to run tests for nothing. */
    static boolean isGuarded(SymbolReference reference) {
        return reference.survivesLookUp && reference.probability == PathProbability.NEVER;
    }

    /** As in {@code "a.B".equals(object.getClass().getName())}, which loads nothing. */
    static boolean isComparedWithClassName(List<SymbolReference> code) {
        for (int i = 1;
                i < Math.min(code.size() - 1, MOST_ARGUMENTS) && code.get(i).isMember();
                i++) {
            if (NAME_GETTERS.contains(code.get(i).name) && code.get(i).owner.equals("java/lang/Class")) {
                return code.get(i + 1).name.equals("equals");
            }
        }
        return false;
    }

    static boolean namesLogger(List<SymbolReference> code) {
        for (SymbolReference next : code.subList(1, Math.min(3, code.size()))) {
            if (next.name.startsWith("getLog")
                    || next.owner.contains("LoggerFactory")
                    || next.name.equals("desiredAssertionStatus")) {
                return true;
            }
        }
        return false;
    }
}
