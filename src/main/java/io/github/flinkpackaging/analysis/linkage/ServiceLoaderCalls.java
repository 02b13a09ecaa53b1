package io.github.flinkpackaging.analysis.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.classpath.ClassPath;
import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.analysis.classpath.ResolvedMember;
import io.github.flinkpackaging.read.archive.ArchiveIndex;
import io.github.flinkpackaging.read.bytecode.ClassMember;
import io.github.flinkpackaging.read.bytecode.ClassOutline;
import io.github.flinkpackaging.read.bytecode.MalformedClassException;
import io.github.flinkpackaging.read.bytecode.SymbolReference;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Tells whether a class literal goes to a loader of services, at once or through a library's helpers. */
final class ServiceLoaderCalls {
    private static final String SERVICE_LOADER = "java/util/ServiceLoader";
    private static final int MOST_HELPERS = 3;

    /** The other arguments of the call may stand between it and the literal. */
    private static final int MOST_REFERENCES = 8;

    private final Map<ClassMember, Boolean> helpers = new HashMap<>();
    private final Map<ResolvedClass, Boolean> keepers = new HashMap<>();

    /** @param code the references from the literal on */
    boolean loadService(ResolvedClass caller, List<SymbolReference> code) {
        SymbolReference call = callThatTakes(code);
        return call != null && loadsService(caller, call, MOST_HELPERS);
    }

    private static @Nullable SymbolReference callThatTakes(List<SymbolReference> code) {
        for (SymbolReference call : code.subList(1, Math.min(code.size(), MOST_REFERENCES))) {
            if (takesClass(call)) {
                return call;
            }
        }
        return null;
    }

    /** An object that is given a service's interface when it is made, and has a method that loads a service, loads that one. */
    boolean createRegistry(ResolvedClass caller, List<SymbolReference> code) {
        String literal = code.get(0).owner;
        SymbolReference call = callThatTakes(code);
        if (call == null || !call.name.equals("<init>") || ClassPath.isJdk(call.owner) || ClassPath.isJdk(literal)) {
            return false;
        }
        ClassOutline service = caller.sees(literal).outline;
        ResolvedClass keeper = caller.sees(call.owner);
        return service != null
                && service.isAbstract()
                && keeper.source != null
                && !keeper.source.isDistribution
                && keeper.outline != null
                && keepers.computeIfAbsent(keeper, this::hasMethodThatLoads);
    }

    private boolean hasMethodThatLoads(ResolvedClass keeper) {
        return requireNonNull(keeper.outline).members().stream()
                .anyMatch(method -> passesClassOn(keeper, method, MOST_HELPERS - 1));
    }

    static boolean takesClass(SymbolReference call) {
        return call.descriptor.lastIndexOf("Ljava/lang/Class;", call.descriptor.indexOf(')')) > 0;
    }

    private boolean loadsService(ResolvedClass caller, SymbolReference call, int depth) {
        if (ClassPath.isJdk(call.owner) || depth == 0) {
            return call.owner.equals(SERVICE_LOADER);
        }
        ResolvedMember target = caller.sees(call.owner).resolve(call.signature);
        if (target == null || target.declarer.source == null || target.declarer.source.isDistribution) {
            return false;
        }
        ResolvedClass helper = target.declarer;
        ClassMember method = target.member;
        Boolean loads = helpers.get(method);
        if (loads == null) {
            loads = readsServiceFiles(helper, method) || passesClassOn(helper, method, depth);
            helpers.put(method, loads);
        }
        return loads;
    }

    /** Some libraries, such as Jersey, have a loader of their own. */
    private static boolean readsServiceFiles(ResolvedClass helper, ClassMember method) {
        return method.isStatic() && requireNonNull(helper.file()).hasString(ArchiveIndex.SERVICES);
    }

    private boolean passesClassOn(ResolvedClass helper, ClassMember method, int depth) {
        try {
            for (SymbolReference call : requireNonNull(helper.file()).references(method)) {
                if (takesClass(call) && loadsService(helper, call, depth - 1)) {
                    return true;
                }
            }
            return false;
        } catch (MalformedClassException reportedWhenWalked) {
            return false;
        }
    }
}
