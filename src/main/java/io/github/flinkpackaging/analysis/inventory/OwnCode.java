package io.github.flinkpackaging.analysis.inventory;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.analysis.classpath.ClassSource;
import io.github.flinkpackaging.analysis.classpath.ResolvedClass;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.model.CodeOwner;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.build.Dependency;
import io.github.flinkpackaging.read.bytecode.ClassFile;
import io.github.flinkpackaging.read.bytecode.ClassMember;
import io.github.flinkpackaging.read.bytecode.Signature;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The job's own classes: the module's, and those of the in-house libraries bundled with it. */
public final class OwnCode {
    public static final Signature MAIN = new Signature("main", "([Ljava/lang/String;)V");

    /** By the name under which each class is in the jar, in a stable order. */
    public final Map<String, CodeOwner> codeOwners = new LinkedHashMap<>();

    public final List<OpenedArtifact> libraries = new ArrayList<>();

    /** The module's classes that have a main method. */
    public final List<ResolvedClass> mains = new ArrayList<>();

    /** The module's classes, parsed. */
    public final List<ResolvedClass> moduleClasses = new ArrayList<>();

    private final JobArchives job;

    public OwnCode(Inventory inventory, JobArchives job, String entryPoint) {
        this.job = job;
        OpenedArtifact module = inventory.module;
        Set<String> roots = new HashSet<>();
        if (module.source != null) {
            for (String name : JobArchives.classesOf(module.source.archive, entry -> true)) {
                add(name, CodeOwner.MODULE);
                roots.add(PackageRoots.ofClass(name));
            }
        }
        String groupRoot = PackageRoots.ofPackage(Names.internal(module.component.coordinates.group));
        // Samples often borrow a vendor's group, and the vendor's libraries are not theirs.
        Set<String> groupRoots = PackageRoots.isShared(groupRoot) ? Set.of() : Set.of(groupRoot);
        roots.removeIf(PackageRoots::isShared);
        for (OpenedArtifact artifact : inventory.artifacts) {
            if (artifact.component.isPackaged()
                    && artifact.component.inJar
                    && artifact.source != null
                    && !artifact.isDistribution()) {
                addIfInHouse(artifact, artifact.source, roots, groupRoots, Names.internal(entryPoint));
            }
        }
        if (codeOwners.isEmpty() && module.source == null) {
            codeOwners.putAll(new JobCodeGuess(job, inventory.classPath).codeOwners(Names.internal(entryPoint)));
        }
        for (Map.Entry<String, CodeOwner> own : codeOwners.entrySet()) {
            if (own.getValue() == CodeOwner.MODULE) {
                ResolvedClass type = inventory.classPath.resolve(own.getKey());
                moduleClasses.add(type);
                if (hasMain(type)) {
                    mains.add(type);
                }
            }
        }
    }

    public static boolean hasMain(ResolvedClass type) {
        ClassFile file = type.file();
        return file != null && hasMain(file);
    }

    static boolean hasMain(ClassFile file) {
        ClassMember main = file.member(MAIN);
        return main != null && main.isStatic() && main.isPublic();
    }

    private void add(String name, CodeOwner codeOwner) {
        String located = job.locate(name);
        if (located != null) {
            codeOwners.putIfAbsent(located, codeOwner);
        }
    }

    private void addIfInHouse(
            OpenedArtifact artifact,
            ClassSource source,
            Set<String> moduleRoots,
            Set<String> groupRoots,
            String entryPoint) {
        Dependency dependency = requireNonNull(artifact.component.dependency);
        Set<String> packages = source.archive.index().packages();
        String root = packages.isEmpty()
                ? ""
                : PackageRoots.ofPackage(packages.iterator().next());
        boolean flinks = dependency.coordinates.group.equals(FlinkModule.GROUP);
        boolean related = !flinks
                && (moduleRoots.contains(root)
                        || groupRoots.contains(PackageRoots.ofPackage(Names.internal(dependency.coordinates.group))));
        if (dependency.inReactor || related || (!flinks && source.has(entryPoint))) {
            libraries.add(artifact);
            for (String name : JobArchives.classesOf(source.archive, entry -> true)) {
                // An in-house jar may be a fat one, and what it bundles is not in-house.
                String own = PackageRoots.ofClass(name);
                if (own.equals(root) || moduleRoots.contains(own) || groupRoots.contains(own)) {
                    add(name, CodeOwner.IN_HOUSE);
                }
            }
        }
    }
}
