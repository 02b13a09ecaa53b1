package io.github.flinkpackaging.read.archive;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.jar.JarFile;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;

/** Replaces some entries of a jar. The others are copied raw, in order and with their times. */
public final class JarRewriter {
    private JarRewriter() {}

    /** Writes the new jar beside the old one and moves it into place, so that a failure leaves the old one whole. */
    public static void put(Path jarOrLink, SortedMap<String, byte[]> contents) throws IOException {
        Path jar = jarOrLink.toRealPath();
        Path draft = jar.resolveSibling(jar.getFileName() + ".merging");
        if (!Files.isWritable(jar.getParent())) {
            throw new IOException("its folder " + jar.getParent() + " is read-only");
        }
        try {
            try (ZipFile source = ZipFile.builder()
                            .setPath(jar)
                            .setUseUnicodeExtraFields(false)
                            .get();
                    ZipArchiveOutputStream target = new ZipArchiveOutputStream(draft)) {
                copyLauncher(jar, source, target);
                target.setComment(commentOf(jar));
                copy(source, target, contents);
            }
            Set<String> expected = namesIn(jar);
            expected.addAll(contents.keySet());
            if (!namesIn(draft).equals(expected)) {
                throw new IOException("copying would rename one of its entries, as it does a name with a backslash");
            }
            AtomicFile.moveIntoLocation(draft, jar);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** A script may stand before the first entry. */
    private static void copyLauncher(Path jar, ZipFile source, ZipArchiveOutputStream target) throws IOException {
        long length = source.getEntriesInPhysicalOrder().nextElement().getLocalHeaderOffset();
        if (length > 0) {
            try (InputStream in = Files.newInputStream(jar)) {
                target.writePreamble(in.readNBytes(Math.toIntExact(length)));
            }
        }
    }

    private static String commentOf(Path jar) throws IOException {
        try (JarFile file = new JarFile(jar.toFile(), false)) {
            return Objects.requireNonNullElse(file.getComment(), "");
        }
    }

    /** As Flink will see them. */
    private static Set<String> namesIn(Path jar) throws IOException {
        Set<String> names = new HashSet<>();
        try (JarArchive opened = JarArchive.open(jar, jar.toString())) {
            opened.forEachName(names::add);
        }
        return names;
    }

    private static void copy(ZipFile source, ZipArchiveOutputStream target, SortedMap<String, byte[]> contents)
            throws IOException {
        SortedMap<String, byte[]> pending = new TreeMap<>(contents);
        List<ZipArchiveEntry> entries = Collections.list(source.getEntries());
        for (ZipArchiveEntry entry : entries) {
            byte[] replacement = pending.remove(entry.getName());
            if (replacement != null) {
                ZipArchiveEntry rewritten = entry(entry.getName(), entry);
                if (entry.getPlatform() == ZipArchiveEntry.PLATFORM_UNIX) {
                    rewritten.setUnixMode(entry.getUnixMode());
                }
                write(target, rewritten, replacement);
            } else if (!contents.containsKey(entry.getName())) {
                try (InputStream raw = source.getRawInputStream(entry)) {
                    target.addRawArchiveEntry(entry, raw);
                }
            }
        }
        for (Map.Entry<String, byte[]> added : pending.entrySet()) {
            ZipArchiveEntry entry = entry(added.getKey(), entries.get(0));
            entry.setUnixMode(UnixStat.FILE_FLAG | UnixStat.DEFAULT_FILE_PERM);
            write(target, entry, added.getValue());
        }
    }

    /** The time comes from the jar, not from the clock, which keeps a reproducible build so. */
    private static ZipArchiveEntry entry(String name, ZipArchiveEntry timeOf) {
        ZipArchiveEntry entry = new ZipArchiveEntry(name);
        entry.setTime(timeOf.getTime());
        return entry;
    }

    private static void write(ZipArchiveOutputStream target, ZipArchiveEntry entry, byte[] content) throws IOException {

        entry.setSize(content.length);
        target.putArchiveEntry(entry);
        target.write(content);
        target.closeArchiveEntry();
    }
}
