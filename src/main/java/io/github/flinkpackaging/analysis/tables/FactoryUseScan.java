package io.github.flinkpackaging.analysis.tables;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.facts.FactoryClass;
import io.github.flinkpackaging.analysis.facts.FactoryUse;
import io.github.flinkpackaging.analysis.facts.Necessity;
import io.github.flinkpackaging.analysis.facts.SqlRequirements;
import io.github.flinkpackaging.flink.ConnectorCatalog;
import io.github.flinkpackaging.flink.FactoryKind;
import io.github.flinkpackaging.flink.FactoryRole;
import io.github.flinkpackaging.flink.JdbcDialect;
import io.github.flinkpackaging.flink.TableOptions;
import io.github.flinkpackaging.model.Located;
import io.github.flinkpackaging.model.SymbolicString;
import io.github.flinkpackaging.read.sql.ParsedScript;
import io.github.flinkpackaging.read.sql.Placeholders;
import io.github.flinkpackaging.read.sql.SqlDefinition;
import io.github.flinkpackaging.read.sql.SqlDefinition.Extent;
import io.github.flinkpackaging.read.sql.SqlDefinition.Kind;
import io.github.flinkpackaging.read.sql.SqlOption;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns what the SQL declares into the look-ups that Flink will make. */
final class FactoryUseScan {
    private static final Pattern JDBC_PREFIX = Pattern.compile("jdbc:[\\w-]+:");

    private final List<FactoryClass> factories;
    private final NecessityEstimator necessities;
    private final FactoryLookups lookUps;
    private final SqlRequirements.Builder requirements;
    private final TableDirections directions = new TableDirections();

    FactoryUseScan(
            List<FactoryClass> factories,
            NecessityEstimator necessities,
            FactoryLookups lookUps,
            SqlRequirements.Builder requirements) {
        this.factories = factories;
        this.necessities = necessities;
        this.lookUps = lookUps;
        this.requirements = requirements;
    }

    void scan(JobSql sql) {
        for (SqlSource source : sql.sources) {
            if (sql.mayRun(source)) {
                directions.add(source);
                addJars(source.script);
            }
        }
        for (SqlSource source : sql.sources) {
            for (SqlDefinition definition : source.script.definitions()) {
                new Declared(definition, source).scan();
            }
        }
        for (Map.Entry<Located<String>, FactoryKind> end : sql.pipelineEnds.entrySet()) {
            Located<String> type = end.getKey();
            lookUps.add(new FactoryUse(
                    type.value, FactoryRole.PIPELINE, Set.of(end.getValue()), type.location, Necessity.SURE));
        }
    }

    private void addJars(ParsedScript script) {
        for (Located<String> jar : script.jars()) {
            if (!jar.value.isEmpty()) {
                requirements.addedJars.add(
                        new Located<>(jar.value.replace(String.valueOf(SymbolicString.HOLE), "${?}"), jar.location));
            }
        }
    }

    private boolean discoversFormats(String connector) {
        for (FactoryClass factory : factories) {
            if (factory.discoversFormats && connector.equals(factory.identifier)) {
                return true;
            }
        }
        return TableOptions.discoversFormats(connector);
    }

    /** One declaration. */
    private final class Declared {
        private final SqlDefinition definition;
        private final SqlSource source;
        private final @Nullable SqlOption naming;
        private final Necessity necessity;

        Declared(SqlDefinition definition, SqlSource source) {
            this.definition = definition;
            this.source = source;
            this.naming = definition.namingOption();
            Necessity declared = necessities.of(definition, source);
            this.necessity = naming == null ? declared : lookUps.needOf(naming, definition, source, declared);
        }

        void scan() {
            switch (definition.kind) {
                case TABLE:
                case TABLE_OVERRIDE:
                    scanTable();
                    break;
                case CATALOG:
                case CATALOG_OVERRIDE:
                    addNamed(FactoryRole.CATALOG, FactoryRole.CATALOG.kinds());
                    if (naming != null && naming.value.equals(TableOptions.JDBC)) {
                        addJdbc(definition.option(TableOptions.BASE_URL));
                    }
                    addPath();
                    break;
                case MODEL:
                case MODEL_OVERRIDE:
                    addNamed(FactoryRole.MODEL, FactoryRole.MODEL.kinds());
                    break;
                case MODULE:
                    addNamed(FactoryRole.MODULE, FactoryRole.MODULE.kinds());
                    break;
                case FUNCTION:
                case TEMPORARY_FUNCTION:
                    addFunction(requireNonNull(naming));
                    break;
                default:
                    break;
            }
        }

        private void scanTable() {
            if (definition.option(TableOptions.LEGACY_CONNECTOR) != null) {
                return;
            }
            Set<FactoryKind> sides = directions.sidesOf(definition.name, source);
            if (sides.isEmpty()) {
                addNamed(FactoryRole.CONNECTOR, FactoryRole.CONNECTOR.kinds());
            }
            for (FactoryKind side : sides) {
                addNamed(FactoryRole.CONNECTOR, Set.of(side));
            }
            String connector = connector();
            if (definition.kind.isOverride()) {
                requirements.addedKeys.addAll(definition.keys.keySet());
            } else if (definition.extent == Extent.WHOLE && definition.like == null && necessity == Necessity.SURE) {
                requirements.wholeTables.add(
                        new SqlRequirements.Table(connector, definition.keys, definition.location));
            }
            // A hint changes the format of one query alone.
            addFormats(connector, definition.kind == Kind.TABLE ? sides : Set.of());
            if (connector.equals(TableOptions.JDBC)) {
                addJdbc(definition.option("url"));
            } else if (connector.equals(TableOptions.FILESYSTEM)) {
                addPath();
            }
            for (SqlOption option : definition.options) {
                if (necessity.isAtLeast(Necessity.POSSIBLE)) {
                    ClientSettings.addClasses(option.key, option.value, option.location, needOf(option), requirements);
                }
            }
        }

        /** Empty where it is not known. */
        private String connector() {
            if (naming != null) {
                return lookUps.standsIn(naming.value) ? "" : naming.value;
            }
            if (definition.like != null) {
                return directions.connectorOf(definition.like);
            }
            return definition.kind == Kind.TABLE_OVERRIDE ? directions.connectorOf(definition.name) : "";
        }

        private void addNamed(FactoryRole role, Set<FactoryKind> kinds) {
            if (naming != null && naming.value.isEmpty() && source.hasRivals()) {
                // What a variable holds before the branches that set it.
                return;
            }
            if (naming != null) {
                lookUps.add(new FactoryUse(naming.value, role, kinds, naming.location, necessity));
            } else if (mayHaveMoreOptions() && definition.like == null) {
                lookUps.addUnknown(role, definition.location, necessity);
            }
        }

        private void addFormats(String connector, Set<FactoryKind> sides) {
            boolean hasFormat = false;
            for (String key : TableOptions.FORMAT_KEYS) {
                SqlOption format = definition.option(key);
                if (format != null) {
                    hasFormat = true;
                    addFormat(format, connector, sides);
                }
            }
            if (!hasFormat && mayHaveMoreOptions() && discoversFormats(connector)) {
                lookUps.addUnknown(FactoryRole.FORMAT, definition.location, necessity);
            }
        }

        private void addFormat(SqlOption format, String connector, Set<FactoryKind> sides) {
            if (connector.isEmpty() || Placeholders.isMarked(connector)) {
                // Only a well-known format is sure to be one, and only outside a catalog that reads options itself.
                boolean mayHaveConnector = naming != null
                        || definition.extent != Extent.WHOLE
                        || definition.like != null
                        || definition.kind == Kind.TABLE_OVERRIDE;
                if (mayHaveConnector
                        && !necessities.mayHaveCatalog()
                        && !ConnectorCatalog.entries(format.value, FactoryRole.FORMAT)
                                .isEmpty()) {
                    lookUps.add(formatUse(format, FactoryRole.FORMAT.kinds()));
                }
                return;
            }
            if (!discoversFormats(connector)) {
                return;
            }
            if (source.chosen.contains(format) && source.chosen.contains(naming)) {
                // The same condition may have picked both, so this pair may never meet.
                lookUps.add(formatUse(format, FactoryRole.FORMAT.kinds()));
            } else if (sides.isEmpty()) {
                lookUps.add(formatUse(format, TableOptions.formatKinds(connector, FactoryRole.CONNECTOR.kinds())));
            } else {
                for (FactoryKind side : sides) {
                    lookUps.add(formatUse(format, TableOptions.formatKinds(connector, Set.of(side))));
                }
            }
        }

        private FactoryUse formatUse(SqlOption format, Set<FactoryKind> kinds) {
            return new FactoryUse(format.value, FactoryRole.FORMAT, kinds, format.location, needOf(format));
        }

        private void addJdbc(@Nullable SqlOption url) {
            Matcher prefix = JDBC_PREFIX.matcher(url == null ? "" : url.value);
            JdbcDialect dialect = null;
            if (url != null && prefix.lookingAt()) {
                // The rest of the URL may hold a password, and stays out of every report.
                lookUps.add(new FactoryUse(
                        prefix.group(), FactoryRole.DIALECT, FactoryRole.DIALECT.kinds(), url.location, needOf(url)));
                dialect = JdbcDialect.of(prefix.group());
            }
            SqlOption driver = definition.option("driver");
            String artifact = dialect == null ? null : dialect.driverArtifact;
            if (driver != null && ClientSettings.isClassName(driver.value) && needOf(driver) == Necessity.SURE) {
                requirements.drivers.add(new SqlRequirements.Driver(List.of(driver.value), artifact, driver.location));
            } else if (driver == null && dialect != null && url != null && needOf(url) == Necessity.SURE) {
                requirements.drivers.add(new SqlRequirements.Driver(dialect.driverClasses, artifact, url.location));
            }
        }

        private void addFunction(SqlOption className) {
            if (necessity == Necessity.UNUSED) {
                return;
            }
            if (ClientSettings.isClassName(className.value) || !lookUps.standsIn(className.value)) {
                // Another database's script may register a function that is none of Flink's.
                boolean isSure = necessity == Necessity.SURE && source.kind.goesToFlink();
                requirements.functions.add(new SqlRequirements.NamedClass(className.value, className.location, isSure));
            } else {
                lookUps.unknownFunctions.add(className.location);
            }
        }

        private void addPath() {
            SqlOption path = definition.option("path");
            if (path != null && necessity.isAtLeast(Necessity.POSSIBLE)) {
                ClientSettings.addPath(path.value, path.location, requirements);
            }
        }

        private boolean mayHaveMoreOptions() {
            return definition.extent == Extent.PARTLY_UNKNOWN
                    && !definition.kind.isOverride()
                    && source.script.problem() == null
                    && (source.kind.goesToFlink() || !definition.name.isEmpty());
        }

        private Necessity needOf(SqlOption option) {
            return lookUps.needOf(option, definition, source, necessity);
        }
    }
}
