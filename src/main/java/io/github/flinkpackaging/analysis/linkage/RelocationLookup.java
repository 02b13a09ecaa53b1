package io.github.flinkpackaging.analysis.linkage;

import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.analysis.facts.LinkageContext;
import io.github.flinkpackaging.analysis.inventory.Inventory;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.flink.SqlJars;
import io.github.flinkpackaging.model.BreakKind;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.build.Packaging;
import io.github.flinkpackaging.read.bytecode.ClassMember;
import io.github.flinkpackaging.read.bytecode.Descriptors;
import java.util.List;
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
                    if (!context.relocationMismatch) {
                        String bundled = relocatedBetween(twin.descriptor, found.descriptor);
                        context.relocatedByBundle = bundled != null ? bundled : context.relocatedByBundle;
                    }
                    String renamed = renamedBetween(twin.descriptor, found.descriptor);
                    context.renamedClass = renamed != null ? renamed : context.renamedClass;
                }
            }
        }
    }

    private static String withoutSqlJarRelocation(String descriptor) {
        return SqlJars.unrelocated(descriptor);
    }

    /** The package of a type that two descriptors differ in only by a prefix, where they differ in nothing else. */
    private static @Nullable String relocatedBetween(String one, String other) {
        List<String> ones = Descriptors.classesIn(one);
        List<String> others = Descriptors.classesIn(other);
        String original = null;
        for (int i = 0; i < ones.size() && ones.size() == others.size(); i++) {
            String shorter = ones.get(i).length() < others.get(i).length() ? ones.get(i) : others.get(i);
            if (!ones.get(i).endsWith(shorter) || !others.get(i).endsWith(shorter)) {
                return null;
            }
            original = ones.get(i).equals(others.get(i)) ? original : Names.firstSegments(Names.packageOf(shorter), 3);
        }
        return original;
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

    /** The cluster's class that the packager has given this name. */
    @Nullable
    String renamed(String className) {
        String original = unrelocated(className);
        return !original.equals(className) && inventory.classPath.isOnCluster(original) ? original : null;
    }

    /** The name before the job's relocations. With no pom, the end of a name of Flink's has to tell. */
    String unrelocated(String className) {
        String original = originalName(className);
        int flinks = className.indexOf("/" + FlinkModule.PACKAGE);
        return original.equals(className) && flinks > 0 ? className.substring(flinks + 1) : original;
    }

    boolean mayBeAny() {
        Packaging packaging = inventory.job == null ? null : inventory.job.packaging;
        return packaging != null && (packaging.tool == Packaging.Tool.UNKNOWN || !packaging.relocations.isEmpty());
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
