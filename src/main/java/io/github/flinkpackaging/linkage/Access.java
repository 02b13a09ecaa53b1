package io.github.flinkpackaging.linkage;

import io.github.flinkpackaging.bytecode.Member;
import io.github.flinkpackaging.bytecode.Reference;
import io.github.flinkpackaging.classpath.Resolved;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.Names;
import java.lang.reflect.Modifier;
import org.jspecify.annotations.Nullable;

/** The JVM's checks on a reference to a member. */
final class Access {
    private Access() {}

    /** How the reference fails, if it does. Nothing is concluded about a class that is not fully seen. */
    static @Nullable BreakKind check(
            Resolved caller,
            Reference reference,
            Resolved owner,
            @Nullable Resolved declarer,
            @Nullable Member member) {
        if (owner.outline == null || owner.source == null || owner.mayBeHidden) {
            return null;
        }
        if (!reference.isField() && owner.outline.isInterface() != reference.onInterface) {
            return BreakKind.INCOMPATIBLE;
        }
        if (member == null || declarer == null || (reference.name.equals("<init>") && declarer != owner)) {
            boolean seen = owner.isFullySeen() || reference.name.equals("<init>");
            return !seen ? null : reference.isField() ? BreakKind.MISSING_FIELD : BreakKind.MISSING_METHOD;
        }
        if (declarer != owner && (declarer.source == null || !owner.isFullySeen())) {
            return null;
        }
        if (member.isStatic() != reference.isStatic()) {
            return BreakKind.INCOMPATIBLE;
        }
        return isAccessible(caller, declarer, member) ? null : BreakKind.INACCESSIBLE;
    }

    private static boolean isAccessible(Resolved caller, Resolved declarer, Member member) {
        if (member.isPublic() || caller == declarer) {
            return true;
        }
        if (Modifier.isPrivate(member.access)) {
            return outermost(caller.name).equals(outermost(declarer.name));
        }
        return Names.packageOf(caller.name).equals(Names.packageOf(declarer.name))
                || (Modifier.isProtected(member.access)
                        && (caller.isSubtypeOf(declarer.name) || !caller.isFullySeen()));
    }

    private static String outermost(String className) {
        int nested = className.indexOf('$');
        return nested < 0 ? className : className.substring(0, nested);
    }
}
