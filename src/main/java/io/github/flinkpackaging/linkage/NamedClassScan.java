package io.github.flinkpackaging.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.bytecode.ClassFile;
import io.github.flinkpackaging.classpath.ClassPath;
import io.github.flinkpackaging.classpath.Resolved;
import io.github.flinkpackaging.flink.Client;
import io.github.flinkpackaging.flink.Service;
import io.github.flinkpackaging.flink.SqlJars;
import io.github.flinkpackaging.flink.TableOptions;
import io.github.flinkpackaging.inventory.Inventory;
import io.github.flinkpackaging.inventory.Origins;
import io.github.flinkpackaging.inventory.Part;
import io.github.flinkpackaging.inventory.Workspace;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.Cost;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.Place;
import io.github.flinkpackaging.model.Step;
import io.github.flinkpackaging.request.Scope;
import io.github.flinkpackaging.snapshot.Demands;
import io.github.flinkpackaging.snapshot.Evidence;
import io.github.flinkpackaging.snapshot.Factory;
import io.github.flinkpackaging.snapshot.LinkBreak;
import io.github.flinkpackaging.snapshot.TableFacts;
import io.github.flinkpackaging.snapshot.Use;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks the classes that no code links to: registered factories, JDBC drivers, and those that SQL names. */
final class NamedClassScan {
    final List<LinkBreak> breaks = new ArrayList<>();

    private final Inventory inventory;
    private final Origins origins;
    private final BreakFacts facts;
    private final Walk walk;
    private final ClassPath path;

    NamedClassScan(Inventory inventory, Origins origins, BreakFacts facts, Walk walk) {
        this.inventory = inventory;
        this.origins = origins;
        this.facts = facts;
        this.walk = walk;
        this.path = inventory.classPath;
    }

    /** Discovery skips such a factory, except for the formats of a filesystem table, where it throws. */
    void addSkipped(TableFacts tables) {
        boolean hasFiles = false;
        for (Use use : tables.uses) {
            hasFiles |= use.identifier.equals(TableOptions.FILESYSTEM);
        }
        for (Factory factory : tables.in(Factory.State.SKIPPED)) {
            Resolved type = path.resolve(Names.internal(factory.className));
            Break found = new Break(BreakKind.SKIPPED_PROVIDER, type, requireNonNull(type.missingType()));
            List<Use> uses = tables.usesOf(factory);
            boolean isNeeded = !uses.isEmpty() || (hasFiles && factory.service.equals(Service.FACTORY));
            Evidence.Builder evidence = facts.evidence(found, type);
            evidence.tier = walk.tiers.of(type);
            breaks.add(facts.fact(
                    found,
                    isNeeded ? Cost.SURE : Cost.OPTIONAL,
                    at(uses.isEmpty() ? null : uses.get(0).place),
                    evidence));
        }
    }

    void addDrivers(List<Demands.Driver> drivers) {
        Set<String> seen = new HashSet<>();
        for (Demands.Driver driver : drivers) {
            String name = Names.internal(driver.classes.get(0));
            if (seen.add(name)
                    && driver.classes.stream()
                            .allMatch(each -> path.resolve(Names.internal(each)).isMissing())) {
                addAbsent(BreakKind.MISSING_DRIVER, name, Cost.SURE, at(driver.place), driver.artifact);
            }
        }
    }

    /** DriverManager asks the drivers that are there, so what shows an absent one is the job's own URL. */
    void addDriversOfOwnCode(Workspace workspace) {
        for (Map.Entry<String, Site> text : walk.sightings.ownStrings.entrySet()) {
            if (text.getKey().startsWith("jdbc:")) {
                addProvidedDrivers(text.getKey(), text.getValue().then(Cost.USUAL), workspace);
            }
        }
    }

    private void addProvidedDrivers(String url, Site site, Workspace workspace) {
        for (Part part : inventory.parts) {
            if (!part.component.hasScope(Scope.PROVIDED) || part.source == null) {
                continue;
            }
            for (String driver :
                    workspace.serviceFile(part.source.archive, Names.dotted(Reflection.DRIVER)).providers) {
                String name = Names.internal(driver);
                if (isUrlFor(name, url) && path.resolve(name).isMissing()) {
                    addAbsent(BreakKind.MISSING_DRIVER, name, site.cost, site.chain(), null);
                }
            }
        }
    }

    private static boolean isUrlFor(String driver, String text) {
        String[] parts = text.split(":", 3);
        return parts.length == 3 && driver.contains("/" + parts[1]);
    }

    /** A class that is named to a connector must be there, and be written against the client as that connector has it. */
    void addNamed(List<Demands.NamedClass> named) {
        Set<String> seen = new HashSet<>();
        for (Demands.NamedClass option : named) {
            Resolved type = path.resolve(Names.internal(option.className));
            Cost cost = option.isSure ? Cost.SURE : Cost.OPTIONAL;
            if (!seen.add(option.className) || (option.isSure && addMisfit(type, option.place))) {
                continue;
            }
            if (type.isMissing()) {
                addAbsent(BreakKind.MISSING_BY_NAME, type.name, cost, at(option.place), null);
            }
        }
    }

    private boolean addMisfit(Resolved type, Place place) {
        for (Client client : Client.all()) {
            Resolved misfit = clientTypeOf(type, client);
            Resolved connector = misfit == null ? null : builtTheOtherWay(client, misfit);
            if (misfit != null && connector != null) {
                Evidence.Builder evidence = new Evidence.Builder();
                evidence.relocationMismatch = true;
                breaks.add(new LinkBreak(
                        BreakKind.MISFIT_OPTION,
                        Cost.SURE,
                        at(place),
                        new LinkBreak.End(type.name, origins.of(type), 0, false),
                        new LinkBreak.End(misfit.name, origins.of(connector), 0, connector.onCluster),
                        "",
                        evidence.build()));
                return true;
            }
        }
        return false;
    }

    private void addAbsent(BreakKind kind, String className, Cost cost, List<Step> chain, @Nullable String library) {
        Evidence.Builder evidence = new Evidence.Builder();
        evidence.holder = origins.holder(className);
        evidence.library = library;
        breaks.add(new LinkBreak(
                kind,
                cost,
                chain,
                new LinkBreak.End("", inventory.module.component, 0, false),
                new LinkBreak.End(className, null, 0, false),
                "",
                evidence.build()));
    }

    /** The client's type that a class extends or, if it is missing, that it is meant to be. */
    private static @Nullable Resolved clientTypeOf(Resolved type, Client client) {
        for (Resolved each : type.hierarchy()) {
            for (String name : client.packages) {
                if ((each != type || type.isMissing())
                        && (each.name.startsWith(name) || each.name.contains(SqlJars.tailOf(name)))) {
                    return each;
                }
            }
        }
        return null;
    }

    private @Nullable Resolved builtTheOtherWay(Client client, Resolved clientType) {
        for (Resolved type : walk.walkedClasses()) {
            ClassFile file = type.file();
            if (file != null
                    && Names.startsWithAny(type.name, client.connectorPackages)
                    && file.mentions(client.packages.get(0))) {
                return file.mentions(SqlJars.tailOf(client.packages.get(0))) == Names.isRelocated(clientType.name)
                        ? null
                        : type;
            }
        }
        return null;
    }

    private static List<Step> at(@Nullable Place place) {
        return place == null ? List.of() : List.of(new Step("", place));
    }
}
