package io.github.flinkpackaging.analysis.inventory;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.classpath.ClassSource;
import io.github.flinkpackaging.analysis.facts.Component;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.flink.StockDistribution;
import io.github.flinkpackaging.model.Coordinates;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;

/** The jars of a lib/ folder, real or assumed, by their paths below it. */
final class LibJars {
    static final String DIST = "flink-dist";

    private final SortedMap<String, OpenedArtifact> byPath = new TreeMap<>();

    void add(String path, OpenedArtifact jar) {
        byPath.put(path, jar);
    }

    void addAll(LibJars more) {
        byPath.putAll(more.byPath);
    }

    /** Adds those jars of a stock lib/ that no jar here replaces. */
    void addStock(StockDistribution stock) {
        Set<String> replaced = new HashSet<>();
        for (OpenedArtifact jar : byPath.values()) {
            if (jar.isDistribution()) {
                replaced.add(jar.component.coordinates.baseName());
            }
        }
        for (Coordinates jar : stock.jars()) {
            if (!replaced.contains(jar.baseName())) {
                ClassSource source = new ClassSource(new StockJar(stock, jar), true);
                add(source.archive.label(), new OpenedArtifact(Component.assumed(jar), source));
            }
        }
    }

    /** Whether no jar holds a module, under whatever name. One that cannot be read may. */
    boolean lacks(FlinkModule module) {
        for (OpenedArtifact jar : byPath.values()) {
            if (jar.source == null || jar.has(requireNonNull(module.marker))) {
                return false;
            }
        }
        return true;
    }

    /** Takes out the jars of a stock lib/ that an image removes. */
    void removeStock(Predicate<Coordinates> isRemoved) {
        Iterator<OpenedArtifact> jars = byPath.values().iterator();
        while (jars.hasNext()) {
            Component jar = jars.next().component;
            if (jar.kind == Component.Kind.ASSUMED && isRemoved.test(jar.coordinates)) {
                jars.remove();
            }
        }
    }

    /** In the order in which Flink's scripts put them on the class path: by path, and flink-dist last. */
    List<OpenedArtifact> inClassPathOrder() {
        List<OpenedArtifact> first = new ArrayList<>();
        List<OpenedArtifact> last = new ArrayList<>();
        for (OpenedArtifact jar : byPath.values()) {
            (jar.component.coordinates.baseName().equals(DIST) ? last : first).add(jar);
        }
        first.addAll(last);
        return first;
    }
}
