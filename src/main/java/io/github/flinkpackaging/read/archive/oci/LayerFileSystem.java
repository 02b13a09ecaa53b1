package io.github.flinkpackaging.read.archive.oci;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.jspecify.annotations.Nullable;

/** The tree of names that an image's layers make, each over the one before. It holds no content. */
final class LayerFileSystem {
    private static final int MOST_FILES = 500_000;
    private static final int MOST_LINKS = 40;
    private static final int DEEPEST_PATH = 256;
    private static final String WHITEOUT = ".wh.";
    private static final String OPAQUE = ".wh..wh..opq";
    private static final int OPEN_FOLDER = 0755;

    final Node root = Node.folder(0);
    private int count;

    /** An absolute path without dots, which cannot leave the root. */
    static String normalize(String path) {
        Deque<String> names = new ArrayDeque<>();
        for (String name : path.split("/", -1)) {
            if (name.equals("..")) {
                names.pollLast();
            } else if (!name.isEmpty() && !name.equals(".")) {
                names.add(name);
            }
        }
        return "/" + String.join("/", names);
    }

    /** Applies one entry of a layer. The content is that of a regular file. */
    void apply(TarArchiveEntry entry, int layer, Content content) throws IOException {
        String path = normalize(entry.getName());
        String name = path.substring(path.lastIndexOf('/') + 1);
        if (name.isEmpty()) {
            return;
        }
        if (++count > MOST_FILES) {
            throw new IOException("it has more than " + MOST_FILES + " files, which is the limit");
        }
        List<Node> folders = requireNonNull(follow(path.substring(0, path.lastIndexOf('/')), layer));
        Map<String, Node> siblings = requireNonNull(folders.get(folders.size() - 1).children);
        if (name.equals(OPAQUE)) {
            removeLower(siblings, layer);
        } else if (name.startsWith(WHITEOUT)) {
            siblings.computeIfPresent(
                    name.substring(WHITEOUT.length()), (key, node) -> node.layer < layer ? null : node);
        } else if (entry.isLink()) {
            Node original = find(entry.getLinkName());
            if (original != null && original.children == null) {
                siblings.put(name, new Node(entry, layer, null, original.content));
            }
        } else {
            Node old = siblings.get(name);
            Map<String, Node> kept = old == null || old.children == null ? new HashMap<>() : old.children;
            siblings.put(name, new Node(entry, layer, entry.isDirectory() ? kept : null, content));
        }
    }

    /** What is at a path, after all links are followed. */
    @Nullable
    Node find(String path) throws IOException {
        List<Node> way = wayTo(path);
        return way == null ? null : way.get(way.size() - 1);
    }

    /** The path without links, of something that exists. */
    String realPath(String path) throws IOException {
        List<Node> way = Objects.requireNonNullElse(wayTo(path), List.of());
        StringBuilder real = new StringBuilder();
        for (int i = 1; i < way.size(); i++) {
            for (Map.Entry<String, Node> child :
                    requireNonNull(way.get(i - 1).children).entrySet()) {
                if (child.getValue() == way.get(i)) {
                    real.append('/').append(child.getKey());
                }
            }
        }
        return real.toString();
    }

    /** The folders that lead to a path, and then what is there. */
    @Nullable
    List<Node> wayTo(String path) throws IOException {
        return follow(path, -1);
    }

    /** @param layer the one that creates the folders which are missing, or -1 to only look */
    private @Nullable List<Node> follow(String path, int layer) throws IOException {
        List<Node> way = new ArrayList<>(List.of(root));
        Deque<String> rest = new ArrayDeque<>(Arrays.asList(path.split("/", -1)));
        int links = 0;
        while (!rest.isEmpty()) {
            String name = rest.remove();
            Map<String, Node> children = way.get(way.size() - 1).children;
            if (name.equals("..") && way.size() > 1) {
                way.remove(way.size() - 1);
            }
            if (name.isEmpty() || name.equals(".") || name.equals("..")) {
                continue;
            }
            Node next = children == null ? null : children.get(name);
            if (next != null && next.link != null) {
                if (++links > MOST_LINKS) {
                    throw new IOException("the links at " + path + " form a loop");
                }
                List<String> names = Arrays.asList(next.link.split("/", -1));
                Collections.reverse(names);
                names.forEach(rest::push);
                way.subList(next.link.startsWith("/") ? 1 : way.size(), way.size())
                        .clear();
                continue;
            }
            if (layer >= 0 && (next == null || next.children == null)) {
                next = Node.folder(layer);
                count++;
                requireNonNull(children).put(name, next);
            }
            if (next == null) {
                return null;
            }
            if (way.size() > DEEPEST_PATH) {
                throw new IOException("it has a path of more than " + DEEPEST_PATH + " folders, which is the limit");
            }
            next.layer = Math.max(next.layer, layer);
            way.add(next);
        }
        return way;
    }

    /** An opaque folder hides what lower layers put into it, whether its mark comes before its new files or after. */
    private static void removeLower(Map<String, Node> children, int layer) {
        children.values().removeIf(node -> node.layer < layer);
        for (Node node : children.values()) {
            if (node.children != null) {
                removeLower(node.children, layer);
            }
        }
    }

    /** Where the bytes of a file are. */
    static final class Content {
        final int layer;

        /** The number of its entry in that layer. */
        final int position;

        /** Absent until it is copied out of the layer. */
        @Nullable
        Path copy;

        Content(int layer, int position) {
            this.layer = layer;
            this.position = position;
        }
    }

    /** A file, a folder or a symbolic link. */
    static final class Node {
        final int mode;
        final long user;
        final long group;
        final @Nullable String link;
        final @Nullable Map<String, Node> children;
        final @Nullable Content content;

        /** The last that wrote it, or wrote into it. */
        private int layer;

        private Node(int layer) {
            this.mode = OPEN_FOLDER;
            this.user = 0;
            this.group = 0;
            this.link = null;
            this.children = new HashMap<>();
            this.content = null;
            this.layer = layer;
        }

        private Node(
                TarArchiveEntry entry, int layer, @Nullable Map<String, Node> children, @Nullable Content content) {
            this.mode = entry.getMode();
            this.user = entry.getLongUserId();
            this.group = entry.getLongGroupId();
            this.link = entry.isSymbolicLink() ? entry.getLinkName() : null;
            this.children = children;
            this.content = children == null && link == null ? content : null;
            this.layer = layer;
        }

        private static Node folder(int layer) {
            return new Node(layer);
        }
    }
}
