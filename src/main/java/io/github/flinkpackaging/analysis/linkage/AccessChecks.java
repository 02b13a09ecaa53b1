package io.github.flinkpackaging.analysis.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.read.bytecode.ClassMember;
import io.github.flinkpackaging.read.bytecode.SymbolReference;
import java.lang.reflect.Modifier;
import org.jspecify.annotations.Nullable;

/** The JVM's checks on a reference to a class or a member. Nothing is concluded about what is not fully seen. */
final class AccessChecks {
    private AccessChecks() {}

    /** How a reference to a member fails, if it does. */
    static @Nullable BreakKind check(
            ResolvedClass caller, SymbolReference reference, ResolvedClass owner, @Nullable ResolvedClass declarer) {
        if (owner.outline == null || owner.source == null || owner.mayBeHidden) {
            return null;
        }
        if (!reference.isField() && owner.outline.isInterface() != reference.onInterface) {
            return BreakKind.INCOMPATIBLE;
        }
        boolean isConstructor = reference.name.equals("<init>");
        if (declarer == null || (isConstructor && declarer != owner)) {
            BreakKind missing = reference.isField() ? BreakKind.MISSING_FIELD : BreakKind.MISSING_METHOD;
            return isConstructor || owner.isFullySeen() ? missing : null;
        }
        if (declarer != owner && (declarer.source == null || !owner.isFullySeen())) {
            return null;
        }
        ClassMember member = requireNonNull(declarer.member(reference.signature()));
        if (reference.kind != SymbolReference.Kind.MEMBER && member.isStatic() != reference.isStatic()) {
            return BreakKind.INCOMPATIBLE;
        }
        return isAccessible(caller, declarer, member) ? null : BreakKind.INACCESSIBLE;
    }

    static boolean isAccessible(ResolvedClass caller, ResolvedClass type) {
        return type.outline == null
                || type.outline.isPublic()
                || type.source == null
                || type.mayBeHidden
                || sharePackage(caller, type);
    }

    /** To the JVM, a package is its name and its loader. */
    static boolean sharePackage(ResolvedClass one, ResolvedClass other) {
        return one.sharesLoaderWith(other) && Names.packageOf(one.name).equals(Names.packageOf(other.name));
    }

    private static boolean isAccessible(ResolvedClass caller, ResolvedClass declarer, ClassMember member) {
        if (member.isPublic() || caller == declarer) {
            return true;
        }
        if (Modifier.isPrivate(member.access)) {
            return caller.sharesLoaderWith(declarer) && outermost(caller.name).equals(outermost(declarer.name));
        }
        return sharePackage(caller, declarer)
                || (Modifier.isProtected(member.access)
                        && (caller.isSubtypeOf(declarer.name) || !caller.isFullySeen()));
    }

    private static String outermost(String className) {
        int nested = className.indexOf('$');
        return nested < 0 ? className : className.substring(0, nested);
    }
}
