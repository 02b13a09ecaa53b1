package io.github.flinkpackaging.analysis.inventory;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.flinkpackaging.analysis.classpath.ClassSource;
import io.github.flinkpackaging.flink.ClassLoading;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.build.JobJar;
import io.github.flinkpackaging.model.build.Packaging;
import io.github.flinkpackaging.read.archive.Archive;
import io.github.flinkpackaging.read.archive.ArchiveIndex;
import io.github.flinkpackaging.read.archive.EntryReader;
import io.github.flinkpackaging.read.archive.JarArchive;
import io.github.flinkpackaging.read.archive.SizeLimit;
import io.github.flinkpackaging.read.deployment.Deployment;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The job jar and the jars inside it that Flink loads, in class path order. */
public final class JobArchives {
    public final JarArchive root;
    public final Packaging packaging;
    public final List<ClassSource> sources = new ArrayList<>();
    public final List<String> ignoredJars = new ArrayList<>();

    final JobJar built;

    private final EntryReader entryReader;

    public JobArchives(JarArchive root, JobJar built, Deployment deployment, ScanContext scanContext) {
        this.root = root;
        this.packaging = built.packaging;
        this.built = built;
        this.entryReader = scanContext.entryReader;
        sources.add(new ClassSource(root, false));
        List<String> nested = new ArrayList<>();
        for (String name : root.index().resources()) {
            if (ClassLoading.isLoadedNestedJar(name) && !deployment.skipsNestedJars) {
                nested.add(name);

            } else if (name.endsWith(".jar")) {
                ignoredJars.add(name);
            }
        }
        sources.addAll(open(nested, scanContext));
    }

    public List<ClassSource> openIgnoredJars(ScanContext scanContext) {
        return open(ignoredJars, scanContext);
    }

    private List<ClassSource> open(List<String> nested, ScanContext scanContext) {
        long size = 0;
        for (String name : nested) {
            size += root.sizeOf(name);
        }
        List<ClassSource> opened = new ArrayList<>();
        for (String name : nested) {
            try {
                SizeLimit.ALL_NESTED_JARS.check(size);
                opened.add(new ClassSource(scanContext.own(root.openNested(name)), false));
            } catch (IOException unreadable) {
                entryReader.add(root, name, unreadable);
            }
        }
        return opened;
    }

    public boolean has(String className) {
        return ClassSource.anyHas(sources, className);
    }

    /** Whether a class's file holds any of these ASCII fragments. It is not parsed or kept, so a whole jar can be searched. */
    boolean mentions(String className, String... fragments) {
        for (ClassSource source : sources) {
            Optional<byte[]> content = entryReader.read(source.archive, className + ".class", SizeLimit.CLASS);
            if (content.isPresent()) {
                String text = new String(content.get(), ISO_8859_1);
                return Arrays.stream(fragments).anyMatch(text::contains);
            }
        }
        return false;
    }

    /** The internal name under which a class of the module or of a dependency is in the jar, if it is. */
    public @Nullable String locate(String className) {
        if (has(className)) {
            return className;
        }
        for (String relocated : packaging.relocatedNames(Names.dotted(className))) {
            if (has(Names.internal(relocated))) {
                return Names.internal(relocated);
            }
        }
        return null;
    }

    /** The name that a class had before relocation. */
    public String originalName(String className) {
        if (packaging.relocations.isEmpty()) {
            return className;
        }
        return Names.internal(packaging.originalName(Names.dotted(className)));
    }

    /** The internal names of the classes whose entry the filter accepts. */
    public List<String> classes(Predicate<String> entries) {
        List<String> classes = new ArrayList<>();
        for (ClassSource source : sources) {
            classes.addAll(classesOf(source.archive, entries));
        }
        return classes;
    }

    public static List<String> classesOf(Archive archive, Predicate<String> entries) {
        List<String> classes = new ArrayList<>();
        archive.forEachName(entry -> {
            String className = entries.test(entry) ? ArchiveIndex.className(entry) : null;
            if (className != null) {
                classes.add(className);
            }
        });
        return classes;
    }
}
