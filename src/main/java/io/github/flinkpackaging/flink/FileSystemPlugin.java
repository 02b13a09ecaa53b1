package io.github.flinkpackaging.flink;

import io.github.flinkpackaging.model.Names;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A file system that Flink loads from plugins/ or lib/ when it starts; see file-systems.tsv. */
public final class FileSystemPlugin {
    /** Flink serves them through the Hadoop in lib/ or on HADOOP_CLASSPATH, and never through a job's. */
    public static final List<String> HADOOP_SCHEMES = List.of("hdfs", "viewfs");

    public static final String HADOOP_MARKER = "org/apache/hadoop/hdfs/DistributedFileSystem";

    private static final List<FileSystemPlugin> ALL = new ArrayList<>();

    static {
        for (String[] row : DataFile.rows("file-systems.tsv")) {
            ALL.add(new FileSystemPlugin(row));
        }
    }

    public final String artifact;
    public final List<String> schemes;

    /** The internal name of its factory. */
    public final String marker;

    /** Whether its jar has Hadoop's classes under their own names, which a job that bundles it may live on. */
    public final boolean holdsHadoop;

    private FileSystemPlugin(String[] row) {
        artifact = row[0];
        schemes = DataFile.words(row[1]);
        marker = Names.internal(row[2]);
        holdsHadoop = row[3].equals("hadoop");
    }

    public static List<FileSystemPlugin> all() {
        return Collections.unmodifiableList(ALL);
    }

    public static @Nullable FileSystemPlugin forScheme(String scheme) {
        for (FileSystemPlugin plugin : ALL) {
            if (plugin.schemes.contains(scheme)) {
                return plugin;
            }
        }
        return null;
    }
}
