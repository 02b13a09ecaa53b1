package io.github.flinkpackaging.read.bytecode;

import io.github.flinkpackaging.model.PathProbability;

/** One thing that a method's code needs. */
public final class SymbolReference {
    public enum Kind {
        NEW,
        CAST,
        TYPE_TEST,
        /** An array, or a lambda's interface. */
        TYPE,
        /** The type that a method reference is called on; {@link SymbolReference#descriptor} is the type that it must be. */
        RECEIVER,
        CLASS_LITERAL,
        STATIC_FIELD,
        FIELD,
        STATIC_CALL,
        /** A constructor, a private method or a call to super. */
        DIRECT_CALL,
        VIRTUAL_CALL,
        /** A method or field of the constant pool, which does not tell how it is used. */
        MEMBER,
        /** A string constant; {@link SymbolReference#owner} is its text. */
        STRING
    }

    public final Kind kind;
    public final String owner;

    /** Both are empty where no member is meant. */
    public final String name;

    public final String descriptor;
    public final Signature signature;
    public final boolean onInterface;

    /** From the start of the method. */
    public final PathProbability probability;

    /** Whether the method carries on if a look-up by name finds no class here. */
    public final boolean survivesLookUp;

    /** 0 where the class does not tell. */
    public final int line;

    SymbolReference(
            Kind kind,
            String owner,
            Signature signature,
            boolean onInterface,
            PathProbability probability,
            boolean survivesLookUp,
            int line) {
        this.kind = kind;
        this.owner = owner;
        this.name = signature.name;
        this.descriptor = signature.descriptor;
        this.signature = signature;
        this.onInterface = onInterface;
        this.probability = probability;
        this.survivesLookUp = survivesLookUp;
        this.line = line;
    }

    public boolean isMember() {
        return !name.isEmpty();
    }

    public boolean isField() {
        return isMember() && !descriptor.startsWith("(");
    }

    /** Whether it is made on an object of the owner's type. */
    public boolean needsObject() {
        return kind == Kind.FIELD || kind == Kind.VIRTUAL_CALL;
    }

    public boolean isStatic() {
        return kind == Kind.STATIC_FIELD || kind == Kind.STATIC_CALL;
    }
}
