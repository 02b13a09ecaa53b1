package io.github.flinkpackaging.analysis.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.classpath.ClassMap;
import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.analysis.classpath.ResolvedMember;
import io.github.flinkpackaging.analysis.linkage.Worklist.Task;
import io.github.flinkpackaging.analysis.linkage.Worklist.Task.Action;
import io.github.flinkpackaging.model.CodeOwner;
import io.github.flinkpackaging.model.FittedOdds;
import io.github.flinkpackaging.model.PathProbability;
import io.github.flinkpackaging.read.bytecode.ClassMember;
import io.github.flinkpackaging.read.bytecode.Signature;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Sends each virtual call, and each callback of Flink or the JDK, to the objects that reached code creates. */
final class VirtualDispatch {
    private static final String OBJECT = "java/lang/Object";
    private static final PathProbability ENUM_CONSTANT = PathProbability.ofCondition(FittedOdds.ENUM_CONSTANT);

    private final ReachabilityAnalysis reachability;
    private final Worklist worklist;
    private final CodeOwners codeOwners;
    private final BreakCollector checks;
    private final Map<ResolvedClass, CallSite> created = new ClassMap<>();

    /** For each object that Flink creates itself, the methods that it has no reason to call. */
    private final Map<ResolvedClass, Set<String>> unusedMethods = new ClassMap<>();

    private final ReceiverTypes.Table receivers = new ReceiverTypes.Table();

    VirtualDispatch(
            ReachabilityAnalysis reachability, Worklist worklist, CodeOwners codeOwners, BreakCollector checks) {
        this.reachability = reachability;
        this.worklist = worklist;
        this.codeOwners = codeOwners;
        this.checks = checks;
    }

    void createByFlink(ResolvedClass type, Set<String> unused, CallSite site) {
        unusedMethods.put(type, unused);
        create(type, site);
    }

    void create(ResolvedClass type, CallSite site) {
        if (codeOwners.of(type) != CodeOwner.PLATFORM
                && !requireNonNull(type.outline).isAbstract()
                && site.improves(created, type)) {
            worklist.add(new Task(Action.CREATE, type, null, site), codeOwners.of(type));
        }
    }

    @Nullable
    CallSite creationOf(ResolvedClass type) {
        return created.get(type);
    }

    void call(ResolvedClass owner, Signature signature, CallSite site) {
        call(receivers.of(owner), signature, site);
    }

    /** A call on Object could go to anything, and is left to the callbacks. */
    void callOnJdkType(String owner, Signature signature, CallSite site) {
        if (!owner.equals(OBJECT)) {
            call(receivers.ofJdk(owner), signature, site);
        }
    }

    private void call(ReceiverTypes type, Signature signature, CallSite site) {
        VirtualCall call = type.calls.get(signature);
        if (call == null) {
            call = new VirtualCall(type, signature, site);
            type.calls.put(signature, call);
        } else if (site.isBetterThan(call.site)) {
            call.site = site;
        } else {
            return;
        }
        // All rivals are counted before the first one gets its chance.
        List<@Nullable ResolvedMember> methods = new ArrayList<>(type.classes.size());
        for (ResolvedClass receiver : type.classes) {
            methods.add(call.implement(receiver));
        }
        Iterator<@Nullable ResolvedMember> method = methods.iterator();
        for (ResolvedClass receiver : type.classes) {
            dispatch(call, receiver, method.next());
        }
    }

    private void dispatch(VirtualCall call, ResolvedClass receiver, @Nullable ResolvedMember method) {
        if (method == null) {
            return;
        }
        CallSite site = call.site.and(requireNonNull(created.get(receiver)));
        if (!codeOwners.of(receiver).isOwn() && call.type != receivers.of(receiver)) {
            // All the constants of an enum exist, whichever is meant.
            boolean isConstant = method.declarer == receiver
                    && requireNonNull(receiver.outline).isEnumConstant();
            site = site.then(call.probabilityOfEach()).then(isConstant ? ENUM_CONSTANT : PathProbability.SURE);
            if (isPartOfJobsObject(receiver) && call.site.isInsidePrivateObject()) {
                // What a library has built for itself has no part of an object that the job has built.
                site = site.then(PathProbability.OPTIONAL);
            }
        }
        checks.reportIfUnimplemented(receiver, method.declarer, method.member, site);
        reachability.reach(method.declarer, method.member, site);
    }

    private boolean isPartOfJobsObject(ResolvedClass type) {
        return requireNonNull(created.get(type))
                .isInConstructorCalledBy(caller -> codeOwners.of(caller).isOwn());
    }

    /** Lets a new object receive the virtual calls that were and will be found, and those of Flink and the JDK. */
    void receiveCalls(ResolvedClass type, CallSite creation) {
        if (created.get(type) != creation) {
            return;
        }
        List<ResolvedClass> outside = new ArrayList<>();
        List<ResolvedClass> inside = new ArrayList<>();
        for (ResolvedClass supertype : type.hierarchy()) {
            (codeOwners.of(supertype) == CodeOwner.PLATFORM ? outside : inside).add(supertype);
        }
        Set<String> unused = unusedMethods.getOrDefault(type, Set.of());
        for (ResolvedClass supertype : type.hierarchy()) {
            ReceiverTypes each = receivers.of(supertype);
            each.classes.add(type);
            for (VirtualCall call : each.calls.values()) {
                dispatch(call, type, call.implement(type));
            }
        }
        // Flink runs the factories that it is asked for, and the job means its own objects to be used.
        boolean isSure = unusedMethods.containsKey(type) || codeOwners.of(type).isOwn();
        for (ResolvedClass declarer : inside) {
            for (ClassMember method : requireNonNull(declarer.outline).members()) {
                PathProbability probability = method.isMethod() && !unused.contains(method.name)
                        ? CallbackMethods.probabilityOf(method, type, outside)
                        : null;
                if (probability != null && type.declarerOf(method.signature) == declarer) {
                    reachability.reach(declarer, method, isSure ? creation : creation.then(probability));
                }
            }
        }
        checks.checkContracts(type, outside, creation);
    }
}
