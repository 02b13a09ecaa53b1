package io.github.flinkpackaging.analysis.linkage;

import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.model.BreakKind;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Something that the JVM will refuse, wherever it is met. */
final class Break {
    final BreakKind kind;

    /** The class that holds the bad reference, or that lacks a supertype. */
    final ResolvedClass culprit;

    final ResolvedClass target;

    /** Both are empty where the class itself is the trouble. */
    final String member;

    final String descriptor;

    Break(BreakKind kind, ResolvedClass culprit, ResolvedClass target) {
        this(kind, culprit, target, "", "");
    }

    Break(BreakKind kind, ResolvedClass culprit, ResolvedClass target, String member, String descriptor) {
        this.kind = kind;
        this.culprit = culprit;
        this.target = target;
        this.member = member;
        this.descriptor = descriptor;
    }

    String signature() {
        return member + descriptor;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof Break)) {
            return false;
        }
        Break that = (Break) other;
        return kind == that.kind
                && culprit == that.culprit
                && target == that.target
                && signature().equals(that.signature());
    }

    @Override
    public int hashCode() {
        return Objects.hash(culprit.name, target.name, member);
    }
}
