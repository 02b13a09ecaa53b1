package io.github.flinkpackaging.analysis.inventory;

import io.github.flinkpackaging.analysis.classpath.ClassPath;
import io.github.flinkpackaging.analysis.classpath.ClassSource;
import io.github.flinkpackaging.flink.ConnectorCatalog;
import io.github.flinkpackaging.flink.FlinkModule;
import io.github.flinkpackaging.model.CodeOwner;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.read.archive.Archive;
import io.github.flinkpackaging.read.bytecode.ClassFile;
import io.github.flinkpackaging.read.bytecode.NormalizedClass;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** With no pom, tells the job's own classes from those of its dependencies. */
final class JobCodeGuess {
    private static final String MAVEN = "META-INF/maven/";
    private static final String[] SIGNS_OF_SQL = {FlinkModule.PACKAGE + "table/api/", "'connector'", "CREATE CATALOG"};

    private final JobArchives job;
    private final ClassPath path;
    private final Set<String> connectorRoots = new HashSet<>();

    JobCodeGuess(JobArchives job, ClassPath path) {
        this.job = job;
        this.path = path;
        for (ConnectorCatalog.Entry entry : ConnectorCatalog.entries()) {
            for (String factory : entry.classes) {
                connectorRoots.add(PackageRoots.ofClass(Names.internal(factory)));
            }
        }
    }

    /** The module is the code around the main classes. The rest of their organisation's code is in-house. */
    Map<String, CodeOwner> codeOwners(String entryPoint) {
        List<String> mains = job.has(entryPoint) ? List.of(entryPoint) : jobMains();
        Set<String> homes = new HashSet<>();
        Set<String> roots = new LinkedHashSet<>();
        for (String main : mains) {
            homes.add(Names.packageOf(main));
            roots.add(PackageRoots.ofClass(main));
        }
        for (ClassSource source : job.sources) {
            homes.addAll(packagesBuiltWith(mains, source.archive));
        }
        Map<String, CodeOwner> codeOwners = new LinkedHashMap<>();
        for (String name : classesUnder(roots)) {
            codeOwners.put(name, homes.contains(Names.packageOf(name)) ? CodeOwner.MODULE : CodeOwner.IN_HOUSE);
        }
        for (String name : classesUnder(rootsOfSqlHelpers(codeOwners, roots))) {
            codeOwners.put(name, CodeOwner.IN_HOUSE);
        }
        return codeOwners;
    }

    /** The main classes of those organisations that write for Flink. Vendors' libraries are read only as a last resort. */
    private List<String> jobMains() {
        Map<String, List<String>> others = new LinkedHashMap<>();
        Map<String, List<String>> vendors = new LinkedHashMap<>();
        for (String name : job.classes(entry -> !Names.isRelocated(entry))) {
            String root = PackageRoots.ofClass(name);
            if (!connectorRoots.contains(root)) {
                (PackageRoots.isVendors(root) ? vendors : others)
                        .computeIfAbsent(root, key -> new ArrayList<>())
                        .add(name);
            }
        }
        List<String> mains = mainsWhere(others.values(), FlinkModule.PACKAGE);
        return mains.isEmpty() ? mainsWhere(vendors.values(), JobJars.ENVIRONMENTS) : mains;
    }

    private List<String> mainsWhere(Collection<List<String>> organisations, String... mentioned) {
        List<String> mains = new ArrayList<>();
        for (List<String> classes : organisations) {
            List<String> found = new ArrayList<>();
            for (String name : classes) {
                if (name.indexOf('$') < 0
                        && job.mentions(name, JobJars.MAIN_DESCRIPTOR)
                        && OwnCode.hasMain(path.resolve(name))) {
                    found.add(name);
                }
            }
            if (!found.isEmpty() && classes.stream().anyMatch(name -> job.mentions(name, mentioned))) {
                mains.addAll(found);
            }
        }
        return mains;
    }

    /**
     * Maven writes a module's pom right after its classes, and packagers keep that order. So the pom that follows a
     * main class, if it is of the same organisation, marks the end of the module, and the pom before it the start.
     */
    private static Set<String> packagesBuiltWith(List<String> mains, Archive archive) {
        Set<String> packages = new HashSet<>();
        Set<String> sinceLastPom = new HashSet<>();
        archive.forEachName(entry -> {
            if (entry.startsWith(MAVEN) && entry.endsWith("/pom.properties")) {
                String group = entry.substring(MAVEN.length(), entry.indexOf('/', MAVEN.length()));
                for (String main : mains) {
                    if (sinceLastPom.contains(Names.packageOf(main))
                            && PackageRoots.ofClass(main).equals(PackageRoots.ofPackage(Names.internal(group)))) {
                        packages.addAll(sinceLastPom);
                    }
                }
                sinceLastPom.clear();
            } else if (entry.endsWith(".class")) {
                sinceLastPom.add(Names.packageOf(entry));
            }
        });
        return packages;
    }

    /** A job may keep its DDL under another name altogether. Such a class shows by the module's referring to it. */
    private Set<String> rootsOfSqlHelpers(Map<String, CodeOwner> own, Set<String> ownRoots) {
        Deque<String> pending = new ArrayDeque<>(own.keySet());
        pending.removeIf(name -> own.get(name) != CodeOwner.MODULE);
        Set<String> seen = new HashSet<>(pending);
        Set<String> roots = new LinkedHashSet<>();
        while (!pending.isEmpty()) {
            for (String name : referredToBy(pending.remove())) {
                if (!seen.add(name)) {
                    continue;
                }
                String root = PackageRoots.ofClass(name);
                boolean foreign =
                        PackageRoots.isVendors(root) || connectorRoots.contains(root) || Names.isRelocated(name);
                if (ownRoots.contains(root) || (!foreign && job.mentions(name, SIGNS_OF_SQL))) {
                    roots.add(root);
                    pending.add(name);
                }
            }
        }
        roots.removeAll(ownRoots);
        return roots;
    }

    private Set<String> referredToBy(String className) {
        ClassFile file = path.resolve(className).file();
        return file == null ? Set.of() : NormalizedClass.classesReferredToBy(file);
    }

    private List<String> classesUnder(Set<String> roots) {
        if (roots.isEmpty()) {
            return List.of();
        }
        return job.classes(entry -> isUnder(entry, roots) && !Names.isRelocated(entry));
    }

    private static boolean isUnder(String entry, Set<String> roots) {
        for (String root : roots) {
            if (root.isEmpty()
                    ? entry.indexOf('/') < 0
                    : entry.startsWith(root) && entry.startsWith("/", root.length())) {
                return true;
            }
        }
        return false;
    }
}
