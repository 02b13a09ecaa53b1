package io.github.flinkpackaging.analysis.inventory;

import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.read.bytecode.ClassMember;
import io.github.flinkpackaging.read.bytecode.Signature;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;

/** What the job's main classes reach, before its SQL tells which factories run. Immutable. */
public final class ReachedCode {

    public final Set<ResolvedClass> classes;
    /** The string constants in the job's own reached code. */
    public final Set<String> ownStrings;

    public final boolean usesTableApi;
    /** Whether the job's own code replaces text, as filling in a template does. */
    public final boolean replacesText;

    private final Set<ClassMember> methods;

    public ReachedCode(
            Set<ResolvedClass> classes,
            Set<ClassMember> methods,
            Set<String> ownStrings,
            boolean usesTableApi,
            boolean replacesText) {
        this.classes = Collections.unmodifiableSet(new LinkedHashSet<>(classes));
        this.methods = new HashSet<>(methods);
        this.ownStrings = Set.copyOf(ownStrings);
        this.usesTableApi = usesTableApi;
        this.replacesText = replacesText;
    }

    public boolean has(ResolvedClass type, Signature signature) {
        return methods.contains(type.member(signature));
    }
}
