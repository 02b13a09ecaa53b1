package io.github.flinkpackaging.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.bytecode.ClassFile;
import io.github.flinkpackaging.bytecode.Member;
import io.github.flinkpackaging.classpath.Resolved;
import io.github.flinkpackaging.model.BreakKind;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Why the JVM cannot define a class: what it demands of a class and its supertypes when it loads them. */
final class Definitions {

    private final Map<Resolved, Optional<Break>> known = new HashMap<>();

    /** Null where it loads, or is not there to look at. */
    @Nullable
    Break defectOf(Resolved type) {
        Optional<Break> defect = known.get(type);
        if (defect == null) {
            // A class that is its own supertype ends here.
            known.put(type, Optional.empty());
            defect = Optional.ofNullable(find(type));
            known.put(type, defect);
        }
        return defect.orElse(null);
    }

    /** The first class of a hierarchy that is compiled for a newer Java than the given release, if there is one. */
    static @Nullable Break tooNew(Resolved type, int newestJava) {
        for (Resolved each : type.hierarchy()) {
            if (isJudged(each) && requireNonNull(each.file()).javaRelease > newestJava) {
                return new Break(BreakKind.TOO_NEW, each, each);
            }
        }
        return null;
    }

    private static boolean isJudged(Resolved type) {
        return type.file() != null && type.source != null && !type.source.isDistribution && !type.mayBeHidden;
    }

    private @Nullable Break find(Resolved type) {
        if (!isJudged(type)) {
            return null;
        }
        ClassFile file = requireNonNull(type.file());

        for (String name : file.supertypes) {
            Resolved supertype = type.sees(name);
            Break inherited = defectOf(supertype);
            if (inherited != null) {
                return inherited;
            }
            BreakKind misfit = misfit(type, supertype, name.equals(file.superclass()));
            if (misfit != null) {
                return new Break(misfit, type, supertype);
            }
        }
        return overriddenFinal(type, file);
    }

    static @Nullable BreakKind misfit(Resolved type, Resolved supertype, boolean isExtended) {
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
        return Access.isAccessible(type, supertype) ? null : BreakKind.INACCESSIBLE;
    }

    static @Nullable Break overriddenFinal(Resolved type, ClassFile file) {
        for (Resolved supertype : type.hierarchy()) {
            if (supertype == type || supertype.source == null || supertype.mayBeHidden) {
                continue;
            }
            for (Member method : file.members()) {
                Member inherited =
                        method.isMethod() && method.isOverridable() ? supertype.member(method.signature) : null;
                if (inherited != null
                        && inherited.isFinal()
                        && inherited.isOverridable()
                        && (inherited.isVisibleToSubclasses() || Access.sharePackage(type, supertype))) {
                    return new Break(BreakKind.FINAL, type, supertype, method.name, method.descriptor);
                }
            }
        }
        return null;
    }
}
