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
    enum Loader {
        NONE,
        /** A provider that cannot be created stops it. */
        STRICT,
        /** It may do without a provider. */
        LENIENT
    }

    private static final String SERVICE_LOADER = "java/util/ServiceLoader";
    private static final int MOST_HELPERS = 4;

    /** The other arguments of the call may stand between it and the literal. */
    private static final int MOST_REFERENCES = 8;

    /** By the method and the number of helpers that may still follow. */
    private final Map<Map.Entry<ClassMember, Integer>, Loader> helpers = new HashMap<>();

    private final Map<ResolvedClass, Boolean> keepers = new HashMap<>();

    /** @param at the place of the literal among the references of its method */
    Loader loaderOf(ResolvedClass caller, List<SymbolReference> references, int at) {
        if (completesFileName(references, at)) {
            return Loader.LENIENT;
        }
        List<SymbolReference> code = references.subList(at, references.size());
        SymbolReference call = callThatTakes(code);
        if (call == null) {
            return Loader.NONE;
        }
        Loader loader = loaderBehind(caller, call, MOST_HELPERS);
        // A registry creates the providers that it is asked for, and nothing tells which those are.
        return loader == Loader.NONE && createsRegistry(caller, code.get(0).owner, call) ? Loader.LENIENT : loader;
    }

    /** As in {@code "META-INF/services/" + A.class.getName()}. Newer compilers put the text after the literal. */
    private static boolean completesFileName(List<SymbolReference> references, int at) {
        return at + 1 < references.size()
                && references.get(at + 1).name.equals("getName")
                && references.subList(Math.max(0, at - 2), Math.min(references.size(), at + 4)).stream()
                        .anyMatch(ServiceLoaderCalls::namesServiceFolder);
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
    private boolean createsRegistry(ResolvedClass caller, String literal, SymbolReference call) {
        if (!call.name.equals("<init>") || ClassPath.isJdk(call.owner) || ClassPath.isJdk(literal)) {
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
                .anyMatch(method -> loaderIn(keeper, method, MOST_HELPERS - 1) != Loader.NONE);
    }

    static boolean takesClass(SymbolReference call) {
        return call.descriptor.lastIndexOf("Ljava/lang/Class;", call.descriptor.indexOf(')')) > 0;
    }

    private Loader loaderBehind(ResolvedClass caller, SymbolReference call, int depth) {
        if (ClassPath.isJdk(call.owner) || depth == 0) {
            return call.owner.equals(SERVICE_LOADER) ? Loader.STRICT : Loader.NONE;
        }
        ResolvedMember target = caller.sees(call.owner).resolve(call.signature);
        if (target == null || target.declarer.source == null || target.declarer.source.isDistribution) {
            return Loader.NONE;
        }
        ResolvedClass helper = target.declarer;
        ClassMember method = target.member;
        Loader loader = helpers.get(Map.entry(method, depth));
        if (loader == null) {
            loader = readsServiceFiles(helper, method) ? Loader.STRICT : loaderIn(helper, method, depth);
            helpers.put(Map.entry(method, depth), loader);
        }
        return loader;
    }

    /** Some libraries, such as Jersey, have a loader of their own. */
    private static boolean readsServiceFiles(ResolvedClass helper, ClassMember method) {
        return method.isStatic() && requireNonNull(helper.file()).hasString(ArchiveIndex.SERVICES);
    }

    /** The compiler marks a variable in a concatenation with the character 1. */
    private static boolean namesServiceFolder(SymbolReference text) {
        return text.kind == SymbolReference.Kind.STRING
                && (text.owner.equals(ArchiveIndex.SERVICES) || text.owner.equals(ArchiveIndex.SERVICES + "\1"));
    }

    private Loader loaderIn(ResolvedClass helper, ClassMember method, int depth) {
        List<SymbolReference> code;
        try {
            code = requireNonNull(helper.file()).references(method);
        } catch (MalformedClassException reportedWhenWalked) {
            return Loader.NONE;
        }
        for (SymbolReference next : code) {
            Loader loader = takesClass(next) ? loaderBehind(helper, next, depth - 1) : Loader.NONE;
            if (loader != Loader.NONE || namesServiceFolder(next)) {
                return loader == Loader.LENIENT || survivesFailedLookUp(code) ? Loader.LENIENT : Loader.STRICT;
            }
        }
        return Loader.NONE;
    }

    private static boolean survivesFailedLookUp(List<SymbolReference> code) {
        return code.stream().anyMatch(call -> call.survivesLookUp && ComputedNames.isLookUp(call));
    }
}
