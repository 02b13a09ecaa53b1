package io.github.flinkpackaging.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.bytecode.Member;
import io.github.flinkpackaging.classpath.Resolved;
import io.github.flinkpackaging.linkage.Agenda.Task;
import io.github.flinkpackaging.linkage.Agenda.Task.Action;
import io.github.flinkpackaging.model.Cost;
import io.github.flinkpackaging.model.Tier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Sends each virtual call, and each callback of Flink or the JDK, to the objects that reached code creates. */
final class Dispatch {
    private static final String OBJECT = "java/lang/Object";
    private static final Cost ENUM_CONSTANT = Cost.ofCondition(0.6);

    private final Walk walk;
    private final Agenda agenda;
    private final Tiers tiers;
    private final LinkChecks checks;
    private final Map<Resolved, Site> created = new HashMap<>();

    /** For each object that Flink creates itself, the methods that it has no reason to call. */
    private final Map<Resolved, Set<String>> unusedMethods = new HashMap<>();

    private final Receivers.Table receivers = new Receivers.Table();

    Dispatch(Walk walk, Agenda agenda, Tiers tiers, LinkChecks checks) {
        this.walk = walk;
        this.agenda = agenda;
        this.tiers = tiers;
        this.checks = checks;
    }

    void createByFlink(Resolved type, Set<String> unused, Site site) {
        unusedMethods.put(type, unused);
        create(type, site);
    }

    void create(Resolved type, Site site) {
        if (tiers.of(type) != Tier.PLATFORM
                && !requireNonNull(type.outline).isAbstract()
                && site.improves(created, type)) {
            agenda.add(new Task(Action.CREATE, type, null, site), tiers.of(type));
        }
    }

    void call(Resolved owner, String signature, Site site) {
        call(receivers.of(owner), signature, site);
    }

    /** A call on Object could go to anything, and is left to the callbacks. */
    void callOnJdkType(String owner, String signature, Site site) {
        if (!owner.equals(OBJECT)) {
            call(receivers.ofJdk(owner), signature, site);
        }
    }

    private void call(Receivers type, String signature, Site site) {
        if (site.improves(type.calls, signature)) {
            for (Resolved receiver : type.classes) {
                type.implement(signature, receiver);
            }
            for (Resolved receiver : type.classes) {
                dispatch(type, receiver, signature, site);
            }
        }
    }

    private void dispatch(Receivers type, Resolved receiver, String signature, Site call) {
        Resolved declarer = type.implement(signature, receiver);
        if (declarer == null) {
            return;
        }
        Site site = call.and(requireNonNull(created.get(receiver)));
        if (!tiers.of(receiver).isOwn() && type != receivers.of(receiver)) {
            // All the constants of an enum exist, whichever is meant.
            boolean isConstant =
                    declarer == receiver && requireNonNull(receiver.outline).isEnumConstant();
            site = site.then(type.costOfEach(signature)).then(isConstant ? ENUM_CONSTANT : Cost.SURE);
        }
        checks.reportIfUnimplemented(receiver, declarer, requireNonNull(declarer.member(signature)), site);
        walk.reach(declarer, signature, site);
    }

    /** Lets a new object receive the virtual calls that were and will be found, and those of Flink and the JDK. */
    void receiveCalls(Resolved type, Site creation) {
        if (created.get(type) != creation) {
            return;
        }
        List<Resolved> outside = new ArrayList<>();
        List<Resolved> inside = new ArrayList<>();
        for (Resolved supertype : type.hierarchy()) {
            (tiers.of(supertype) == Tier.PLATFORM ? outside : inside).add(supertype);
        }
        Set<String> unused = unusedMethods.getOrDefault(type, Set.of());
        for (Resolved supertype : type.hierarchy()) {
            Receivers each = receivers.of(supertype);
            each.classes.add(type);
            for (Map.Entry<String, Site> call : each.calls.entrySet()) {
                dispatch(each, type, call.getKey(), call.getValue());
            }
        }
        // Flink runs the factories that it is asked for, and the job means its own objects to be used.
        boolean isSure = unusedMethods.containsKey(type) || tiers.of(type).isOwn();
        for (Resolved declarer : inside) {
            for (Member method : requireNonNull(declarer.outline).members()) {
                Cost cost = method.isMethod() && !unused.contains(method.name)
                        ? Callbacks.costOf(method, type, outside)
                        : null;
                if (cost != null && type.declarerOf(method.signature) == declarer) {
                    walk.reach(declarer, method.signature, isSure ? creation : creation.then(cost));
                }
            }
        }
        checks.checkContracts(type, outside, creation);
    }
}
