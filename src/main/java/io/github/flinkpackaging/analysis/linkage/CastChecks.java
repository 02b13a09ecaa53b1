package io.github.flinkpackaging.analysis.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.classpath.ClassPath;
import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.flink.ConnectorClient;
import io.github.flinkpackaging.flink.LoggingFactories;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.PathProbability;
import io.github.flinkpackaging.read.bytecode.ClassFile;
import io.github.flinkpackaging.read.bytecode.ClassMember;
import io.github.flinkpackaging.read.bytecode.MalformedClassException;
import io.github.flinkpackaging.read.bytecode.SymbolReference;
import io.github.flinkpackaging.read.bytecode.SymbolReference.Kind;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds where a type of the job's meets an object of lib/ by a cast or by reflection, which the JVM does not check on linking. */
final class CastChecks {
    /** The types that the job's functions take their records for. */
    final Map<ResolvedClass, CallSite> recordTypes = new LinkedHashMap<>();

    private final ClassPath path;
    private final CodeOwners codeOwners;
    private final BreakCollector checks;

    CastChecks(ClassPath path, CodeOwners codeOwners, BreakCollector checks) {
        this.path = path;
        this.codeOwners = codeOwners;
        this.checks = checks;
    }

    /** @param code the references of a method from one of them on */
    void note(ResolvedClass caller, ClassMember method, List<SymbolReference> code, CallSite site) {
        SymbolReference reference = code.get(0);
        if (caller.onCluster || ClassPath.isJdk(reference.owner)) {
            return;
        }
        if (reference.kind == Kind.STATIC_CALL && LoggingFactories.include(reference.owner)) {
            checkBinding(caller, method, code, site);
        } else if (reference.kind == Kind.CLASS_LITERAL && codeOwners.isOwn(reference.owner)) {
            checkHandedClass(caller, code, site);
        } else if (reference.kind == Kind.CAST
                && method.isGlue()
                && codeOwners.of(caller).isOwn()
                && CallbackMethods.isFunction(caller)) {
            // A bridge method casts the records that a function is given.
            site.improves(recordTypes, caller.sees(reference.owner));
        }
    }

    /** A connector or a format in lib/ takes a generated class only if that extends lib/'s copy of its client. */
    private void checkHandedClass(ResolvedClass caller, List<SymbolReference> code, CallSite site) {
        SymbolReference call =
                code.stream().filter(ServiceLoaderCalls::takesClass).findFirst().orElse(null);
        if (call == null || !caller.sees(call.owner).onCluster) {
            return;
        }
        for (ResolvedClass supertype : caller.sees(code.get(0).owner).hierarchy()) {
            boolean isOfClient = !supertype.onCluster && ConnectorClient.needed(call.owner, supertype.name) != null;
            ResolvedClass other = isOfClient ? path.otherCopyOf(supertype) : null;
            if (other != null) {
                checks.report(new BrokenLink(BreakKind.SHARED_OBJECT, caller, other), site);
                return;
            }
        }
    }

    /** Logging in lib/ is bound to what lib/ has, so it makes no object of a class that only the job has. */
    private void checkBinding(ResolvedClass caller, ClassMember method, List<SymbolReference> code, CallSite call) {
        SymbolReference factory = code.get(0);
        SymbolReference cast = code.get(Math.min(1, code.size() - 1));
        if (cast.kind != Kind.CAST
                || cast.survivesLookUp
                || !caller.sees(factory.owner).onCluster
                || path.loading.clusterSeesJob()) {
            return;
        }
        ResolvedClass type = caller.sees(cast.owner);
        if (type.outline != null && !type.onCluster && !type.mayBeHidden && !isGuarded(caller, method, cast.owner)) {
            CallSite site = cast.probability.isConditional() ? call.then(PathProbability.OPTIONAL) : call;
            checks.report(new BrokenLink(BreakKind.FOREIGN_CAST, caller, type), site);
        }
    }

    /** The test for one of a binding's types stands for the others. */
    private boolean isGuarded(ResolvedClass caller, ClassMember method, String type) {
        ClassFile file = requireNonNull(caller.file());
        try {
            return file.mentions("java/lang/ClassCastException")
                    || file.references(method).stream()
                            .anyMatch(test -> test.kind == Kind.TYPE_TEST && Names.sharePackage(test.owner, type));
        } catch (MalformedClassException notedByTheWalk) {
            return true;
        }
    }
}
