package io.github.flinkpackaging.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.bytecode.Author;
import io.github.flinkpackaging.bytecode.MalformedClassException;
import io.github.flinkpackaging.bytecode.Member;
import io.github.flinkpackaging.bytecode.Reference;
import io.github.flinkpackaging.bytecode.Reference.Kind;
import io.github.flinkpackaging.classpath.ClassPath;
import io.github.flinkpackaging.classpath.Resolved;
import io.github.flinkpackaging.inventory.ReachedCode;
import io.github.flinkpackaging.linkage.Agenda.Task;
import io.github.flinkpackaging.linkage.Agenda.Task.Action;
import io.github.flinkpackaging.model.Cancellation;
import io.github.flinkpackaging.model.Cost;
import io.github.flinkpackaging.model.Tier;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * Follows the code that a job can reach, by method, and resolves each reference as the JVM will. A virtual call goes
 * to the classes that reached code creates; what Flink or the JDK may call on those is reached too.
 *
 * <p>Libraries that know nothing of Flink are followed only along what they are sure to run, until {@link #deepen}.
 */
final class Walk {

    final LinkChecks checks;
    final Tiers tiers;
    final Sightings sightings = new Sightings();
    final Reflection reflection;

    private final ClassPath path;
    private final Agenda agenda = new Agenda();
    private final Map<Member, Site> reached = new HashMap<>();
    private final Map<Resolved, Site> initialised = new LinkedHashMap<>();
    private final Dispatch dispatch;
    private final Set<Resolved> walkedClasses = new LinkedHashSet<>();

    Walk(ClassPath path, Tiers tiers, LinkChecks checks, Function<String, List<String>> providersOfService) {
        this.path = path;
        this.tiers = tiers;
        this.checks = checks;
        this.dispatch = new Dispatch(this, agenda, tiers, checks);
        this.reflection = new Reflection(this, path, providersOfService);
    }

    /** Walks from a static method or a constructor that Flink calls. */
    void fromMethod(Resolved type, String signature, Cost cost) {
        Site start = Site.start(cost);
        Resolved declarer = checks.load(type, type, start) ? type.declarerOf(signature) : null;
        if (declarer != null) {
            initialise(type, start);
            reach(declarer, signature, start);
        }
        drain();
    }

    /** Walks from what Flink calls on an object that it creates, except the named methods. */
    void fromObject(Resolved type, Set<String> unused, Cost cost) {
        if (!checks.stopsWalk(type)) {
            dispatch.createByFlink(type, unused, Site.start(cost));
        }
        drain();
    }

    /** Goes on through every library. */
    void deepen() {
        if (!agenda.isDeep()) {
            agenda.deepen();
            for (Map.Entry<Resolved, Site> type : initialised.entrySet()) {
                agenda.add(new Task(Action.INITIALISE, type.getKey(), null, type.getValue()), tiers.of(type.getKey()));
            }
        }
        drain();
    }

    ReachedCode reachedCode() {
        return new ReachedCode(
                walkedClasses,
                reached.keySet(),
                sightings.ownStrings.keySet(),
                sightings.usesTableApi,
                sightings.replacesText);
    }

    Set<Resolved> walkedClasses() {
        return Collections.unmodifiableSet(walkedClasses);
    }

    boolean isReached(Resolved type, String signature) {
        return reached.containsKey(type.member(signature));
    }

    /** Creates an object as reflection does: by the constructor without parameters, or else by any. */
    void instantiate(Resolved type, Site site) {
        initialise(type, site);
        if (type.outline == null || type.outline.isAbstract()) {
            return;
        }
        dispatch.create(type, site);
        boolean hasPlain = type.member("<init>()V") != null;
        for (Member method : type.outline.members()) {
            if (hasPlain ? method.signature.equals("<init>()V") : method.name.equals("<init>")) {
                reach(type, method.signature, site);
            }
        }
    }

    void drain() {
        for (Task task = agenda.next(); task != null; task = agenda.next()) {
            // A task is out of date once a cheaper way to the same thing is known.
            if (task.action == Action.RUN && reached.get(task.method) == task.site) {
                run(task.type, requireNonNull(task.method), task.site);
            } else if (task.action == Action.INITIALISE && initialised.get(task.type) == task.site) {
                runInitialisers(task.type, task.site);
            } else if (task.action == Action.CREATE) {
                dispatch.receiveCalls(task.type, task.site);
            }
        }
    }

    void reach(Resolved owner, String signature, Site from) {
        Cancellation.stopIfInterrupted();
        Member method = owner.member(signature);
        if (method != null
                && !method.isAbstract()
                && tiers.of(owner) != Tier.PLATFORM
                && from.improves(reached, method)) {
            agenda.add(new Task(Action.RUN, owner, method, from), tiers.of(owner));
        }
    }

    private void initialise(Resolved type, Site site) {
        if (tiers.of(type) != Tier.PLATFORM && site.improves(initialised, type)) {
            agenda.add(new Task(Action.INITIALISE, type, null, site), tiers.of(type));
        }
    }

    private void run(Resolved owner, Member method, Site call) {
        Site from = method.isGlue() ? call : call.entering();
        walkedClasses.add(owner);
        Tier tier = tiers.of(owner);
        List<Reference> references;
        try {
            references =
                    requireNonNull(owner.file()).references(method, tier == Tier.MODULE ? Author.JOB : Author.LIBRARY);
        } catch (MalformedClassException malformed) {
            path.noteUnparsed(owner.name, malformed);
            return;
        }
        for (int i = 0; i < references.size(); i++) {
            Reference reference = references.get(i);
            Site site = from.at(owner, method, reference);
            sightings.note(owner, tier, reference, site);
            if (reference.kind == Kind.STRING) {
                reflection.followString(owner, references.subList(i, references.size()), site);
            } else if (ClassPath.isJdk(reference.owner)) {
                useJdk(owner, reference, site);
            } else {
                link(owner, reference, site);
            }
            if (reference.kind == Kind.CLASS_LITERAL) {
                reflection.followLiteral(owner, references.subList(i, references.size()), site);
            }
        }
    }

    private void useJdk(Resolved caller, Reference reference, Site site) {
        if (reference.kind == Kind.VIRTUAL_CALL) {
            dispatch.callOnJdkType(reference.owner, reference.signature(), site);
        } else if (reference.kind == Kind.STATIC_CALL) {
            reflection.followJdkCall(caller, reference, site);
        }
    }

    private void link(Resolved caller, Reference reference, Site site) {
        Resolved owner = caller.sees(reference.owner);
        if (reference.needsObject() && tiers.of(caller) == Tier.LIBRARY && checks.stopsWalk(owner)) {
            // There can be no such object, so the job fails where one is made, or never gets here.
            return;
        }
        if (!checks.resolve(caller, owner, site)) {
            return;
        }
        if (reference.kind == Kind.NEW) {
            checks.requireConcrete(caller, owner, site);
            initialise(owner, site);
            dispatch.create(owner, site);
        }
        Resolved declarer = reference.isMember() ? checks.resolveMember(caller, reference, owner, site) : null;
        if (declarer == null) {
            return;
        }
        String signature = reference.signature();
        if (reference.isStatic()) {
            initialise(declarer, site);
        }
        Member member = requireNonNull(declarer.member(signature));
        boolean isVirtual = reference.kind == Kind.VIRTUAL_CALL && member.isOverridable();
        if (isVirtual) {
            dispatch.call(owner, member.signature, site);
        }
        // The job's own objects may also come from reflection or from a deserializer.
        if (!reference.isField() && (!isVirtual || tiers.of(declarer).isOwn())) {
            reach(declarer, signature, site);
        }
    }

    private void runInitialisers(Resolved type, Site site) {
        for (Resolved supertype : type.hierarchy()) {
            if (supertype.outline != null && !supertype.outline.isInterface()) {
                initialise(supertype, site);
            }
        }
        boolean isThorough = agenda.isDeep() || tiers.of(type).isOwn();
        checks.verify(type, site, name -> isThorough ? checks.failsToLoad(type.sees(name)) : !type.finds(name));
        checks.constrainOverrides(type, site);
        reach(type, "<clinit>()V", site);
    }
}
