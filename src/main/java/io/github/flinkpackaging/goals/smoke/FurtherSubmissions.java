package io.github.flinkpackaging.goals.smoke;

import io.github.flinkpackaging.analysis.classpath.ClassPath;
import io.github.flinkpackaging.analysis.classpath.ClassSource;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.flink.StockDistribution;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.read.archive.JarArchive;
import io.github.flinkpackaging.read.bytecode.ClassFile;
import io.github.flinkpackaging.read.bytecode.LaterCalls;
import io.github.flinkpackaging.read.bytecode.MalformedClassException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells from the stack of a job's first submission whether its main method may go on to another. */
final class FurtherSubmissions {
    private static final String SUBMITS = "execute";

    private final ClassPath job;

    private FurtherSubmissions(ClassPath job) {
        this.job = job;
    }

    /** @param stack innermost first */
    static boolean arePossible(Path jar, List<StackTraceElement> stack) throws IOException {
        try (JarArchive opened = JarArchive.open(jar, jar.toString())) {
            return new FurtherSubmissions(ClassPath.of(new ClassSource(opened, false))).follow(stack);
        }
    }

    private boolean follow(List<StackTraceElement> stack) {
        for (int i = 1; i < stack.size(); i++) {
            StackTraceElement frame = stack.get(i);
            String className = Names.internal(frame.getClassName());
            if (frame.getMethodName().matches("forEach.*|foreach")) {
                return true;
            }
            ClassFile type = ownClass(className);
            if (type != null && maySubmitAfter(type, frame, stack.get(i - 1))) {
                return true;
            }
        }
        return false;
    }

    private boolean maySubmitAfter(ClassFile type, StackTraceElement frame, StackTraceElement called) {
        try {
            return LaterCalls.of(type, frame.getMethodName(), frame.getLineNumber(), called.getMethodName()).stream()
                    .anyMatch(this::maySubmit);
        } catch (MalformedClassException unknown) {
            return true;
        }
    }

    private boolean maySubmit(String call) {
        String owner = call.substring(0, call.lastIndexOf('.'));
        ClassFile type = ownClass(owner);
        return type == null
                ? owner.startsWith(FlinkModule.PACKAGE) && call.startsWith(SUBMITS, owner.length() + 1)
                : type.isAbstract() || type.mentions(FlinkModule.PACKAGE);
    }

    private @Nullable ClassFile ownClass(String name) {
        return StockDistribution.isFlinks(name) ? null : job.resolve(name).file();
    }
}
