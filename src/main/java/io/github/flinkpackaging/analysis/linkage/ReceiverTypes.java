package io.github.flinkpackaging.analysis.linkage;

import io.github.flinkpackaging.analysis.classpath.ClassMap;
import io.github.flinkpackaging.analysis.classpath.ClassPath;
import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.read.bytecode.Signature;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** The virtual calls on one type, and the classes of the objects that can receive them. */
final class ReceiverTypes {
    final Map<Signature, VirtualCall> calls = new LinkedHashMap<>();
    final Set<ResolvedClass> classes = new LinkedHashSet<>();
    final boolean isJdks;

    private ReceiverTypes(boolean isJdks) {
        this.isJdks = isJdks;
    }

    static final class Table {
        private final Map<ResolvedClass, ReceiverTypes> byClass = new ClassMap<>();

        /** By name, so that they need not be read. */
        private final Map<String, ReceiverTypes> ofJdk = new HashMap<>();

        ReceiverTypes of(ResolvedClass type) {
            ReceiverTypes receivers = byClass.get(type);
            if (receivers == null) {
                receivers = ClassPath.isJdk(type.name) ? ofJdk(type.name) : new ReceiverTypes(false);
                byClass.put(type, receivers);
            }
            return receivers;
        }

        ReceiverTypes ofJdk(String type) {
            ReceiverTypes receivers = ofJdk.get(type);
            if (receivers == null) {
                receivers = new ReceiverTypes(true);
                ofJdk.put(type, receivers);
            }
            return receivers;
        }
    }
}
