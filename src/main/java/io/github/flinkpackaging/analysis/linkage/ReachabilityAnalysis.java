package io.github.flinkpackaging.analysis.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.classpath.ClassMap;
import io.github.flinkpackaging.analysis.classpath.ClassPath;
import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.analysis.classpath.ResolvedMember;
import io.github.flinkpackaging.analysis.inventory.ReachedCode;
import io.github.flinkpackaging.analysis.linkage.Worklist.Task;
import io.github.flinkpackaging.analysis.linkage.Worklist.Task.Action;
import io.github.flinkpackaging.model.Cancellation;
import io.github.flinkpackaging.model.CodeOwner;
import io.github.flinkpackaging.model.PathProbability;
import io.github.flinkpackaging.read.bytecode.ClassMember;
import io.github.flinkpackaging.read.bytecode.CodeAuthor;
import io.github.flinkpackaging.read.bytecode.MalformedClassException;
import io.github.flinkpackaging.read.bytecode.Signature;
import io.github.flinkpackaging.read.bytecode.SymbolReference;
import io.github.flinkpackaging.read.bytecode.SymbolReference.Kind;
import java.lang.reflect.Modifier;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Follows the code that a job can reach, by method, and resolves each reference as the JVM will. A virtual call goes
 * to the classes that reached code creates; what Flink or the JDK may call on those is reached too.
 *
 * <p>Libraries that know nothing of Flink are followed only along what they are sure to run, until {@link #deepen}.
 */
final class ReachabilityAnalysis {

    final BreakCollector checks;
    final CodeOwners codeOwners;
    final ObservedConstants constants = new ObservedConstants();
    final ReflectionModel reflection;
    final CastChecks casts;

    private final ClassPath path;
    private final Worklist worklist = new Worklist();
    private final ReachedMethods reached = new ReachedMethods();
    private final Map<ResolvedClass, CallSite> initialized = new ClassMap<>();
    private final VirtualDispatch dispatch;
    private final Set<ResolvedClass> walkedClasses = Collections.newSetFromMap(new ClassMap<>());

    ReachabilityAnalysis(
            ClassPath path,
            CodeOwners codeOwners,
            BreakCollector checks,
            Function<String, List<String>> providersOfService) {
        this.path = path;
        this.codeOwners = codeOwners;
        this.checks = checks;
        this.dispatch = new VirtualDispatch(this, worklist, codeOwners, checks);
        this.casts = new CastChecks(path, codeOwners, checks);
        this.reflection = new ReflectionModel(this, path, providersOfService);
    }

    /** Walks from a static method or a constructor that Flink calls. */
    void fromMethod(ResolvedClass type, Signature signature, PathProbability probability) {
        CallSite start = CallSite.start(probability);
        ResolvedClass declarer = checks.load(type, type, start) ? type.declarerOf(signature) : null;
        if (declarer != null) {
            initialize(type, start);
            reach(declarer, signature, start);
        }
        drain();
    }

    /** Walks from what Flink calls on an object that it creates, except the named methods. */
    void fromObject(ResolvedClass type, Set<String> unused, PathProbability probability) {
        if (!checks.stopsWalk(type)) {
            dispatch.createByFlink(type, unused, CallSite.start(probability));
        }
        drain();
    }

    /** Goes on through every library. */
    void deepen() {
        if (!worklist.isDeep()) {
            worklist.deepen();
            for (Map.Entry<ResolvedClass, CallSite> type : initialized.entrySet()) {
                worklist.add(
                        new Task(Action.INITIALISE, type.getKey(), null, type.getValue()),
                        codeOwners.of(type.getKey()));
            }
        }
        drain();
    }

    ReachedCode reachedCode() {
        return new ReachedCode(
                walkedClasses,
                reached.all(),
                constants.ownStrings.keySet(),
                constants.usesTableApi,
                constants.replacesText);
    }

    Set<ResolvedClass> walkedClasses() {
        return Collections.unmodifiableSet(walkedClasses);
    }

    boolean isReached(ResolvedClass type, Signature signature) {
        return siteOf(type, signature) != null;
    }

    /** The best way to a method; null where there is none. */
    @Nullable
    CallSite siteOf(ResolvedClass type, Signature signature) {
        ClassMember method = type.member(signature);
        return method == null ? null : reached.siteOf(type, method);
    }

    /** The best way to the creation of an object of a class; null where there is none. */
    @Nullable
    CallSite creationOf(ResolvedClass type) {
        return dispatch.creationOf(type);
    }

    /** Empty where the code is damaged, which is noted. */
    List<SymbolReference> referencesOf(ResolvedClass owner, ClassMember method) {
        CodeAuthor author = codeOwners.of(owner) == CodeOwner.MODULE ? CodeAuthor.JOB : CodeAuthor.LIBRARY;
        try {
            return requireNonNull(owner.file())
                    .references(method, author, name -> !path.isInJob(name) && !owner.finds(name));
        } catch (MalformedClassException malformed) {
            path.noteUnparsed(owner.name, malformed);
            return List.of();
        }
    }

    /** Empty where they are damaged, which is noted. */
    Map<Signature, List<String>> annotationsOf(ResolvedClass owner) {
        try {
            return requireNonNull(owner.file()).annotations();
        } catch (MalformedClassException malformed) {
            path.noteUnparsed(owner.name, malformed);
            return Map.of();
        }
    }

    /** Creates an object as reflection does: by the constructor without parameters, or else by any. */
    void instantiate(ResolvedClass type, CallSite site) {
        initialize(type, site);
        if (type.outline == null || type.outline.isAbstract()) {
            return;
        }
        dispatch.create(type, site);
        boolean hasPlain = type.member(Signature.PLAIN_CONSTRUCTOR) != null;
        for (ClassMember method : type.outline.members()) {
            if (hasPlain ? method.signature.equals(Signature.PLAIN_CONSTRUCTOR) : method.name.equals("<init>")) {
                reach(type, method, site);
            }
        }
    }

    void drain() {
        for (Task task = worklist.next(); task != null; task = worklist.next()) {
            // A task is out of date once a better way to the same thing is known.
            if (task.action == Action.RUN && reached.siteOf(task.type, requireNonNull(task.method)) == task.site) {
                run(task.type, requireNonNull(task.method), task.site);
            } else if (task.action == Action.INITIALISE && initialized.get(task.type) == task.site) {
                runInitializers(task.type, task.site);
            } else if (task.action == Action.CREATE) {
                dispatch.receiveCalls(task.type, task.site);
            }
        }
    }

    private void reach(ResolvedClass owner, Signature signature, CallSite from) {
        ClassMember method = owner.member(signature);
        if (method != null) {
            reach(owner, method, from);
        }
    }

    void reach(ResolvedClass owner, ClassMember method, CallSite from) {
        Cancellation.stopIfInterrupted();
        if (!method.isAbstract()
                && codeOwners.of(owner) != CodeOwner.PLATFORM
                && reached.improve(owner, method, from)) {
            worklist.add(new Task(Action.RUN, owner, method, from), codeOwners.of(owner));
        }
    }

    private void initialize(ResolvedClass type, CallSite site) {
        if (codeOwners.of(type) != CodeOwner.PLATFORM && site.improves(initialized, type)) {
            worklist.add(new Task(Action.INITIALISE, type, null, site), codeOwners.of(type));
        }
    }

    private void run(ResolvedClass owner, ClassMember method, CallSite call) {
        CallSite from = method.isGlue() ? call : call.entering();
        walkedClasses.add(owner);
        CodeOwner codeOwner = codeOwners.of(owner);
        List<SymbolReference> references = referencesOf(owner, method);
        for (int i = 0; i < references.size(); i++) {
            SymbolReference reference = references.get(i);
            CallSite site = from.at(owner, method, reference);
            if (codeOwner == CodeOwner.LIBRARY && isOnPrivateObject(owner, references, i)) {
                site = site.onPrivateObject();
            }
            constants.note(owner, codeOwner, reference, site);
            if (reference.kind == Kind.STRING) {
                reflection.followString(owner, references.subList(i, references.size()), site);
            } else if (!ClassPath.isJdk(reference.owner)) {
                link(owner, reference, site);
            } else if (reference.kind == Kind.VIRTUAL_CALL) {
                dispatch.callOnJdkType(reference.owner, reference.signature, site);
            }
            if (reference.kind == Kind.STATIC_CALL || reference.kind == Kind.DIRECT_CALL) {
                reflection.followCall(owner, reference, site);
            }
            if (reference.kind == Kind.CLASS_LITERAL) {
                reflection.followLiteral(owner, references, i, site);
            }
            if (ComputedNames.isLookUp(reference)) {
                reflection.computedNames.note(owner, references.subList(0, i), site);
            }
            if (codeOwner.isWrittenForFlink()) {
                casts.note(owner, method, references.subList(i, references.size()), site);
            }
        }
    }

    /** Whether a call's receiver is a private constant of the caller's. An argument may be made in between. */
    private static boolean isOnPrivateObject(ResolvedClass caller, List<SymbolReference> references, int at) {
        SymbolReference call = references.get(at);
        for (int i = at - 1;
                call.kind == Kind.VIRTUAL_CALL && i >= 0 && references.get(i).line == call.line && at - i <= 2;
                i--) {
            SymbolReference read = references.get(i);
            if (read.kind == Kind.STATIC_FIELD
                    && read.owner.equals(caller.name)
                    && read.descriptor.equals("L" + call.owner + ";")) {
                ClassMember field = caller.member(read.signature);
                return field != null && field.isFinal() && Modifier.isPrivate(field.access);
            }
        }
        return false;
    }

    private void link(ResolvedClass caller, SymbolReference reference, CallSite site) {
        ResolvedClass owner = caller.sees(reference.owner);
        if (reference.needsObject() && codeOwners.of(caller) == CodeOwner.LIBRARY && checks.stopsWalk(owner)) {
            // There can be no such object, so the job fails where one is made, or never gets here.
            return;
        }
        if (!checks.load(caller, owner, site)) {
            return;
        }
        ResolvedMember target = reference.isMember() ? owner.resolve(reference.signature) : null;
        if (!checks.resolve(caller, reference, owner, target, site)) {
            return;
        }
        if (reference.kind == Kind.NEW) {
            initialize(owner, site);
            dispatch.create(owner, site);
        }
        if (target == null) {
            return;
        }
        ResolvedClass declarer = target.declarer;
        if (reference.isStatic()) {
            initialize(declarer, site);
        }
        if (reference.isField()) {
            return;
        }
        ClassMember member = target.member;
        boolean isVirtual = reference.kind == Kind.VIRTUAL_CALL && member.isOverridable();
        if (isVirtual) {
            dispatch.call(owner, member.signature, site);
        }
        // The job's own objects may also come from reflection or from a deserializer.
        if (!isVirtual || codeOwners.of(declarer).isOwn()) {
            reach(declarer, member, site);
        }
    }

    private void runInitializers(ResolvedClass type, CallSite site) {
        for (ResolvedClass supertype : type.hierarchy()) {
            if (supertype.outline != null && !supertype.outline.isInterface()) {
                initialize(supertype, site);
            }
        }
        boolean isThorough = worklist.isDeep() || codeOwners.of(type).isOwn();
        checks.verify(type, site, name -> isThorough ? checks.failsToLoad(type.sees(name)) : !type.finds(name));
        checks.constrainOverrides(type, site);
        reach(type, Signature.INITIALIZER, site);
    }
}
