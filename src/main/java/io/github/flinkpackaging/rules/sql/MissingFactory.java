package io.github.flinkpackaging.rules.sql;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.FactoryClass;
import io.github.flinkpackaging.analysis.facts.FactoryUse;
import io.github.flinkpackaging.analysis.facts.Necessity;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.analysis.facts.TableFacts;
import io.github.flinkpackaging.flink.ConnectorCatalog;
import io.github.flinkpackaging.flink.Connectors;
import io.github.flinkpackaging.flink.FactoryKind;
import io.github.flinkpackaging.flink.FactoryRole;
import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.flink.JdbcDialect;
import io.github.flinkpackaging.flink.TableOptions;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.read.deployment.DeployedFile;
import io.github.flinkpackaging.read.deployment.image.ImagePaths;
import io.github.flinkpackaging.rules.cause.Cause;
import io.github.flinkpackaging.rules.cause.SuppressionReason;
import io.github.flinkpackaging.rules.cause.Wording;
import io.github.flinkpackaging.rules.connector.ConnectorFixes;
import io.github.flinkpackaging.rules.finding.Finding;
import io.github.flinkpackaging.rules.finding.RuleId;
import io.github.flinkpackaging.rules.finding.Severity;
import io.github.flinkpackaging.rules.fix.Edit;
import io.github.flinkpackaging.rules.fix.Fix;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An identifier that no factory of the wanted kind has, with what comes closest. */
public final class MissingFactory extends Cause {
    /** The first look-up that fails. */
    private final FactoryUse use;
    /** A dependency that has the factory and is not deployed. */
    private final @Nullable Component undeployed;
    /** The kinds that the identifier does have, where the job asks for the wrong one. */
    private final Set<FactoryKind> otherKinds = EnumSet.noneOf(FactoryKind.class);
    /** The identifier that it seems to be a typo for. */
    private final @Nullable String meant;
    /** The well-known connectors that would supply it, the preferred first. */
    private final List<String> families;
    /** A jar of one of them that the deployment puts where Flink does not look. */
    private final @Nullable DeployedFile misplaced;

    /** Factories and clusterProvides entries whose identifiers are unknown, and that may serve it after all. */
    private final List<String> unknowns = new ArrayList<>();

    private final TableFacts tables;
    private final List<FactoryUse> namesakes = new ArrayList<>();
    private final boolean mayBeDeployed;

    private MissingFactory(FactoryUse use, Snapshot snapshot) {
        super(use.identifier);
        this.use = use;
        this.tables = snapshot.tables;
        this.mayBeDeployed = snapshot.cluster.deployed.addsUnknownJars;
        this.undeployed = undeployed();
        for (FactoryClass factory : tables.in(FactoryClass.State.DISCOVERED)) {
            if (use.identifier.equals(factory.identifier)) {
                otherKinds.addAll(factory.kinds);
            } else if (factory.identifier == null && factory.mayBeOneOf(use.kinds)) {
                unknowns.add(factory.className);
            }
        }
        for (String pattern : snapshot.cluster.unseenProvides) {
            if (mayHoldUnknownFactory(pattern, snapshot) && !isNamedForAnother(pattern)) {
                unknowns.add(pattern + " (on the cluster)");
            }
        }
        boolean isWellKnown = !families(use.identifier).isEmpty();
        if (isWellKnown && Collections.disjoint(otherKinds, use.role.kinds())) {
            // A namesake in another role, such as a catalog beside a connector.
            otherKinds.clear();
        }
        this.meant = isWellKnown || use.role == FactoryRole.DIALECT ? null : nearest();
        boolean meantIsThere = meant != null && tables.alternativesTo(use).contains(meant);
        this.families = meantIsThere ? List.of() : families(meant == null ? use.identifier : meant);
        this.misplaced = meant == null ? misplacedAmong(snapshot.cluster.deployed.jars) : null;
    }

    public static List<Cause> among(Collection<FactoryUse> uses, Snapshot snapshot) {
        Map<String, MissingFactory> byIdentifier = new LinkedHashMap<>();
        for (FactoryUse use : uses) {
            byIdentifier
                    .computeIfAbsent(use.identifier, identifier -> new MissingFactory(use, snapshot))
                    .namesakes
                    .add(use);
        }
        return new ArrayList<>(byIdentifier.values());
    }

    /** Whether the job asks for the wrong thing, so that no further jar would help. */
    private boolean isMistake() {
        return meant != null || !otherKinds.isEmpty();
    }

    static boolean isServedByCatalog(FactoryUse use, TableFacts tables) {
        boolean isOwnCatalogs = tables.catalogHasOwnFactory
                && ConnectorCatalog.entries(use.identifier, use.role).isEmpty();
        return use.role == FactoryRole.CONNECTOR && (use.identifier.equals(TableOptions.HIVE) || isOwnCatalogs);
    }

    @Override
    protected Collection<FactoryUse> candidates(Collection<FactoryUse> openUses) {
        return namesakes;
    }

    @Override
    protected boolean explains(FactoryUse other, List<FactoryClass> factories) {
        return other.identifier.equals(use.identifier);
    }

    @Override
    public @Nullable SuppressionReason harmless() {
        if (use.necessity == Necessity.OPTIONAL) {
            return SuppressionReason.SURVIVED;
        }
        return mayBeDeployed && !isMistake() ? SuppressionReason.MAY_BE_DEPLOYED : null;
    }

    private @Nullable Component undeployed() {
        for (FactoryClass factory : tables.in(FactoryClass.State.ABSENT)) {
            if (factory.serves(use) && factory.origin.dependency != null) {
                return factory.origin;
            }
        }
        return null;
    }

    private @Nullable DeployedFile misplacedAmong(List<DeployedFile> jars) {
        for (DeployedFile jar : jars) {
            boolean isLoaded =
                    jar.location == DeployedFile.Location.LIB || jar.location == DeployedFile.Location.WITH_JOB;
            if (!isLoaded && families.stream().anyMatch(family -> Connectors.isJarOf(jar.name, family))) {
                return jar;
            }
        }
        return null;
    }

    private @Nullable String nearest() {
        String near = Names.nearest(use.identifier, tables.alternativesTo(use));
        List<String> wellKnown = ConnectorCatalog.entries().stream()
                .filter(entry -> entry.role == use.role)
                .map(entry -> entry.identifier)
                .collect(Collectors.toList());
        return near != null ? near : Names.nearest(use.identifier, wellKnown);
    }

    private List<String> families(String identifier) {
        JdbcDialect dialect = use.role == FactoryRole.DIALECT ? JdbcDialect.of(identifier) : null;
        if (dialect != null) {
            return List.of(dialect.family);
        }
        return ConnectorCatalog.entries(identifier, use.role).stream()
                .map(entry -> entry.family)
                .collect(Collectors.toList());
    }

    /** Such as flink-connector-redis, where the job asks for a well-known connector that is not Redis. */
    private boolean isNamedForAnother(String pattern) {
        return use.role == FactoryRole.CONNECTOR
                && !families(use.identifier).isEmpty()
                && pattern.matches("(?:.*:)?[\\w-]*-connector-\\w[^*]*")
                && Arrays.stream(use.identifier.split("-")).noneMatch(pattern::contains);
    }

    /** Only its name can tell. A JDBC driver has none. */
    private static boolean mayHoldUnknownFactory(String pattern, Snapshot snapshot) {
        String name = pattern.startsWith("*:") ? pattern.substring("*:".length()) : pattern;
        boolean isNamedLikeOne = name.contains("*") || name.contains("flink") || name.contains("connector");
        return isNamedLikeOne
                && !JdbcDialect.isDriver(pattern)
                && snapshot.components.stream()
                        .noneMatch(each -> each.key().equals(name) && hasKnownFactories(each, snapshot.cluster.flink));
    }

    /** A well-known connector offers its identifiers, and Flink's other modules, which have its version, have none. */
    private static boolean hasKnownFactories(Component jar, @Nullable FlinkVersion flink) {
        FlinkVersion version = FlinkVersion.parse(jar.coordinates.version);
        boolean isFlinks = !jar.isConnector && version != null && flink != null && version.sameMinor(flink);
        return jar.kind == Component.Kind.ASSUMED && (isFlinks || !jar.coordinates.group.isEmpty());
    }

    @Override
    public Finding.Builder describe(Snapshot snapshot) {
        if (allUses().stream().allMatch(each -> isServedByCatalog(each, tables))) {
            return finding(RuleId.FACTORY_NOT_FOUND, Severity.INFO)
                    .at(use.location)
                    .routine(true)
                    .line("Not checked: a catalog with a factory of its own serves this connector, without discovery.");
        }
        String named = use.role.label() + " '" + use.identifier + "' at " + Wording.locations(allUses());
        String factory =
                use.kinds.size() > 2 ? "factory" : String.join(" or ", FactoryKind.labels(use.kinds)) + " factory";
        Finding.Builder finding = finding(
                        RuleId.FACTORY_NOT_FOUND,
                        Severity.errorIf(unknowns.isEmpty() && use.necessity == Necessity.SURE))
                .at(use.location);
        if (snapshot.job == null) {
            finding.line("A job will use the " + named + ", and " + Wording.lib(snapshot) + " has no " + factory
                    + " for it.");
        } else {
            String verb = use.necessity == Necessity.SURE ? "uses" : "names";
            finding.line("The job " + verb + " the " + named + ", and neither " + snapshot.subject + " nor "
                    + Wording.lib(snapshot) + " has a " + factory + " for it.");
        }
        explain(finding, snapshot);
        finding.line(SqlWording.available(use, snapshot));
        if (unknowns.isEmpty()) {
            return SqlWording.outcome(finding, use.necessity, Wording.notFound(use));
        }
        return finding.line("It may yet be served by one of these, whose identifier is unknown without running it:")
                .items(unknowns)
                .line("Otherwise Flink will fail with: " + Wording.notFound(use));
    }

    private void explain(Finding.Builder finding, Snapshot snapshot) {
        if (misplaced != null) {
            finding.line(misplaced.name + SourceLocation.at(misplaced.content.location) + " is put into "
                            + ImagePaths.parent(misplaced.path) + "/, where Flink does not look for it.")
                    .byHand("put " + misplaced.name + " into lib/" + SourceLocation.at(misplaced.content.location));
        }
        if (undeployed != null) {
            finding.at(undeployed.declaredAt())
                    .line("It is in " + Wording.withDependencyPath(undeployed) + ", which has scope "
                            + requireNonNull(undeployed.dependency).scope.label() + " and is not deployed.")
                    .fix(
                            undeployed.isPackaged()
                                    ? Fix.byHand("have the packager bundle it")
                                    : ConnectorFixes.deploying(undeployed, snapshot))
                    .fix(ConnectorFixes.byCluster(undeployed.key(), snapshot));
        } else if (!otherKinds.isEmpty()) {
            finding.line("'" + subject + "' exists only as: " + String.join(", ", FactoryKind.labels(otherKinds)) + ".")
                    .byHand("use one of the available identifiers here");
        } else if (meant != null) {
            List<Edit> edits = new ArrayList<>(List.of(new Edit.ByHand("write '" + meant + "'")));
            if (!families.isEmpty()) {
                edits.addAll(ConnectorFixes.serving(meant, use.role, snapshot).edits);
            }
            finding.line(SqlWording.spelling(subject, "Identifiers")).fix(Fix.proposed(edits));
        } else if (use.role == FactoryRole.PLANNER) {
            finding.byHand("put flink-table-planner-loader back into lib/");
        } else {
            families.stream()
                    .map(ConnectorCatalog::repositoryOf)
                    .filter(Objects::nonNull)
                    .forEach(repository ->
                            finding.line("The library that it needs is in " + repository + ", not in Maven Central."));
            finding.fix(
                            families.isEmpty()
                                    ? Fix.byHand("add the dependency that provides it")
                                    : ConnectorFixes.serving(subject, use.role, snapshot))
                    .fix(ConnectorFixes.byCluster(artifact(), snapshot));
        }
    }

    /** The entry of clusterProvides that would serve it, where that is known. */
    private @Nullable String artifact() {
        if (families.isEmpty() || use.role == FactoryRole.DIALECT) {
            return null;
        }
        String family = families.get(0);
        return ConnectorCatalog.groupsOf(family).get(0) + ":" + family.replace("{minor}", "*");
    }
}
