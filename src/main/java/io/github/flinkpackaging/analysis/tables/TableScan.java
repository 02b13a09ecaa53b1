package io.github.flinkpackaging.analysis.tables;

import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.analysis.discovery.AssumedFactories;
import io.github.flinkpackaging.analysis.discovery.UndiscoveredFactories;
import io.github.flinkpackaging.analysis.facts.Cluster;
import io.github.flinkpackaging.analysis.facts.FactoryClass;
import io.github.flinkpackaging.analysis.facts.FactoryUse;
import io.github.flinkpackaging.analysis.facts.Necessity;
import io.github.flinkpackaging.analysis.facts.SqlRequirements;
import io.github.flinkpackaging.analysis.facts.TableFacts;
import io.github.flinkpackaging.analysis.inventory.Inventory;
import io.github.flinkpackaging.analysis.inventory.JobArchives;
import io.github.flinkpackaging.analysis.inventory.OwnCode;
import io.github.flinkpackaging.analysis.inventory.ReachedCode;
import io.github.flinkpackaging.analysis.inventory.ScanContext;
import io.github.flinkpackaging.analysis.request.CheckSettings;
import io.github.flinkpackaging.flink.FactoryKind;
import io.github.flinkpackaging.flink.FactoryRole;
import io.github.flinkpackaging.flink.FlinkService;
import io.github.flinkpackaging.flink.ObservedFailure;
import io.github.flinkpackaging.flink.TableCall;
import io.github.flinkpackaging.flink.TableOptions;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.NotAnalyzed;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.read.bytecode.Signature;
import io.github.flinkpackaging.read.bytecode.strings.StringAnalysis;
import io.github.flinkpackaging.read.deployment.DeployedFile;
import io.github.flinkpackaging.read.yaml.YamlNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Puts the factories that are offered beside the identifiers that are used. */
public final class TableScan {

    private static final String CATALOG = TableCall.PACKAGE + "catalog/Catalog";
    private static final Signature CATALOG_FACTORY = new Signature("getFactory", "()Ljava/util/Optional;");

    private final Inventory inventory;
    private final Cluster cluster;
    private final List<FactoryClass> factories;
    private final ScanContext scanContext;
    private final CheckSettings settings;
    private final SqlRequirements.Builder requirements = new SqlRequirements.Builder();
    private final JobSql sql;
    private final List<FactoryUse> observedUses = new ArrayList<>();

    public TableScan(Inventory inventory, List<FactoryClass> registered) {
        this.inventory = inventory;
        this.cluster = inventory.cluster;
        this.scanContext = inventory.scanContext;
        this.settings = scanContext.settings;
        this.sql = new JobSql(scanContext);
        this.factories = new ArrayList<>(registered);
        factories.addAll(AssumedFactories.of(inventory, registered));
    }

    /** An identifier that Flink has missed is one that the job uses, though no code may show it. */
    public void addObserved(List<ObservedFailure> failures) {
        for (ObservedFailure failure : failures) {
            FactoryRole role = failure.role();
            if (role != null) {
                observedUses.add(FactoryUse.of(failure.name, role, failure.telling.location));
            }
        }
    }

    public TableFacts ofJob(JobArchives job, OwnCode own, ReachedCode reached, boolean wholeModule, boolean hasMain) {
        InterpretedCode code =
                new InterpretedCode(own, reached, wholeModule ? own.moduleClasses : List.of(), inventory.classPath);
        // A jar with no main class is for the SQL client or for lib/.
        boolean usesTableApi = !hasMain
                || !observedUses.isEmpty()
                || !settings.requiredFactories.isEmpty()
                || !settings.sqlFiles.isEmpty()
                || code.usesTableApi();
        // The SQL in a jar that cannot be submitted is for the jobs that use that jar.
        boolean runsOwnSql = usesTableApi && hasMain;
        StringAnalysis flow = code.follow();
        ClientSettings.add(flow, code, requirements);
        if (runsOwnSql) {
            ScriptResources resources = new ScriptResources(job, inventory.module.source, own, scanContext);
            List<String> scripts = new ArrayList<>(wholeModule ? resources.ofModule() : List.of());
            scripts.addAll(resources.namedAmong(reached.ownStrings));
            sql.addCode(flow, code, resources, scripts);
        }
        for (DeployedFile script : cluster.deployed.scripts) {
            // Beside a job with no tables, SQL is for the SQL client or for a database.
            if (usesTableApi || YamlNode.isYaml(script.path)) {
                sql.addDeployed(script);
            }
        }
        sql.addFiles();
        if (reached.replacesText) {
            sql.addWordsThatMayBeReplaced(reached.ownStrings);
        }
        int gapsBefore = scanContext.notAnalyzed.size();
        addDemands();
        boolean saysNothing = requirements.uses.isEmpty()
                && requirements.rejections.isEmpty()
                && scanContext.notAnalyzed.size() == gapsBefore;
        if (runsOwnSql && saysNothing && !sql.isCodeRead() && !sql.hasGivenFiles()) {
            scanContext.notAnalyzed.add(new NotAnalyzed(NotAnalyzed.Kind.NO_IDENTIFIERS, job.root.label(), null, ""));
        }
        if (usesTableApi) {
            requirements.uses.add(FactoryUse.of("default", FactoryRole.PLANNER, null));
        }
        return facts(usesTableApi, own, hasOwnCatalog(own, reached));
    }

    public TableFacts ofLib() {
        sql.addFiles();
        addDemands();
        if (isPresent(FlinkService.FACTORY)) {
            requirements.uses.add(FactoryUse.of("default", FactoryRole.PLANNER, null));
        }
        return facts(true, null, false);
    }

    private void addDemands() {
        NecessityEstimator necessities = new NecessityEstimator(sql);
        FactoryLookups lookUps = new FactoryLookups(factories, sql, requirements);
        new FactoryUseScan(factories, necessities, lookUps, requirements).scan(sql);
        RejectedStatements rejections =
                new RejectedStatements(sql, necessities, lookUps, inventory, scanContext.notAnalyzed);
        requirements.rejections.addAll(rejections.scan());
        if (cluster.deployed.addsUnknownJars) {
            // As with USING JAR and a jar that is not available: its classes are not known to be absent.
            requirements.functions.removeIf(function -> !isPresent(function.className));
        }
        if (!hasDialects()) {
            requirements.uses.removeIf(use -> use.role == FactoryRole.DIALECT);
        }
        boolean isAllRead = sql.unreadStatements().isEmpty() && (sql.isCodeRead() || sql.hasGivenFiles());
        requirements.asksLegacyFactories = !isAllRead
                || rejections.hasLegacyTable()
                || (TableOptions.triesLegacyFactoriesFirst(cluster.flink) && createsCatalogOrModule());
        for (String identifier : settings.requiredFactories) {
            requirements.uses.add(FactoryUse.of(identifier, FactoryRole.FACTORY, null));
        }
        for (FactoryUse observed : observedUses) {
            if (requirements.uses.stream()
                    .noneMatch(use -> use.identifier.equals(observed.identifier) && use.necessity == Necessity.SURE)) {
                requirements.uses.add(observed);
            }
        }
        // Those who list what run time may ask for have answered for the rest.
        if (settings.requiredFactories.isEmpty()) {
            addGaps(NotAnalyzed.Kind.UNREAD_STATEMENT, "sql", sql.unreadStatements());
            for (Map.Entry<FactoryRole, Set<SourceLocation>> unknown : lookUps.unknown.entrySet()) {
                addGaps(NotAnalyzed.Kind.RUN_TIME_IDENTIFIER, unknown.getKey().label(), unknown.getValue());
            }
        }
        addGaps(NotAnalyzed.Kind.RUN_TIME_FUNCTION, "function", lookUps.unknownFunctions);
    }

    private void addGaps(NotAnalyzed.Kind kind, String subject, Set<SourceLocation> locations) {
        for (SourceLocation location : locations) {
            scanContext.notAnalyzed.add(new NotAnalyzed(kind, subject, location, ""));
        }
    }

    private boolean createsCatalogOrModule() {
        for (FactoryUse use : requirements.uses) {
            if ((use.role == FactoryRole.CATALOG || use.role == FactoryRole.MODULE)
                    && use.necessity == Necessity.SURE) {
                return true;
            }
        }
        return false;
    }

    private TableFacts facts(boolean usesTableApi, @Nullable OwnCode own, boolean hasOwnCatalog) {
        TableFacts tables = new TableFacts(usesTableApi, factories, requirements.build(), List.of(), hasOwnCatalog);
        if (tables.unserved().isEmpty()) {
            return tables;
        }
        UndiscoveredFactories undiscovered = new UndiscoveredFactories(inventory, factories, cluster.flink);
        if (inventory.job != null && own != null) {
            undiscovered.addUnregistered(inventory.job, own, inventory.origins);
        }
        undiscovered.addAbsent();
        factories.addAll(undiscovered.found);
        return new TableFacts(usesTableApi, factories, tables.requirements, undiscovered.strays, hasOwnCatalog);
    }

    private static boolean hasOwnCatalog(OwnCode own, ReachedCode reached) {
        for (ResolvedClass type : reached.classes) {
            if (own.codeOwners.containsKey(type.name)
                    && reached.has(type, CATALOG_FACTORY)
                    && type.isSubtypeOf(CATALOG)) {
                return true;
            }
        }
        return false;
    }

    /** Without the connector its absence is the one finding, and up to Flink 1.14 it had its dialects built in. */
    private boolean hasDialects() {
        for (FlinkService service : FlinkService.ofFactories(cluster.flink)) {
            if (FactoryKind.of(Names.internal(service.name)) == FactoryKind.JDBC_DIALECT && isPresent(service.name)) {
                return true;
            }
        }
        return false;
    }

    private boolean isPresent(String className) {
        return !inventory.classPath.resolve(Names.internal(className)).isMissing();
    }
}
