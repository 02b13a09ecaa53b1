package io.github.flinkpackaging.analysis.linkage;

import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.model.FittedOdds;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.PathProbability;
import io.github.flinkpackaging.read.bytecode.ClassMember;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The methods of an object that Flink or the JDK may call, whose code is not walked. */
final class CallbackMethods {
    private static final String FUNCTION = "org/apache/flink/api/common/functions/Function";
    private static final String TABLE_FUNCTION = "org/apache/flink/table/functions/UserDefinedFunction";
    private static final Set<String> SERIALIZATION = Set.of("readObject", "writeObject", "readResolve", "writeReplace");
    private static final List<String> CALLED_SELECTIVELY =
            List.of("org/apache/flink/table/data/", "org/apache/flink/table/catalog/", "org/apache/flink/metrics/");

    private static final PathProbability BY_FLINK = PathProbability.ofDeferral(FittedOdds.CALLED_BY_FLINK);
    private static final PathProbability BY_SERIALIZATION =
            PathProbability.ofCondition(FittedOdds.CALLED_BY_SERIALIZATION);
    private static final PathProbability BY_UNSEEN_CODE = PathProbability.ofCondition(FittedOdds.CALLED_BY_UNSEEN_CODE);

    /** The types that exist to be run by the JDK. */
    private static final List<String> TASKS = List.of(
            "java/lang/Runnable",
            "java/lang/Thread",
            "java/lang/InheritableThreadLocal",
            "java/lang/ClassValue",
            "java/lang/reflect/InvocationHandler",
            "java/security/Privileged",
            "java/util/TimerTask",
            "java/util/function/",
            "java/util/concurrent/Callable",
            "java/util/concurrent/ThreadFactory",
            "java/util/concurrent/locks/",
            "javax/script/ScriptEngineFactory");

    private static final PathProbability OF_TASK = PathProbability.ofDeferral(FittedOdds.CALLED_AS_TASK);
    private static final PathProbability OF_STREAM = PathProbability.ofCondition(FittedOdds.CALLED_AS_STREAM);

    private static final PathProbability OF_OTHER_JDK_TYPE =
            PathProbability.ofCondition(FittedOdds.CALLED_AS_OTHER_JDK_TYPE);

    private CallbackMethods() {}

    /** Whether Flink is sure to run the object once the job has created it. */
    static boolean isFunction(ResolvedClass type) {
        return type.isSubtypeOf(FUNCTION) || type.isSubtypeOf(TABLE_FUNCTION);
    }

    /** The probability of Flink's calling one method of a type. Of a row's accessors or a context's, a job may need none. */
    static PathProbability ofContract(ResolvedClass type) {
        boolean selective = type.name.endsWith("Context") || Names.startsWithAny(type.name, CALLED_SELECTIVELY);
        return selective ? PathProbability.OPTIONAL : BY_FLINK;
    }

    /**
     * How likely a method is to be called back, once its object exists; null where nothing outside knows of it.
     *
     * @param outside the supertypes whose code is not walked
     */
    static @Nullable PathProbability probabilityOf(
            ClassMember method, ResolvedClass type, List<ResolvedClass> outside) {
        if (!method.isOverridable()) {
            return !method.isStatic() && SERIALIZATION.contains(method.name) ? BY_SERIALIZATION : null;
        }
        // Flink finds eval, accumulate and the like by name.
        PathProbability best = method.isPublic() && type.isSubtypeOf(TABLE_FUNCTION) ? PathProbability.SURE : null;
        for (ResolvedClass supertype : outside) {
            ClassMember overridden = supertype.member(method.signature);
            boolean overrides = supertype.outline == null
                    ? method.isVisibleToSubclasses()
                    : overridden != null && overridden.isOverridable();
            if (overrides && (best == null || probabilityOf(supertype, type).isBetterThan(best))) {
                best = probabilityOf(supertype, type);
            }
        }
        return best;
    }

    private static PathProbability probabilityOf(ResolvedClass supertype, ResolvedClass type) {
        if (supertype.outline == null) {
            return BY_UNSEEN_CODE;
        }
        if (supertype.source != null) {
            return isFunction(type) ? PathProbability.SURE : BY_FLINK;
        }
        if (Names.startsWithAny(supertype.name, TASKS)) {
            return OF_TASK;
        }
        return supertype.name.startsWith("java/io/") ? OF_STREAM : OF_OTHER_JDK_TYPE;
    }
}
