package io.github.flinkpackaging.pom;

import eu.maveniverse.domtrip.Document;
import eu.maveniverse.domtrip.DomTripException;
import eu.maveniverse.domtrip.Element;
import io.github.flinkpackaging.archive.AtomicFile;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Arrays;
import java.util.Map;

/** A pom as it was read and as it has been edited since. Nothing reaches the disk before {@link #write}. */
public final class PomFile {
    public final Path path;

    private final byte[] original;

    /** What writing would give with no edit at all. */
    private final byte[] unedited;

    private Document document;
    private byte[] current;

    private PomFile(Path path, byte[] original) {
        this.path = path;
        this.original = original;
        this.document = parse(original);
        this.unedited = bytesOf(document);
        this.current = unedited;
    }

    static PomFile read(Path path) {
        try {
            return new PomFile(path, Files.readAllBytes(path));
        } catch (IOException | DomTripException unreadable) {
            throw new UneditableException(path + " cannot be read: " + unreadable.getMessage());
        }
    }

    Element project() {
        return document.root();
    }

    byte[] bytes() {
        if (document.isModified()) {
            // Left marked, the parent of a changed element would have its own tags written anew.
            document.clearModified();
            current = bytesOf(document);
        }
        return current;
    }

    boolean isChanged() {
        return !Arrays.equals(bytes(), unedited);
    }

    void revertTo(Map<Path, byte[]> state) {
        document = parse(state.getOrDefault(path, original));
        current = state.getOrDefault(path, unedited);
    }

    void requireEditable() {
        if (!Arrays.equals(unedited, original)) {
            throw new UneditableException(
                    path + " cannot be written back byte for byte; is all of it valid " + document.encoding() + "?");
        }
        if (isReadOnly() || !Files.isWritable(path.getParent())) {
            throw new UneditableException(path + " or its folder is read-only");
        }
    }

    /** The mark is meant for root as well, whom the system would let through. */
    private boolean isReadOnly() {
        PosixFileAttributeView posix = Files.getFileAttributeView(path, PosixFileAttributeView.class);
        try {
            return !Files.isWritable(path)
                    || (posix != null
                            && !posix.readAttributes().permissions().contains(PosixFilePermission.OWNER_WRITE));
        } catch (IOException unreadable) {
            return true;
        }
    }

    public Difference difference() {
        return new Difference(parse(original).toXml(), parse(bytes()).toXml());
    }

    void requireCurrent() throws IOException {
        if (!Arrays.equals(Files.readAllBytes(path), original)) {
            throw new IOException(path + " has changed since it was read");
        }
    }

    void write() throws IOException {
        AtomicFile.write(path, bytes());
    }

    void restore() throws IOException {
        AtomicFile.write(path, original);
    }

    private static Document parse(byte[] bytes) {
        return Document.of(new ByteArrayInputStream(bytes));
    }

    private static byte[] bytesOf(Document document) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        document.toXml(bytes);
        return bytes.toByteArray();
    }
}
