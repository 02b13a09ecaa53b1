package io.github.flinkpackaging.tables;

import io.github.flinkpackaging.bytecode.ClassFile;
import io.github.flinkpackaging.classpath.ClassPath;
import io.github.flinkpackaging.classpath.Resolved;
import io.github.flinkpackaging.deployment.DeployedFile;
import io.github.flinkpackaging.deployment.Yaml;
import io.github.flinkpackaging.discovery.AssumedFactories;
import io.github.flinkpackaging.discovery.DormantFactories;
import io.github.flinkpackaging.flink.FactoryKind;
import io.github.flinkpackaging.flink.FactoryRole;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.flink.Service;
import io.github.flinkpackaging.inventory.Inventory;
import io.github.flinkpackaging.inventory.JobArchives;
import io.github.flinkpackaging.inventory.Origins;
import io.github.flinkpackaging.inventory.OwnCode;
import io.github.flinkpackaging.inventory.ReachedCode;
import io.github.flinkpackaging.inventory.Workspace;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.request.Settings;
import io.github.flinkpackaging.snapshot.Cluster;
import io.github.flinkpackaging.snapshot.Demands;
import io.github.flinkpackaging.snapshot.Factory;
import io.github.flinkpackaging.snapshot.Gap;
import io.github.flinkpackaging.snapshot.TableFacts;
import io.github.flinkpackaging.snapshot.Use;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts the factories that are offered beside the identifiers that are used. */
public final class TableScan {
    private static final String CATALOG = FlinkModule.PACKAGE + "table/catalog/Catalog";
    private static final String CATALOG_FACTORY = "getFactory()Ljava/util/Optional;";

    private final Inventory inventory;
    private final Origins origins;
    private final Cluster cluster;
    private final List<Factory> registered;
    private final Demands.Builder demands = new Demands.Builder();
    private final Workspace workspace;
    private final SqlSources sql;

    public TableScan(
            Inventory inventory, Origins origins, Cluster cluster, List<Factory> registered, Workspace workspace) {
        this.inventory = inventory;
        this.origins = origins;
        this.cluster = cluster;
        this.registered = registered;
        this.workspace = workspace;
        this.sql = new SqlSources(demands, workspace);
    }

    public TableFacts ofJob(JobArchives job, OwnCode own, ReachedCode reached, boolean wholeModule, boolean hasMain) {
        Settings settings = workspace.settings;
        // A jar with no main class is for the SQL client or for lib/.
        boolean usesTableApi = !hasMain
                || reached.usesTableApi
                || !settings.requiredFactories.isEmpty()
                || !settings.sqlFiles.isEmpty();
        for (Resolved type : wholeModule && !usesTableApi ? own.moduleClasses : List.<Resolved>of()) {
            ClassFile file = type.file();
            usesTableApi |= file != null
                    && file.mentions(FlinkModule.PACKAGE + "table/api/")
                    && file.mentions("TableEnvironment");
        }
        sql.addCode(own, reached, inventory.classPath, wholeModule);
        // The SQL in a jar that cannot be submitted is for the jobs that use that jar.
        boolean runsOwnSql = usesTableApi && hasMain;
        if (runsOwnSql) {
            sql.addResources(inventory, job, own, reached, wholeModule);
        } else {
            sql.sources.clear();
        }
        for (DeployedFile script : cluster.deployed.deployment.scripts) {
            // Beside a job with no tables, SQL is for the SQL client or for a database.
            if (usesTableApi || Yaml.isYaml(script.path)) {
                sql.addDeployed(script);
            }
        }
        TableFacts tables = tables(usesTableApi, own, reached);
        if (runsOwnSql && tables.uses.stream().allMatch(use -> use.role == FactoryRole.PLANNER)) {
            workspace.gaps.add(new Gap(Gap.Kind.NO_IDENTIFIERS, job.root.label(), null, ""));
        }
        return tables;
    }

    public TableFacts ofLib() {
        return tables(true, null, ReachedCode.NONE);
    }

    private TableFacts tables(boolean usesTableApi, @Nullable OwnCode own, ReachedCode reached) {
        Settings settings = workspace.settings;
        List<Factory> factories = new ArrayList<>(registered);
        factories.addAll(AssumedFactories.of(inventory, factories));
        if (!settings.sqlFiles.isEmpty()) {
            sql.addFiles(settings);
        }
        new UseScan(factories, value -> sql.isStandIn(value, reached), demands, workspace).scan(sql.sources);

        for (String identifier : settings.requiredFactories) {
            demands.uses.add(Use.of(identifier, FactoryRole.FACTORY, null));
        }
        ClassPath path = inventory.classPath;
        if (usesTableApi
                && (own != null
                        || !path.resolve(Names.internal(Service.FACTORY)).isMissing())) {
            demands.uses.add(Use.of("default", FactoryRole.PLANNER, null));
        }
        if (!hasDialects(path)) {
            demands.uses.removeIf(use -> use.role == FactoryRole.DIALECT);
        }
        demands.asksLegacyFactories = usesTableApi;
        boolean ownCatalog = false;
        for (Resolved type : reached.classes) {
            ownCatalog |= own != null
                    && own.tiers.containsKey(type.name)
                    && reached.has(type, CATALOG_FACTORY)
                    && type.isSubtypeOf(CATALOG);
        }
        TableFacts tables = new TableFacts(usesTableApi, factories, demands.build(), List.of(), ownCatalog);
        if (tables.unserved().isEmpty()) {
            return tables;
        }
        DormantFactories dormant = new DormantFactories(inventory, factories, cluster.flink, workspace);
        if (inventory.job != null && own != null) {
            dormant.addUnregistered(inventory.job, own, origins);
        }
        dormant.addAbsent();
        factories.addAll(dormant.found);
        return new TableFacts(usesTableApi, factories, tables.demands, dormant.strays, ownCatalog);
    }

    /** Without the connector its absence is the one finding, and up to Flink 1.14 it had its dialects built in. */
    private boolean hasDialects(ClassPath path) {
        for (Service service : Service.ofFactories(cluster.flink)) {
            String type = Names.internal(service.name);
            if (FactoryKind.of(type) == FactoryKind.JDBC_DIALECT
                    && !path.resolve(type).isMissing()) {
                return true;
            }
        }
        return false;
    }
}
