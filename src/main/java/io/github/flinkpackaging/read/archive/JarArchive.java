package io.github.flinkpackaging.read.archive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.flinkpackaging.model.Cancellation;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Enumeration;
import java.util.Locale;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** A jar as Flink sees it, through the JDK's zip reader. Of two entries with one name, the last is read. */
public final class JarArchive implements Archive {
    private final Path file;
    private final String label;
    private final ZipFile zip;
    private @Nullable ArchiveIndex index;

    /** For a nested jar, the one that holds it, and its name there. */
    private @Nullable JarArchive outer;

    private String nameInOuter = "";

    private JarArchive(Path file, String label, ZipFile zip) {
        this.file = file;
        this.label = label;
        this.zip = zip;
    }

    /** Opens a jar; the message of a failure says what the file is instead. */
    public static JarArchive open(Path file, String label) throws IOException {
        return open(file, label, ZipFile.OPEN_READ);
    }

    private static JarArchive open(Path file, String label, int mode) throws IOException {
        try {
            return new JarArchive(file, label, new ZipFile(file.toFile(), mode));
        } catch (NoSuchFileException absent) {
            throw new IOException("it does not exist, or is a link to nothing", absent);
        } catch (IOException | IllegalArgumentException rejected) {
            throw new IOException(diagnose(file, rejected), rejected);
        }
    }

    /** Opens a jar inside this one from a temporary copy, as Flink does. The copy goes when it is closed. */
    public JarArchive openNested(String name) throws IOException {
        ZipEntry entry = zip.getEntry(name);
        SizeLimit.NESTED_JAR.check(entry.getSize());
        try (TemporaryCopy copy = new TemporaryCopy();
                CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
            Path file = copy.fill(in, entry.getSize());
            verify(entry, in.getChecksum().getValue());
            JarArchive nested = open(file, label + "!/" + name, ZipFile.OPEN_READ | ZipFile.OPEN_DELETE);
            nested.outer = this;
            nested.nameInOuter = name;
            return nested;
        }
    }

    public Path file() {
        return file;
    }

    @Override
    public String label() {
        return label;
    }

    @Override
    public boolean has(String name) {
        return entry(name) != null;
    }

    public long sizeOf(String name) {
        ZipEntry entry = entry(name);
        return entry == null ? 0 : entry.getSize();
    }

    public long compressedSizeOf(String name) {
        ZipEntry entry = entry(name);
        return entry == null ? 0 : entry.getCompressedSize();
    }

    /** The entry's CRC-32 from the directory, or -1 where there is no such entry. */
    public long checksumOf(String name) {
        ZipEntry entry = entry(name);
        return entry == null ? -1 : entry.getCrc();
    }

    /** A checksum of the entries' names and contents, which times and order do not change. */
    public long contentChecksum() {
        long sum = 0;
        for (Enumeration<? extends ZipEntry> entries = zip.entries(); entries.hasMoreElements(); ) {
            ZipEntry entry = entries.nextElement();
            sum += entry.isDirectory() ? 0 : (entry.getName().hashCode() | 1L) * (entry.getCrc() + 1);
        }
        return sum;
    }

    /** The names of the entries that a later one of the same name and another content hides. */
    public SortedSet<String> hiddenEntries() {
        SortedSet<String> names = new TreeSet<>();
        for (Enumeration<? extends ZipEntry> entries = zip.entries(); entries.hasMoreElements(); ) {
            ZipEntry entry = entries.nextElement();
            if (!entry.isDirectory() && entry.getCrc() != checksumOf(entry.getName())) {
                names.add(entry.getName());
            }
        }
        return names;
    }

    @Override
    public Optional<byte[]> read(String name, SizeLimit limit) throws IOException {
        Cancellation.stopIfInterrupted();
        ZipEntry entry = entry(name);
        if (entry == null) {
            return Optional.empty();
        }
        limit.check(entry.getSize());
        // Never more than the directory declares, so an entry that lies about its size fails its checksum.
        byte[] content = new byte[(int) entry.getSize()];
        try (InputStream in = zip.getInputStream(entry)) {
            CRC32 checksum = new CRC32();
            checksum.update(content, 0, in.readNBytes(content, 0, content.length));
            verify(entry, checksum.getValue());
        }
        return Optional.of(content);
    }

    @Override
    public void forEachName(Consumer<String> action) {
        for (Enumeration<? extends ZipEntry> entries = zip.entries(); entries.hasMoreElements(); ) {
            String name = entries.nextElement().getName();
            if (!name.endsWith("/")) {
                action.accept(name);
            }
        }
    }

    @Override
    public synchronized ArchiveIndex index() {
        if (index == null) {
            index = new ArchiveIndex(this);
        }
        return index;
    }

    @Override
    public void close() {
        try {
            zip.close();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    ReadFailure damageTo(String entry, IOException cause) {
        return outer == null ? new ReadFailure(label, entry, cause) : outer.damageTo(nameInOuter + "!/" + entry, cause);
    }

    private @Nullable ZipEntry entry(String name) {
        ZipEntry entry = zip.getEntry(name);
        return entry == null || entry.isDirectory() ? null : entry;
    }

    private static void verify(ZipEntry entry, long checksum) throws ZipException {
        if (checksum != entry.getCrc()) {
            throw new ZipException("its content does not match its checksum");
        }
    }

    private static String diagnose(Path file, Exception rejection) throws IOException {
        String start;
        try (InputStream in = Files.newInputStream(file)) {
            start = new String(in.readNBytes(256), ISO_8859_1).toLowerCase(Locale.ROOT);
        }
        String reason = " (" + rejection.getMessage() + ")";
        if (start.isEmpty()) {
            return "it is empty";
        }
        if (start.startsWith("pk")) {
            return "it is a truncated or damaged zip file, or one that the JDK rejects" + reason;
        }
        if (start.contains("<html")
                || start.contains("<!doctype")
                || start.contains("<?xml")
                || start.contains("not found")) {
            return "it is no zip file but an HTML or XML error page, saved by a download that failed";
        }
        return start.startsWith("version https://git-lfs")
                ? "it is no zip file but a Git LFS pointer"
                : "it is no zip file" + reason;
    }
}
