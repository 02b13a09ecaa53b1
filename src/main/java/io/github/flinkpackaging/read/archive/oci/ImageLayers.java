package io.github.flinkpackaging.read.archive.oci;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.flinkpackaging.read.archive.SizeLimit;
import io.github.flinkpackaging.read.archive.oci.LayerFileSystem.Content;
import java.io.BufferedOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.zip.ZipException;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;

/** Streams the layers of an image, and copies the files that are wanted into a folder, under numbers. */
final class ImageLayers {
    final LayerFileSystem tree = new LayerFileSystem();

    private final ImageBlobs blobs;
    private final List<String> names;
    private final Path folder;
    private long streamed;
    private long copied;

    ImageLayers(ImageBlobs blobs, List<String> names, Path folder) {
        this.blobs = blobs;
        this.names = names;
        this.folder = folder;
    }

    /** Builds the tree. A file is copied on the way if its path shows that it will be needed. */
    void apply(Predicate<String> isWanted) throws IOException {
        for (int i = 0; i < names.size(); i++) {
            int layer = i;
            read(layer, (entry, position, bytes) -> {
                Content content = new Content(layer, position);
                tree.apply(entry, layer, content);
                boolean isRegular = entry.isFile() && !entry.isLink() && !entry.isSymbolicLink();
                if (isRegular && isWanted.test(LayerFileSystem.normalize(entry.getName()))) {
                    copy(content, entry, bytes);
                }
            });
        }
    }

    /** Reads a layer again for the files that only a link made necessary. */
    void copyMissing(Collection<Content> needed) throws IOException {
        Map<Integer, Map<Integer, Content>> byLayer = new TreeMap<>();
        for (Content content : needed) {
            if (content.copy == null) {
                byLayer.computeIfAbsent(content.layer, first -> new HashMap<>()).put(content.position, content);
            }
        }
        for (Map.Entry<Integer, Map<Integer, Content>> layer : byLayer.entrySet()) {
            read(layer.getKey(), (entry, position, bytes) -> {
                Content content = layer.getValue().get(position);
                if (content != null) {
                    copy(content, entry, bytes);
                }
            });
        }
    }

    private void read(int layer, EntryAction action) throws IOException {
        try (InputStream bytes = blobs.open(names.get(layer));
                TarArchiveInputStream tar = new TarArchiveInputStream(bytes, UTF_8.name())) {
            int position = 0;
            for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
                streamed += entry.getSize();
                SizeLimit.IMAGE.check(streamed);
                action.accept(entry, position++, tar);
            }
        } catch (EOFException | ZipException | IllegalArgumentException damaged) {
            throw new IOException("its layer " + (layer + 1) + " is cut off or damaged", damaged);
        } catch (IOException unreadable) {
            throw new IOException("in layer " + (layer + 1) + ", " + unreadable.getMessage(), unreadable);
        }
    }

    private void copy(Content content, TarArchiveEntry entry, InputStream bytes) throws IOException {
        copied += entry.getRealSize();
        SizeLimit.IMAGE_FILES.check(copied);
        Path file = folder.resolve(content.layer + "-" + content.position);
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file), 1 << 16)) {
            bytes.transferTo(out);
        }
        content.copy = file;
    }

    private interface EntryAction {
        void accept(TarArchiveEntry entry, int position, InputStream bytes) throws IOException;
    }
}
