package io.github.flinkpackaging.analysis.classpath;

import io.github.flinkpackaging.analysis.classpath.ResolvedClass.State;
import io.github.flinkpackaging.flink.ClassLoading;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.read.archive.EntryReader;
import io.github.flinkpackaging.read.bytecode.ClassFile;
import io.github.flinkpackaging.read.bytecode.JdkClass;
import io.github.flinkpackaging.read.bytecode.MalformedClassException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Flink's class loaders: the cluster's, and the job's, which asks the cluster's first or last. */
public final class ClassPath {

    private static final List<String> JDK_OR_LIBRARY =
            List.of("javax/", "com/sun/", "org/w3c/", "org/xml/", "org/ietf/");

    public final ClassLoading loading;

    private final List<ClassSource> job;
    private final List<ClassSource> cluster;
    private final Predicate<String> unseenOnCluster;
    private final int javaRelease;
    private final EntryReader entryReader;
    private final HeapBudget budget;
    private final Map<String, ResolvedClass> forJob = new HashMap<>();
    private final Map<String, ResolvedClass> forCluster = new HashMap<>();
    private final SortedMap<String, String> unparsed = new TreeMap<>();
    private int resolvedCount;

    /** @param unseenOnCluster whether the cluster may have a class that none of its given sources has */
    public ClassPath(
            List<ClassSource> job,
            List<ClassSource> cluster,
            Predicate<String> unseenOnCluster,
            ClassLoading loading,
            int javaRelease,
            EntryReader entryReader,
            HeapBudget budget) {
        this.budget = budget;
        this.job = List.copyOf(job);
        this.cluster = List.copyOf(cluster);
        this.unseenOnCluster = unseenOnCluster;
        this.loading = loading;
        this.javaRelease = javaRelease;
        this.entryReader = entryReader;
    }

    /** A class path of some archives alone, to look at their copies of classes. */
    public static ClassPath of(ClassSource... sources) {
        return new ClassPath(
                List.of(sources),
                List.of(),
                name -> false,
                ClassLoading.DEFAULT,
                0,
                new EntryReader(),
                HeapBudget.ofWholeHeap());
    }

    /** The class path that the job would have with one more archive in its jar. */
    public ClassPath with(List<ClassSource> more) {
        List<ClassSource> extended = new ArrayList<>(job);
        extended.addAll(more);
        return new ClassPath(
                extended, cluster, unseenOnCluster, loading, javaRelease, new EntryReader(), HeapBudget.ofWholeHeap());
    }

    /** Such a class is left to the cluster's JDK, whatever the one that runs the check has. */
    public static boolean isJdk(String className) {
        return className.startsWith("java/") || className.startsWith("jdk/") || className.startsWith("sun/");
    }

    /** Resolves a class as the job's code would. */
    public ResolvedClass resolve(String className) {
        return resolve(className, false);
    }

    /** Resolves a class as Flink's own code would. */
    public ResolvedClass resolveOnCluster(String className) {
        return resolve(className, true);
    }

    /** The job's archives and then the cluster's. */
    public List<ClassSource> sources() {
        List<ClassSource> sources = new ArrayList<>(job);
        sources.addAll(cluster);
        return sources;
    }

    /** Like the next two, it reads no class. */
    public boolean isInJob(String className) {
        return ClassSource.anyHas(job, className);
    }

    public boolean isOnCluster(String className) {
        return ClassSource.anyHas(cluster, className);
    }

    /** Whether the job would get the cluster's copy of a class, even with one of its own. */
    public boolean isHiddenByCluster(String className) {
        return loading.prefersCluster(className) && isOnCluster(className) && !hidesDist(className);
    }

    /** Whether Flink itself gets the job's copy of a class, in place of flink-dist's. */
    private boolean hidesDist(String className) {
        if (!loading.jobPrecedesDist() || !isInJob(className)) {
            return false;
        }
        return cluster.stream()
                .filter(source -> source.has(className))
                .findFirst()
                .filter(source -> source.archive.label().matches("(?:.*/)?flink-dist[^/]*"))
                .isPresent();
    }

    /** The class of the same name that the other loader defines, where each defines one. */
    public @Nullable ResolvedClass otherCopyOf(ResolvedClass type) {
        if (loading.clusterSeesJob() || !isInJob(type.name)) {
            return null;
        }
        ResolvedClass other = resolve(type.name, !type.onCluster);
        return other == type || other.outline == null ? null : other;
    }

    /** On YARN the job jar is on the system class path too, so nothing is concluded from which loader has a class. */
    boolean isIsolated(ResolvedClass type) {
        return type.onCluster && !loading.clusterSeesJob();
    }

    boolean mayFind(String className, boolean byCluster) {
        ResolvedClass known = (byCluster ? forCluster : forJob).get(className);
        if (known != null) {
            return !known.isMissing();
        }
        return (!byCluster && isInJob(className))
                || isOnCluster(className)
                || !resolve(className, byCluster).isMissing();
    }

    /** Why each class that could not be parsed could not. */
    public SortedMap<String, String> unparsed() {
        return Collections.unmodifiableSortedMap(unparsed);
    }

    public void noteUnparsed(String className, MalformedClassException cause) {
        unparsed.put(className, String.valueOf(cause.getMessage()));
    }

    int nextNumber() {
        return resolvedCount++;
    }

    ResolvedClass resolve(String className, boolean byCluster) {
        ResolvedClass resolved = resolveIn(className, byCluster);
        return byCluster && resolved.isMissing() && loading.clusterSeesJob() ? resolveIn(className, false) : resolved;
    }

    private ResolvedClass resolveIn(String className, boolean byCluster) {
        Map<String, ResolvedClass> known = byCluster ? forCluster : forJob;
        ResolvedClass resolved = known.get(className);
        if (resolved == null) {
            resolved = byCluster ? loadOnCluster(className) : loadForJob(className);
            known.put(className, resolved);
        }
        return resolved;
    }

    private ResolvedClass loadForJob(String className) {
        boolean hidden = false;
        if (loading.prefersCluster(className)) {
            ResolvedClass parents = resolveIn(className, true);
            if (parents.state == State.PRESENT || isJdk(className)) {
                return parents;
            }
            hidden = parents.state == State.UNSEEN;
        }
        ResolvedClass own = load(className, job, false, hidden);
        return own != null ? own : resolveIn(className, true);
    }

    private ResolvedClass loadOnCluster(String className) {
        JdkClass jdk =
                isJdk(className) || Names.startsWithAny(className, JDK_OR_LIBRARY) ? JdkClass.find(className) : null;
        if (jdk != null) {
            return new ResolvedClass(this, className, State.PRESENT, jdk, null, true, false);
        }
        ResolvedClass found =
                hidesDist(className) ? load(className, job, false, false) : load(className, cluster, true, false);
        if (found != null) {
            return found;
        }
        boolean unseen = isJdk(className) || unseenOnCluster.test(className);
        return new ResolvedClass(this, className, unseen ? State.UNSEEN : State.MISSING, null, null, true, false);
    }

    private @Nullable ResolvedClass load(
            String className, List<ClassSource> sources, boolean onCluster, boolean hidden) {
        for (ClassSource source : sources) {
            try {
                ClassFile file = source.read(className, javaRelease);
                if (file == null) {
                    continue;
                }
                budget.spendOn(file);
                return new ResolvedClass(this, className, State.PRESENT, file, source, onCluster, hidden);
            } catch (IOException damaged) {
                entryReader.add(source.archive, className + ".class", damaged);
            } catch (MalformedClassException malformed) {
                noteUnparsed(className, malformed);
            }
            return new ResolvedClass(this, className, State.UNSEEN, null, source, onCluster, hidden);
        }
        return null;
    }
}
