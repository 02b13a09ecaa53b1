package io.github.flinkpackaging.read.deployment.image;

import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.model.Located;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.read.deployment.image.ImageFile.Kind;
import io.github.flinkpackaging.read.deployment.shell.VariableExpansion;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes, copies and removes files of a container, for Docker's instructions and the shell's programs alike. */
public final class FileTransfers {
    private static final Pattern FLINK_JAR = Pattern.compile("flink-.*-(\\d\\.\\d+\\.\\d+)\\.jar");

    private final Container container;
    private final FileTree files;
    private final SourceLocation location;

    public FileTransfers(Container container, SourceLocation location) {
        this.container = container;
        this.files = container.files;
        this.location = location;
    }

    /** Where the folder is not known, the file may end up in any folder below the known start of its path. */
    void write(String path, ImageFile content) {
        String folder = ImagePaths.parent(path);
        boolean isPlaced = VariableExpansion.isKnown(path)
                || (VariableExpansion.isKnown(folder)
                        && (ImagePaths.looksLikeFile(path) || container.isLoadedFrom(folder)));
        if (isPlaced) {
            files.put(path, content);
            String java = Objects.requireNonNullElse(container.variables.get("JAVA_HOME"), StockImages.JAVA_HOME);
            // Unknown files may be folders, which are merged into Flink's or Java's.
            if (path.endsWith("/*")
                    && (ImagePaths.isWithin(container.home(), folder) || ImagePaths.isWithin(java, folder))) {
                container.doubt(
                        folder,
                        Objects.requireNonNullElse(
                                content.doubt(), new Located<>("files that are not seen", location)));
            }
            return;
        }
        Located<String> step = new Located<>("a path that is filled in later", location);
        String start = ImagePaths.exactStart(path);
        String conf = container.home() + "/conf";
        if (content.kind != Kind.TEXT) {
            container.doubt(start, step);
        } else if (ImagePaths.isWithin(conf, start)) {
            container.doubt(conf, step);
        }
        files.put(path, content.doubted(step));
    }

    /** The path at which a file of some name arrives. Unless the target is a folder or ends in a slash, it is the file. */
    String destination(String target, String name) {
        String path = container.resolve(target);
        boolean mayBeUnseenFolder = container.base.isCustom()
                && name.endsWith(".jar")
                && ImagePaths.isExact(path)
                && !ImagePaths.looksLikeFile(path);
        return isFolder(target) || mayBeUnseenFolder ? path + "/" + name : path;
    }

    boolean isFolder(String target) {
        return target.endsWith("/") || target.endsWith(".") || files.isFolder(container.resolve(target));
    }

    /**
     * Copies what a glob fits.
     *
     * @param keepsFolders whether a folder is copied into a target folder as cp does it; Docker copies what it holds
     * @param change gives each copy its owner and mode
     */
    void copy(Container source, String glob, String target, boolean keepsFolders, UnaryOperator<ImageFile> change) {
        List<String> found = source.files.find(glob);
        Runnable copyAll = () -> found.forEach(path -> copyOne(
                source,
                path,
                path.endsWith("/*") && ImagePaths.looksLikeFile(glob)
                        ? destination(target, ImagePaths.name(glob))
                        : target,
                keepsFolders,
                change));
        if (found.size() > 1 && !ImagePaths.isDefinite(glob)) {
            files.perhaps(new Located<>("a name that is filled in later", location), copyAll);
        } else if (found.size() > 1 && !isFolder(target) && found.stream().noneMatch(source.files::isFolder)) {
            copyOntoOneFile(source, found, target, change);
        } else {
            copyAll.run();
        }
        if (found.isEmpty()) {
            copyUnseen(source, glob, target, change);
        }
    }

    /** Puts a file or a folder of the repository at a path. A folder with nothing in it is filled later. */
    public void put(String path, ImageFile content) {
        write(path, content);
        if (content.file != null
                && content.isFolder()
                && Checkout.namesIn(content.file).stream()
                        .allMatch(name -> name.startsWith(".") || name.startsWith("README"))) {
            write(path + "/*", ImageFile.unknown(location));
        }
    }

    void remove(String glob) {
        if (!ImagePaths.isDefinite(glob)) {
            container.doubt(glob, new Located<>("a name that is filled in later", location));
            return;
        }
        String name = ImagePaths.name(glob);
        for (String path : files.find(glob)) {
            if (!path.endsWith("/*") || name.equals("*")) {
                files.remove(path);
            }
        }
        for (String folder : files.find(ImagePaths.parent(glob))) {
            if (container.inHome(folder).equals("lib")
                    && ImagePaths.mayBeJar(name)
                    && fitsFlink(name)
                    && files.at(folder + "/" + name) == null) {
                files.put(folder + "/" + name, ImageFile.of(Kind.REMOVED, name, location));
            }
        }
    }

    /** The name of another release's jar fits nothing. */
    private boolean fitsFlink(String name) {
        Matcher jar = FLINK_JAR.matcher(name);
        FlinkVersion named = jar.matches() ? FlinkVersion.parse(jar.group(1)) : null;
        Located<FlinkVersion> flink = container.flink();
        return named == null || flink == null || (named.sameMinor(flink.value) && !named.isOtherPatchThan(flink.value));
    }

    private void copyOne(
            Container source, String path, String target, boolean keepsFolders, UnaryOperator<ImageFile> change) {
        boolean merges = source.files.isFolder(path) && !keepsFolders;
        String to = merges ? container.resolve(target) : destination(target, ImagePaths.name(path));
        boolean hasStockJars = container.distribution() != null;
        // What one image lacks of a stock lib/ stays in another that has it.
        boolean keepsStockJars = hasStockJars && ImagePaths.isWithin(container.home() + "/lib", to);
        source.files.within(path).forEach((each, content) -> {
            String copy = to + each.substring(path.length());
            if (content.kind != Kind.REMOVED || !keepsStockJars) {
                put(copy, change.apply(content.movedBy(location)));
            }
            if (content.kind == Kind.DISTRIBUTION && !hasStockJars) {
                container.defaultHome = ImagePaths.parent(ImagePaths.parent(copy));
            }
            if (content.kind == Kind.DISTRIBUTION && source.base.isCustom()) {
                files.put(ImagePaths.parent(copy) + "/*", ImageFile.unknown(location));
            }
        });
    }

    /** One builder refuses this, and another takes the last file. The jar before shading is never the one that is meant. */
    private void copyOntoOneFile(Container source, List<String> found, String target, UnaryOperator<ImageFile> change) {
        List<String> meant = new ArrayList<>(found);
        meant.removeIf(path -> ImagePaths.name(path).startsWith("original-"));
        String path = meant.isEmpty() ? found.get(0) : meant.get(meant.size() - 1);
        copyOne(source, path, target, false, change);
        if (meant.size() != 1 || !path.equals(found.get(found.size() - 1))) {
            files.doubt(
                    destination(target, ImagePaths.name(path)),
                    new Located<>("a pattern that copies several files onto one", location));
        }
    }

    /** What is copied and cannot be seen is part of Flink's distribution, or else known by its name at best. */
    private void copyUnseen(Container source, String glob, String target, UnaryOperator<ImageFile> change) {
        String name = ImagePaths.name(glob);
        String path = container.resolve(target);

        if (isStock(source, glob)) {
            write(destination(target, name), change.apply(ImageFile.of(Kind.STOCK, name, location)));
        } else if (!ImagePaths.looksLikeFile(name)) {
            write(ImagePaths.looksLikeFile(path) ? path : path + "/*", ImageFile.unknown(location));
        } else {
            write(destination(target, name), change.apply(expected(source, glob)));
        }
    }

    /** A file that the repository lacks keeps its path, which tells whose it is. */
    private ImageFile expected(Container source, String glob) {
        for (String folder = ImagePaths.parent(glob); ; folder = ImagePaths.parent(folder)) {
            ImageFile content = source.files.at(folder);
            Path file = content == null || content.file == null
                    ? null
                    : Checkout.resolve(content.file, "." + glob.substring(folder.length()));
            if (file != null) {
                return ImageFile.absent(file, location);
            }
            if (content != null || folder.isEmpty()) {
                return ImageFile.of(Kind.NAMED, ImagePaths.name(glob), location);
            }
        }
    }

    private static boolean isStock(Container source, String glob) {
        return source.distribution() != null && source.inHome(glob).matches("(?:opt|lib|plugins/[^/]*)/[^/]*");
    }
}
