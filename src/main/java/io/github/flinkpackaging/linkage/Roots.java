package io.github.flinkpackaging.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.classpath.ClassPath;
import io.github.flinkpackaging.classpath.Resolved;
import io.github.flinkpackaging.flink.FactoryKind;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.flink.Service;
import io.github.flinkpackaging.inventory.OwnCode;
import io.github.flinkpackaging.model.Certainty;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.snapshot.Component;
import io.github.flinkpackaging.snapshot.Demands;
import io.github.flinkpackaging.snapshot.Factory;
import io.github.flinkpackaging.snapshot.TableFacts;
import io.github.flinkpackaging.snapshot.Use;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Starts the walk where Flink starts the job's code. */
public final class Roots {
    private Roots() {}

    public static void walkFunctions(Walk walk, List<Demands.NamedClass> functions, ClassPath path) {
        for (Demands.NamedClass function : functions) {
            walk.fromFunction(path.resolve(Names.internal(function.className)));
        }
    }

    /**
     * The manifest's class surely runs. The module's other main classes may be submitted by name.
     *
     * @return whether there is any
     */
    public static boolean walkMains(Walk walk, OwnCode own, String entryPoint, boolean wholeModule, ClassPath path) {
        Resolved named = entryPoint.isEmpty() ? null : path.resolve(Names.internal(entryPoint));
        boolean runs = named != null && named.outline != null;
        if (runs && named != null) {
            walk.fromMethod(named, OwnCode.MAIN, Certainty.SURE);
        }
        for (Resolved main : wholeModule ? own.mains : List.<Resolved>of()) {
            // One that has nothing to do with Flink is a tool for the developer's machine.
            boolean isJob =
                    requireNonNull(main.file()).mentions(FlinkModule.PACKAGE) || (!runs && own.mains.size() == 1);
            walk.fromMethod(
                    main, OwnCode.MAIN, !isJob ? Certainty.HANDLED : runs ? Certainty.OPTIONAL : Certainty.SURE);
        }
        return runs || !own.mains.isEmpty();
    }

    /**
     * Flink creates every factory, and runs those that the job uses, as the kinds that it uses.
     *
     * @param offered which unused factories are there for jobs that are not known
     */
    public static void walkFactories(Walk walk, TableFacts tables, ClassPath path, Predicate<Factory> offered) {
        for (Factory factory : tables.usesTableApi ? tables.in(Factory.State.DISCOVERED) : List.<Factory>of()) {
            if (factory.origin.kind == Component.Kind.ASSUMED) {
                continue;
            }
            Resolved type = path.resolve(Names.internal(factory.className));
            List<Use> uses = tables.usesOf(factory);
            if (factory.service.equals(Service.FACTORY) || !uses.isEmpty()) {
                walk.fromMethod(type, "<init>()V", Certainty.SURE);
            }
            Set<String> unused = new HashSet<>();
            for (FactoryKind kind : uses.isEmpty() ? Set.<FactoryKind>of() : factory.kinds) {
                unused.add(kind.entryMethod);
            }
            for (Use use : uses) {
                for (FactoryKind kind : use.kinds) {
                    unused.remove(kind.entryMethod);
                }
            }
            if (!uses.isEmpty() || offered.test(factory)) {
                walk.fromFactory(type, unused, uses.isEmpty() ? Certainty.LIKELY : Certainty.SURE);
            }
        }
    }
}
