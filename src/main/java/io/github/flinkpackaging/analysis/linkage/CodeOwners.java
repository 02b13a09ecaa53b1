package io.github.flinkpackaging.analysis.linkage;

import io.github.flinkpackaging.analysis.classpath.ClassMap;
import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.model.CodeOwner;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.read.bytecode.ClassFile;
import java.util.Map;

/** Whose code each class is. */
final class CodeOwners {
    private final Map<String, CodeOwner> ownClasses;
    private final Map<ResolvedClass, CodeOwner> known = new ClassMap<>();

    CodeOwners(Map<String, CodeOwner> ownClasses) {
        this.ownClasses = ownClasses;
    }

    CodeOwner of(ResolvedClass type) {
        CodeOwner codeOwner = known.get(type);
        if (codeOwner == null) {
            codeOwner = find(type);
            known.put(type, codeOwner);
        }
        return codeOwner;
    }

    boolean isOwn(String className) {
        return ownClasses.containsKey(className);
    }

    /** The first of the module's own classes; empty where it has none. */
    String anyOfModule() {
        return ownClasses.keySet().stream()
                .filter(name -> ownClasses.get(name) == CodeOwner.MODULE)
                .findFirst()
                .orElse("");
    }

    private CodeOwner find(ResolvedClass type) {
        ClassFile file = type.file();
        if (file == null || type.source == null || type.source.isDistribution) {
            return CodeOwner.PLATFORM;
        }
        CodeOwner own = type.onCluster ? null : ownClasses.get(type.name);
        if (own != null) {
            return own;
        }
        if (type.mayBeHidden) {
            return CodeOwner.PLATFORM;
        }
        boolean aware =
                !Names.isRelocated(type.name) && (type.name.contains("/flink/") || file.mentions(FlinkModule.PACKAGE));
        return aware ? CodeOwner.FLINK_AWARE : CodeOwner.LIBRARY;
    }
}
