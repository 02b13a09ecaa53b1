package io.github.flinkpackaging.goals.smoke.probe;

import java.util.List;
import org.apache.flink.table.api.ValidationException;
import org.apache.flink.table.factories.Factory;
import org.apache.flink.table.factories.FactoryUtil;

/** Has Flink discover a factory of any kind. */
final class FactoryDiscovery {
    private FactoryDiscovery() {}

    /** Asks kind by kind, since two factories of different kinds may share an identifier, as those of csv do. */
    static void discover(String identifier, List<String> kinds, ClassLoader loader) {
        boolean found = false;
        for (String kind : kinds) {
            found |= discovers(identifier, kind, loader);
        }
        if (!found) {
            FactoryUtil.discoverFactory(loader, Factory.class, identifier);
        }
    }

    private static boolean discovers(String identifier, String kind, ClassLoader loader) {
        try {
            FactoryUtil.discoverFactory(loader, loader.loadClass(kind).asSubclass(Factory.class), identifier);
            return true;
        } catch (ClassNotFoundException | ClassCastException notAKindOfThisFlink) {
            return false;
        } catch (ValidationException failure) {
            if (String.valueOf(failure.getMessage()).startsWith("Could not find any factor")) {
                return false;
            }
            throw failure;
        }
    }
}
