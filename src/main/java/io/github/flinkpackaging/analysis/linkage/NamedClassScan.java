package io.github.flinkpackaging.analysis.linkage;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.classpath.ClassPath;
import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.analysis.facts.FactoryClass;
import io.github.flinkpackaging.analysis.facts.FactoryUse;
import io.github.flinkpackaging.analysis.facts.LinkageContext;
import io.github.flinkpackaging.analysis.facts.LinkageProblem;
import io.github.flinkpackaging.analysis.facts.SqlRequirements;
import io.github.flinkpackaging.analysis.facts.TableFacts;
import io.github.flinkpackaging.analysis.inventory.Inventory;
import io.github.flinkpackaging.analysis.inventory.OpenedArtifact;
import io.github.flinkpackaging.analysis.inventory.ScanContext;
import io.github.flinkpackaging.flink.ConnectorClient;
import io.github.flinkpackaging.flink.FlinkService;
import io.github.flinkpackaging.flink.SqlJars;
import io.github.flinkpackaging.flink.TableOptions;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.CallStep;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.PathProbability;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.read.bytecode.ClassFile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks the classes that no code links to: registered factories, JDBC drivers, and those that SQL names. */
final class NamedClassScan {
    final List<LinkageProblem> breaks = new ArrayList<>();

    private final Inventory inventory;
    private final ProblemAttribution facts;
    private final ReachabilityAnalysis reachability;
    private final ClassPath path;

    NamedClassScan(Inventory inventory, ProblemAttribution facts, ReachabilityAnalysis reachability) {
        this.inventory = inventory;
        this.facts = facts;
        this.reachability = reachability;
        this.path = inventory.classPath;
    }

    /** Discovery skips such a factory, except for the formats of a filesystem table, where it throws. */
    void addSkipped(TableFacts tables) {
        boolean hasFiles = false;
        for (FactoryUse use : tables.uses) {
            hasFiles |= use.identifier.equals(TableOptions.FILESYSTEM);
        }
        for (FactoryClass factory : tables.in(FactoryClass.State.SKIPPED)) {
            ResolvedClass type = path.resolve(Names.internal(factory.className));
            BrokenLink found = new BrokenLink(BreakKind.SKIPPED_PROVIDER, type, requireNonNull(type.missingType()));
            List<FactoryUse> uses = tables.usesOf(factory);
            boolean isNeeded = !uses.isEmpty() || (hasFiles && factory.service.equals(FlinkService.FACTORY));
            LinkageContext.Builder context = facts.context(found, type);
            context.codeOwner = reachability.codeOwners.of(type);
            breaks.add(facts.fact(
                    found,
                    isNeeded ? PathProbability.SURE : PathProbability.OPTIONAL,
                    at(uses.isEmpty() ? null : uses.get(0).location),
                    context));
        }
    }

    void addDrivers(List<SqlRequirements.Driver> drivers) {
        Set<String> seen = new HashSet<>();
        for (SqlRequirements.Driver driver : drivers) {
            String name = Names.internal(driver.classes.get(0));
            if (seen.add(name)
                    && driver.classes.stream()
                            .allMatch(each -> path.resolve(Names.internal(each)).isMissing())) {
                addAbsent(BreakKind.MISSING_DRIVER, name, PathProbability.SURE, at(driver.location), driver.artifact);
            }
        }
    }

    /** DriverManager asks the drivers that are there, so what shows an absent one is the job's own URL. */
    void addDriversOfOwnCode(ScanContext scanContext) {
        for (Map.Entry<String, CallSite> text : reachability.constants.ownStrings.entrySet()) {
            if (text.getKey().startsWith("jdbc:")) {
                addProvidedDrivers(text.getKey(), text.getValue().then(PathProbability.USUAL), scanContext);
            }
        }
    }

    private void addProvidedDrivers(String url, CallSite site, ScanContext scanContext) {
        for (OpenedArtifact artifact : inventory.artifacts) {
            if (!artifact.component.hasScope(Scope.PROVIDED) || artifact.source == null) {
                continue;
            }
            for (String driver : scanContext.serviceFile(artifact.source.archive, "java.sql.Driver").providers) {
                String name = Names.internal(driver);
                if (isUrlFor(name, url) && path.resolve(name).isMissing()) {
                    addAbsent(BreakKind.MISSING_DRIVER, name, site.probability, site.chain(), null);
                }
            }
        }
    }

    private static boolean isUrlFor(String driver, String text) {
        String[] parts = text.split(":", 3);
        return parts.length == 3 && driver.contains("/" + parts[1]);
    }

    /** A class that is named to a connector must be there, and be written against the client as that connector has it. */
    void addNamed(List<SqlRequirements.NamedClass> named) {
        Set<String> seen = new HashSet<>();
        for (SqlRequirements.NamedClass option : named) {
            ResolvedClass type = path.resolve(Names.internal(option.className));
            PathProbability probability = option.isSure ? PathProbability.SURE : PathProbability.OPTIONAL;
            if (!seen.add(option.className) || (option.isSure && addMisfit(type, option.location))) {
                continue;
            }
            if (type.isMissing()) {
                addAbsent(BreakKind.MISSING_BY_NAME, type.name, probability, at(option.location), null);
            }
        }
    }

    private boolean addMisfit(ResolvedClass type, SourceLocation location) {
        for (ConnectorClient client : ConnectorClient.all()) {
            ResolvedClass misfit = clientTypeOf(type, client);
            ResolvedClass connector = misfit == null ? null : builtTheOtherWay(client, misfit);
            if (misfit != null && connector != null) {
                LinkageContext.Builder context = new LinkageContext.Builder();
                context.relocationMismatch = true;
                breaks.add(new LinkageProblem(
                        BreakKind.MISFIT_OPTION,
                        PathProbability.SURE,
                        at(location),
                        new LinkageProblem.End(type.name, inventory.origins.of(type), 0, false),
                        new LinkageProblem.End(misfit.name, inventory.origins.of(connector), 0, connector.onCluster),
                        "",
                        context.build()));
                return true;
            }
        }
        return false;
    }

    private void addAbsent(
            BreakKind kind,
            String className,
            PathProbability probability,
            List<CallStep> chain,
            @Nullable String library) {
        LinkageContext.Builder context = new LinkageContext.Builder();
        context.holder = inventory.origins.holder(className);
        context.library = library;
        breaks.add(new LinkageProblem(
                kind,
                probability,
                chain,
                new LinkageProblem.End("", inventory.module.component, 0, false),
                new LinkageProblem.End(className, null, 0, false),
                "",
                context.build()));
    }

    /** The client's type that a class extends or, if it is missing, that it is meant to be. */
    private static @Nullable ResolvedClass clientTypeOf(ResolvedClass type, ConnectorClient client) {
        for (ResolvedClass each : type.hierarchy()) {
            for (String name : client.packages) {
                if ((each != type || type.isMissing())
                        && (each.name.startsWith(name) || each.name.contains(SqlJars.tailOf(name)))) {
                    return each;
                }
            }
        }
        return null;
    }

    private @Nullable ResolvedClass builtTheOtherWay(ConnectorClient client, ResolvedClass clientType) {
        for (ResolvedClass type : reachability.walkedClasses()) {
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

    private static List<CallStep> at(@Nullable SourceLocation location) {
        return location == null ? List.of() : List.of(new CallStep("", location));
    }
}
