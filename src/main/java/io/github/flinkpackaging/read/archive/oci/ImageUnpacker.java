package io.github.flinkpackaging.read.archive.oci;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.read.archive.SizeLimit;
import io.github.flinkpackaging.read.archive.oci.LayerFileSystem.Content;
import io.github.flinkpackaging.read.archive.oci.LayerFileSystem.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Takes Flink's home, the job's jar and scripts, and Java's version out of an image. */
final class ImageUnpacker {
    private static final int DEEPEST_FOLDER = 40;
    private static final int MOST_ENTRIES = 10_000;

    /** What a package manager or a build put there is no part of a job. */
    private static final Pattern FOREIGN = Pattern.compile(
            "^/(?:usr/(?:lib|share)|var|etc|lib)/|/(?:(?:site|dist)-packages|node_modules|\\.m2|\\.gradle|(?:hadoop|hive|spark)[^/]*)/");

    private static final Pattern UNLOADED = Pattern.compile("/flink[^/]*/(?:opt|examples)/");
    private static final Pattern OF_JOB = Pattern.compile(".*\\.(?:jar|sql|ya?ml|sh)");
    private static final Pattern DIST_JAR = Pattern.compile(".*/lib/flink-dist[^/]*\\.jar");

    private final ImageConfig config;
    private final ImageLayers layers;
    private final LayerFileSystem tree;
    private final Path folder;
    private final Set<String> startWords = new HashSet<>();
    private final List<String> distJars = new ArrayList<>();
    private final List<String> folders = new ArrayList<>();

    /** By path, each with whether its content is needed. */
    private final SortedMap<String, Boolean> files = new TreeMap<>();

    /** @param folder an empty one, into which all is written */
    ImageUnpacker(Path archive, Path folder) throws IOException {
        ImageBlobs blobs = new ImageBlobs(archive, folder.resolve("archive.tar"));
        ImageManifest manifest = new ImageManifest(blobs);
        this.config = manifest.config;
        this.layers = new ImageLayers(blobs, manifest.layers, folder);
        this.tree = layers.tree;
        this.folder = folder;
        Stream.concat(config.entryPoint().stream(), config.command().stream())
                .flatMap(word -> Arrays.stream(word.split("[\\s;&]+", 0)))
                .filter(word -> word.contains("/") && !word.matches("(?:/usr)?/s?bin/.*"))
                .forEach(word -> startWords.add(
                        LayerFileSystem.normalize(word.startsWith("/") ? word : config.workFolder() + "/" + word)));
    }

    SavedImage unpack() throws IOException {
        layers.apply(path -> {
            if (path.endsWith(".jar") && DIST_JAR.matcher(path).matches()) {
                distJars.add(path);
            }
            return path.endsWith("/release")
                    || path.equals("/etc/passwd")
                    || path.equals("/etc/group")
                    || isOfJob(path);
        });
        String home = flinkHome();
        String javaHome = javaHome();
        collectHome(home, "", 0);
        collectElsewhere("", tree.root, requireNonNull(tree.find(home)));
        files.put(javaHome + "/release", true);
        List<Content> needed = new ArrayList<>();
        for (Map.Entry<String, Boolean> file : files.entrySet()) {
            Node node = file.getValue() ? tree.find(file.getKey()) : null;
            if (node != null && node.content != null) {
                needed.add(node.content);
            }
        }
        layers.copyMissing(needed);
        return new SavedImage(config, home, javaHome, folders, entries());
    }

    private boolean isOfJob(String path) {
        return startWords.contains(path)
                || (OF_JOB.matcher(path).matches()
                        && !FOREIGN.matcher(path).find()
                        && !UNLOADED.matcher(path).find());
    }

    private String flinkHome() throws IOException {
        String stated = config.environment().get("FLINK_HOME");
        List<String> candidates =
                new ArrayList<>(stated == null ? List.of() : List.of(LayerFileSystem.normalize(stated)));
        for (String jar : distJars) {
            if (tree.find(jar) != null) {
                candidates.add(jar.substring(0, jar.lastIndexOf("/lib/")));
            }
        }
        for (String home : candidates) {
            if (tree.find(home + "/lib") != null) {
                return home;
            }
        }
        throw new IOException("it holds no Flink: neither FLINK_HOME nor any other folder has a lib/ with flink-dist");
    }

    /** Flink's scripts take JAVA_HOME, or else the java on the PATH, whose links lead to its home. */
    private String javaHome() throws IOException {
        String stated = config.environment().get("JAVA_HOME");
        if (stated != null) {
            return LayerFileSystem.normalize(stated);
        }
        for (String each : config.environment().getOrDefault("PATH", "").split(":", -1)) {
            String path = each + "/java";
            if (tree.find(path) != null) {
                // The dots are followed after the links. Java 8 has one more folder, jre/.
                return tree.realPath(path + (tree.find(path + "/../../release") != null ? "/../.." : "/../../.."));
            }
        }
        return "/java";
    }

    /** Flink follows links to folders, except inside lib/. */
    private void collectHome(String home, String inHome, int depth) throws IOException {
        Node node = tree.find(home + inHome);
        if (node != null && node.children == null && OF_JOB.matcher(inHome).matches()) {
            add(home + inHome, !inHome.startsWith("/opt/"));
        }
        if (node == null || node.children == null || inHome.equals("/examples") || inHome.equals("/bin")) {
            return;
        }
        if (depth > DEEPEST_FOLDER || folders.size() > MOST_ENTRIES) {
            throw new IOException("the links or folders at " + home + inHome + " form a loop, or are too many");
        }
        folders.add(home + inHome);
        for (Map.Entry<String, Node> child : new TreeMap<>(node.children).entrySet()) {
            String path = inHome + "/" + child.getKey();
            boolean isFollowed = child.getValue().link == null
                    || path.endsWith(".jar")
                    || path.matches("/(?:lib|(?:usrlib|plugins|conf)(?:/.*)?)");
            if (isFollowed
                    && !FOREIGN.matcher("/home" + path.replaceFirst("^/(?:usrlib|lib|plugins)/.*", ""))
                            .find()) {
                collectHome(home, path, depth + 1);
            }
        }
    }

    private void collectElsewhere(String path, Node node, Node home) throws IOException {
        if (node.children == null) {
            if (node.link == null && isOfJob(path)) {
                add(path, true);
            }
        } else if (node != home) {
            for (Map.Entry<String, Node> child : node.children.entrySet()) {
                collectElsewhere(path + "/" + child.getKey(), child.getValue(), home);
            }
        }
    }

    private void add(String path, boolean needsContent) throws IOException {
        files.put(path, needsContent);
        if (files.size() > MOST_ENTRIES) {
            throw new IOException("it has more than " + MOST_ENTRIES + " jars and scripts, which is the limit");
        }
    }

    private List<SavedImage.Entry> entries() throws IOException {
        String written = config.user().matches("(?:|0|root)(?::.*)?") ? "flink" : config.user();
        ImageUser flink = ImageUser.of(written, textOf("/etc/passwd"), textOf("/etc/group"));
        List<SavedImage.Entry> entries = new ArrayList<>();
        for (Map.Entry<String, Boolean> file : files.entrySet()) {
            List<Node> way = tree.wayTo(file.getKey());
            Content content = way == null ? null : way.get(way.size() - 1).content;
            if (way != null && content != null) {
                Path copy = file.getValue() ? place(file.getKey(), requireNonNull(content.copy)) : null;
                entries.add(
                        new SavedImage.Entry(file.getKey(), copy, ImageUser.ANYBODY.canRead(way), flink.canRead(way)));
            }
        }
        return entries;
    }

    /** Gives a file the path that it has in the image, so that a Flink home can be run from here. */
    private Path place(String path, Path copy) throws IOException {
        try {
            Path root = folder.resolve("root");
            Path placed = root.resolve(path.substring(1)).normalize();
            if (!placed.startsWith(root)) {
                return copy;
            }
            Files.createDirectories(placed.getParent());
            return Files.createLink(placed, copy);
        } catch (InvalidPathException | UnsupportedOperationException | IOException notOnThisMachine) {
            return copy;
        }
    }

    private String textOf(String path) throws IOException {
        Node node = tree.find(path);
        Path copy = node == null || node.content == null ? null : node.content.copy;
        if (copy == null) {
            return "";
        }
        SizeLimit.SETTINGS.check(Files.size(copy));
        return new String(Files.readAllBytes(copy), UTF_8);
    }
}
