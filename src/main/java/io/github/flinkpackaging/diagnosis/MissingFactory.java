package io.github.flinkpackaging.diagnosis;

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
import io.github.flinkpackaging.read.deployment.DeployedFile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An identifier that no factory of the wanted kind has, with what comes closest. */
public final class MissingFactory extends Cause {
    /** The first look-up that fails. */
    public final FactoryUse use;
    /** A dependency that has the factory and is not deployed. */
    public final @Nullable Component undeployed;
    /** The kinds that the identifier does have, where the job asks for the wrong one. */
    public final Set<FactoryKind> otherKinds = EnumSet.noneOf(FactoryKind.class);
    /** The identifier that it seems to be a slip for. */
    public final @Nullable String meant;
    /** The well-known connectors that would supply it, the preferred first. */
    public final List<String> families;
    /** A jar of one of them that the deployment puts where Flink does not look. */
    public final @Nullable DeployedFile misplaced;

    /** Factories and clusterProvides entries whose identifiers are unknown, and that may serve it after all. */
    public final List<String> unknowns = new ArrayList<>();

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
        boolean meantIsThere = meant != null && available(use, tables).contains(meant);
        this.families = meantIsThere ? List.of() : families(meant == null ? use.identifier : meant);
        this.misplaced = meant == null ? misplacedAmong(snapshot.cluster.deployed.deployment.jars()) : null;
    }

    static List<Cause> among(Collection<FactoryUse> uses, Snapshot snapshot) {
        Map<String, MissingFactory> byIdentifier = new LinkedHashMap<>();
        for (FactoryUse use : uses) {
            byIdentifier
                    .computeIfAbsent(use.identifier, identifier -> new MissingFactory(use, snapshot))
                    .namesakes
                    .add(use);
        }
        return new ArrayList<>(byIdentifier.values());
    }

    /** The other identifiers that could stand in the place of a use. */
    public static SortedSet<String> available(FactoryUse use, TableFacts tables) {
        Set<FactoryKind> kinds = use.role == FactoryRole.CONNECTOR ? use.role.kinds() : use.kinds;
        SortedSet<String> identifiers = new TreeSet<>();
        for (FactoryClass factory : tables.in(FactoryClass.State.DISCOVERED)) {
            if (factory.identifier != null && factory.mayBeOneOf(kinds)) {
                identifiers.add(factory.identifier);
            }
        }
        identifiers.remove(use.identifier);
        return identifiers;
    }

    /** Whether the job asks for the wrong thing, so that no further jar would help. */
    private boolean isSlip() {
        return meant != null || !otherKinds.isEmpty();
    }

    public boolean isServedByCatalog() {
        return allUses().stream().allMatch(each -> isServedByCatalog(each, tables));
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
    protected Suppression.@Nullable Reason harmless() {
        if (use.need == Necessity.OPTIONAL) {
            return Harmless.SURVIVED;
        }
        return mayBeDeployed && !isSlip() ? Harmless.MAY_BE_DEPLOYED : null;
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
        String near = Names.nearest(use.identifier, available(use, tables));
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
}
