package io.github.flinkpackaging.linkage;

import io.github.flinkpackaging.bytecode.ClassFile;
import io.github.flinkpackaging.classpath.Resolved;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.Tier;
import java.util.HashMap;
import java.util.Map;

/** Whose code each class is. */
final class Tiers {
    private final Map<String, Tier> ownClasses;
    private final Map<Resolved, Tier> known = new HashMap<>();

    Tiers(Map<String, Tier> ownClasses) {
        this.ownClasses = ownClasses;
    }

    Tier of(Resolved type) {
        Tier tier = known.get(type);
        if (tier == null) {
            tier = find(type);
            known.put(type, tier);
        }
        return tier;
    }

    boolean isOwn(String className) {
        return ownClasses.containsKey(className);
    }

    private Tier find(Resolved type) {
        ClassFile file = type.file();
        if (file == null || type.source == null || type.source.isDistribution) {
            return Tier.PLATFORM;
        }
        Tier own = type.onCluster ? null : ownClasses.get(type.name);
        if (own != null) {
            return own;
        }
        if (type.mayBeHidden) {
            return Tier.PLATFORM;
        }
        boolean aware =
                !Names.isRelocated(type.name) && (type.name.contains("/flink/") || file.mentions(FlinkModule.PACKAGE));
        return aware ? Tier.FLINK_AWARE : Tier.LIBRARY;
    }
}
