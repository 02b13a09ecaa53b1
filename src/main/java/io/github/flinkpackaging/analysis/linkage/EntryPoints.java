package io.github.flinkpackaging.analysis.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.classpath.ClassPath;
import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.FactoryClass;
import io.github.flinkpackaging.analysis.facts.FactoryUse;
import io.github.flinkpackaging.analysis.facts.SqlRequirements;
import io.github.flinkpackaging.analysis.facts.TableFacts;
import io.github.flinkpackaging.analysis.inventory.OwnCode;
import io.github.flinkpackaging.flink.FactoryKind;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.flink.FlinkService;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.PathProbability;
import io.github.flinkpackaging.read.bytecode.ClassFile;
import io.github.flinkpackaging.read.bytecode.MalformedClassException;
import io.github.flinkpackaging.read.bytecode.Signature;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Starts the walk where Flink starts the job's code. */
final class EntryPoints {

    private final ReachabilityAnalysis reachability;
    private final ClassPath path;

    EntryPoints(ReachabilityAnalysis reachability, ClassPath path) {
        this.reachability = reachability;
        this.path = path;
    }

    /** The entry class surely runs. The module's other main classes may be submitted by name. */
    void walkMains(@Nullable ResolvedClass entry, List<ResolvedClass> others) {
        if (entry != null) {
            reachability.fromMethod(entry, OwnCode.MAIN, PathProbability.SURE);
        }
        for (ResolvedClass main : others) {
            boolean isOnly = entry == null && others.size() == 1;
            reachability.fromMethod(main, OwnCode.MAIN, isOnly ? PathProbability.SURE : probabilityOfSubmitting(main));
        }
    }

    /** A main class that builds no pipeline, or starts a Flink of its own, is a tool for the developer's machine. */
    private PathProbability probabilityOfSubmitting(ResolvedClass main) {
        ClassFile file = requireNonNull(main.file());
        if (file.mentions("createLocalEnvironment", "MiniCluster") && !file.mentions("getExecutionEnvironment")) {
            return PathProbability.OPTIONAL;
        }
        if (buildsPipeline(main)) {
            return PathProbability.USUAL;
        }
        return file.mentions(FlinkModule.PACKAGE) ? PathProbability.OPTIONAL : PathProbability.NEVER;
    }

    private boolean buildsPipeline(ResolvedClass start) {
        Set<String> seen = new HashSet<>();
        Deque<ResolvedClass> pending = new ArrayDeque<>(List.of(start));
        while (!pending.isEmpty()) {
            ResolvedClass type = pending.pop();
            try {
                for (String name : requireNonNull(type.file()).namedClasses()) {
                    if (name.startsWith(FlinkModule.PACKAGE)
                            && (name.endsWith("ExecutionEnvironment") || name.endsWith("TableEnvironment"))) {
                        return true;
                    }
                    if (seen.add(name)
                            && reachability.codeOwners.isOwn(name)
                            && type.sees(name).file() != null) {
                        pending.push(type.sees(name));
                    }
                }
            } catch (MalformedClassException malformed) {
                path.noteUnparsed(type.name, malformed);
            }
        }
        return false;
    }

    /** Flink, or a connector's client, creates each of them. One that is missing is left to {@link NamedClassScan}. */
    void walkNamed(List<SqlRequirements.NamedClass> classes) {
        for (SqlRequirements.NamedClass named : classes) {
            ResolvedClass type = path.resolve(Names.internal(named.className));
            CallSite site =
                    CallSite.namedAt(named.location, named.isSure ? PathProbability.SURE : PathProbability.OPTIONAL);
            if (type.outline != null && reachability.checks.load(type, type, site)) {
                reachability.instantiate(type, site);
                reachability.reflection.handOn(type, type, site);
            }
        }
        reachability.drain();
    }

    /**
     * Flink creates every factory, and runs those that the job uses, as the kinds that it uses.
     *
     * @param offered which unused factories are there for jobs that are not known
     */
    void walkFactories(TableFacts tables, Predicate<FactoryClass> offered) {
        for (FactoryClass factory : tables.in(FactoryClass.State.DISCOVERED)) {
            if (factory.origin.kind == Component.Kind.ASSUMED) {
                continue;
            }
            ResolvedClass type = path.resolve(Names.internal(factory.className));
            List<FactoryUse> uses = tables.usesOf(factory);
            if (factory.service.equals(FlinkService.FACTORY) || !uses.isEmpty()) {
                reachability.fromMethod(type, Signature.PLAIN_CONSTRUCTOR, PathProbability.SURE);
            }
            if (!uses.isEmpty()) {
                reachability.fromObject(type, unusedMethods(factory, uses), PathProbability.SURE);
            } else if (offered.test(factory)) {
                reachability.fromObject(type, Set.of(), PathProbability.USUAL);
            }
        }
    }

    private static Set<String> unusedMethods(FactoryClass factory, List<FactoryUse> uses) {
        Set<String> unused = new HashSet<>();
        for (FactoryKind kind : factory.kinds) {
            unused.add(kind.entryMethod);
        }
        for (FactoryUse use : uses) {
            for (FactoryKind kind : use.kinds) {
                unused.remove(kind.entryMethod);
            }
        }
        return unused;
    }
}
