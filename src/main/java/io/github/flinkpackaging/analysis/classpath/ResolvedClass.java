package io.github.flinkpackaging.analysis.classpath;

import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.read.bytecode.ClassFile;
import io.github.flinkpackaging.read.bytecode.ClassMember;
import io.github.flinkpackaging.read.bytecode.ClassOutline;
import io.github.flinkpackaging.read.bytecode.Signature;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A class name as one of Flink's two class loaders resolves it. */
public final class ResolvedClass {
    /** Each class keeps its whole hierarchy, so the probability of a chain grows with the square of its length. */
    private static final int MOST_SUPERTYPES = 500;

    public enum State {
        PRESENT,
        /** It may be on the cluster, or could not be parsed: nothing is concluded from it. */
        UNSEEN,
        MISSING
    }

    public final String name;
    public final State state;
    public final @Nullable ClassOutline outline;

    /** Null for a class of the JDK. */
    public final @Nullable ClassSource source;

    /** Whether the cluster's loader defines it, so that it cannot see the job jar. */
    public final boolean onCluster;

    /** Whether a copy in an unseen part of lib/ may win over this one from the job jar. */
    public final boolean mayBeHidden;

    final ClassPath path;

    /** Counts the classes of its path from 0. */
    final int number;

    private @Nullable List<ResolvedClass> supertypes;
    private @Nullable List<ResolvedClass> hierarchy;

    ResolvedClass(
            ClassPath path,
            String name,
            State state,
            @Nullable ClassOutline outline,
            @Nullable ClassSource source,
            boolean onCluster,
            boolean mayBeHidden) {
        this.path = path;
        this.number = path.nextNumber();
        this.name = name;
        this.state = state;
        this.outline = outline;
        this.source = source;
        this.onCluster = onCluster;
        this.mayBeHidden = mayBeHidden;
    }

    public boolean isMissing() {
        return state == State.MISSING;
    }

    public @Nullable ClassFile file() {
        return outline instanceof ClassFile ? (ClassFile) outline : null;
    }

    public @Nullable ClassMember member(Signature signature) {
        return outline == null ? null : outline.member(signature);
    }

    /** Resolves a name that this class uses. */
    public ResolvedClass sees(String className) {
        return path.resolve(className, onCluster);
    }

    /** Whether a name that this class uses is not missing, which is quicker to tell than to resolve it. */
    public boolean finds(String className) {
        return path.mayFind(className, onCluster);
    }

    public boolean sharesLoaderWith(ResolvedClass other) {
        return path.isIsolated(this) == path.isIsolated(other);
    }

    /** The class, its superclasses and then its interfaces, nearest first. */
    public List<ResolvedClass> hierarchy() {
        if (hierarchy == null) {
            hierarchy = collectHierarchy();
        }
        return hierarchy;
    }

    public boolean isSubtypeOf(String type) {
        for (ResolvedClass supertype : hierarchy()) {
            if (supertype.name.equals(type)) {
                return true;
            }
        }
        return false;
    }

    /** The class itself or the first supertype that is missing, without which it cannot be loaded. */
    public @Nullable ResolvedClass missingType() {
        for (ResolvedClass type : hierarchy()) {
            if (type.isMissing()) {
                return type;
            }
        }
        return null;
    }

    /** Whether every member that it has or inherits is known. */
    public boolean isFullySeen() {
        for (ResolvedClass type : hierarchy()) {
            if (type.outline == null || type.mayBeHidden) {
                return false;
            }
        }
        return true;
    }

    /** The declaration of a member that this class uses: its own or a superclass's, else the most specific default. */
    public @Nullable ResolvedMember resolve(Signature signature) {
        ResolvedMember found = null;
        for (ResolvedClass type : hierarchy()) {
            ClassMember member = type.member(signature);
            if (member == null || type.outline == null) {
                continue;
            }
            if (!type.outline.isInterface()) {
                return new ResolvedMember(type, member);
            }
            if (found == null
                    || (!member.isAbstract() && (found.member.isAbstract() || type.isSubtypeOf(found.declarer.name)))) {
                found = new ResolvedMember(type, member);
            }
        }
        return found;
    }

    /** The type whose declaration of a member this class uses. */
    public @Nullable ResolvedClass declarerOf(Signature signature) {
        ResolvedMember found = resolve(signature);
        return found == null ? null : found.declarer;
    }

    /** Quicker than the identity hash, and the same in every run. */
    @Override
    public int hashCode() {
        return number;
    }

    private List<ResolvedClass> collectHierarchy() {
        List<ResolvedClass> types = new ArrayList<>();
        Set<ResolvedClass> seen = new HashSet<>();
        for (ResolvedClass type = this; type != null && seen.add(type); type = type.superclass()) {
            types.add(type);
        }
        for (int i = 0; i < types.size(); i++) {
            for (ResolvedClass supertype : types.get(i).supertypes()) {
                if (seen.add(supertype)) {
                    types.add(supertype);
                }
            }
        }
        if (types.size() > MOST_SUPERTYPES) {
            throw new InvalidInputException(Names.dotted(name) + " has more supertypes than the limit of "
                    + MOST_SUPERTYPES + ", so nothing was checked.");
        }
        return types;
    }

    private List<ResolvedClass> supertypes() {
        if (supertypes == null) {
            supertypes = new ArrayList<>();
            if (outline != null) {
                for (String supertype : outline.supertypes) {
                    supertypes.add(sees(supertype));
                }
            }
        }
        return supertypes;
    }

    private @Nullable ResolvedClass superclass() {
        String superclass = outline == null ? null : outline.superclass();
        return superclass == null ? null : sees(superclass);
    }
}
