package io.github.flinkpackaging.read.deployment.image;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.model.Located;
import io.github.flinkpackaging.model.SourceLocation;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What is at a path of an image, and where it came from. Each change gives a copy. */
public final class ImageFile {
    public static final String ROOT = "root";
    public static final String FLINK_USER = "flink";

    public enum Kind {
        /** A file or folder of the repository. It may not exist: jars are often left out of version control. */
        LOCAL,
        /** A file of a real image. */
        UNPACKED,
        DOWNLOAD,
        /** Stands for all the jars of a stock lib/. */
        DISTRIBUTION,
        /** One file of Flink's own distribution. */
        STOCK,
        /** Text that a command or a heredoc wrote. */
        TEXT,
        /** Something of which no more than the name is known, which may be a glob. */
        NAMED,
        FOLDER,
        /** A glob of stock jars that are taken out. */
        REMOVED
    }

    public final Kind kind;

    /** The file's first name, which says more than one that it was given later. */
    public final String name;

    /** The line that put it here. */
    public final SourceLocation location;

    public final @Nullable Path file;

    /** The address of a download, the text, the version of a distribution, or the path in a real image. */
    public final String detail;

    private boolean isFolder;
    private @Nullable BuildContext context;
    private @Nullable ImageFile before;
    private @Nullable Located<String> doubt;
    private @Nullable String linkTarget;
    private String owner = ROOT;
    private boolean isPrivate;

    private ImageFile(Kind kind, String name, SourceLocation location, @Nullable Path file, String detail) {
        this.kind = kind;
        this.name = name;
        this.location = location;
        this.file = file;
        this.detail = detail;
        this.isFolder = kind == Kind.FOLDER;
    }

    private ImageFile(ImageFile other, Kind kind, SourceLocation location) {
        this(kind, other.name, location, other.file, other.detail);
        isFolder = other.isFolder;
        context = other.context;
        before = other.before;
        doubt = other.doubt;
        linkTarget = other.linkTarget;
        owner = other.owner;
        isPrivate = other.isPrivate;
    }

    public static ImageFile local(Path file, BuildContext context, SourceLocation location) {
        ImageFile local = new ImageFile(Kind.LOCAL, String.valueOf(file.getFileName()), location, file.normalize(), "");
        local.isFolder = file.toFile().isDirectory();
        local.context = context;
        return local;
    }

    static ImageFile absent(Path file, SourceLocation location) {
        return new ImageFile(Kind.LOCAL, String.valueOf(file.getFileName()), location, file, "");
    }

    static ImageFile unpacked(String path, Path file, SourceLocation image) {
        return new ImageFile(Kind.UNPACKED, ImagePaths.name(path), image, file, path);
    }

    static ImageFile download(String url, SourceLocation location) {
        // Maven Central's search page puts the path into the query.
        String address = url.contains("filepath=") ? url.replace("filepath=", "/") : url.split("\\?(?!})|#", 2)[0];
        return new ImageFile(Kind.DOWNLOAD, ImagePaths.name(address), location, null, address);
    }

    /** @param version empty where it is not known */
    static ImageFile distribution(String version, SourceLocation location) {
        return new ImageFile(Kind.DISTRIBUTION, "flink-dist.jar", location, null, version);
    }

    static ImageFile text(String text, SourceLocation location) {
        return new ImageFile(Kind.TEXT, "", location, null, text);
    }

    public static ImageFile folder(SourceLocation location) {
        return of(Kind.FOLDER, "", location);
    }

    public static ImageFile of(Kind kind, String name, SourceLocation location) {
        return new ImageFile(kind, name, location, null, "");
    }

    /** Files of which nothing is known. */
    public static ImageFile unknown(SourceLocation location) {
        return of(Kind.NAMED, "*", location);
    }

    /** Text and a distribution keep their place, so that a finding points at the line that states them. */
    ImageFile movedBy(SourceLocation by) {
        return kind == Kind.TEXT || kind == Kind.DISTRIBUTION ? this : new ImageFile(this, kind, by);
    }

    ImageFile after(@Nullable ImageFile earlier) {
        ImageFile copy = copy();
        copy.before = earlier;
        return earlier == null || earlier.doubt == null ? copy : copy.doubted(earlier.doubt);
    }

    /** The first doubt stays, and none changes nothing. */
    public ImageFile doubted(@Nullable Located<String> step) {
        ImageFile copy = copy();
        copy.doubt = doubt == null ? step : doubt;
        return copy;
    }

    ImageFile linkedTo(String target) {
        ImageFile copy = copy();
        copy.linkTarget = target;
        return copy;
    }

    ImageFile ownedBy(String user) {
        ImageFile copy = copy();
        copy.owner = user;
        return copy;
    }

    ImageFile readableByAll(boolean isReadable) {
        ImageFile copy = copy();
        copy.isPrivate = !isReadable;
        return copy;
    }

    /** After a build in the image, which makes the output that .dockerignore kept out. */
    ImageFile built() {
        ImageFile copy = copy();
        copy.context = context == null ? null : context.withBuildOutput();
        return copy;
    }

    /** A folder of the repository whose files have entries of their own. */
    ImageFile listed() {
        return new ImageFile(this, Kind.FOLDER, location);
    }

    /** What a folder of the repository holds, by relative path. It has the folder's owner, mode and doubt. */
    Map<String, ImageFile> children() {
        Map<String, ImageFile> children = requireNonNull(context).list(requireNonNull(file), location);
        if (doubt != null) {
            children.put("*", unknown(doubt.location));
        }
        children.replaceAll((path, child) -> child.doubted(doubt).ownedBy(owner).readableByAll(!isPrivate));
        return children;
    }

    public boolean isFolder() {
        return isFolder;
    }

    boolean isUnlistedFolder() {
        return isFolder && kind == Kind.LOCAL;
    }

    /** What the file held before this was appended. */
    public @Nullable ImageFile before() {
        return before;
    }

    /** The step that is not understood, and that may have added, changed or removed it. */
    public @Nullable Located<String> doubt() {
        return doubt;
    }

    @Nullable
    String linkTarget() {
        return linkTarget;
    }

    public String owner() {
        return owner;
    }

    /** Whether only its owner may read it. */
    public boolean isPrivate() {
        return isPrivate;
    }

    /** The line on which its text starts. */
    public SourceLocation textLocation(Checkout checkout) {
        if (kind == Kind.UNPACKED) {
            return SourceLocation.labelled(location.path + "!" + detail, location + "!" + detail)
                    .atLine(1);
        }
        return file == null ? location : checkout.locationOf(file).atLine(1);
    }

    /** The text, where it can be had. */
    public @Nullable String read() {
        if (file == null) {
            return kind == Kind.TEXT ? detail : null;
        }
        return Checkout.textOf(file);
    }

    private ImageFile copy() {
        return new ImageFile(this, kind, location);
    }
}
