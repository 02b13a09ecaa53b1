package io.github.flinkpackaging.read.archive;

import io.github.flinkpackaging.model.Names;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;

/** Writes one jar from several jars and folders. Of the copies of an entry it keeps the first, or joins them all. */
public final class JarComposer implements AutoCloseable {
    private final ZipArchiveOutputStream target;
    private final Predicate<String> isJoined;
    private final Set<String> written = new HashSet<>();
    private final Map<String, ByteArrayOutputStream> joined = new TreeMap<>();

    public JarComposer(Path jar, Predicate<String> isJoined) throws IOException {
        this.target = new ZipArchiveOutputStream(jar);
        this.isJoined = isJoined;
    }

    public void add(Path jarOrFolder, Predicate<String> wanted) throws IOException {
        if (Files.isRegularFile(jarOrFolder)) {
            addJar(jarOrFolder, wanted);
            return;
        }
        for (Path file : ClassFolder.filesIn(jarOrFolder)) {
            String name = Names.slashed(jarOrFolder.relativize(file));
            if (!wanted.test(name)) {
                continue;
            }
            try (InputStream content = Files.newInputStream(file)) {
                if (isJoined.test(name)) {
                    join(name, content);
                } else if (written.add(name)) {
                    write(name, content);
                }
            }
        }
    }

    private void addJar(Path jar, Predicate<String> wanted) throws IOException {
        try (ZipFile source = ZipFile.builder().setPath(jar).get()) {
            for (ZipArchiveEntry entry : Collections.list(source.getEntries())) {
                String name = entry.getName();
                if (entry.isDirectory() || !wanted.test(name)) {
                    continue;
                }
                if (isJoined.test(name)) {
                    try (InputStream content = source.getInputStream(entry)) {
                        join(name, content);
                    }
                } else if (written.add(name)) {
                    target.addRawArchiveEntry(entry, source.getRawInputStream(entry));
                }
            }
        }
    }

    private void join(String name, InputStream content) throws IOException {
        ByteArrayOutputStream copies = joined.computeIfAbsent(name, first -> new ByteArrayOutputStream());
        content.transferTo(copies);
        copies.write('\n');
    }

    private void write(String name, InputStream content) throws IOException {
        target.putArchiveEntry(new ZipArchiveEntry(name));
        content.transferTo(target);
        target.closeArchiveEntry();
    }

    @Override
    public void close() throws IOException {
        try (target) {
            for (Map.Entry<String, ByteArrayOutputStream> file : joined.entrySet()) {
                write(file.getKey(), new ByteArrayInputStream(file.getValue().toByteArray()));
            }
        }
    }
}
