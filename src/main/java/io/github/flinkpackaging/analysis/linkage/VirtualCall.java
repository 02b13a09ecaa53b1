package io.github.flinkpackaging.analysis.linkage;

import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.analysis.classpath.ResolvedMember;
import io.github.flinkpackaging.model.FittedOdds;
import io.github.flinkpackaging.model.PathProbability;
import io.github.flinkpackaging.read.bytecode.Signature;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The calls of one method on one type, and the classes that answer them. */
final class VirtualCall {
    final ReceiverTypes type;

    /** The best of the calls. */
    CallSite site;

    private final Signature signature;
    private final Set<ResolvedClass> implementers = new HashSet<>(2);

    VirtualCall(ReceiverTypes type, Signature signature, CallSite site) {
        this.type = type;
        this.signature = signature;
        this.site = site;
    }

    /** Notes which method a receiver answers with, and returns it. */
    @Nullable
    ResolvedMember implement(ResolvedClass receiver) {
        ResolvedMember method = receiver.resolve(signature);
        if (method != null) {
            implementers.add(method.declarer);
        }
        return method;
    }

    /** The probability of its ever going to one particular implementation, of those known so far. */
    PathProbability probabilityOfEach() {
        int rivals = implementers.size();
        double chance = (type.isJdks ? FittedOdds.IMPLEMENTATION_OUTSIDE_JDK : 1)
                * Math.pow(rivals, FittedOdds.IMPLEMENTATIONS_EXPONENT);
        return rivals == 1 ? PathProbability.ofDeferral(chance) : PathProbability.ofCondition(chance);
    }
}
