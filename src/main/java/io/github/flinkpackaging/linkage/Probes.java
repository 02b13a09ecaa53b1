package io.github.flinkpackaging.linkage;

import io.github.flinkpackaging.bytecode.Reference;
import io.github.flinkpackaging.classpath.ClassPath;
import io.github.flinkpackaging.classpath.Resolved;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.services.ServiceFile;
import java.util.HashSet;
import java.util.Set;

/** The libraries whose absence the walked code tests for. */
final class Probes {
    private final Set<String> absentLibraries = new HashSet<>();

    /** Notes a class name that goes straight into a reflective look-up or a test such as isPresent(name). */
    void noteString(Resolved caller, String text, Reference next) {
        boolean looksUp = next.name.equals("forName")
                || next.name.equals("loadClass")
                || (next.descriptor.endsWith(")Z") && !ClassPath.isJdk(next.owner));
        if (looksUp
                && text.indexOf('.') > 0
                && ServiceFile.isClassName(text)
                && caller.sees(Names.internal(text)).isMissing()) {
            noteAbsent(Names.internal(text));
        }
    }

    void noteAbsent(String className) {
        absentLibraries.add(library(className));
    }

    boolean covers(String className) {
        return absentLibraries.contains(library(className));
    }

    private static String library(String className) {
        String ownPackage = Names.packageOf(className);
        return className.startsWith(FlinkModule.PACKAGE) ? ownPackage : Names.firstSegments(ownPackage, 3);
    }
}
