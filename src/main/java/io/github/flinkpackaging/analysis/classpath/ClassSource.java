package io.github.flinkpackaging.analysis.classpath;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.read.archive.Archive;
import io.github.flinkpackaging.read.archive.EntryReader;
import io.github.flinkpackaging.read.archive.SizeLimit;
import io.github.flinkpackaging.read.bytecode.ClassFile;
import io.github.flinkpackaging.read.bytecode.MalformedClassException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.jar.Attributes;
import org.jspecify.annotations.Nullable;

/** The classes of one archive, each read and parsed once. Safe for use by several threads. */
public final class ClassSource {
    private static final int FIRST_MULTI_RELEASE = 9;

    /** Listing flink-dist would take long. What it adds by release is JAXB and the like, which Java 11 dropped. */
    private static final List<Integer> DISTRIBUTION_RELEASES = List.of(11);

    /** A walk through a large jar meets more classes than a small heap holds. This is 4,096 for 512 MB. */
    private static final long MOST_OPEN_CLASSES = Runtime.getRuntime().maxMemory() >> 17;

    public final Archive archive;

    /** Whether it is part of Flink's distribution, which is linked against and never walked. */
    public final boolean isDistribution;

    private final Map<String, ClassFile> parsed = new ConcurrentHashMap<>();
    private final Deque<ClassFile> open = new ArrayDeque<>();
    private volatile @Nullable List<Integer> releases;

    public ClassSource(Archive archive, boolean isDistribution) {
        this.archive = archive;
        this.isDistribution = isDistribution;
    }

    public static boolean anyHas(List<ClassSource> sources, String className) {
        for (ClassSource source : sources) {
            if (source.has(className)) {
                return true;
            }
        }
        return false;
    }

    public boolean has(String className) {
        return archive.mayHaveClass(className) && archive.has(className + ".class");
    }

    /** The copy of a class that the given Java picks, or null. */
    public @Nullable ClassFile read(String className, int javaRelease) throws IOException, MalformedClassException {
        if (!archive.mayHaveClass(className)) {
            return null;
        }
        String entry = className + ".class";
        for (int release : releases()) {
            if (release <= javaRelease && archive.has("META-INF/versions/" + release + "/" + entry)) {
                entry = "META-INF/versions/" + release + "/" + entry;
                break;
            }
        }
        ClassFile file = parsed.get(entry);
        if (file == null) {
            byte[] bytes = archive.read(entry, SizeLimit.CLASS).orElse(null);
            if (bytes == null) {
                return null;
            }
            String found = entry;
            file = ClassFile.parse(bytes, () -> readAgain(found));
            parsed.put(entry, file);
            keepOpen(file);
        }
        return file;
    }

    private synchronized void keepOpen(ClassFile file) {
        open.add(file);
        if (open.size() > MOST_OPEN_CLASSES) {
            open.remove().release();
        }
    }

    private byte[] readAgain(String entry) {
        keepOpen(requireNonNull(parsed.get(entry)));
        try {
            return archive.read(entry, SizeLimit.CLASS).orElseThrow();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private List<Integer> releases() {
        if (isDistribution) {
            return DISTRIBUTION_RELEASES;
        }
        List<Integer> known = releases;
        if (known == null) {
            boolean versioned = !archive.index().releases().isEmpty()
                    && Boolean.parseBoolean(
                            new EntryReader().manifest(archive).getValue(Attributes.Name.MULTI_RELEASE));
            known = versioned ? List.copyOf(archive.index().releases().headSet(FIRST_MULTI_RELEASE - 1)) : List.of();
            releases = known;
        }
        return known;
    }
}
