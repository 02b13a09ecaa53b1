package io.github.flinkpackaging.goals.fix.pom;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import eu.maveniverse.domtrip.Document;
import eu.maveniverse.domtrip.DomTripException;
import eu.maveniverse.domtrip.Element;
import io.github.flinkpackaging.model.TextDiff;
import io.github.flinkpackaging.read.archive.AtomicFile;
import io.github.flinkpackaging.read.pom.XmlElements;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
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
        } catch (DomTripException malformed) {
            // Its message quotes the text.
            throw new UneditableException(path + " is not valid XML at character " + malformed.position());
        } catch (IOException unreadable) {
            throw new UneditableException(path + " cannot be read: " + unreadable.getMessage());
        }
    }

    Element project() {
        return document.root();
    }

    /** The poms of its modules, which Maven 4 calls subprojects, in any profile. */
    List<Path> listedModules() {
        List<Element> sections = new ArrayList<>(XmlElements.all(project(), "profiles", "profile"));
        sections.add(project());
        List<Path> poms = new ArrayList<>();
        for (Element section : sections) {
            for (String kind : List.of("module", "subproject")) {
                for (Element entry : XmlElements.all(section, kind + "s", kind)) {
                    Path module =
                            path.resolveSibling(entry.textContentTrimmed()).normalize();
                    poms.add(Files.isDirectory(module) ? module.resolve("pom.xml") : module);
                }
            }
        }
        return poms;
    }

    byte[] bytes() {
        if (document.isModified()) {
            // Left marked, the parent of a changed element would have its own tags written again.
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

    public TextDiff difference() {
        Charset encoding = Charset.forName(document.encoding());
        return new TextDiff(new String(original, encoding), new String(bytes(), encoding));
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

    /** What stands before the root stays as it was read: DomTrip would move a DOCTYPE above the comments before it. */
    private byte[] bytesOf(Document edited) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        edited.toXml(bytes);
        String written = bytes.toString(ISO_8859_1);
        String read = new String(original, ISO_8859_1);
        String root = edited.root().originalOpenTag();
        return written.contains(root) && read.contains(root)
                ? (read.substring(0, read.indexOf(root)) + written.substring(written.indexOf(root)))
                        .getBytes(ISO_8859_1)
                : bytes.toByteArray();
    }
}
