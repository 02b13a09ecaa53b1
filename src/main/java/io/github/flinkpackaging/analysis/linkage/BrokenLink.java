package io.github.flinkpackaging.analysis.linkage;

import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.read.bytecode.Signature;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Something that the JVM will refuse, wherever it is met. */
public final class BrokenLink {
    public final BreakKind kind;

    /** The class that holds the bad reference, or that lacks a supertype. */
    public final ResolvedClass culprit;

    public final ResolvedClass target;

    /** Both are empty where the class itself is the trouble. */
    public final String member;

    public final String descriptor;

    public BrokenLink(BreakKind kind, ResolvedClass culprit, ResolvedClass target) {
        this(kind, culprit, target, "", "");
    }

    public BrokenLink(BreakKind kind, ResolvedClass culprit, ResolvedClass target, String member, String descriptor) {
        this.kind = kind;
        this.culprit = culprit;
        this.target = target;
        this.member = member;
        this.descriptor = descriptor;
    }

    public Signature signature() {
        return new Signature(member, descriptor);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof BrokenLink)) {
            return false;
        }
        BrokenLink that = (BrokenLink) other;
        return kind == that.kind
                && culprit == that.culprit
                && target == that.target
                && member.equals(that.member)
                && descriptor.equals(that.descriptor);
    }

    @Override
    public int hashCode() {
        return Objects.hash(culprit.name, target.name, member);
    }
}
