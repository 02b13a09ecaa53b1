package io.github.flinkpackaging.analysis.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.classpath.ClassPath;
import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.read.bytecode.ClassFile;
import io.github.flinkpackaging.read.bytecode.ClassMember;
import io.github.flinkpackaging.read.bytecode.ClassOutline;
import io.github.flinkpackaging.read.bytecode.SymbolReference;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Recognises a library that has a class for each version of another, and asks by reflection which one to create. */
final class VariantSelection {
    private static final String[] REFLECTION = {
        "getMethod", "getDeclaredMethod", "getField", "forName", "loadClass", "getImplementationVersion"
    };

    private final ReachabilityAnalysis reachability;
    private final Set<ResolvedClass> broken = new HashSet<>();
    private final Map<ResolvedClass, Boolean> known = new HashMap<>();

    VariantSelection(ReachabilityAnalysis reachability, Map<BrokenLink, CallSite> breaks) {
        this.reachability = reachability;
        breaks.forEach((found, site) -> {
            if (found.kind != BreakKind.MISSING_MENTIONED) {
                broken.add(site.ownerOr(found.culprit));
            }
        });
    }

    /** Whether the method that creates an object of a broken class may create one of a class that links in its place. */
    boolean hasAlternative(ResolvedClass variant) {
        return known.computeIfAbsent(variant, this::findAlternative);
    }

    private boolean findAlternative(ResolvedClass variant) {
        CallSite creation = reachability.creationOf(variant);
        ResolvedClass chooser = creation == null ? variant : creation.ownerOr(variant);
        ClassFile file = chooser.file();
        if (creation == null
                || chooser == variant
                || file == null
                || reachability.codeOwners.of(chooser).isOwn()
                || !file.mentions(REFLECTION)) {
            return false;
        }
        for (ClassMember method : file.members()) {
            if (creation.isIn(method)
                    && method.isStatic()
                    && method.descriptor.startsWith("()")
                    && choosesBetween(chooser, method, variant)) {
                return true;
            }
        }
        return false;
    }

    /** With no parameter and no object, only what is on the class path is left to decide. */
    private boolean choosesBetween(ResolvedClass chooser, ClassMember method, ResolvedClass variant) {
        for (SymbolReference reference : reachability.referencesOf(chooser, method)) {
            ResolvedClass other = reference.kind == SymbolReference.Kind.NEW ? chooser.sees(reference.owner) : variant;
            if (other.outline != null
                    && !broken.contains(other)
                    && areAlternatives(other.outline, requireNonNull(variant.outline))) {
                return true;
            }
        }
        return false;
    }

    private static boolean areAlternatives(ClassOutline one, ClassOutline other) {
        return one.supertypes.equals(other.supertypes)
                && !one.supertypes.stream().allMatch(ClassPath::isJdk);
    }
}
