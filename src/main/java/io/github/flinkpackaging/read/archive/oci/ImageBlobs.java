package io.github.flinkpackaging.read.archive.oci;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.read.archive.SizeLimit;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarFile;
import org.apache.commons.io.input.BoundedInputStream;

/** The files of an image's archive or folder, by their names. */
final class ImageBlobs {
    private static final int BUFFER = 1 << 16;
    private static final String GZIP = "\u001F\u008B";

    /** By their first bytes. */
    private static final Map<String, String> OTHER_COMPRESSIONS =
            Map.of("(\u00B5/\u00FD", "zstd", "\u00FD7zXZ", "xz", "BZh9", "bzip2", "PK\u0003\u0004", "zip");

    private final Path source;

    /** Empty for a folder. */
    private final Map<String, TarArchiveEntry> entries = new HashMap<>();

    /** @param scratch where a compressed archive is unpacked, since its files are read in another order than it has them */
    ImageBlobs(Path given, Path scratch) throws IOException {
        source = Files.isDirectory(given) ? given : uncompressed(given, scratch);
        if (!Files.isDirectory(source)) {
            try (TarFile tar = new TarFile(source)) {
                tar.getEntries().forEach(entry -> entries.put(LayerFileSystem.normalize(entry.getName()), entry));
            } catch (IOException | IllegalArgumentException damaged) {
                throw new IOException("it is cut off, or is no tar archive", damaged);
            }
        }
    }

    boolean has(String name) {
        String path = LayerFileSystem.normalize(name);
        return Files.isDirectory(source) ? Files.isRegularFile(Path.of(source + path)) : entries.containsKey(path);
    }

    /** The content, after any compression is undone. */
    InputStream open(String name) throws IOException {
        if (!has(name)) {
            throw new IOException("it lacks " + name + ", so it is cut off or incomplete");
        }
        String path = LayerFileSystem.normalize(name);
        if (Files.isDirectory(source)) {
            return decompress(Files.newInputStream(Path.of(source + path)));
        }
        TarArchiveEntry entry = requireNonNull(entries.get(path));
        if (entry.isSymbolicLink()) {
            // Docker stores a layer that occurs twice as a link.
            entry = entries.get(LayerFileSystem.normalize(path + "/../" + entry.getLinkName()));
        }
        if (entry == null || entry.isSymbolicLink()) {
            throw new IOException("its link " + name + " leads to no file");
        }
        InputStream rest = Channels.newInputStream(FileChannel.open(source).position(entry.getDataOffset()));
        return decompress(BoundedInputStream.builder()
                .setInputStream(rest)
                .setMaxCount(entry.getSize())
                .get());
    }

    private static Path uncompressed(Path archive, Path scratch) throws IOException {
        try (InputStream content = decompress(Files.newInputStream(archive))) {
            if (!(content instanceof GZIPInputStream)) {
                return archive;
            }
            long limit = SizeLimit.IMAGE.bytes();
            SizeLimit.IMAGE.check(Files.copy(
                    BoundedInputStream.builder()
                            .setInputStream(content)
                            .setMaxCount(limit + 1)
                            .get(),
                    scratch));
            return scratch;
        }
    }

    private static InputStream decompress(InputStream raw) throws IOException {
        InputStream buffered = new BufferedInputStream(raw, BUFFER);
        try {
            buffered.mark(BUFFER);
            String start = new String(buffered.readNBytes(8), ISO_8859_1);
            buffered.reset();
            for (Map.Entry<String, String> compression : OTHER_COMPRESSIONS.entrySet()) {
                if (start.startsWith(compression.getKey())) {
                    throw new IOException(
                            "it is compressed with " + compression.getValue() + ", and only gzip is read");
                }
            }
            return start.startsWith(GZIP) ? new GZIPInputStream(buffered, BUFFER) : buffered;
        } catch (IOException unreadable) {
            buffered.close();
            throw unreadable;
        }
    }
}
