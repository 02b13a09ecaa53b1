package io.github.flinkpackaging.inventory;

import io.github.flinkpackaging.archive.Jar;
import io.github.flinkpackaging.classpath.ClassSource;
import io.github.flinkpackaging.flink.Distribution;
import io.github.flinkpackaging.model.Coordinates;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.Map;

/** The cluster's jars, opened once and shared, with the classes parsed from them, by all checks of one build. */
public final class SharedJars implements AutoCloseable {
    private final Map<String, ClassSource> sources = new HashMap<>();

    synchronized ClassSource open(Path file, String label, boolean isDistribution) throws IOException {
        String key = file + "\n" + label + "\n" + isDistribution;
        if (Files.exists(file)) {
            BasicFileAttributes state = Files.readAttributes(file, BasicFileAttributes.class);
            key += "\n" + state.size() + "\n" + state.lastModifiedTime().toMillis();
        }
        ClassSource source = sources.get(key);
        if (source == null) {
            source = new ClassSource(Jar.open(file, label), isDistribution);
            sources.put(key, source);
        }
        return source;
    }

    /** A jar of the stock lib/ of one version. */
    synchronized ClassSource stock(Distribution stock, Coordinates jar) {
        String key = jar + " of " + stock;
        ClassSource source = sources.get(key);
        if (source == null) {
            source = new ClassSource(new StockJar(stock, jar), true);
            sources.put(key, source);
        }
        return source;
    }

    @Override
    public synchronized void close() {
        for (ClassSource source : sources.values()) {
            source.archive.close();
        }
        sources.clear();
    }
}
