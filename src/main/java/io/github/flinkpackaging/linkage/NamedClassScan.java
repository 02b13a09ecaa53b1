package io.github.flinkpackaging.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.bytecode.ClassFile;
import io.github.flinkpackaging.classpath.ClassPath;
import io.github.flinkpackaging.classpath.Resolved;
import io.github.flinkpackaging.flink.Client;
import io.github.flinkpackaging.flink.Service;
import io.github.flinkpackaging.flink.TableOptions;
import io.github.flinkpackaging.inventory.Inventory;
import io.github.flinkpackaging.inventory.Origins;
import io.github.flinkpackaging.inventory.Tier;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.Certainty;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.Place;
import io.github.flinkpackaging.model.Step;
import io.github.flinkpackaging.request.Scope;
import io.github.flinkpackaging.snapshot.Cluster;
import io.github.flinkpackaging.snapshot.Component;
import io.github.flinkpackaging.snapshot.Demands;
import io.github.flinkpackaging.snapshot.Factory;
import io.github.flinkpackaging.snapshot.LinkFault;
import io.github.flinkpackaging.snapshot.LinkFault.End;
import io.github.flinkpackaging.snapshot.LinkFault.Evidence;
import io.github.flinkpackaging.snapshot.TableFacts;
import io.github.flinkpackaging.snapshot.Use;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks the classes that are loaded by name: registered factories, JDBC drivers and a client's plug-ins. */
final class NamedClassScan {
    final List<LinkFault> faults = new ArrayList<>();

    private final Inventory inventory;
    private final Origins origins;
    private final Cluster cluster;
    private final ClassPath path;

    NamedClassScan(Inventory inventory, Origins origins, Cluster cluster) {
        this.inventory = inventory;
        this.origins = origins;
        this.cluster = cluster;
        this.path = inventory.classPath;
    }

    /** Discovery skips such a factory, except for the formats of a filesystem table, where it throws. */
    void addSkipped(TableFacts tables, Walk walk) {
        boolean hasFiles = false;
        for (Use use : tables.uses) {
            hasFiles |= use.identifier.equals(TableOptions.FILESYSTEM);
        }
        for (Factory factory : tables.usesTableApi ? tables.in(Factory.State.SKIPPED) : List.<Factory>of()) {
            Resolved type = path.resolve(Names.internal(factory.className));
            String missing = requireNonNull(type.missingType()).name;
            List<Use> uses = tables.usesOf(factory);
            boolean fatal = !uses.isEmpty() || (hasFiles && factory.service.equals(Service.FACTORY));
            // Connectors register optional factories in this way on purpose.
            if (fatal || walk.tierOf(type).isOwn() || inventory.job == null) {
                Place place = uses.isEmpty() ? null : uses.get(0).place;
                Component holder = origins.holder(missing);
                Client client = Client.needed(type.name, missing);
                boolean mayHave = !cluster.isKnown
                        && (Client.isHadoop(missing)
                                || !cluster.unseenProvides.isEmpty()
                                || (holder != null && holder.hasScope(Scope.PROVIDED)));
                Evidence evidence = new Evidence(
                        holder,
                        client == null ? null : client.artifact,
                        client == null ? null : client.sqlArtifact,
                        null,
                        false,
                        mayHave);
                faults.add(fault(
                        BreakKind.SKIPPED_PROVIDER,
                        fatal ? Certainty.SURE : Certainty.OPTIONAL,
                        place,
                        new End(type.name, factory.origin, 0),
                        new End(missing, null, 0),
                        evidence));
            }
        }
    }

    void addDrivers(List<Demands.Driver> drivers) {
        Set<String> seen = new HashSet<>();
        for (Demands.Driver driver : drivers) {
            String name = Names.internal(driver.classes.get(0));
            if (!seen.add(name)
                    || driver.classes.stream()
                            .anyMatch(
                                    each -> !path.resolve(Names.internal(each)).isMissing())) {
                continue;
            }
            Component holder = origins.holder(name);
            if (holder != null || cluster.unseenProvides.isEmpty()) {
                boolean mayHave = !cluster.isKnown && holder != null && holder.hasScope(Scope.PROVIDED);
                End caller = new End("", inventory.module.component, 0);
                faults.add(fault(
                        BreakKind.MISSING_DRIVER,
                        Certainty.SURE,
                        driver.place,
                        caller,
                        new End(name, null, 0),
                        new Evidence(holder, driver.artifact, null, null, false, mayHave)));
            }
        }
    }

    /** A class that is named to a connector must be written against the client's classes as that connector has them. */
    void addOptions(List<Demands.NamedClass> named, Walk walk) {
        Set<String> seen = new HashSet<>();
        for (Demands.NamedClass option : named) {
            Resolved type = path.resolve(Names.internal(option.className));
            for (Client client : seen.add(option.className) ? Client.all() : List.<Client>of()) {
                Resolved misfit = clientTypeOf(type, client);
                Resolved connector = misfit == null ? null : builtTheOtherWay(client, misfit, walk);
                if (misfit != null && connector != null) {
                    faults.add(fault(
                            BreakKind.MISFIT_OPTION,
                            Certainty.SURE,
                            option.place,
                            new End(type.name, origins.of(type), 0),
                            new End(misfit.name, origins.of(connector), 0),
                            Evidence.of(null, true)));
                    break;
                }
            }
        }
    }

    /** The client's type that a class extends or, if it is missing, that it is meant to be. */
    private static @Nullable Resolved clientTypeOf(Resolved type, Client client) {
        for (Resolved each : type.hierarchy()) {
            for (String name : client.packages) {
                if ((each != type || type.isMissing())
                        && (each.name.startsWith(name) || each.name.contains("/shaded/" + name))) {
                    return each;
                }
            }
        }
        return null;
    }

    private static @Nullable Resolved builtTheOtherWay(Client client, Resolved clientType, Walk walk) {
        for (Resolved type : walk.walkedClasses()) {
            ClassFile file = type.file();
            if (file != null
                    && Names.startsWithAny(type.name, client.connectorPackages)
                    && file.mentions(client.packages.get(0))) {
                return file.mentions("/shaded/" + client.packages.get(0)) == Tier.isRelocated(clientType.name)
                        ? null
                        : type;
            }
        }
        return null;
    }

    private static LinkFault fault(
            BreakKind kind, Certainty certainty, @Nullable Place place, End caller, End target, Evidence evidence) {

        return new LinkFault(
                kind,
                certainty,
                place == null ? List.of() : List.of(new Step("", place)),
                caller,
                target,
                "",
                evidence);
    }
}
