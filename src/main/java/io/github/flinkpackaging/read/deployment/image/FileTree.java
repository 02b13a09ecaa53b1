package io.github.flinkpackaging.read.deployment.image;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.model.Located;
import io.github.flinkpackaging.read.deployment.image.ImageFile.Kind;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The files of an image, as far as they are known. An entry named {@code *} stands for unknown files in its folder. A folder
 * of the repository is listed only when it is looked into, so that {@code COPY . .} costs nothing.
 */
public final class FileTree {
    private static final int MOST_LISTED = 20_000;
    private static final int MOST_ENTRIES = 50_000;
    private static final Pattern NEVER_LISTED = Pattern.compile(".*/(?:\\.[^/]*|node_modules|(?:test-)?classes)");

    private final NavigableMap<String, ImageFile> entries = new TreeMap<>();

    /** While it is set, no change is certain. */
    private @Nullable Located<String> doubt;

    public FileTree copy() {
        FileTree copy = new FileTree();
        copy.entries.putAll(entries);
        return copy;
    }

    /** Makes changes that may or may not happen, for the reason that a step gives. */
    public void perhaps(Located<String> step, Runnable changes) {
        Located<String> outer = doubt;
        doubt = outer == null ? step : outer;
        try {
            changes.run();
        } finally {
            doubt = outer;
        }
    }

    boolean isInDoubt() {
        return doubt != null;
    }

    /** A folder is merged into one that is there. */
    public void put(String path, ImageFile content) {
        if (entries.size() > MOST_ENTRIES) {
            throw new InvalidInputException("it adds more than " + MOST_ENTRIES + " files and folders");
        }
        if (!path.isEmpty() && !isFolder(ImagePaths.parent(path))) {
            put(ImagePaths.parent(path), ImageFile.folder(content.location));
        }
        ImageFile old = at(path);
        boolean isSameFolder = old != null && old.isUnlistedFolder() && Objects.equals(old.file, content.file);
        if (old == null || !old.isFolder() || !content.isFolder() || isSameFolder) {
            below(path).clear();
            entries.put(path, content.kind == Kind.FOLDER ? content : content.doubted(doubt));
        } else if (content.file != null) {
            list(path);
            entries.put(path, content.listed());
            if (content.isUnlistedFolder()) {
                content.children().forEach((name, child) -> put(path + "/" + name, child));
            }
        }
    }

    public @Nullable ImageFile at(String path) {
        for (int slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1)) {
            list(path.substring(0, slash));
        }
        ImageFile content = entries.get(path);
        return content == null || content.kind == Kind.REMOVED ? null : content;
    }

    public boolean isFolder(String path) {
        ImageFile content = at(path);
        return content != null && content.isFolder();
    }

    /** The paths that exist and fit a glob, in order. Unknown files fit any glob. */
    public List<String> find(String glob) {
        if (ImagePaths.isExact(glob)) {
            return at(glob) == null ? List.of() : List.of(glob);
        }
        List<String> found = new ArrayList<>();
        for (String folder : find(ImagePaths.parent(glob))) {
            if (folder.endsWith("/*")) {
                found.add(folder);
            }
            for (String name : namesIn(folder)) {
                if (name.equals("*") || ImagePaths.matches(ImagePaths.name(glob), name)) {
                    found.add(folder + "/" + name);
                }
            }
        }
        return found;
    }

    public List<String> namesIn(String folder) {
        List<String> names = new ArrayList<>();
        if (isFolder(folder)) {
            list(folder);
            below(folder).forEach((path, content) -> {
                if (path.lastIndexOf('/') == folder.length() && content.kind != Kind.REMOVED) {
                    names.add(ImagePaths.name(path));
                }
            });
        }
        return names;
    }

    /** Changes a file, or a folder with all that it holds. */
    void update(String path, UnaryOperator<ImageFile> change) {
        if (at(path) != null) {
            entries.computeIfPresent(path, (key, content) -> change.apply(content));
            below(path).replaceAll((key, content) -> content.kind == Kind.REMOVED ? content : change.apply(content));
        }
    }

    public void remove(String path) {
        Located<String> step = doubt;
        if (step != null) {
            update(path, content -> content.kind == Kind.FOLDER ? content : content.doubted(step));
        } else if (at(path) != null) {
            entries.remove(path);
            below(path).clear();
        }
    }

    /** A step may have done anything to a file, or in a folder. */
    public void doubt(String path, Located<String> step) {
        if (at(path) == null) {
            put(path, ImageFile.of(Kind.NAMED, ImagePaths.name(path), step.location));
        }
        for (Map.Entry<String, ImageFile> entry : within(path).entrySet()) {
            if (entry.getValue().kind == Kind.FOLDER) {
                entries.putIfAbsent(entry.getKey() + "/*", ImageFile.unknown(step.location));
            }
        }
        update(path, content -> content.kind == Kind.FOLDER ? content : content.doubted(step));
    }

    /** A file, or a folder and what it holds. Folders of the repository may be unlisted. */
    public SortedMap<String, ImageFile> within(String path) {
        ImageFile content = at(path);
        SortedMap<String, ImageFile> found = new TreeMap<>(below(path));
        if (content != null) {
            found.put(path, content);
        }
        return found;
    }

    /**
     * The files, by their paths. A whole project, as {@code COPY . .} adds it, is there to be built or browsed. Its files are
     * left out, except where Flink reads them.
     */
    SortedMap<String, ImageFile> files(Predicate<String> isReadByFlink) {
        SortedMap<String, ImageFile> files = new TreeMap<>();
        Map<String, Path> projects = new HashMap<>();
        for (String path = entries.ceilingKey(""); path != null; path = entries.higherKey(path)) {
            ImageFile content = requireNonNull(entries.get(path));
            boolean isOfProject = isOfProject(path, content, projects);
            if (!isOfProject && content.isFolder() && content.file != null && Checkout.isProject(content.file)) {
                projects.put(path, content.file);
                isOfProject = true;
            }
            if (isOfProject && !isReadByFlink.test(path)) {
                continue;
            }
            if (!content.isFolder()) {
                files.put(path, content);
            } else if (content.isUnlistedFolder() && !NEVER_LISTED.matcher(path).matches()) {
                list(path);
            }
        }
        return files;
    }

    private static boolean isOfProject(String path, ImageFile content, Map<String, Path> projects) {
        for (Map.Entry<String, Path> project : projects.entrySet()) {
            if (content.file != null
                    && ImagePaths.isWithin(path, project.getKey())
                    && content.file.equals(Checkout.resolve(
                            project.getValue(),
                            "." + path.substring(project.getKey().length())))) {
                return true;
            }
        }
        return false;
    }

    private void list(String path) {
        ImageFile folder = entries.get(path);
        if (folder == null || !folder.isUnlistedFolder()) {
            return;
        }
        entries.put(path, folder.listed());
        Map<String, ImageFile> children = folder.children();
        if (entries.size() + children.size() > MOST_LISTED) {
            doubt(path, new Located<>("a copy of more than " + MOST_LISTED + " files", folder.location));
        } else {
            children.forEach((name, child) -> entries.put(path + "/" + name, child));
        }
    }

    private SortedMap<String, ImageFile> below(String folder) {
        // The character after the slash ends the range.
        return entries.subMap(folder + "/", folder + "0");
    }
}
