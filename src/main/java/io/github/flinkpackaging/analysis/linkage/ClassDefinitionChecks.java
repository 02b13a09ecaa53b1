package io.github.flinkpackaging.analysis.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.classpath.ClassMap;
import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.read.bytecode.ClassFile;
import io.github.flinkpackaging.read.bytecode.ClassMember;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Why the JVM cannot define a class: what it demands of a class and its supertypes when it loads them. */
final class ClassDefinitionChecks {

    private final Map<ResolvedClass, Optional<BrokenLink>> known = new ClassMap<>();

    /** Null where it loads, or is not there to look at. */
    @Nullable
    BrokenLink defectOf(ResolvedClass type) {
        Optional<BrokenLink> defect = known.get(type);
        if (defect == null) {
            // A class that is its own supertype ends here.
            known.put(type, Optional.empty());
            defect = Optional.ofNullable(find(type));
            known.put(type, defect);
        }
        return defect.orElse(null);
    }

    /** The first class of a hierarchy that is compiled for a newer Java than the given release, if there is one. */
    static @Nullable BrokenLink tooNew(ResolvedClass type, int newestJava) {
        for (ResolvedClass each : type.hierarchy()) {
            if (isJudged(each) && requireNonNull(each.file()).javaRelease > newestJava) {
                return new BrokenLink(BreakKind.TOO_NEW, each, each);
            }
        }
        return null;
    }

    private static boolean isJudged(ResolvedClass type) {
        return type.file() != null && type.source != null && !type.source.isDistribution && !type.mayBeHidden;
    }

    private @Nullable BrokenLink find(ResolvedClass type) {
        if (!isJudged(type)) {
            return null;
        }
        ClassFile file = requireNonNull(type.file());

        for (String name : file.supertypes) {
            ResolvedClass supertype = type.sees(name);
            BrokenLink inherited = defectOf(supertype);
            if (inherited != null) {
                return inherited;
            }
            BreakKind misfit = misfit(type, supertype, name.equals(file.superclass()));
            if (misfit != null) {
                return new BrokenLink(misfit, type, supertype);
            }
        }
        return overriddenFinal(type, file);
    }

    static @Nullable BreakKind misfit(ResolvedClass type, ResolvedClass supertype, boolean isExtended) {
        if (supertype.isMissing()) {
            return BreakKind.MISSING_CLASS;
        }
        if (supertype.outline == null || supertype.source == null || supertype.mayBeHidden) {
            return null;
        }
        if (supertype.outline.isInterface() == isExtended) {
            return BreakKind.INCOMPATIBLE;
        }
        if (supertype.outline.isFinal()) {
            return BreakKind.FINAL;
        }
        return LinkChecker.isAccessible(type, supertype) ? null : BreakKind.INACCESSIBLE;
    }

    static @Nullable BrokenLink overriddenFinal(ResolvedClass type, ClassFile file) {
        for (ResolvedClass supertype : type.hierarchy()) {
            ClassFile superclass = supertype == type || supertype.mayBeHidden ? null : supertype.file();
            if (superclass == null || superclass.isInterface() || !superclass.hasFinalMethod) {
                continue;
            }
            for (ClassMember method : file.members()) {
                ClassMember inherited =
                        method.isMethod() && method.isOverridable() ? supertype.member(method.signature) : null;
                if (inherited != null
                        && inherited.isFinal()
                        && inherited.isOverridable()
                        && (inherited.isVisibleToSubclasses() || LinkChecker.sharePackage(type, supertype))) {
                    return new BrokenLink(BreakKind.FINAL, type, supertype, method.name, method.descriptor);
                }
            }
        }
        return null;
    }
}
