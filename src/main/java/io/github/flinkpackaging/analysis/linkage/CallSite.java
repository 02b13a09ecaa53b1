package io.github.flinkpackaging.analysis.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.model.CallStep;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.PathProbability;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.read.bytecode.ClassMember;
import io.github.flinkpackaging.read.bytecode.SymbolReference;
import io.github.flinkpackaging.read.bytecode.VerifierAssignment;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A line that the walk has reached, with the calls that lead to it, or the start of the walk. */
final class CallSite {
    final PathProbability cost;

    /** Whether this method or a caller carries on if a look-up by name finds no class here. */
    final boolean survivesLookUp;

    private final @Nullable CallSite caller;
    private final @Nullable ResolvedClass owner;
    private final String method;
    private final int line;
    private final @Nullable SourceLocation option;

    private CallSite(
            @Nullable CallSite caller,
            @Nullable ResolvedClass owner,
            String method,
            int line,
            PathProbability cost,
            boolean survivesLookUp,
            @Nullable SourceLocation option) {
        this.option = option;
        this.caller = caller;
        this.owner = owner;
        this.method = method;
        this.line = line;
        this.cost = cost;
        this.survivesLookUp = survivesLookUp;
    }

    static CallSite start(PathProbability cost) {
        return new CallSite(null, null, "", 0, cost, false, null);
    }

    /** The start of the walk at a class that an option or a statement names. */
    static CallSite namedAt(SourceLocation place, PathProbability cost) {
        return new CallSite(null, null, "", 0, cost, false, place);
    }

    /** The same place, as seen from a method that it calls. */
    CallSite entering() {
        return costing(cost.entering());
    }

    /** A reference in a method that is called from here. */
    CallSite at(ResolvedClass type, ClassMember called, SymbolReference reference) {
        return new CallSite(
                this,
                type,
                called.name,
                reference.line,
                cost.then(reference.cost),
                survivesLookUp || reference.survivesLookUp,
                null);
    }

    /** A line that the verifier reads when a class is first used here. */
    CallSite at(ResolvedClass type, VerifierAssignment assignment) {
        return new CallSite(this, type, assignment.method, assignment.line, cost, survivesLookUp, null);
    }

    /** The same place, as the cause of something that takes a further step. */
    CallSite then(PathProbability step) {
        return costing(cost.then(step));
    }

    /** The same place, as the cause of something that also needs another place to be reached. */
    CallSite and(CallSite other) {
        return costing(cost.and(other.cost));
    }

    private CallSite costing(PathProbability other) {
        return other == cost ? this : new CallSite(caller, owner, method, line, other, survivesLookUp, option);
    }

    /** Keeps this as the way to something unless one that costs no more is known, and tells whether it did. */
    <K> boolean improves(Map<K, CallSite> cheapest, K key) {
        CallSite known = cheapest.get(key);
        if (known != null && !cost.isBelow(known.cost)) {
            return false;
        }
        cheapest.put(key, this);
        return true;
    }

    /** Keeps this as the way to something that leads no further, unless a likelier one is known. */
    <K> void offer(Map<K, CallSite> likeliest, K key) {
        CallSite known = likeliest.get(key);
        if (known == null || cost.isLikelierThan(known.cost)) {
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

    List<CallStep> chain() {
        List<CallStep> chain = new ArrayList<>();
        for (CallSite site = this; site != null; site = site.caller) {
            if (site.owner != null) {
                SourceLocation place = SourceLocation.inSource(
                        requireNonNull(site.owner.file()).sourcePath(), site.line);
                chain.add(new CallStep(Names.simple(site.owner.name) + "." + site.method, place));
            } else if (site.option != null) {
                chain.add(new CallStep("", site.option));
            }
        }
        Collections.reverse(chain);
        return chain;
    }
}
