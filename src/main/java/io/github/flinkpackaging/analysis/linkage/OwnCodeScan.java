package io.github.flinkpackaging.analysis.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.classpath.ClassPath;
import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.model.CodeOwner;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.PathProbability;
import io.github.flinkpackaging.read.bytecode.ClassFile;
import io.github.flinkpackaging.read.bytecode.ClassMember;
import io.github.flinkpackaging.read.bytecode.Signature;
import io.github.flinkpackaging.read.bytecode.SymbolReference;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks the module's code that no main class leads to. */
final class OwnCodeScan {
    /** Annotations of one framework begin with so many equal segments. */
    private static final int SEGMENTS_OF_A_FRAMEWORK = 2;

    private final ReachabilityAnalysis reachability;
    private final List<ResolvedClass> classes = new ArrayList<>();
    private final Map<String, Optional<CallSite>> uses = new HashMap<>();

    OwnCodeScan(ReachabilityAnalysis reachability, List<ResolvedClass> moduleClasses) {
        this.reachability = reachability;
        for (ResolvedClass type : moduleClasses) {
            if (type.file() != null && !type.onCluster) {
                classes.add(type);
            }
        }
    }

    /** A framework that the job uses calls the methods that have its annotations, and finds the classes that have them. */
    void walkAnnotated() {
        Set<ResolvedClass> open = new LinkedHashSet<>(classes);
        while (open.removeIf(this::walkAnnotated)) {
            reachability.drain();
            uses.clear();
        }
    }

    /** Tells whether the job gets to the class. */
    private boolean walkAnnotated(ResolvedClass type) {
        ClassFile file = requireNonNull(type.file());
        Map<Signature, List<String>> annotations = reachability.annotationsOf(type);
        List<String> ofClass = annotations.getOrDefault(Signature.NONE, List.of());
        CallSite site = reachability.checks.loaded.get(type);
        if (site == null) {
            site = useOfFramework(ofClass);
            if (site == null || !reachability.checks.load(type, type, site)) {
                return false;
            }
        }
        boolean isManaged = useOfFramework(ofClass) != null;
        for (ClassMember method : file.members()) {
            if (method.isMethod()
                    && ((isManaged && method.isPublic())
                            || useOfFramework(annotations.getOrDefault(method.signature, List.of())) != null)) {
                reachability.reach(type, method, site.then(PathProbability.USUAL));
            }
        }
        return true;
    }

    /** The best way into a library that has one of these annotations; null where the job uses none. */
    private @Nullable CallSite useOfFramework(List<String> annotations) {
        CallSite best = null;
        for (String annotation : annotations) {
            String framework =
                    Names.firstSegments(annotation, annotation.startsWith("org/apache/") ? 3 : SEGMENTS_OF_A_FRAMEWORK)
                            + "/";
            CallSite use = uses.computeIfAbsent(framework, this::bestWayInto).orElse(null);
            if (use != null && (best == null || use.probability.isBetterThan(best.probability))) {
                best = use;
            }
        }
        return best == null ? null : best.then(PathProbability.USUAL);
    }

    private Optional<CallSite> bestWayInto(String packagePrefix) {
        return reachability.checks.loaded.entrySet().stream()
                .filter(each -> each.getKey().name.startsWith(packagePrefix)
                        && reachability.codeOwners.of(each.getKey()) == CodeOwner.LIBRARY)
                .map(Map.Entry::getValue)
                .min(Comparator.comparing((CallSite site) -> site.probability)
                        .thenComparing(site -> site.chain().toString()));
    }

    /** Checks each reference of the other methods, as on a path that the job may not take. Nothing is followed from there. */
    void checkUnreached() {
        CallSite start = CallSite.start(PathProbability.OPTIONAL);
        for (ResolvedClass type : classes) {
            for (ClassMember method : requireNonNull(type.file()).members()) {
                if (method.isMethod() && !reachability.isReached(type, method.signature)) {
                    reachability
                            .referencesOf(type, method)
                            .forEach(reference -> check(type, reference, start.at(type, method, reference)));
                }
            }
        }
    }

    private void check(ResolvedClass caller, SymbolReference reference, CallSite site) {
        if (reference.kind == SymbolReference.Kind.STRING || ClassPath.isJdk(reference.owner)) {
            return;
        }
        ResolvedClass owner = caller.sees(reference.owner);
        BrokenLink failure = LinkChecker.check(
                caller, reference, owner, reference.isMember() ? owner.resolve(reference.signature) : null);
        if (failure != null) {
            reachability.checks.report(failure, site);
        }
    }
}
