package io.github.flinkpackaging.analysis.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.classpath.ClassMap;
import io.github.flinkpackaging.analysis.classpath.ClassPath;
import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.model.FittedOdds;
import io.github.flinkpackaging.model.PathProbability;
import io.github.flinkpackaging.read.bytecode.Signature;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The virtual calls on one type, and the classes of the objects that can receive them. */
final class ReceiverTypes {
    /** The best call of each method, by its signature. */
    final Map<Signature, CallSite> calls = new LinkedHashMap<>();

    final Set<ResolvedClass> classes = new LinkedHashSet<>();

    private final Map<Signature, Set<ResolvedClass>> implementations = new HashMap<>();
    private final boolean isJdks;

    private ReceiverTypes(boolean isJdks) {
        this.isJdks = isJdks;
    }

    /** Notes which class's method a receiver answers a call with, and returns that class. */
    @Nullable
    ResolvedClass implement(Signature signature, ResolvedClass receiver) {
        ResolvedClass declarer = receiver.declarerOf(signature);
        if (declarer != null) {
            implementations.computeIfAbsent(signature, first -> new HashSet<>()).add(declarer);
        }
        return declarer;
    }

    /** The probability of a call's ever going to one particular implementation, of those known so far. */
    PathProbability probabilityOfEach(Signature signature) {
        int rivals = requireNonNull(implementations.get(signature)).size();
        double chance = (isJdks ? FittedOdds.IMPLEMENTATION_OUTSIDE_JDK : 1)
                * Math.pow(rivals, FittedOdds.IMPLEMENTATIONS_EXPONENT);
        return rivals == 1 ? PathProbability.ofDeferral(chance) : PathProbability.ofCondition(chance);
    }

    static final class Table {
        private final Map<ResolvedClass, ReceiverTypes> byClass = new ClassMap<>();

        /** By name, so that they need not be read. */
        private final Map<String, ReceiverTypes> ofJdk = new HashMap<>();

        ReceiverTypes of(ResolvedClass type) {
            ReceiverTypes receivers = byClass.get(type);
            if (receivers == null) {
                receivers = ClassPath.isJdk(type.name) ? ofJdk(type.name) : new ReceiverTypes(false);
                byClass.put(type, receivers);
            }
            return receivers;
        }

        ReceiverTypes ofJdk(String type) {
            ReceiverTypes receivers = ofJdk.get(type);
            if (receivers == null) {
                receivers = new ReceiverTypes(true);
                ofJdk.put(type, receivers);
            }
            return receivers;
        }
    }
}
