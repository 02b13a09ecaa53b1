package io.github.flinkpackaging.read.bytecode;

import java.lang.reflect.Modifier;
import org.objectweb.asm.Opcodes;

/** A field or method that a class declares. */
public final class ClassMember {
    public final String name;
    public final String descriptor;
    public final Signature signature;

    /** Flags as {@link Modifier} reads them. */
    public final int access;

    /** Its place among the fields and methods of its class. */
    public final int index;

    ClassMember(Signature signature, int access, int index) {
        this.name = signature.name;
        this.descriptor = signature.descriptor;
        this.signature = signature;
        this.access = access;
        this.index = index;
    }

    public boolean isMethod() {
        return descriptor.startsWith("(");
    }

    public boolean isVisibleToSubclasses() {
        return (access & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0;
    }

    public boolean isStatic() {
        return Modifier.isStatic(access);
    }

    public boolean isAbstract() {
        return Modifier.isAbstract(access);
    }

    public boolean isPublic() {
        return Modifier.isPublic(access);
    }

    public boolean isFinal() {
        return Modifier.isFinal(access);
    }

    /** Whether the compiler made it, as a bridge or to reach a private member. A lambda's body is the programmer's. */
    public boolean isGlue() {
        return (access & Opcodes.ACC_SYNTHETIC) != 0 && !name.startsWith("lambda$");
    }

    public boolean isOverridable() {
        return (access & (Modifier.STATIC | Modifier.PRIVATE)) == 0 && !name.startsWith("<");
    }
}
