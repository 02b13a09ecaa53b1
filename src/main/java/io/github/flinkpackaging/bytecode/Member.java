package io.github.flinkpackaging.bytecode;

import java.lang.reflect.Modifier;

/** A field or method that a class declares. */
public final class Member {
    public final String name;
    public final String descriptor;

    /** Name and descriptor, which identify it within its class. */
    public final String signature;

    /** Flags as {@link Modifier} reads them. */
    public final int access;

    Member(String name, String descriptor, int access) {
        this.name = name;
        this.descriptor = descriptor;
        this.signature = name.concat(descriptor);
        this.access = access;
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

    public boolean isOverridable() {
        return (access & (Modifier.STATIC | Modifier.PRIVATE)) == 0 && !name.startsWith("<");
    }
}
