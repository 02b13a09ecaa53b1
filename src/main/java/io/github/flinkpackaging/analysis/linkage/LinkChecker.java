package io.github.flinkpackaging.analysis.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.analysis.classpath.ResolvedMember;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.read.bytecode.ClassMember;
import io.github.flinkpackaging.read.bytecode.Descriptors;
import io.github.flinkpackaging.read.bytecode.SymbolReference;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides whether a reference links, as the JVM does when it resolves one. The walk, the scan of constant pools and
 * the upgrade all ask here. Nothing is concluded about what is not fully seen. */
final class LinkChecker {
    private LinkChecker() {}

    /**
     * How a reference fails; null where it links.
     *
     * @param target the member as {@link ResolvedClass#resolve} finds it
     */
    static @Nullable BrokenLink check(
            ResolvedClass caller, SymbolReference reference, ResolvedClass owner, @Nullable ResolvedMember target) {
        if (owner.isMissing()) {
            return new BrokenLink(BreakKind.MISSING_CLASS, caller, owner);
        }
        if (!isAccessible(caller, owner)) {
            return new BrokenLink(BreakKind.INACCESSIBLE, caller, owner);
        }
        if (owner.outline == null || owner.source == null || owner.mayBeHidden) {
            return null;
        }
        if (reference.kind == SymbolReference.Kind.RECEIVER) {
            return checkReceiver(caller, reference);
        }
        if (owner.outline.isAbstract() && creates(caller, reference, owner)) {
            return new BrokenLink(BreakKind.ABSTRACT, caller, owner);
        }
        BreakKind failure = reference.isMember() ? checkMember(caller, reference, owner, target) : null;
        return failure == null ? null : new BrokenLink(failure, caller, owner, reference.name, reference.descriptor);
    }

    static @Nullable BrokenLink checkReceiver(ResolvedClass caller, SymbolReference reference) {
        ResolvedClass receiver = caller.sees(reference.owner);
        String needed = Descriptors.classesIn(reference.descriptor).get(0);
        boolean fits = receiver.isSubtypeOf(needed) || !receiver.isFullySeen();
        return fits ? null : new BrokenLink(BreakKind.INVALID_RECEIVER, caller, receiver, Names.dotted(needed), "");
    }

    /** The abstract methods of a supertype that a class leaves without an implementation. */
    static List<BrokenLink> unimplemented(ResolvedClass type, ResolvedClass supertype) {
        List<BrokenLink> breaks = new ArrayList<>();
        if (supertype.outline != null && supertype.outline.isAbstract()) {
            for (ClassMember method : supertype.outline.members()) {
                if (method.isAbstract() && type.declarerOf(method.signature) == supertype) {
                    breaks.add(
                            new BrokenLink(BreakKind.UNIMPLEMENTED, type, supertype, method.name, method.descriptor));
                }
            }
        }
        return breaks;
    }

    /** A constant pool shows only the call of a constructor, which a subclass makes too. */
    private static boolean creates(ResolvedClass caller, SymbolReference reference, ResolvedClass owner) {
        return reference.kind == SymbolReference.Kind.NEW
                || (reference.kind == SymbolReference.Kind.MEMBER
                        && reference.name.equals("<init>")
                        && !caller.isSubtypeOf(owner.name));
    }

    private static @Nullable BreakKind checkMember(
            ResolvedClass caller, SymbolReference reference, ResolvedClass owner, @Nullable ResolvedMember target) {
        if (!reference.isField() && requireNonNull(owner.outline).isInterface() != reference.onInterface) {
            return BreakKind.INCOMPATIBLE;
        }
        boolean isConstructor = reference.name.equals("<init>");
        if (target == null || (isConstructor && target.declarer != owner)) {
            BreakKind missing = reference.isField() ? BreakKind.MISSING_FIELD : BreakKind.MISSING_METHOD;
            return isConstructor || owner.isFullySeen() ? missing : null;
        }
        ResolvedClass declarer = target.declarer;
        if (declarer != owner && (declarer.source == null || !owner.isFullySeen())) {
            return null;
        }
        ClassMember member = target.member;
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
        return one.sharesLoaderWith(other) && Names.sharePackage(one.name, other.name);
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
