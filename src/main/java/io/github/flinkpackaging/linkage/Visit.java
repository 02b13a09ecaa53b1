package io.github.flinkpackaging.linkage;

import io.github.flinkpackaging.bytecode.ClassFile;
import io.github.flinkpackaging.bytecode.Member;
import io.github.flinkpackaging.classpath.Resolved;

/** A method that the walk has reached, and the call that led to it. */
final class Visit {
    final Resolved owner;
    final ClassFile file;
    final Member method;
    final Site from;

    Visit(Resolved owner, ClassFile file, Member method, Site from) {
        this.owner = owner;
        this.file = file;
        this.method = method;
        this.from = from;
    }
}
