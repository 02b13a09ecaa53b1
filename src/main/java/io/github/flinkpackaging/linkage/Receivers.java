package io.github.flinkpackaging.linkage;

import io.github.flinkpackaging.classpath.Resolved;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** The virtual calls on one type, and the classes of the objects that can receive them. */
final class Receivers {
    /** The cheapest call of each method, by its signature. */
    final Map<String, Site> calls = new LinkedHashMap<>();

    final Set<Resolved> classes = new LinkedHashSet<>();

    /** By name, so that the JDK's types need not be read. Each of the two loaders has a table. */
    static final class Table {
        private final Map<String, Receivers> ofJob = new HashMap<>();
        private final Map<String, Receivers> ofCluster = new HashMap<>();

        Receivers of(Resolved type) {
            return in(type.onCluster ? ofCluster : ofJob, type.name);
        }

        Receivers ofJdk(String type) {
            return in(ofCluster, type);
        }

        private static Receivers in(Map<String, Receivers> table, String type) {
            Receivers receivers = table.get(type);
            if (receivers == null) {
                receivers = new Receivers();
                table.put(type, receivers);
            }
            return receivers;
        }
    }
}
