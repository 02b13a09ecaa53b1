package io.github.flinkpackaging.linkage;

import io.github.flinkpackaging.bytecode.Member;
import io.github.flinkpackaging.classpath.Resolved;
import io.github.flinkpackaging.model.Names;
import java.util.List;
import java.util.Set;

/** The methods of an object that code outside the walk may call: Flink, the JDK or a library. */
final class Callbacks {
    private static final String FUNCTION = "org/apache/flink/api/common/functions/Function";
    private static final String TABLE_FUNCTION = "org/apache/flink/table/functions/UserDefinedFunction";
    private static final Set<String> SERIALIZATION = Set.of("readObject", "writeObject", "readResolve", "writeReplace");

    private static final List<String> CALLED_SELECTIVELY =
            List.of("org/apache/flink/table/data/", "org/apache/flink/table/catalog/", "org/apache/flink/metrics/");

    private Callbacks() {}

    /** Whether Flink is sure to run the object once the job has created it. */
    static boolean isFunction(Resolved type) {
        return type.isSubtypeOf(FUNCTION) || type.isSubtypeOf(TABLE_FUNCTION);
    }

    /** Whether a type has many methods of which a job may need none, as a row's accessors or a context's have. */
    static boolean isCalledSelectively(Resolved type) {
        return type.name.endsWith("Context") || Names.startsWithAny(type.name, CALLED_SELECTIVELY);
    }

    /** @param outside the supertypes whose code is not walked */
    static boolean isCallback(Member method, Resolved type, List<Resolved> outside) {
        if (!method.isOverridable()) {
            return !method.isStatic() && SERIALIZATION.contains(method.name);
        }
        for (Resolved supertype : outside) {
            Member overridden = supertype.member(method.signature);
            if (supertype.outline == null
                    ? method.isVisibleToSubclasses()
                    : overridden != null && overridden.isOverridable()) {
                return true;
            }
        }
        // Flink finds eval, accumulate and their kin by name.
        return method.isPublic() && type.isSubtypeOf(TABLE_FUNCTION);
    }
}
