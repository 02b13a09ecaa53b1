package io.github.flinkpackaging.rules.connector;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.analysis.facts.SqlRequirements;
import io.github.flinkpackaging.flink.ConnectorBuild;
import io.github.flinkpackaging.flink.ConnectorBuilds;
import io.github.flinkpackaging.flink.ConnectorCatalog;
import io.github.flinkpackaging.flink.ConnectorClient;
import io.github.flinkpackaging.flink.Connectors;
import io.github.flinkpackaging.flink.FactoryRole;
import io.github.flinkpackaging.flink.FlinkService;
import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.flink.JdbcDialect;
import io.github.flinkpackaging.flink.KnownLibraries;
import io.github.flinkpackaging.flink.TableOptions;
import io.github.flinkpackaging.model.Coordinates;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.model.build.Packaging;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.rules.fix.Edit;
import io.github.flinkpackaging.rules.fix.Fix;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Fixes that bring a connector into a job, with all that it will then need, so that one step is enough. */
public final class ConnectorFixes {
    public static final String HADOOP_ON_CLUSTER = KnownLibraries.hadoop().stream()
            .map(Coordinates::toString)
            .collect(Collectors.joining(
                    " and ", "give the cluster Hadoop, through HADOOP_CLASSPATH or by adding ", " to lib/"));

    private final Snapshot snapshot;
    private final List<Edit> edits = new ArrayList<>();

    /** The connectors that the edits bring into the jar. */
    private int connectors;

    private ConnectorFixes(Snapshot snapshot) {
        this.snapshot = snapshot;
    }

    /** The cluster's Java release, or 0. */
    public static int javaOf(Snapshot snapshot) {
        return snapshot.cluster.javaVersions.isEmpty() ? 0 : snapshot.cluster.javaVersions.get(0).version;
    }

    public static boolean hasHadoop(Snapshot snapshot) {
        return new ConnectorFixes(snapshot).has(each -> ConnectorClient.isHadoopArtifact(each.key()));
    }

    public static List<Edit> addingHadoop() {
        return KnownLibraries.hadoop().stream()
                .<Edit>map(artifact -> new Edit.AddDependency(artifact, Scope.COMPILE))
                .collect(Collectors.toList());
    }

    /** For an identifier of the catalogue, or a well-known JDBC URL. */
    public static Fix serving(String identifier, FactoryRole role, Snapshot snapshot) {
        ConnectorFixes fixes = new ConnectorFixes(snapshot);
        JdbcDialect dialect = role == FactoryRole.DIALECT ? JdbcDialect.of(identifier) : null;
        FlinkVersion flink = snapshot.cluster.flink;
        if (flink == null) {
            String family =
                    dialect == null ? ConnectorCatalog.entries(identifier, role).get(0).family : dialect.family;
            return Fix.byHand("add " + family + ", in the build for the cluster's Flink");
        }
        if (dialect == null) {
            fixes.addServing(identifier, role, flink);
        } else {
            fixes.addDialect(dialect, flink);
        }
        fixes.completePackaging();
        fixes.requireOptions(identifier);
        return Fix.sure(fixes.edits);
    }

    /** For a connector that the pom has, in a scope that is not deployed. */
    public static Fix deploying(Component connector, Snapshot snapshot) {
        ConnectorFixes fixes = new ConnectorFixes(snapshot);
        fixes.edits.add(new Edit.SetScope(connector, Scope.COMPILE));
        fixes.connectors++;
        return fixes.bundled();
    }

    /** The alternative to bundling a connector, whose artifact may not be known. */
    public static Fix byCluster(@Nullable String artifact, Snapshot snapshot) {
        if (snapshot.cluster.isKnown) {
            return Fix.byHand(
                    "have the cluster supply it: add its jar to lib/; what clusterLib holds overrules clusterProvides");
        }
        return artifact == null
                ? Fix.byHand("if the cluster supplies it, say so with clusterProvides or clusterLib")
                : Fix.proposed(new Edit.DeclareOnCluster(artifact));
    }

    /** For a connector that has to make way for another build, or for another artifact. */
    public static Fix replacing(Component connector, ConnectorBuild build, Snapshot snapshot) {
        ConnectorFixes fixes = new ConnectorFixes(snapshot);
        fixes.requireJava(build);
        if (build.coordinates.key().equals(connector.key())) {
            fixes.edits.add(new Edit.SetVersion(connector, build.coordinates.version));
            return Fix.sure(fixes.edits);
        }
        fixes.edits.add(new Edit.ReplaceDependency(connector, build.coordinates));
        if (!build.coordinates.artifact.equals(JdbcDialect.CORE)) {
            return Fix.sure(fixes.edits);
        }
        fixes.connectors++;
        fixes.addDialects(build.coordinates);
        return fixes.bundled();
    }

    private void addServing(String identifier, FactoryRole role, FlinkVersion flink) {
        ConnectorCatalog.Entry entry =
                ConnectorCatalog.entries(identifier, role).get(0);
        ConnectorBuild build = ConnectorBuilds.serving(identifier, role, flink, javaOf(snapshot));
        if (build == null && ConnectorBuilds.of(entry.family, flink, 0) != null) {
            edits.add(new Edit.ByHand("use another " + entry.role.label() + "; no release of " + entry.family
                    + " for Flink " + flink.minorName() + " has this one"));
            return;
        }
        if (build == null) {
            build = ConnectorBuilds.servingEarlier(identifier, role, flink, javaOf(snapshot));
            edits.add(new Edit.ByHand("look for a build of " + entry.family + " for Flink " + flink.minorName()
                    + ", as this plugin knows none"
                    + (build == null ? "" : "; " + build.coordinates + " is for an earlier minor and may work")));
            return;
        }
        requireJava(build);
        addConnector(build.coordinates);
        if (build.coordinates.artifact.equals(JdbcDialect.CORE)) {
            addDialects(build.coordinates);
        }
        if (identifier.equals(TableOptions.JDBC)) {
            dialectsInUse().forEach(this::addDriver);
        }
        if (entry.classes.stream().anyMatch(ConnectorClient::needsHadoop) && !hasHadoop(snapshot)) {
            addHadoop(entry.role);
        }
    }

    /** A format runs on a Hadoop in the job's jar. Catalogs ask Flink for Hadoop's configuration, which looks in lib/. */
    private void addHadoop(FactoryRole role) {
        edits.addAll(
                role == FactoryRole.FORMAT && snapshot.job != null
                        ? addingHadoop()
                        : List.of(new Edit.ByHand(HADOOP_ON_CLUSTER)));
    }

    private void addDialect(JdbcDialect dialect, FlinkVersion flink) {
        Coordinates core = snapshot.components.stream()
                .map(each -> each.coordinates)
                .filter(each -> each.artifact.equals(JdbcDialect.CORE) && !each.version.isEmpty())
                .findFirst()
                .orElse(null);
        ConnectorBuild build = ConnectorBuilds.of(dialect.family, flink, 0);
        if (core == null && build == null) {
            edits.add(new Edit.ByHand("use a release of the JDBC connector that has this dialect"));
            return;
        }
        addConnector(
                core == null
                        ? requireNonNull(build).coordinates
                        : new Coordinates(core.group, dialect.family, core.version));
        addDriver(dialect);
    }

    private void addDialects(Coordinates core) {
        if (dialectsInUse().isEmpty()) {
            edits.add(new Edit.ByHand(
                    "add the module for your database in the same version, such as flink-connector-jdbc-postgres"));
        }
        for (JdbcDialect dialect : dialectsInUse()) {
            if (!dialect.family.equals(JdbcDialect.CORE)) {
                addConnector(new Coordinates(core.group, dialect.family, core.version));
            }
        }
    }

    private List<JdbcDialect> dialectsInUse() {
        return JdbcDialect.all().stream()
                .filter(dialect -> snapshot.tables.requirements.drivers.stream()
                        .anyMatch(driver -> dialect.driverArtifact.equals(driver.artifact)
                                || !Collections.disjoint(dialect.driverClasses, driver.classes)))
                .collect(Collectors.toList());
    }

    private void addDriver(JdbcDialect dialect) {
        if (!has(each -> each.coordinates.artifact.equals(dialect.driver.artifact))) {
            add(dialect.driver);
        }
    }

    private void addConnector(Coordinates artifact) {
        connectors++;
        add(artifact);
    }

    private void add(Coordinates artifact) {
        edits.add(
                snapshot.job == null
                        ? new Edit.ByHand("add " + artifact + " to lib/"
                                + (Connectors.isKnown(artifact) ? ", as its SQL jar if it has one" : ""))
                        : new Edit.AddDependency(artifact, Scope.COMPILE));
    }

    private void requireJava(ConnectorBuild build) {
        if (javaOf(snapshot) != 0 && build.java > javaOf(snapshot)) {
            edits.add(new Edit.ByHand(
                    "move the cluster to Java " + build.java + ", which " + build.coordinates.artifact + " needs"));
        }
    }

    /** The connector alone is no fix for a table that it will reject. */
    private void requireOptions(String identifier) {
        SqlRequirements requirements = snapshot.tables.requirements;
        List<String> required = ConnectorCatalog.requiredOptions(identifier);
        for (SqlRequirements.Table table : requirements.wholeTables) {
            List<String> missing = new ArrayList<>(required);
            missing.removeIf(key -> table.keys.containsKey(key) || requirements.addedKeys.contains(key));
            if (table.connector.equals(identifier) && !missing.isEmpty()) {
                edits.add(new Edit.ByHand("give the table" + SourceLocation.at(table.location) + " '"
                        + String.join("' and '", missing) + "', without which the connector rejects it"));
                return;
            }
        }
    }

    private Fix bundled() {
        completePackaging();
        return Fix.sure(edits);
    }

    /** Adds what the packager needs to get the connectors into the jar whole. */
    private void completePackaging() {
        Packaging packaging = snapshot.packaging();
        if (connectors == 0 || snapshot.project == null) {
            return;
        }
        if (packaging.tool == Packaging.Tool.NONE && !has(each -> each.isPackaged() && each.inJar)) {
            edits.add(new Edit.AddShade());
        }
        if (packaging.tool == Packaging.Tool.SHADE && snapshot.tables.usesTableApi) {
            boolean sharesServiceFile =
                    connectors > 1 || snapshot.services.merged.keySet().stream().anyMatch(FlinkService::isFlinks);
            if (sharesServiceFile && !packaging.has(Packaging.Feature.MERGES_SERVICES)) {
                edits.add(Edit.mergingServices(packaging));
            }
            if (packaging.has(Packaging.Feature.MINIMIZES)) {
                edits.add(new Edit.StopMinimizing(packaging));
            }
        }
    }

    private boolean has(Predicate<Component> wanted) {
        return snapshot.components.stream().anyMatch(each -> (each.inJar || each.onCluster) && wanted.test(each));
    }
}
