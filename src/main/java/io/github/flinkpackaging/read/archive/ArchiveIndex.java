package io.github.flinkpackaging.read.archive;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The few entries of an archive that checks start from. */
public final class ArchiveIndex {
    public static final String SERVICES = "META-INF/services/";

    private static final String VERSIONS = "META-INF/versions/";
    private static final int SAMPLES = 16;

    private final SortedSet<String> services = new TreeSet<>();
    private final SortedSet<String> resources = new TreeSet<>();
    private final SortedSet<Integer> releases = new TreeSet<>(Collections.reverseOrder());
    private final Set<String> packages = new LinkedHashSet<>();
    private final List<String> sampleClasses = new ArrayList<>();
    private String lastPackage = "/";
    private int classCount;
    private int sampleStep = 1;

    public ArchiveIndex(Archive archive) {
        archive.forEachName(this::add);
    }

    /** The names of the files directly in META-INF/services. */
    public SortedSet<String> services() {
        return Collections.unmodifiableSortedSet(services);
    }

    /** Jars, SQL scripts, signature files and misplaced service files. */
    public SortedSet<String> resources() {
        return Collections.unmodifiableSortedSet(resources);
    }

    /** The Java releases under META-INF/versions, newest first. */
    public SortedSet<Integer> releases() {
        return Collections.unmodifiableSortedSet(releases);
    }

    /** The packages that hold classes, as internal names, in the archive's order. */
    public Set<String> packages() {
        return Collections.unmodifiableSet(packages);
    }

    public int classCount() {
        return classCount;
    }

    /** Internal names of some classes, spread evenly over the archive. */
    public List<String> sampleClasses() {
        return Collections.unmodifiableList(sampleClasses);
    }

    /** The internal name of the class that an entry holds, or null for any other entry. */
    public static @Nullable String className(String entry) {
        boolean isClass = entry.endsWith(".class") && !entry.startsWith("META-INF/") && !entry.endsWith("-info.class");
        return isClass ? entry.substring(0, entry.length() - ".class".length()) : null;
    }

    private void add(String name) {
        if (name.startsWith("META-INF/")) {
            addMetadata(name);
        } else if (name.endsWith(".class")) {
            addClass(name);
        } else if (name.endsWith(".jar") || endsWithIgnoringCase(name, ".sql") || name.endsWith("Factory")) {
            resources.add(name);
        }
    }

    private void addClass(String name) {
        int slash = Math.max(0, name.lastIndexOf('/'));
        if (slash != lastPackage.length() || !name.startsWith(lastPackage)) {
            lastPackage = name.substring(0, slash);
            packages.add(lastPackage);
        }
        String sample = classCount++ % sampleStep == 0 ? className(name) : null;
        if (sample != null) {
            sampleClasses.add(sample);
        }
        if (sampleClasses.size() == 2 * SAMPLES) {
            for (int i = 1; i <= SAMPLES; i++) {
                sampleClasses.remove(i);
            }
            sampleStep *= 2;
        }
    }

    private void addMetadata(String name) {
        if (name.startsWith(SERVICES) && name.indexOf('/', SERVICES.length()) < 0) {
            services.add(name.substring(SERVICES.length()));
        } else if (name.startsWith(VERSIONS)) {
            String release = name.substring(
                    VERSIONS.length(), Math.max(VERSIONS.length(), name.indexOf('/', VERSIONS.length())));
            if (!release.isEmpty() && release.length() < 4 && release.chars().allMatch(Character::isDigit)) {
                releases.add(Integer.valueOf(release));
            }
        } else if (name.indexOf('/', "META-INF/".length()) < 0 || name.endsWith("Factory")) {
            resources.add(name);
        }
    }

    public static boolean endsWithIgnoringCase(String name, String suffix) {
        return name.regionMatches(true, name.length() - suffix.length(), suffix, 0, suffix.length());
    }
}
