package io.github.flinkpackaging.flink;

import io.github.flinkpackaging.model.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What Flink can ask a factory for, told by the interface that it implements. */
@SuppressWarnings("ImmutableEnumChecker") // The list is unmodifiable.
public enum FactoryKind {
    SOURCE("createDynamicTableSource", "table.factories.DynamicTableSourceFactory"),
    SINK("createDynamicTableSink", "table.factories.DynamicTableSinkFactory"),
    DESERIALIZATION_FORMAT("createDecodingFormat", "table.factories.DeserializationFormatFactory"),
    SERIALIZATION_FORMAT("createEncodingFormat", "table.factories.SerializationFormatFactory"),
    BULK_READER_FORMAT(
            "createDecodingFormat",
            "connector.file.table.factories.BulkReaderFormatFactory",
            "table.factories.BulkReaderFormatFactory"),
    BULK_WRITER_FORMAT(
            "createEncodingFormat",
            "connector.file.table.factories.BulkWriterFormatFactory",
            "table.factories.BulkWriterFormatFactory"),
    FILESYSTEM_FORMAT("createReader", "table.factories.FileSystemFormatFactory"),
    CATALOG("createCatalog", "table.factories.CatalogFactory"),
    CATALOG_STORE("createCatalogStore", "table.factories.CatalogStoreFactory"),
    MODULE("createModule", "table.factories.ModuleFactory"),
    MODEL_PROVIDER("createModelProvider", "table.factories.ModelProviderFactory"),
    PLANNER("create", "table.delegation.PlannerFactory"),
    EXECUTOR("create", "table.delegation.ExecutorFactory", "table.delegation.StreamExecutorFactory"),
    PIPELINE_SOURCE("createDataSource", "cdc.common.factories.DataSourceFactory"),
    PIPELINE_SINK("createDataSink", "cdc.common.factories.DataSinkFactory"),
    JDBC_DIALECT("create", "connector.jdbc.dialect.JdbcDialectFactory", "connector.jdbc.core.database.JdbcFactory");

    /** The method that Flink calls only when it uses the factory as this kind. */
    public final String entryMethod;

    private final List<String> interfaces;

    FactoryKind(String entryMethod, String... interfacesBelowFlink) {
        this.entryMethod = entryMethod;
        this.interfaces = List.of(interfacesBelowFlink);
    }

    /** The kind that an interface, given by its internal name, stands for. */
    public static @Nullable FactoryKind of(String type) {
        // Flink CDC lived in com.ververica up to 3.0.
        String name = Names.dotted(type.replace(FlinkModule.PACKAGE, "").replace("com/ververica/", ""));
        for (FactoryKind kind : values()) {
            if (kind.interfaces.contains(name)) {
                return kind;
            }
        }
        return null;
    }

    /** The interfaces of all kinds, in any version. */
    public static List<String> interfaceNames() {
        List<String> names = new ArrayList<>();
        for (FactoryKind kind : values()) {
            kind.interfaces.forEach(name -> names.add(FlinkModule.GROUP + "." + name));
        }
        return names;
    }

    public String label() {
        return Names.label(this);
    }

    public static List<String> labels(Set<FactoryKind> kinds) {
        List<String> labels = new ArrayList<>();
        for (FactoryKind kind : values()) {
            if (kinds.contains(kind)) {
                labels.add(kind.label());
            }
        }
        return labels;
    }
}
