package io.github.flinkpackaging.read.bytecode;

import org.jspecify.annotations.Nullable;

/** The name and the descriptor of a field or a method, which identify it within its class. */
public final class Signature implements Comparable<Signature> {
    /** Stands where no member is meant. */
    public static final Signature NONE = new Signature("", "");

    public static final Signature PLAIN_CONSTRUCTOR = new Signature("<init>", "()V");
    public static final Signature INITIALIZER = new Signature("<clinit>", "()V");

    public final String name;
    public final String descriptor;

    private final int hash;

    public Signature(String name, String descriptor) {
        this.name = name;
        this.descriptor = descriptor;
        // Descriptors are long, and their length tells most overloads apart.
        this.hash = 31 * name.hashCode() + descriptor.length();
    }

    /** From a text such as {@code close()V}. */
    public static Signature ofMethod(String text) {
        int parameters = Math.max(0, text.indexOf('('));
        return new Signature(text.substring(0, parameters), text.substring(parameters));
    }

    /** Whether it is named as the methods are that take a class's name and load it. */
    public boolean looksUpClass() {
        return name.equals("forName") || name.equals("loadClass");
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Signature
                && name.equals(((Signature) other).name)
                && descriptor.equals(((Signature) other).descriptor);
    }

    @Override
    public int hashCode() {
        return hash;
    }

    /** Keeps a hash table quick where many overloads have one hash. */
    @Override
    public int compareTo(Signature other) {
        int byName = name.compareTo(other.name);
        return byName != 0 ? byName : descriptor.compareTo(other.descriptor);
    }

    @Override
    public String toString() {
        return name + descriptor;
    }
}
