package io.github.flinkpackaging.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.bytecode.ClassFile;
import io.github.flinkpackaging.bytecode.MalformedClassException;
import io.github.flinkpackaging.classpath.ClassPath;
import io.github.flinkpackaging.classpath.Resolved;
import io.github.flinkpackaging.flink.FactoryKind;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.flink.Service;
import io.github.flinkpackaging.inventory.OwnCode;
import io.github.flinkpackaging.model.Cost;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.snapshot.Component;
import io.github.flinkpackaging.snapshot.Demands;
import io.github.flinkpackaging.snapshot.Factory;
import io.github.flinkpackaging.snapshot.TableFacts;
import io.github.flinkpackaging.snapshot.Use;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Starts the walk where Flink starts the job's code. */
final class Roots {
    private static final String CONSTRUCTOR = "<init>()V";

    private final Walk walk;
    private final ClassPath path;

    Roots(Walk walk, ClassPath path) {
        this.walk = walk;
        this.path = path;
    }

    /** The entry class surely runs. The module's other main classes may be submitted by name. */
    void walkMains(@Nullable Resolved entry, List<Resolved> others) {
        if (entry != null) {
            walk.fromMethod(entry, OwnCode.MAIN, Cost.SURE);
        }
        for (Resolved main : others) {
            boolean isOnly = entry == null && others.size() == 1;
            walk.fromMethod(main, OwnCode.MAIN, isOnly ? Cost.SURE : costOfSubmitting(main));
        }
    }

    /** A main class that builds no pipeline, or starts a Flink of its own, is a tool for the developer's machine. */
    private Cost costOfSubmitting(Resolved main) {
        ClassFile file = requireNonNull(main.file());
        if (file.mentions("createLocalEnvironment", "MiniCluster") && !file.mentions("getExecutionEnvironment")) {
            return Cost.OPTIONAL;
        }
        if (buildsPipeline(main)) {
            return Cost.USUAL;
        }
        return file.mentions(FlinkModule.PACKAGE) ? Cost.OPTIONAL : Cost.NEVER;
    }

    private boolean buildsPipeline(Resolved start) {
        Set<String> seen = new HashSet<>();
        Deque<Resolved> pending = new ArrayDeque<>(List.of(start));
        while (!pending.isEmpty()) {
            Resolved type = pending.pop();
            try {
                for (String name : requireNonNull(type.file()).namedClasses()) {
                    if (name.startsWith(FlinkModule.PACKAGE)
                            && (name.endsWith("ExecutionEnvironment") || name.endsWith("TableEnvironment"))) {
                        return true;
                    }
                    if (seen.add(name)
                            && walk.tiers.isOwn(name)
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
    void walkNamed(List<Demands.NamedClass> classes) {
        for (Demands.NamedClass named : classes) {
            Resolved type = path.resolve(Names.internal(named.className));
            Site site = Site.namedAt(named.place, named.isSure ? Cost.SURE : Cost.OPTIONAL);
            if (type.outline != null && walk.checks.load(type, type, site)) {
                walk.instantiate(type, site);
                walk.reflection.handOn(type, type, site);
            }
        }
        walk.drain();
    }

    /**
     * Flink creates every factory, and runs those that the job uses, as the kinds that it uses.
     *
     * @param offered which unused factories are there for jobs that are not known
     */
    void walkFactories(TableFacts tables, Predicate<Factory> offered) {
        for (Factory factory : tables.in(Factory.State.DISCOVERED)) {
            if (factory.origin.kind == Component.Kind.ASSUMED) {
                continue;
            }
            Resolved type = path.resolve(Names.internal(factory.className));
            List<Use> uses = tables.usesOf(factory);
            if (factory.service.equals(Service.FACTORY) || !uses.isEmpty()) {
                walk.fromMethod(type, CONSTRUCTOR, Cost.SURE);
            }
            if (!uses.isEmpty()) {
                walk.fromObject(type, unusedMethods(factory, uses), Cost.SURE);
            } else if (offered.test(factory)) {
                walk.fromObject(type, Set.of(), Cost.USUAL);
            }
        }
    }

    private static Set<String> unusedMethods(Factory factory, List<Use> uses) {
        Set<String> unused = new HashSet<>();
        for (FactoryKind kind : factory.kinds) {
            unused.add(kind.entryMethod);
        }
        for (Use use : uses) {
            for (FactoryKind kind : use.kinds) {
                unused.remove(kind.entryMethod);
            }
        }
        return unused;
    }
}
