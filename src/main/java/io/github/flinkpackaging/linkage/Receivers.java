package io.github.flinkpackaging.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.classpath.ClassPath;
import io.github.flinkpackaging.classpath.Resolved;
import io.github.flinkpackaging.model.Cost;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The virtual calls on one type, and the classes of the objects that can receive them. */
final class Receivers {
    /** The chance of one of n implementations is n to this power: 0.8 for two, 0.5 for ten. */
    private static final double RIVALRY = -0.3;

    /** A call on a type of the JDK may go to the JDK's own implementations, which are not counted. */
    private static final double OUTSIDE_JDK = 0.6;

    /** The cheapest call of each method, by its signature. */
    final Map<String, Site> calls = new LinkedHashMap<>();

    final Set<Resolved> classes = new LinkedHashSet<>();

    private final Map<String, Set<Resolved>> implementations = new HashMap<>();
    private final boolean isJdks;

    private Receivers(boolean isJdks) {
        this.isJdks = isJdks;
    }

    /** Notes which class's method a receiver answers a call with, and returns that class. */
    @Nullable
    Resolved implement(String signature, Resolved receiver) {
        Resolved declarer = receiver.declarerOf(signature);
        if (declarer != null) {
            implementations.putIfAbsent(signature, new HashSet<>());
            implementations.get(signature).add(declarer);
        }
        return declarer;
    }

    /** The cost of a call's ever going to one particular implementation, of those known so far. */
    Cost costOfEach(String signature) {
        int rivals = requireNonNull(implementations.get(signature)).size();
        double chance = (isJdks ? OUTSIDE_JDK : 1) * Math.pow(rivals, RIVALRY);
        return rivals == 1 ? Cost.ofDeferral(chance) : Cost.ofCondition(chance);
    }

    /** By name, so that the JDK's types need not be read. Each of the two loaders has a table. */
    static final class Table {
        private final Map<String, Receivers> ofJob = new HashMap<>();
        private final Map<String, Receivers> ofCluster = new HashMap<>();

        Receivers of(Resolved type) {
            return in(type.onCluster ? ofCluster : ofJob, type.name);
        }

        Receivers ofJdk(String type) {
            return in(ofCluster, type);
        }

        private static Receivers in(Map<String, Receivers> table, String type) {
            Receivers receivers = table.get(type);
            if (receivers == null) {
                receivers = new Receivers(ClassPath.isJdk(type));
                table.put(type, receivers);
            }
            return receivers;
        }
    }
}
