package io.github.flinkpackaging.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.bytecode.Assignment;
import io.github.flinkpackaging.bytecode.Member;
import io.github.flinkpackaging.bytecode.Reference;
import io.github.flinkpackaging.classpath.Resolved;
import io.github.flinkpackaging.model.Cost;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.Place;
import io.github.flinkpackaging.model.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A line that the walk has reached, with the calls that lead to it, or the start of the walk. */
final class Site {
    final Cost cost;

    /** Whether this method or a caller carries on if a look-up by name finds no class here. */
    final boolean survivesLookUp;

    private final @Nullable Site caller;
    private final @Nullable Resolved owner;
    private final String method;
    private final int line;
    private final @Nullable Place option;

    private Site(
            @Nullable Site caller,
            @Nullable Resolved owner,
            String method,
            int line,
            Cost cost,
            boolean survivesLookUp,
            @Nullable Place option) {
        this.option = option;
        this.caller = caller;
        this.owner = owner;
        this.method = method;
        this.line = line;
        this.cost = cost;
        this.survivesLookUp = survivesLookUp;
    }

    static Site start(Cost cost) {
        return new Site(null, null, "", 0, cost, false, null);
    }

    /** The start of the walk at a class that an option or a statement names. */
    static Site namedAt(Place place, Cost cost) {
        return new Site(null, null, "", 0, cost, false, place);
    }

    /** The same place, as seen from a method that it calls. */
    Site entering() {
        return costing(cost.entering());
    }

    /** A reference in a method that is called from here. */
    Site at(Resolved type, Member called, Reference reference) {
        return new Site(
                this,
                type,
                called.name,
                reference.line,
                cost.then(reference.cost),
                survivesLookUp || reference.survivesLookUp,
                null);
    }

    /** A line that the verifier reads when a class is first used here. */
    Site at(Resolved type, Assignment assignment) {
        return new Site(this, type, assignment.method, assignment.line, cost, survivesLookUp, null);
    }

    /** The same place, as the cause of something that takes a further step. */
    Site then(Cost step) {
        return costing(cost.then(step));
    }

    /** The same place, as the cause of something that also needs another place to be reached. */
    Site and(Site other) {
        return costing(cost.and(other.cost));
    }

    private Site costing(Cost other) {
        return other == cost ? this : new Site(caller, owner, method, line, other, survivesLookUp, option);
    }

    /** Keeps this as the way to something unless one that costs no more is known, and tells whether it did. */
    <K> boolean improves(Map<K, Site> cheapest, K key) {
        Site known = cheapest.get(key);
        if (known != null && !cost.isBelow(known.cost)) {
            return false;
        }
        cheapest.put(key, this);
        return true;
    }

    /** Keeps this as the way to something that leads no further, unless a likelier one is known. */
    <K> void offer(Map<K, Site> likeliest, K key) {
        Site known = likeliest.get(key);
        if (known == null || cost.isLikelierThan(known.cost)) {
            likeliest.put(key, this);
        }
    }

    /** The class whose code this is, unless it is the start. */
    Resolved ownerOr(Resolved atStart) {
        return owner == null ? atStart : owner;
    }

    boolean passesThrough(Predicate<Resolved> classes) {
        for (Site site = this; site != null && site.owner != null; site = site.caller) {
            if (classes.test(site.owner)) {
                return true;
            }
        }
        return false;
    }

    List<Step> chain() {
        List<Step> chain = new ArrayList<>();
        for (Site site = this; site != null; site = site.caller) {
            if (site.owner != null) {
                Place place = Place.inSource(requireNonNull(site.owner.file()).sourcePath(), site.line);
                chain.add(new Step(Names.simple(site.owner.name) + "." + site.method, place));
            } else if (site.option != null) {
                chain.add(new Step("", site.option));
            }
        }
        Collections.reverse(chain);
        return chain;
    }
}
