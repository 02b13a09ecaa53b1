package io.github.flinkpackaging.analysis.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.classpath.ClassMap;
import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.read.bytecode.ClassMember;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The best way to each method that the walk has got to. */
final class ReachedMethods {
    /** By the index of the method in its class. */
    private final Map<ResolvedClass, CallSite[]> sites = new ClassMap<>();

    @Nullable
    CallSite siteOf(ResolvedClass owner, ClassMember method) {
        CallSite[] known = sites.get(owner);
        return known == null ? null : known[method.index];
    }

    /** Keeps a way unless an equal or better one is known, and tells whether it did. */
    boolean improve(ResolvedClass owner, ClassMember method, CallSite site) {
        CallSite[] known = sites.get(owner);
        if (known == null) {
            known = new CallSite[requireNonNull(owner.file()).memberCount()];
            sites.put(owner, known);
        }
        boolean isBetter = site.isBetterThan(known[method.index]);
        if (isBetter) {
            known[method.index] = site;
        }
        return isBetter;
    }

    Set<ClassMember> all() {
        Set<ClassMember> methods = new HashSet<>();
        sites.forEach((owner, known) -> {
            for (ClassMember member : requireNonNull(owner.file()).members()) {
                if (known[member.index] != null) {
                    methods.add(member);
                }
            }
        });
        return methods;
    }
}
