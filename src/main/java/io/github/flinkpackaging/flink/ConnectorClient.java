package io.github.flinkpackaging.flink;

import io.github.flinkpackaging.model.Names;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A client library that a connector cannot work without; see clients.tsv. */
public final class ConnectorClient {
    private static final String HADOOP_GROUP = "org.apache.hadoop";
    private static final List<ConnectorClient> ALL = new ArrayList<>();

    static {
        for (String[] row : DataFile.rows("clients.tsv")) {
            ALL.add(new ConnectorClient(row));
        }
    }

    /** Prefixes of internal names. */
    public final List<String> connectorPackages;

    public final List<String> packages;

    /** {@code group:artifact}. */
    public final String artifact;

    public final @Nullable String sqlArtifact;

    private ConnectorClient(String[] row) {
        connectorPackages = DataFile.words(Names.internal(row[0]));
        packages = DataFile.words(Names.internal(row[1]));
        artifact = row[2];
        sqlArtifact = DataFile.optional(row[3]);
    }

    public static List<ConnectorClient> all() {
        return Collections.unmodifiableList(ALL);
    }

    /** The library that a connector's class needs another class from, if it is one that it cannot do without. */
    public static @Nullable ConnectorClient needed(String caller, String target) {
        for (ConnectorClient client : ALL) {
            if (Names.startsWithAny(caller, client.connectorPackages)
                    && Names.startsWithAny(target, client.packages)
                    && (isHadoop(target) || !isHadoopArtifact(client.artifact))) {
                return client;
            }
        }
        return null;
    }

    /** The libraries that have a class, by the longest package that fits. */
    public static List<ConnectorClient> holding(String className) {
        int longest =
                ALL.stream().mapToInt(client -> client.fit(className)).max().orElse(0);
        return ALL.stream()
                .filter(client -> longest > 0 && client.fit(className) == longest)
                .collect(Collectors.toList());
    }

    private int fit(String className) {
        return packages.stream()
                .filter(className::startsWith)
                .mapToInt(String::length)
                .max()
                .orElse(0);
    }

    /** The first library that an artifact needs and its SQL jar holds, if it has such a twin. */
    public static @Nullable ConnectorClient ofThinJar(String artifact) {
        for (ConnectorClient client : ALL) {
            if (client.sqlArtifact != null
                    && client.sqlArtifact.replace("-sql-", "-").equals(artifact)) {
                return client;
            }
        }
        return null;
    }

    /** Whether a connector's class, by its dotted name, belongs to one that cannot do without Hadoop. */
    public static boolean needsHadoop(String connectorClass) {
        return needed(Names.internal(connectorClass), KnownLibraries.HADOOP_CLASS) != null;
    }

    /** Whether a class is Hadoop's own, which clusters put on the class path from outside lib/. */
    public static boolean isHadoop(String className) {
        return className.startsWith("org/apache/hadoop/")
                && !className.startsWith("org/apache/hadoop/hive/")
                && !className.startsWith("org/apache/hadoop/hbase/");
    }

    public static boolean isHadoopArtifact(String key) {
        return key.startsWith(HADOOP_GROUP) || key.contains(":flink-shaded-hadoop");
    }
}
