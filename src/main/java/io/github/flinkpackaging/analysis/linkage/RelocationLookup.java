package io.github.flinkpackaging.analysis.linkage;

import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.analysis.facts.LinkageContext;
import io.github.flinkpackaging.analysis.inventory.Inventory;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.flink.SqlJars;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.read.bytecode.ClassMember;
import io.github.flinkpackaging.read.bytecode.Descriptors;
import org.jspecify.annotations.Nullable;

/** Tells whether what a break lacks is there under another name: by a SQL jar's relocation, or by the job's own. */
final class RelocationLookup {

    private final Inventory inventory;

    RelocationLookup(Inventory inventory) {
        this.inventory = inventory;
    }

    /** Looks for the member with the same types but for a relocation: a SQL jar's of its client, or the job's own. */
    void findTwin(BrokenLink found, LinkageContext.Builder context) {
        ResolvedClass owner = found.kind == BreakKind.UNIMPLEMENTED ? found.culprit : found.target;
        for (ResolvedClass type : owner.hierarchy()) {
            if (type.source == null || type.outline == null) {
                continue;
            }
            for (ClassMember twin : type.outline.members()) {
                if (twin.name.equals(found.member) && !twin.descriptor.equals(found.descriptor)) {
                    context.relocationMismatch |=
                            withoutSqlJarRelocation(twin.descriptor).equals(withoutSqlJarRelocation(found.descriptor));
                    String renamed = renamedBetween(twin.descriptor, found.descriptor);
                    context.renamedClass = renamed != null ? renamed : context.renamedClass;
                }
            }
        }
    }

    private static String withoutSqlJarRelocation(String descriptor) {
        return SqlJars.unrelocated(descriptor);
    }

    private @Nullable String renamedBetween(String one, String other) {
        for (String name : Descriptors.classesIn(one + other)) {
            String original = renamed(name);
            if (original != null && Descriptors.classesIn(one + other).contains(original)) {
                return original;
            }
        }
        return null;
    }

    /** The cluster's class that the packager has given this name. With no pom, the name's end has to tell. */
    @Nullable
    String renamed(String className) {
        String original = originalName(className);
        int flinks = className.indexOf("/" + FlinkModule.PACKAGE);
        if (original.equals(className) && flinks > 0) {
            original = className.substring(flinks + 1);
        }
        return !original.equals(className) && inventory.classPath.isOnCluster(original) ? original : null;
    }

    String originalName(String className) {
        return inventory.job == null ? className : inventory.job.originalName(className);
    }

    /** Whether a caller's jar has a class's package only in relocated form. */
    static boolean isRelocatedIn(ResolvedClass caller, String className) {
        String suffix = SqlJars.tailOf(Names.packageOf(className));
        return caller.source != null
                && !caller.source.isDistribution
                && caller.source.archive.index().packages().stream().anyMatch(name -> name.endsWith(suffix));
    }
}
