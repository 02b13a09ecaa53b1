package io.github.flinkpackaging.goals.smoke.probe;

import java.io.File;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.table.api.EnvironmentSettings;
import org.apache.flink.table.api.SqlParserException;
import org.apache.flink.table.api.TableEnvironment;
import org.apache.flink.table.api.internal.TableEnvironmentInternal;
import org.apache.flink.table.catalog.Catalog;
import org.apache.flink.table.catalog.GenericInMemoryCatalog;
import org.apache.flink.table.factories.CatalogFactory;
import org.apache.flink.table.factories.FactoryUtil;
import org.apache.flink.table.operations.LoadModuleOperation;
import org.apache.flink.table.operations.Operation;
import org.apache.flink.table.operations.UnloadModuleOperation;
import org.apache.flink.table.operations.UseOperation;
import org.apache.flink.table.operations.command.AddJarOperation;
import org.apache.flink.table.operations.command.ResetOperation;
import org.apache.flink.table.operations.command.SetOperation;
import org.apache.flink.table.operations.ddl.AlterOperation;
import org.apache.flink.table.operations.ddl.CreateCatalogOperation;
import org.apache.flink.table.operations.ddl.CreateOperation;
import org.apache.flink.table.operations.ddl.DropOperation;
import org.apache.flink.util.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/**
 * A table environment that executes nothing. Queries are explained, and declarations go to catalogs in memory: a
 * script's own catalog is never opened, since its DDL would change a real metastore.
 */
final class SqlSession {
    private static final String RUNTIME_MODE = "execution.runtime-mode";

    /** Settings that would bring in real catalogs, or tell others of the DDL. */
    private static final String CATALOG_SETTINGS = "table.catalog-";

    /** Declarations that need the SQL gateway, a real catalog or a download. */
    private static final Pattern NEEDS_CLUSTER = Pattern.compile(
            "(?is)(?:CREATE|ALTER|DROP|OR|\\s)+MATERIALIZED\\s.*|ALTER\\s+CATALOG\\s.*|CREATE\\s.*\\sUSING\\s+JAR\\s*'.*");

    private static final Pattern PLACEHOLDER = Pattern.compile("[$#]\\{|\\{[{%]");

    /** A factory that was found has judged a table, which no catalog or further jar would change. */
    private static final Pattern WRONG_OPTIONS = Pattern.compile("Unsupported options found");

    /** What only prints, and the brackets of a statement set in the SQL client's older form. */
    private static final Pattern NEEDS_NO_PLAN = Pattern.compile("(?i)(?:SHOW|DESC|DESCRIBE|BEGIN|END)\\b");

    /** Planning lists the files of a source, and makes a staging folder for a sink. */
    private static final Pattern PATH_OPTION = Pattern.compile("('path'\\s*=\\s*)'(?:[^']|'')*+'");

    private final ProbePlan plan;
    private final Map<String, String> settings;
    private final ClassLoader loader;
    private final List<Consumer<TableEnvironmentInternal>> declarations = new ArrayList<>();
    private @Nullable TableEnvironmentInternal environment;
    private boolean lacksDeclaration;
    private boolean usedStandIn;

    SqlSession(ProbePlan plan, ClassLoader loader) {
        this.plan = plan;
        this.settings = new HashMap<>(plan.configuration);
        this.loader = loader;
    }

    /** Returns false for a statement that is left out, and throws what Flink throws. */
    boolean plan(String written) {
        String statement =
                PATH_OPTION.matcher(written).replaceAll("$1'" + Matcher.quoteReplacement(plan.emptyFolder) + "'");
        TableEnvironmentInternal tables = open();
        if (NEEDS_CLUSTER.matcher(statement).matches()) {
            lacksDeclaration = true;
            return false;
        }
        usedStandIn = false;
        try {
            return plan(tables.getParser().parse(statement).get(0), statement);
        } catch (RuntimeException failure) {
            if (!mayWorkOnCluster(statement, failure)) {
                throw failure;
            }
            lacksDeclaration |= statement.matches("(?is)(?:CREATE|ALTER|USE)\\b.*");
            return false;
        }
    }

    /** Whether a filled-in template, the real catalog or what was left out may have what Flink missed. */
    private boolean mayWorkOnCluster(String statement, RuntimeException failure) {
        if (failure instanceof SqlParserException) {
            return PLACEHOLDER.matcher(statement).find();
        }
        if (says(failure, PLACEHOLDER)) {
            return true;
        }
        return (usedStandIn || lacksDeclaration) && !says(failure, WRONG_OPTIONS);
    }

    /** Only the first line tells what is wrong; Flink lists all of a table's options below it. */
    private static boolean says(Throwable failure, Pattern text) {
        return ExceptionUtils.findThrowable(
                        failure, cause -> cause.toString().lines().limit(1).anyMatch(text.asPredicate()))
                .isPresent();
    }

    TableEnvironmentInternal open() {
        if (environment == null) {
            settings.keySet().removeIf(key -> key.startsWith(CATALOG_SETTINGS));
            environment = (TableEnvironmentInternal) TableEnvironment.create(EnvironmentSettings.newInstance()
                    .withConfiguration(Configuration.fromMap(settings))
                    .withClassLoader(loader)
                    .build());
            for (Consumer<TableEnvironmentInternal> declaration : declarations) {
                declaration.accept(environment);
            }
        }
        return environment;
    }

    private boolean plan(Operation operation, String statement) {
        if (operation instanceof SetOperation) {
            SetOperation set = (SetOperation) operation;
            set.getKey()
                    .ifPresent(key -> set(key.strip(), set.getValue().orElse("").strip()));
        } else if (operation instanceof ResetOperation) {
            reset(((ResetOperation) operation).getKey().orElse(null));
        } else if (operation instanceof CreateCatalogOperation) {
            createCatalog((CreateCatalogOperation) operation);
        } else if (operation instanceof AddJarOperation) {
            return addJar(((AddJarOperation) operation).getPath(), statement);
        } else if (isDeclaration(operation)) {
            declare(tables -> tables.executeSql(statement));
        } else if (!NEEDS_NO_PLAN.matcher(statement).lookingAt()) {
            return explain(operation);
        }
        return true;
    }

    private boolean explain(Operation operation) {
        List<Operation> queries = ExplainableStatements.of(operation, this);
        if (!queries.isEmpty()) {
            open().explainInternal(queries);
        }
        return !queries.isEmpty();
    }

    private void set(String key, String value) {
        settings.put(key, value);
        if (key.equals(RUNTIME_MODE)) {
            // The mode of an environment is fixed.
            environment = null;
        } else {
            open().getConfig().set(key, value);
        }
    }

    private void reset(@Nullable String key) {
        settings.keySet().removeIf(each -> key == null || each.equals(key));
        plan.configuration.forEach(settings::putIfAbsent);
        environment = null;
    }

    private boolean addJar(String path, String statement) {
        boolean isHere = new File(path.replaceFirst("^file:(?://)?", "")).isFile();
        if (isHere) {
            declare(tables -> tables.executeSql(statement));
        }
        lacksDeclaration |= !isHere;
        return isHere;
    }

    @SuppressWarnings("deprecation") // Its successor would have the factory create the catalog.
    private void createCatalog(CreateCatalogOperation create) {
        String name = create.getCatalogName();
        String type = create.getProperties().getOrDefault("type", "");
        if (!plan.foundElsewhere.contains(type)) {
            FactoryUtil.discoverFactory(loader, CatalogFactory.class, type);
        }
        if (open().getCatalog(name).isEmpty()) {
            String database = create.getProperties().getOrDefault("default-database", "default");
            declare(tables -> {
                Catalog inMemory = new GenericInMemoryCatalog(name, database);
                tables.registerCatalog(name, type.equals("generic_in_memory") ? inMemory : standIn(inMemory));
            });
        }
    }

    private Catalog standIn(Catalog inMemory) {
        Class<?>[] types = {Catalog.class};
        return (Catalog) Proxy.newProxyInstance(loader, types, (proxy, method, arguments) -> {
            usedStandIn = true;
            try {
                return method.invoke(inMemory, arguments);
            } catch (InvocationTargetException failure) {
                throw failure.getCause();
            }
        });
    }

    /** Remembers it for the next environment. */
    void declare(Consumer<TableEnvironmentInternal> declaration) {
        declaration.accept(open());
        declarations.add(declaration);
    }

    private static boolean isDeclaration(Operation operation) {
        return operation instanceof CreateOperation
                || operation instanceof AlterOperation
                || operation instanceof DropOperation
                || operation instanceof UseOperation
                || operation instanceof LoadModuleOperation
                || operation instanceof UnloadModuleOperation;
    }
}
