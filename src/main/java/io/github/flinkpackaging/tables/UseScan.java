package io.github.flinkpackaging.tables;

import io.github.flinkpackaging.flink.Catalogue;
import io.github.flinkpackaging.flink.Dialect;
import io.github.flinkpackaging.flink.FactoryKind;
import io.github.flinkpackaging.flink.FactoryRole;
import io.github.flinkpackaging.flink.TableOptions;
import io.github.flinkpackaging.inventory.Workspace;
import io.github.flinkpackaging.model.Place;
import io.github.flinkpackaging.services.ServiceFile;
import io.github.flinkpackaging.snapshot.Demands;
import io.github.flinkpackaging.snapshot.Factory;
import io.github.flinkpackaging.snapshot.Gap;
import io.github.flinkpackaging.snapshot.Use;
import io.github.flinkpackaging.sql.Definition;
import io.github.flinkpackaging.sql.Option;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns what the SQL declares into the look-ups that Flink will make. */
final class UseScan {
    private static final Pattern LITERAL = Pattern.compile("(?!__)[\\p{L}\\p{N}_.\\s\\u00A0-]*");
    private static final Pattern JDBC_PREFIX = Pattern.compile("jdbc:[\\w-]+:");

    private final List<Factory> factories;
    private final Demands.Builder demands;
    private final Workspace workspace;

    private final Predicate<String> standIns;
    private final Directions directions = new Directions();
    private final Set<String> added = new HashSet<>();
    private boolean hasLakeCatalog;

    /** @param standIns tells the words that the job replaces before it runs its SQL */
    UseScan(List<Factory> factories, Predicate<String> standIns, Demands.Builder demands, Workspace workspace) {
        this.standIns = standIns;
        this.factories = factories;
        this.demands = demands;
        this.workspace = workspace;
    }

    void scan(List<SqlSource> sources) {
        for (SqlSource source : sources) {
            directions.add(source);
            for (Definition definition : source.script.definitions) {
                Option type = definition.option("type");
                hasLakeCatalog |= definition.kind == Definition.Kind.CATALOG
                        && (type == null || !type.value.equals("generic_in_memory"));
            }
        }
        for (SqlSource source : sources) {
            for (Definition definition : source.script.definitions) {
                if (definition.kind == Definition.Kind.CATALOG) {
                    addNamed(source, definition, "type", FactoryRole.CATALOG);
                } else if (definition.kind == Definition.Kind.MODEL) {
                    addNamed(source, definition, "provider", FactoryRole.MODEL);
                } else if (definition.kind == Definition.Kind.MODULE) {

                    addNamed(source, definition, "name", FactoryRole.MODULE);
                } else if (definition.kind == Definition.Kind.FUNCTION) {
                    demands.functions.add(new Demands.NamedClass(
                            definition.options.get(0).value,
                            definition.name,
                            source.placeAt(definition.offset),
                            false));
                } else if (definition.kind != Definition.Kind.VIEW) {
                    addTable(source, definition);
                }
            }
        }
    }

    /** Whether a value stands for one that is filled in later, as a hole, ${name}, %s or @name@ does. */
    static boolean isPlaceholder(String value) {
        return !LITERAL.matcher(value).matches();
    }

    static void noteUnknown(FactoryRole role, Place place, Workspace workspace) {
        workspace.gaps.add(new Gap(Gap.Kind.RUN_TIME_IDENTIFIER, role.label(), place, ""));
    }

    private void addNamed(SqlSource source, Definition definition, String key, FactoryRole role) {
        Option option = definition.option(key);
        if (option != null) {
            add(source, option, role, role.kinds(), false);
            addPaths(source, definition);
        } else if (definition.partial && added.add(source.placeAt(definition.offset) + " ?")) {
            noteUnknown(role, source.placeAt(definition.offset), workspace);
        }
    }

    private void addTable(SqlSource source, Definition table) {
        String name = source.nameOf(table);
        Option option = table.option("connector");
        String connector = option != null
                ? option.value
                : table.kind == Definition.Kind.TABLE_OVERRIDE ? directions.connectorOf(name) : "";
        List<Boolean> sides = new ArrayList<>();
        if (directions.isRead(name, source)) {
            sides.add(true);
        }
        if (directions.isWritten(name, source)) {
            sides.add(false);
        }
        if (option != null && sides.isEmpty()) {
            add(source, option, FactoryRole.CONNECTOR, FactoryRole.CONNECTOR.kinds(), false);
        } else if (option != null) {
            for (boolean reading : sides) {
                add(
                        source,
                        option,
                        FactoryRole.CONNECTOR,
                        Set.of(reading ? FactoryKind.SOURCE : FactoryKind.SINK),
                        false);
            }
        } else if (table.kind == Definition.Kind.TABLE
                && table.partial
                && !table.name.isEmpty()
                && table.options.isEmpty()) {
            addNamed(source, table, "connector", FactoryRole.CONNECTOR);
        }
        // A hint changes the format of one query alone.
        addFormats(source, table, connector, table.kind == Definition.Kind.TABLE ? sides : List.of());
        if (connector.equals(TableOptions.JDBC)) {
            addJdbc(source, table);
        } else if (connector.equals(TableOptions.FILESYSTEM)) {
            addPaths(source, table);
        }
        for (Option each : table.options) {
            if (each.key.startsWith(TableOptions.CLIENT_PREFIX)) {
                Values.addClasses(each.key, each.value, source.placeAt(each.offset), demands);
            }
        }
    }

    private void addFormats(SqlSource source, Definition table, String connector, List<Boolean> sides) {
        boolean unknown = connector.isEmpty() || isPlaceholder(connector);
        boolean onFiles = connector.equals(TableOptions.FILESYSTEM);
        for (String key : TableOptions.FORMAT_KEYS) {
            Option format = table.option(key);
            if (format == null) {
                continue;
            }
            if (unknown) {
                // Only a well-known format is sure to be one, and only outside a catalog that reads options itself.
                boolean hasConnector =
                        !connector.isEmpty() || table.partial || table.kind == Definition.Kind.TABLE_OVERRIDE;
                if (hasConnector
                        && !hasLakeCatalog
                        && !Catalogue.entries(format.value, FactoryRole.FORMAT).isEmpty()) {
                    add(source, format, FactoryRole.FORMAT, FactoryRole.FORMAT.kinds(), false);
                }
            } else if (discoversFormats(connector) && sides.isEmpty()) {
                Set<FactoryKind> either = TableOptions.formatKinds(onFiles, true);
                either.addAll(TableOptions.formatKinds(onFiles, false));
                add(source, format, FactoryRole.FORMAT, either, onFiles);
            } else if (discoversFormats(connector)) {
                for (boolean reading : sides) {
                    add(source, format, FactoryRole.FORMAT, TableOptions.formatKinds(onFiles, reading), onFiles);
                }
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

    private void addJdbc(SqlSource source, Definition table) {
        Option url = table.option("url");
        Option driver = table.option("driver");
        Matcher prefix = JDBC_PREFIX.matcher(url == null ? "" : url.value);
        Dialect dialect = null;
        if (url != null && prefix.lookingAt()) {
            // The rest of the URL may hold a password, and stays out of every report.
            demands.uses.add(Use.of(prefix.group(), FactoryRole.DIALECT, source.placeAt(url.offset)));
            dialect = Dialect.of(prefix.group());
        }
        String artifact = dialect == null ? null : dialect.driverArtifact;
        if (driver != null && ServiceFile.isClassName(driver.value) && driver.value.contains(".")) {
            demands.drivers.add(new Demands.Driver(List.of(driver.value), artifact, source.placeAt(driver.offset)));
        } else if (driver == null && dialect != null && url != null) {
            demands.drivers.add(new Demands.Driver(dialect.driverClasses, artifact, source.placeAt(url.offset)));
        }
    }

    private void addPaths(SqlSource source, Definition definition) {
        Option path = definition.option("path");
        if (path != null) {
            Values.addPath(path.value, source.placeAt(path.offset), demands);
        }
    }

    private void add(SqlSource source, Option option, FactoryRole role, Set<FactoryKind> kinds, boolean onFiles) {
        Place place = source.placeAt(option.offset);
        boolean unknown = isPlaceholder(option.value) || isStandIn(option.value, role) || standIns.test(option.value);
        // Code can yield one text in several forms; a file has each statement once.
        if ((unknown || !source.isFile())
                && !added.add(place.path + ":" + place.line + " " + role
                        + (unknown ? "" : option.value + FactoryKind.labels(kinds)))) {
            return;
        }
        if (unknown) {
            noteUnknown(role, place, workspace);
        } else {
            demands.uses.add(new Use(option.value, role, kinds, place, onFiles));
        }
    }

    /** A word in capitals, such as SOURCE_TYPE, is a template's unless it is an identifier in the wrong case. */
    private boolean isStandIn(String value, FactoryRole role) {
        String lower = value.toLowerCase(Locale.ROOT);
        if (value.equals(lower) || !value.equals(value.toUpperCase(Locale.ROOT))) {
            return false;
        }
        return Catalogue.entries(lower, role).isEmpty()
                && factories.stream().noneMatch(factory -> value.equalsIgnoreCase(factory.identifier));
    }
}
