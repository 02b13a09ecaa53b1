package io.github.flinkpackaging.read.deployment.image;

import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.read.deployment.image.ImageFile.Kind;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The files that a deployment adds to an image, as layers of which the latest counts. A folder of the repository is
 * one layer, and is looked into only when asked, so that {@code COPY . .} costs nothing.
 */
public final class FileTree {
    private static final int MOST_LAYERS = 5_000;

    private final List<Layer> layers = new ArrayList<>();

    public FileTree copy() {
        FileTree copy = new FileTree();
        copy.layers.addAll(layers);
        return copy;
    }

    public void put(String path, ImageFile content) {
        if (layers.size() == MOST_LAYERS) {
            throw new InvalidInputException("it adds more than " + MOST_LAYERS + " files and folders");
        }
        layers.add(new Layer(path, content));
    }

    public void remove(String glob, SourceLocation location) {
        List<String> paths = find(glob);
        for (String path : paths) {
            put(path, ImageFile.of(Kind.REMOVED, "", location));
        }
        if (paths.isEmpty()) {
            put(glob, ImageFile.of(Kind.REMOVED, ImagePaths.name(glob), location));
        }
    }

    /** Makes unknown what was added since an earlier state. */
    void doubtSince(int state) {
        for (int i = state; i < layers.size(); i++) {
            Layer layer = layers.get(i);
            ImageFile content = layer.content;
            if (content.kind != Kind.EMPTY_FOLDER && content.kind != Kind.REMOVED && content.kind != Kind.TEXT) {
                layers.set(i, new Layer(layer.path, ImageFile.unknown(content.location)));
            }
        }
    }

    int state() {
        return layers.size();
    }

    /** Globs of what was removed from a folder without having been added: the base image's own files. */
    public List<String> removedFrom(String folder) {
        List<String> names = new ArrayList<>();
        for (Layer layer : layers) {
            if (layer.content.kind == Kind.REMOVED
                    && !layer.content.name.isEmpty()
                    && ImagePaths.parent(layer.path).equals(folder)) {
                names.add(layer.content.name);
            }
        }
        return names;
    }

    public @Nullable ImageFile at(String path) {
        for (int i = layers.size() - 1; i >= 0; i--) {
            Layer layer = layers.get(i);
            if (layer.content.kind == Kind.REMOVED) {
                if (ImagePaths.isWithin(path, layer.path)) {
                    return null;
                }
            } else if (layer.path.equals(path)) {
                return layer.content;
            } else if (ImagePaths.isWithin(layer.path, path)) {
                return ImageFile.of(Kind.EMPTY_FOLDER, "", layer.content.location);
            } else {
                Path file = layer.localFile(path);
                if (file != null && Files.exists(file)) {
                    return ImageFile.local(file, layer.content.location);
                }
            }
        }
        return null;
    }

    public boolean isFolder(String path) {
        ImageFile content = at(path);
        return content != null && content.isFolder();
    }

    /** Where in the repository a file would be that is not there. */
    @Nullable
    Path expectedAt(String path) {
        for (int i = layers.size() - 1; i >= 0; i--) {
            Path file = layers.get(i).localFile(path);
            if (file != null) {
                return file;
            }
        }
        return null;
    }

    /** The paths that exist and fit a glob. */
    public List<String> find(String glob) {
        if (ImagePaths.isExact(glob)) {
            return at(glob) == null ? new ArrayList<>() : new ArrayList<>(List.of(glob));
        }
        List<String> found = List.of("");
        for (String segment : glob.substring(1).split("/", -1)) {
            List<String> next = new ArrayList<>();
            for (String folder : found) {
                for (String name : namesIn(folder)) {
                    if (ImagePaths.matches(segment, name) && at(folder + "/" + name) != null) {
                        next.add(folder + "/" + name);
                    }
                }
            }
            found = next;
        }
        return found;
    }

    /** Copies a file, or what a folder holds. */
    public void copyFrom(FileTree source, String from, String to, SourceLocation location) {
        ImageFile content = source.at(from);
        if (content != null && !content.isFolder()) {
            put(to, content.movedBy(location));
            return;
        }
        for (Layer layer : new ArrayList<>(source.layers)) {
            Path folder = layer.localFile(from);
            if (ImagePaths.isWithin(layer.path, from)) {
                if (layer.content.kind != Kind.REMOVED || !layer.path.equals(from)) {
                    put(to + layer.path.substring(from.length()), layer.content.movedBy(location));
                }
            } else if (folder != null && Files.isDirectory(folder)) {
                put(to, ImageFile.local(folder, location));
            }
        }
    }

    /**
     * Every file that was added, by its path. A whole project, as {@code COPY . .} adds it, is left out: it is there
     * to be built or browsed, and says nothing of what runs. An empty folder is filled later, with unknown files.
     */
    public SortedMap<String, ImageFile> files() {
        SortedMap<String, ImageFile> files = new TreeMap<>();
        for (Layer layer : layers) {
            ImageFile content = layer.content;
            if (content.kind == Kind.REMOVED) {
                files.remove(layer.path);
                // The character after the slash ends the range.
                files.subMap(layer.path + "/", layer.path + "0").clear();
            } else if (!content.isFolder()) {
                files.put(layer.path, content);
            } else if (content.file != null && !Checkout.isProject(content.file)) {
                List<String> names = Checkout.filesIn(content.file);
                for (String name : names) {
                    files.put(layer.path + "/" + name, ImageFile.local(content.file.resolve(name), content.location));
                }
                if (names.isEmpty()) {
                    files.put(layer.path + "/*", ImageFile.unknown(content.location));
                }
            }
        }
        return files;
    }

    /** The folders that hold a build file of the repository, each with that file. */
    Map<String, ImageFile> buildFolders() {
        Map<String, ImageFile> folders = new LinkedHashMap<>();
        for (Layer layer : layers) {
            if (layer.content.file != null && Checkout.isBuildFile(layer.content.name)) {
                folders.put(ImagePaths.parent(layer.path), layer.content);
            }
        }
        return folders;
    }

    private SortedSet<String> namesIn(String folder) {
        SortedSet<String> names = new TreeSet<>();
        for (Layer layer : layers) {
            if (layer.path.startsWith(folder + "/")) {
                names.add(layer.path.substring(folder.length() + 1).split("/", 2)[0]);
            } else {
                Path local = layer.localFile(folder);
                String[] listed = local == null ? null : local.toFile().list();
                if (listed != null) {
                    names.addAll(Arrays.asList(listed));
                }
            }
        }
        return names;
    }

    private static final class Layer {
        final String path;
        final ImageFile content;

        Layer(String path, ImageFile content) {
            this.path = path;
            this.content = content;
        }

        /** The file of the repository that a path stands for, if this layer is a folder that covers it. */
        @Nullable
        Path localFile(String inner) {
            if (content.file == null || !ImagePaths.isWithin(inner, path)) {
                return null;
            }
            return Checkout.resolve(content.file, "." + inner.substring(path.length()));
        }
    }
}
