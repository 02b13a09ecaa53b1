package io.github.flinkpackaging.tables;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.flink.Catalogue;
import io.github.flinkpackaging.flink.Dialect;
import io.github.flinkpackaging.flink.FactoryKind;
import io.github.flinkpackaging.flink.FactoryRole;
import io.github.flinkpackaging.flink.TableOptions;
import io.github.flinkpackaging.model.Stated;
import io.github.flinkpackaging.model.Text;
import io.github.flinkpackaging.snapshot.Demands;
import io.github.flinkpackaging.snapshot.Factory;
import io.github.flinkpackaging.snapshot.Need;
import io.github.flinkpackaging.snapshot.Use;
import io.github.flinkpackaging.sql.Definition;
import io.github.flinkpackaging.sql.Definition.Extent;
import io.github.flinkpackaging.sql.Definition.Kind;
import io.github.flinkpackaging.sql.Option;
import io.github.flinkpackaging.sql.Placeholders;
import io.github.flinkpackaging.sql.Script;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns what the SQL declares into the look-ups that Flink will make. */
final class UseScan {
    private static final Pattern JDBC_PREFIX = Pattern.compile("jdbc:[\\w-]+:");

    private final List<Factory> factories;
    private final Needs needs;
    private final LookUps lookUps;
    private final Demands.Builder demands;
    private final Directions directions = new Directions();

    UseScan(List<Factory> factories, Needs needs, LookUps lookUps, Demands.Builder demands) {
        this.factories = factories;
        this.needs = needs;
        this.lookUps = lookUps;
        this.demands = demands;
    }

    void scan(JobSql sql) {
        for (SqlSource source : sql.sources) {
            if (sql.mayRun(source)) {
                directions.add(source);
                addJars(source.script);
            }
        }
        for (SqlSource source : sql.sources) {
            for (Definition definition : source.script.definitions()) {
                new Declared(definition, source).scan();
            }
        }
        for (Map.Entry<Stated<String>, FactoryKind> end : sql.pipelineEnds.entrySet()) {
            Stated<String> type = end.getKey();
            lookUps.add(new Use(type.value, FactoryRole.PIPELINE, Set.of(end.getValue()), type.place, Need.SURE));
        }
    }

    private void addJars(Script script) {
        for (Stated<String> jar : script.jars()) {
            if (!jar.value.isEmpty()) {
                demands.addedJars.add(new Stated<>(jar.value.replace(String.valueOf(Text.HOLE), "${?}"), jar.place));
            }
        }
    }

    private boolean discoversFormats(String connector) {
        for (Factory factory : factories) {
            if (factory.discoversFormats && connector.equals(factory.identifier)) {
                return true;
            }
        }
        return TableOptions.discoversFormats(connector);
    }

    /** One declaration. */
    private final class Declared {
        private final Definition definition;
        private final SqlSource source;
        private final @Nullable Option naming;
        private final Need need;

        Declared(Definition definition, SqlSource source) {
            this.definition = definition;
            this.source = source;
            this.naming = definition.namingOption();
            Need declared = needs.of(definition, source);
            this.need = naming == null ? declared : lookUps.needOf(naming, definition, source, declared);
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
                demands.addedKeys.addAll(definition.keys);
            } else if (definition.extent == Extent.WHOLE && definition.like == null && need == Need.SURE) {
                demands.wholeTables.add(new Demands.Table(connector, definition.keys, definition.place));
            }
            // A hint changes the format of one query alone.
            addFormats(connector, definition.kind == Kind.TABLE ? sides : Set.of());
            if (connector.equals(TableOptions.JDBC)) {
                addJdbc(definition.option("url"));
            } else if (connector.equals(TableOptions.FILESYSTEM)) {
                addPath();
            }
            for (Option option : definition.options) {
                if (need.isAtLeast(Need.POSSIBLE)) {
                    ClientSettings.addClasses(option.key, option.value, option.place, needOf(option), demands);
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
                lookUps.add(new Use(naming.value, role, kinds, naming.place, need));
            } else if (mayHaveMoreOptions() && definition.like == null) {
                lookUps.addUnknown(role, definition.place, need);
            }
        }

        private void addFormats(String connector, Set<FactoryKind> sides) {
            boolean hasFormat = false;
            for (String key : TableOptions.FORMAT_KEYS) {
                Option format = definition.option(key);
                if (format != null) {
                    hasFormat = true;
                    addFormat(format, connector, sides);
                }
            }
            if (!hasFormat && mayHaveMoreOptions() && discoversFormats(connector)) {
                lookUps.addUnknown(FactoryRole.FORMAT, definition.place, need);
            }
        }

        private void addFormat(Option format, String connector, Set<FactoryKind> sides) {
            if (connector.isEmpty() || Placeholders.isMarked(connector)) {
                // Only a well-known format is sure to be one, and only outside a catalog that reads options itself.
                boolean mayHaveConnector = naming != null
                        || definition.extent != Extent.WHOLE
                        || definition.like != null
                        || definition.kind == Kind.TABLE_OVERRIDE;
                if (mayHaveConnector
                        && !needs.mayHaveCatalog()
                        && !Catalogue.entries(format.value, FactoryRole.FORMAT).isEmpty()) {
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

        private Use formatUse(Option format, Set<FactoryKind> kinds) {
            return new Use(format.value, FactoryRole.FORMAT, kinds, format.place, needOf(format));
        }

        private void addJdbc(@Nullable Option url) {
            Matcher prefix = JDBC_PREFIX.matcher(url == null ? "" : url.value);
            Dialect dialect = null;
            if (url != null && prefix.lookingAt()) {
                // The rest of the URL may hold a password, and stays out of every report.
                lookUps.add(new Use(
                        prefix.group(), FactoryRole.DIALECT, FactoryRole.DIALECT.kinds(), url.place, needOf(url)));
                dialect = Dialect.of(prefix.group());
            }
            Option driver = definition.option("driver");
            String artifact = dialect == null ? null : dialect.driverArtifact;
            if (driver != null && ClientSettings.isClassName(driver.value) && needOf(driver) == Need.SURE) {
                demands.drivers.add(new Demands.Driver(List.of(driver.value), artifact, driver.place));
            } else if (driver == null && dialect != null && url != null && needOf(url) == Need.SURE) {
                demands.drivers.add(new Demands.Driver(dialect.driverClasses, artifact, url.place));
            }
        }

        private void addFunction(Option className) {
            if (need == Need.UNUSED) {
                return;
            }
            if (ClientSettings.isClassName(className.value) || !lookUps.standsIn(className.value)) {
                // Another database's script may register a function that is none of Flink's.
                boolean isSure = need == Need.SURE && source.kind.goesToFlink();
                demands.functions.add(
                        new Demands.NamedClass(className.value, definition.name, className.place, isSure));
            } else {
                lookUps.unknownFunctions.add(className.place);
            }
        }

        private void addPath() {
            Option path = definition.option("path");
            if (path != null && need.isAtLeast(Need.POSSIBLE)) {
                ClientSettings.addPath(path.value, path.place, demands);
            }
        }

        private boolean mayHaveMoreOptions() {
            return definition.extent == Extent.PARTLY_UNKNOWN
                    && !definition.kind.isOverride()
                    && source.script.problem() == null
                    && (source.kind.goesToFlink() || !definition.name.isEmpty());
        }

        private Need needOf(Option option) {
            return lookUps.needOf(option, definition, source, need);
        }
    }
}
