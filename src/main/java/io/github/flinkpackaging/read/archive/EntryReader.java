package io.github.flinkpackaging.read.archive;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;

/** Reads entries on behalf of one check, and keeps what could not be read so that the rest goes on. */
public final class EntryReader {
    private final SortedMap<String, ReadFailure> byName = Collections.synchronizedSortedMap(new TreeMap<>());

    /** The entry's content, or nothing where it is absent or damaged. */
    public Optional<byte[]> read(Archive archive, String entry, SizeLimit limit) {
        try {
            return archive.read(entry, limit);
        } catch (IOException damaged) {
            add(archive, entry, damaged);
            return Optional.empty();
        }
    }

    /** The main section of the archive's manifest, which is empty where it has none. */
    public Attributes manifest(Archive archive) {
        byte[] content =
                read(archive, JarFile.MANIFEST_NAME, SizeLimit.MANIFEST).orElse(null);
        try {
            return content == null
                    ? new Attributes()
                    : new Manifest(new ByteArrayInputStream(content)).getMainAttributes();
        } catch (IOException malformed) {
            add(archive, JarFile.MANIFEST_NAME, malformed);
            return new Attributes();
        }
    }

    /** For a file that cannot be opened at all. */
    public void add(String label, IOException cause) {
        add(new ReadFailure(label, null, cause));
    }

    public void add(Archive archive, String entry, IOException cause) {
        add(
                archive instanceof JarArchive
                        ? ((JarArchive) archive).damageTo(entry, cause)
                        : new ReadFailure(archive.label(), entry, cause));
    }

    /** In the order of their names. */
    public List<ReadFailure> all() {
        return List.copyOf(byName.values());
    }

    private void add(ReadFailure failure) {
        byName.put(failure.name(), failure);
    }
}
