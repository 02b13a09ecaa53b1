package io.github.flinkpackaging.read.bytecode;

import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** What a class declares. Names are internal names. Safe for use by several threads. */
public abstract class ClassOutline {
    public final String name;
    public final int access;

    /** The superclass first, if there is one, and then the interfaces. */
    public final List<String> supertypes;

    private volatile @Nullable Map<Signature, ClassMember> members;

    ClassOutline(String name, int access, List<String> supertypes) {
        this.name = name;
        this.access = access;
        this.supertypes = supertypes;
    }

    abstract List<ClassMember> readMembers();

    public final @Nullable String superclass() {
        return supertypes.isEmpty() ? null : supertypes.get(0);
    }

    public final boolean isInterface() {
        return Modifier.isInterface(access);
    }

    public final boolean isAbstract() {
        return Modifier.isAbstract(access);
    }

    public final boolean isFinal() {
        return Modifier.isFinal(access);
    }

    /** Whether it is the body of one constant of an enum. */
    public final boolean isEnumConstant() {
        return (access & Opcodes.ACC_ENUM) != 0 && !"java/lang/Enum".equals(superclass());
    }

    public final boolean isPublic() {
        return Modifier.isPublic(access);
    }

    public final @Nullable ClassMember member(Signature signature) {
        return bySignature().get(signature);
    }

    /** Fields and methods, in the order of the class file. */
    public final Collection<ClassMember> members() {
        return Collections.unmodifiableCollection(bySignature().values());
    }

    private Map<Signature, ClassMember> bySignature() {
        Map<Signature, ClassMember> known = members;
        if (known != null) {
            return known;
        }
        synchronized (this) {
            known = members;
            if (known == null) {
                List<ClassMember> declared = readMembers();
                known = new LinkedHashMap<>(2 * declared.size());
                for (ClassMember member : declared) {
                    known.put(member.signature, member);
                }
                members = known;
            }
            return known;
        }
    }
}
