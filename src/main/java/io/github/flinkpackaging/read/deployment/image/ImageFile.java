package io.github.flinkpackaging.read.deployment.image;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.read.archive.SizeLimit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** What is at a path of an image, and where it came from. */
public final class ImageFile {
    public enum Kind {
        /** A file or folder of the repository. It may not exist: jars are often left out of version control. */
        LOCAL,
        DOWNLOAD,
        /** A jar of Flink's own distribution. */
        STOCK,
        /** Text that a command or a heredoc wrote. */
        TEXT,
        /** Something of which no more than the name is known, which may be a glob. */
        NAMED,
        /** Whatever a volume holds. */
        VOLUME,
        EMPTY_FOLDER,
        REMOVED
    }

    public final Kind kind;

    /** The file's first name, which says more than one that it was given later. */
    public final String name;

    /** The line that put it here. */
    public final SourceLocation location;

    public final @Nullable Path file;

    /** The address of a download, or the text. */
    public final String detail;

    /** What the file held before this was appended. */
    public final @Nullable ImageFile before;

    private ImageFile(
            Kind kind,
            String name,
            SourceLocation location,
            @Nullable Path file,
            String detail,
            @Nullable ImageFile before) {
        this.kind = kind;
        this.name = name;
        this.location = location;
        this.file = file;
        this.detail = detail;
        this.before = before;
    }

    public static ImageFile local(Path file, SourceLocation location) {
        return new ImageFile(Kind.LOCAL, String.valueOf(file.getFileName()), location, file.normalize(), "", null);
    }

    public static ImageFile download(String url, SourceLocation location) {
        // Maven Central's search page puts the path into the query.
        String address = url.contains("filepath=") ? url.replace("filepath=", "/") : url.split("[?#]", 2)[0];
        return new ImageFile(Kind.DOWNLOAD, ImagePaths.name(address), location, null, address, null);
    }

    public static ImageFile text(String text, SourceLocation location) {
        return new ImageFile(Kind.TEXT, "", location, null, text, null);
    }

    public static ImageFile of(Kind kind, String name, SourceLocation location) {
        return new ImageFile(kind, name, location, null, "", null);
    }

    /** Files of which nothing is known. */
    public static ImageFile unknown(SourceLocation location) {
        return of(Kind.NAMED, "*", location);
    }

    /** Text keeps its place, so that a finding points at the line that holds it. */
    ImageFile movedBy(SourceLocation by) {
        return kind == Kind.TEXT ? this : new ImageFile(kind, name, by, file, detail, before);
    }

    ImageFile after(@Nullable ImageFile earlier) {
        return new ImageFile(kind, name, location, file, detail, earlier);
    }

    public boolean isFolder() {
        return kind == Kind.EMPTY_FOLDER || (file != null && Files.isDirectory(file));
    }

    /** The text, where it can be had. */
    public @Nullable String read() {
        if (file == null) {
            return kind == Kind.TEXT ? detail : null;
        }
        return textOf(file);
    }

    /** With Unix line ends and no byte order mark; absent where the file is past the limit or cannot be read. */
    public static @Nullable String textOf(Path file) {
        try {
            SizeLimit.SCRIPT.check(Files.size(file));
            return Files.isRegularFile(file) ? plain(new String(Files.readAllBytes(file), UTF_8)) : null;
        } catch (IOException unreadable) {
            return null;
        }
    }

    public static String plain(String text) {
        return text.replace("\uFEFF", "").replace("\r\n", "\n").replace('\r', '\n');
    }
}
