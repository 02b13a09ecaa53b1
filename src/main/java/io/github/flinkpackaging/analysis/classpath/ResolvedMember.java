package io.github.flinkpackaging.analysis.classpath;

import io.github.flinkpackaging.read.bytecode.ClassMember;

/** The field or method that a reference resolves to. */
public final class ResolvedMember {
    public final ResolvedClass declarer;
    public final ClassMember member;

    ResolvedMember(ResolvedClass declarer, ClassMember member) {
        this.declarer = declarer;
        this.member = member;
    }
}
