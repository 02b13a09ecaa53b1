package io.github.flinkpackaging.analysis.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.model.CallStep;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.PathProbability;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.read.bytecode.ClassMember;
import io.github.flinkpackaging.read.bytecode.Signature;
import io.github.flinkpackaging.read.bytecode.SymbolReference;
import io.github.flinkpackaging.read.bytecode.VerifierAssignment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A line that the walk has reached, with the calls that lead to it, or the start of the walk. */
final class CallSite {
    /** What runs of a class first. The verifier comes before all of it. */
    private static final List<String> FIRST_METHODS = List.of("<clinit>", "<init>", "open");

    private enum Kind {
        REFERENCE,
        /** A call on an object that a library keeps to itself, in a private static field. */
        ON_PRIVATE_OBJECT,
        VERIFICATION
    }

    final PathProbability probability;

    /** Whether this method or a caller carries on if a look-up by name finds no class here. */
    final boolean survivesLookUp;

    private final @Nullable CallSite caller;
    private final @Nullable ResolvedClass owner;
    private final String method;
    private final int line;
    private final @Nullable SourceLocation option;

    private final Kind kind;

    private CallSite(
            @Nullable CallSite caller,
            @Nullable ResolvedClass owner,
            String method,
            int line,
            PathProbability probability,
            boolean survivesLookUp,
            @Nullable SourceLocation option,
            Kind kind) {
        this.kind = kind;
        this.option = option;
        this.caller = caller;
        this.owner = owner;
        this.method = method;
        this.line = line;
        this.probability = probability;
        this.survivesLookUp = survivesLookUp;
    }

    static CallSite start(PathProbability probability) {
        return new CallSite(null, null, "", 0, probability, false, null, Kind.REFERENCE);
    }

    /** The start of the walk at a class that an option or a statement names. */
    static CallSite namedAt(SourceLocation location, PathProbability probability) {
        return new CallSite(null, null, "", 0, probability, false, location, Kind.REFERENCE);
    }

    /** The same place, as seen from a method that it calls. */
    CallSite entering() {
        return withProbability(probability.entering());
    }

    /** A reference in a method that is called from here. */
    CallSite at(ResolvedClass type, ClassMember called, SymbolReference reference) {
        return new CallSite(
                this,
                type,
                called.name,
                reference.line,
                probability.then(reference.probability),
                survivesLookUp || reference.survivesLookUp,
                null,
                Kind.REFERENCE);
    }

    /** A line that the verifier reads when a class is first used here. */
    CallSite at(ResolvedClass type, VerifierAssignment assignment) {
        return new CallSite(
                this, type, assignment.method, assignment.line, probability, survivesLookUp, null, Kind.VERIFICATION);
    }

    /** A line of a method that is called from here, for what is not one of its references. */
    CallSite at(ResolvedClass type, Signature called, int atLine) {
        return new CallSite(this, type, called.name, atLine, probability, survivesLookUp, null, Kind.REFERENCE);
    }

    /** Whether this place is reached through the method of another. */
    boolean isBelow(CallSite other) {
        for (CallSite site = this; site != null; site = site.caller) {
            if (site.owner == other.owner && site.method.equals(other.method)) {
                return true;
            }
        }
        return false;
    }

    boolean isIn(ClassMember member) {
        return member.name.equals(method);
    }

    /** The same place, as the cause of something that takes a further step. */
    CallSite then(PathProbability step) {
        return withProbability(probability.then(step));
    }

    /** The same place, as the cause of something that also needs another place to be reached. */
    CallSite and(CallSite other) {
        return withProbability(probability.and(other.probability));
    }

    /** The same place, as a call on an object that a library keeps to itself. */
    CallSite onPrivateObject() {
        return new CallSite(caller, owner, method, line, probability, survivesLookUp, option, Kind.ON_PRIVATE_OBJECT);
    }

    private CallSite withProbability(PathProbability other) {
        return other == probability
                ? this
                : new CallSite(caller, owner, method, line, other, survivesLookUp, option, kind);
    }

    boolean isInsidePrivateObject() {
        for (CallSite site = this; site != null; site = site.caller) {
            if (site.kind == Kind.ON_PRIVATE_OBJECT) {
                return true;
            }
        }
        return false;
    }

    /** Whether this is in a library's constructor that one of some classes calls, directly or through other constructors. */
    boolean isInConstructorCalledBy(Predicate<ResolvedClass> classes) {
        CallSite site = this;
        while (site != null && site.owner != null && site.method.equals("<init>") && !classes.test(site.owner)) {
            site = site.caller;
        }
        return site != this && site != null && site.owner != null && classes.test(site.owner);
    }

    boolean isBetterThan(@Nullable CallSite known) {
        return known == null || probability.isBetterThan(known.probability);
    }

    /** Keeps this as the way to something unless an equal or better one is known, and tells whether it did. */
    <K> boolean improves(Map<K, CallSite> best, K key) {
        if (!isBetterThan(best.get(key))) {
            return false;
        }
        best.put(key, this);
        return true;
    }

    /** Keeps this as the way to something that leads no further, unless a likelier one is known. */
    <K> void offer(Map<K, CallSite> likeliest, K key) {
        CallSite known = likeliest.get(key);
        boolean isEarlier =
                known != null && probability == known.probability && Arrays.compare(position(), known.position()) < 0;
        if (known == null || probability.isLikelierThan(known.probability) || isEarlier) {
            likeliest.put(key, this);
        }
    }

    /** The class whose code this is, unless it is the start. */
    ResolvedClass ownerOr(ResolvedClass atStart) {
        return owner == null ? atStart : owner;
    }

    boolean passesThrough(Predicate<ResolvedClass> classes) {
        for (CallSite site = this; site != null && site.owner != null; site = site.caller) {
            if (classes.test(site.owner)) {
                return true;
            }
        }
        return false;
    }

    /** Its place in time: for each call on the way, the order of the method in its class and then the line. */
    int[] position() {
        int depth = 0;
        for (CallSite site = this; site != null && site.owner != null; site = site.caller) {
            depth++;
        }
        int[] position = new int[2 * depth];
        int at = position.length;
        for (CallSite site = this; site != null && site.owner != null; site = site.caller) {
            int first = FIRST_METHODS.indexOf(site.method);
            int order = first < 0 ? FIRST_METHODS.size() : first;
            position[--at] = site.line;
            position[--at] = site.kind == Kind.VERIFICATION ? -1 : order;
        }
        return position;
    }

    List<CallStep> chain() {
        List<CallStep> chain = new ArrayList<>();
        for (CallSite site = this; site != null; site = site.caller) {
            if (site.owner != null) {
                SourceLocation location = SourceLocation.inSource(
                        requireNonNull(site.owner.file()).sourcePath(), site.line);
                chain.add(new CallStep(Names.simple(site.owner.name) + "." + site.method, location));
            } else if (site.option != null) {
                chain.add(new CallStep("", site.option));
            }
        }
        Collections.reverse(chain);
        return chain;
    }
}
