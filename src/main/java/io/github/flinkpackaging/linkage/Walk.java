package io.github.flinkpackaging.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.bytecode.ClassFile;
import io.github.flinkpackaging.bytecode.MalformedClassException;
import io.github.flinkpackaging.bytecode.Member;
import io.github.flinkpackaging.bytecode.Reference;
import io.github.flinkpackaging.bytecode.Reference.Flow;
import io.github.flinkpackaging.bytecode.Reference.Kind;
import io.github.flinkpackaging.classpath.ClassPath;
import io.github.flinkpackaging.classpath.Resolved;
import io.github.flinkpackaging.flink.Client;
import io.github.flinkpackaging.flink.RetiredCallback;
import io.github.flinkpackaging.inventory.ReachedCode;
import io.github.flinkpackaging.inventory.Tier;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.Certainty;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Follows the code that a job can reach, by method, and resolves each reference as the JVM will. A virtual call goes
 * to the classes that reached code creates; what Flink may call on those is reached too.
 */
public final class Walk {
    private static final String TABLE_ENVIRONMENT = "TableEnvironment";

    private final ClassPath path;
    private final LinkChecks checks;

    private final Map<Member, Certainty> reached = new HashMap<>();
    private final Map<Resolved, Site> created = new HashMap<>();
    private final Map<Resolved, Certainty> loaded = new HashMap<>();
    private final Map<Resolved, List<Resolved>> createdSubtypes = new HashMap<>();
    private final Map<Resolved, Map<String, Site>> virtualCalls = new HashMap<>();
    private final Map<Certainty, Deque<Visit>> pending = new EnumMap<>(Certainty.class);
    private final Probes probes = new Probes();
    private final Set<String> ownStrings = new HashSet<>();

    private final Set<Resolved> walkedClasses = new LinkedHashSet<>();
    private boolean usesTableApi;
    private boolean replacesText;

    /** @param newestJava the newest release that the cluster can run */
    public Walk(ClassPath path, Map<String, Tier> ownClasses, List<RetiredCallback> retired, int newestJava) {
        this.path = path;
        this.checks = new LinkChecks(path, ownClasses, retired, newestJava);
        for (Certainty certainty : Certainty.values()) {
            pending.put(certainty, new ArrayDeque<>());
        }
    }

    /** Walks from a static method or a constructor that Flink calls. */
    public void fromMethod(Resolved type, String signature, Certainty certainty) {
        Site start = Site.start(certainty);
        Resolved declarer = checks.load(type, type, start) ? type.declarerOf(signature) : null;
        if (declarer != null) {
            initialise(type, start);
            reach(declarer, signature, start);
        }
        drain();
    }

    /** Walks from what Flink calls on a factory that the job uses, except the named methods. */
    public void fromFactory(Resolved type, Set<String> unusedMethods, Certainty certainty) {
        if (type.missingType() == null) {
            create(type, Site.start(certainty), certainty, unusedMethods);
        }
        drain();
    }

    /** Walks from a function that SQL registers by its class name. A missing one may come with the statement. */
    public void fromFunction(Resolved type) {
        if (type.outline != null) {
            fromMethod(type, "<init>()V", Certainty.SURE);
            fromFactory(type, Set.of(), tierOf(type).isOwn() ? Certainty.SURE : Certainty.LIKELY);
        }
    }

    /** What has been reached so far. */
    public ReachedCode reachedCode() {
        return new ReachedCode(walkedClasses, reached.keySet(), ownStrings, usesTableApi, replacesText);
    }

    private boolean isReached(Resolved type, String signature) {
        return reached.containsKey(type.member(signature));
    }

    public Set<Resolved> walkedClasses() {
        return Collections.unmodifiableSet(walkedClasses);
    }

    /** The classes that reached code needs and that could not be looked at. */
    public Set<String> unseenClasses() {
        return checks.unseenClasses();
    }

    public Tier tierOf(Resolved type) {
        return checks.tierOf(type);
    }

    /** The breaks that the code does not provide for itself. */
    public List<Break> breaks() {
        List<Break> unhandled = new ArrayList<>();
        for (Break found : checks.breaks()) {
            boolean probed = found.kind == BreakKind.MISSING_CLASS
                    && !found.site.straight
                    && probes.covers(found.target.name)
                    && Client.needed(found.referrer.name, found.target.name) == null;
            boolean calledAfterAll =
                    found.kind == BreakKind.NEVER_CALLED && isReached(found.culprit, found.member + found.descriptor);
            if (!probed && !calledAfterAll) {
                unhandled.add(found);
            }
        }
        return unhandled;
    }

    /** The surest visits go first, so that most methods are walked once and by their shortest sure chain. */
    private void drain() {
        Certainty[] levels = Certainty.values();
        int level = levels.length - 1;
        while (level >= 0) {
            Visit next = requireNonNull(pending.get(levels[level])).poll();
            if (next != null && reached.get(next.method) == next.from.certainty) {
                walk(next);
            }
            level = next == null ? level - 1 : levels.length - 1;
        }
    }

    private void reach(Resolved owner, String signature, Site from) {
        ClassFile file = owner.file();
        Member method = owner.member(signature);
        if (file == null || method == null || method.isAbstract()) {
            return;
        }
        Tier tier = tierOf(owner);
        Certainty earlier = reached.get(method);
        boolean wanted = tier.isWalkedInFull() || (tier == Tier.LIBRARY && from.certainty == Certainty.SURE);
        if (wanted && (earlier == null || !earlier.isAtLeast(from.certainty))) {
            reached.put(method, from.certainty);
            requireNonNull(pending.get(from.certainty)).add(new Visit(owner, file, method, from));
        }
    }

    private void walk(Visit visit) {
        walkedClasses.add(visit.owner);

        Tier tier = tierOf(visit.owner);
        List<Reference> references;
        try {
            references = visit.file.references(visit.method);
        } catch (MalformedClassException malformed) {
            path.noteUnparsed(visit.owner.name, malformed);
            return;
        }
        for (int i = 0; i < references.size(); i++) {
            Reference reference = references.get(i);
            if (reference.kind != Kind.STRING) {
                replacesText |= tier.isOwn() && reference.name.startsWith("replace");
                if (!ClassPath.isJdk(reference.owner)) {
                    link(visit.owner, reference, siteOf(reference, visit, tier));
                }
                continue;
            }
            if (tier.isOwn()) {
                ownStrings.add(reference.owner);
            }
            if (i + 1 < references.size()) {
                probes.noteString(visit.owner, reference.owner, references.get(i + 1));
            }
        }
    }

    private static Site siteOf(Reference reference, Visit visit, Tier tier) {
        Certainty limit = Certainty.SURE;
        if (reference.flow == Flow.GUARDED) {
            limit = Certainty.HANDLED;
        } else if (reference.flow == Flow.SOMETIMES) {
            limit = tier == Tier.MODULE ? Certainty.OPTIONAL : Certainty.LIKELY;
        } else if (reference.flow == Flow.USUALLY
                ? !tier.isOwn()
                : reference.flow == Flow.UNLESS_RETURNED && tier != Tier.MODULE) {
            limit = Certainty.LIKELY;
        }
        return new Site(
                visit,
                reference.instruction,
                visit.from.certainty.atMost(limit),
                visit.from.straight && reference.flow == Flow.ALWAYS);
    }

    private void link(Resolved caller, Reference reference, Site site) {
        if (site.certainty != Certainty.SURE && tierOf(caller) == Tier.LIBRARY) {
            return;
        }
        Resolved owner = caller.sees(reference.owner);
        if (reference.name.equals("create") && owner.name.endsWith(TABLE_ENVIRONMENT)) {
            usesTableApi = true;
        }
        if (reference.flow == Flow.GUARDED && owner.isMissing()) {
            probes.noteAbsent(owner.name);
        }
        if (!checks.load(caller, owner, site)) {
            return;
        }
        if (reference.kind == Kind.NEW) {
            initialise(owner, site);
            boolean sureToRun = tierOf(owner).isOwn() || Callbacks.isFunction(owner);
            create(owner, site, sureToRun ? Certainty.SURE : Certainty.LIKELY, Set.of());
        } else if (reference.kind == Kind.CLASS_LITERAL
                && tierOf(owner).isWalkedInFull()
                && Callbacks.isFunction(owner)) {
            // A function that is registered by its class, for Flink to create.
            initialise(owner, site.later(Certainty.SURE));
            reach(owner, "<init>()V", site.later(Certainty.SURE));
            create(owner, site, tierOf(owner).isOwn() ? Certainty.SURE : Certainty.LIKELY, Set.of());
        } else if (reference.isMember()) {
            linkMember(caller, reference, owner, site);
        }
    }

    private void linkMember(Resolved caller, Reference reference, Resolved owner, Site site) {
        String signature = reference.name.concat(reference.descriptor);
        Resolved declarer = owner.declarerOf(signature);
        Member member = declarer == null ? null : declarer.member(signature);
        BreakKind failure = Access.check(caller, reference, owner, declarer, member);
        if (failure != null) {
            checks.report(failure, site, caller, caller, owner, reference.name, reference.descriptor);
        }
        if (failure != null || declarer == null || member == null) {
            return;
        }
        if (declarer.onCluster && !caller.onCluster) {
            checks.requireVisibleTypes(caller, declarer, reference.descriptor, site);
        }
        if (reference.isStatic()) {
            initialise(declarer, site);
        }
        if (reference.kind == Kind.VIRTUAL_CALL && member.isOverridable()) {
            callVirtual(owner, declarer, signature, site);
        } else if (!reference.isField()) {
            reach(declarer, signature, site);
        }
    }

    private void callVirtual(Resolved owner, Resolved declarer, String signature, Site site) {
        Site creation = created.get(owner);
        // The job's own objects may also come from reflection or from a deserializer.
        if (tierOf(declarer).isOwn() || (creation != null && creation.certainty == Certainty.SURE)) {
            reach(declarer, signature, site);
        }
        if (!tierOf(owner).isWalkedInFull()) {
            return;
        }
        Map<String, Site> calls = virtualCalls.get(owner);
        if (calls == null) {
            calls = new LinkedHashMap<>();
            virtualCalls.put(owner, calls);
        }
        Site earlier = calls.get(signature);
        if (earlier == null || !earlier.certainty.isAtLeast(site.certainty)) {
            calls.put(signature, site);
            for (Resolved receiver : createdSubtypes.getOrDefault(owner, List.of())) {
                dispatch(receiver, signature, site);
            }
        }
    }

    private void dispatch(Resolved receiver, String signature, Site call) {
        Certainty existence = requireNonNull(created.get(receiver)).certainty;
        Site site = call.later(tierOf(receiver).isOwn() ? existence : existence.atMost(Certainty.LIKELY));
        Resolved declarer = receiver.declarerOf(signature);
        if (declarer != null && !checks.reportIfUnimplemented(receiver, declarer, signature, site)) {
            reach(declarer, signature, site);
        }
    }

    private void initialise(Resolved type, Site site) {
        Certainty earlier = loaded.get(type);
        if (earlier == null || !earlier.isAtLeast(site.certainty)) {
            loaded.put(type, site.certainty);
            for (Resolved each : type.hierarchy()) {
                if (each.source != null
                        && !each.source.isDistribution
                        && each.outline != null
                        && (each == type || !each.outline.isInterface())) {
                    reach(each, "<clinit>()V", site);
                    checks.verify(each, site);
                }
            }
        }
    }

    /** @param callbacks how surely an object that exists is called back */
    private void create(Resolved type, Site site, Certainty callbacks, Set<String> unusedMethods) {
        Site earlier = created.get(type);
        if (type.outline == null
                || type.outline.isAbstract()
                || (earlier != null && earlier.certainty.isAtLeast(site.certainty))) {
            return;
        }
        created.put(type, site);
        if (!tierOf(type).isWalkedInFull()) {
            return;
        }
        List<Resolved> outside = new ArrayList<>();
        List<Resolved> inside = new ArrayList<>();
        for (Resolved supertype : type.hierarchy()) {
            (tierOf(supertype).isWalkedInFull() ? inside : outside).add(supertype);
        }
        Site calledBack = site.later(callbacks);
        for (Resolved supertype : inside) {
            if (earlier == null) {
                createdSubtypes.putIfAbsent(supertype, new ArrayList<>());
                createdSubtypes.get(supertype).add(type);
            }
            for (Map.Entry<String, Site> call :
                    virtualCalls.getOrDefault(supertype, Map.of()).entrySet()) {
                dispatch(type, call.getKey(), call.getValue());
            }
            for (Member method : requireNonNull(supertype.outline).members()) {
                if (method.isMethod()
                        && !unusedMethods.contains(method.name)
                        && Callbacks.isCallback(method, type, outside)
                        && (supertype == type || type.declarerOf(method.signature) == supertype)) {
                    reach(supertype, method.signature, calledBack);
                }
            }
        }
        checks.checkContracts(type, outside, calledBack);
    }
}
