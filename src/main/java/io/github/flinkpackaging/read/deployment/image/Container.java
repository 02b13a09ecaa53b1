package io.github.flinkpackaging.read.deployment.image;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.model.Located;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.read.deployment.image.ImageFile.Kind;
import io.github.flinkpackaging.read.deployment.shell.VariableExpansion;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An image while it is built, or a container while it starts: its files, its environment and its command. */
public final class Container {
    private static final String OFFICIAL_HOME = "/opt/flink";
    private static final Pattern FLINK_FOLDER =
            Pattern.compile("(.*?/flink(?:-\\d[\\d.]*)?)/(?:lib|usrlib|plugins|opt|conf)(?:/.*)?");
    private static final Pattern JAVA_FOLDER = Pattern.compile(".*(?:java|jdk|jre|temurin)-?(8|[12]\\d)(?!\\d).*");
    private static final Pattern DISTRIBUTION = Pattern.compile("flink-(\\d\\.\\d+\\.\\d+)-bin-.*");

    public final BaseImage base;
    public final FileTree files;
    public final VariableExpansion variables;

    /** Where each variable of the environment is set. */
    public final Map<String, SourceLocation> environment = new HashMap<>();

    /** The Dockerfile that builds it. */
    public @Nullable Path dockerfile;

    public @Nullable Located<FlinkVersion> flink;
    public String workFolder = "";
    public @Nullable Located<List<String>> entryPoint;
    public @Nullable Located<List<String>> command;

    /** What it starts of Flink, once {@link #start} has run. */
    public final List<FlinkCommand> launches = new ArrayList<>();

    /** Where volumes are mounted that other containers may load jars from. */
    public final List<String> sharedFolders = new ArrayList<>();

    /** Whether it starts a plain Java program. */
    public boolean runsJava;

    public Container(Located<String> image) {
        base = new BaseImage(image);
        files = new FileTree();
        variables = new VariableExpansion();
        flink = base.flink;
        if (base.mayHoldFlink()) {
            variables.set("FLINK_HOME", OFFICIAL_HOME);
            variables.set("JAVA_HOME", "/opt/java/openjdk");
            workFolder = OFFICIAL_HOME;
        }
    }

    /** Another container of the same image. */
    public Container(Container image) {
        base = image.base;
        files = image.files.copy();
        variables = image.variables.copy();
        environment.putAll(image.environment);
        dockerfile = image.dockerfile;
        flink = image.flink;
        workFolder = image.workFolder;
        entryPoint = image.entryPoint;
        command = image.command;
    }

    public void setEnvironment(String name, Located<String> value) {
        variables.set(name, value.value);
        environment.put(name, value.location);
    }

    /** Follows the entry point and the command, and then does what the official image does at its start. */
    public void start(Checkout checkout) {
        launches.clear();
        runsJava = false;
        List<String> words = new ArrayList<>(entryPoint == null ? List.of() : entryPoint.value);
        words.addAll(command == null ? List.of() : command.value);
        Located<List<String>> last = command != null ? command : entryPoint;
        if (last != null) {
            new ShellInterpreter(this, checkout).execute(words, last.location);
        }
        String plugins = variables.get("ENABLE_BUILT_IN_PLUGINS");
        SourceLocation location = environment.get("ENABLE_BUILT_IN_PLUGINS");
        if (plugins != null && location != null && !plugins.isBlank()) {
            for (String jar : plugins.strip().split("[;\\s]+", 0)) {
                files.put(home() + "/plugins/" + jar + "/" + jar, ImageFile.of(Kind.STOCK, jar, location));
            }
        }
    }

    /** Whether it is Flink's image, or is given a Flink home. */
    public boolean holdsFlink() {
        for (String path : files.files().keySet()) {
            if (!inHome(path).isEmpty()) {
                return true;
            }
        }
        return flink != null || base.mayHoldFlink();
    }

    /** Whether its Flink is known to be a stock one: the official image's, or one that is put on a bare system. */
    public boolean hasStockFlink() {
        return base.isOfficial() || (base.isBare() && flink != null);
    }

    /** Mounts a file or a folder that cannot be seen. */
    public void mountUnknown(String path, SourceLocation location) {
        if (ImagePaths.looksLikeFile(path)) {
            files.put(path, ImageFile.of(Kind.NAMED, ImagePaths.name(path), location));
        } else if (isLoadedFrom(path)) {
            files.put(path + "/*", ImageFile.of(Kind.VOLUME, "*", location));
        }
    }

    /** The base image's Java, unless another is put in its place. Then only JAVA_HOME can tell which. */
    public @Nullable Located<Integer> java() {
        SourceLocation location = environment.get("JAVA_HOME");
        Matcher named = JAVA_FOLDER.matcher(String.valueOf(variables.get("JAVA_HOME")));
        if (location != null && named.matches()) {
            return new Located<>(Integer.valueOf(named.group(1)), location);
        }
        return location == null && files.at("/opt/java") == null ? base.java : null;
    }

    public String home() {
        return ImagePaths.resolve("", Objects.requireNonNullElse(variables.get("FLINK_HOME"), OFFICIAL_HOME));
    }

    /** A path relative to Flink's home, such as {@code lib/a.jar}; empty for one outside it. */
    public String inHome(String path) {
        if (path.startsWith(home() + "/")) {
            return path.substring(home().length() + 1);
        }
        Matcher usual = FLINK_FOLDER.matcher(path);
        return usual.matches() ? path.substring(usual.end(1) + 1) : "";
    }

    /** Whether a path is, or lies in, a folder from which Flink may load jars. */
    public boolean isLoadedFrom(String path) {
        for (String shared : sharedFolders) {
            if (ImagePaths.isWithin(path, shared)) {
                return true;
            }
        }
        String folder = inHome(path).split("/", 2)[0];
        return folder.equals("lib") || folder.equals("usrlib") || folder.equals("plugins");
    }

    public String resolve(String path) {
        return ImagePaths.resolve(workFolder, path);
    }

    /** The path at which a file of some name arrives, when a command is given a target. */
    String destination(String target, String name) {
        String path = resolve(target);
        boolean isFolder = target.endsWith("/")
                || target.endsWith(".")
                || files.isFolder(path)
                || (name.endsWith(".jar")
                        && !ImagePaths.looksLikeFile(path)
                        && VariableExpansion.isKnown(ImagePaths.name(path)));
        return isFolder ? path + "/" + name : path;
    }

    void download(String url, String target, SourceLocation location) {
        ImageFile content = fetch(url, location);
        files.put(destination(target, content.name), content);
    }

    /** A download of Flink's distribution tells which Flink the image has. */
    ImageFile fetch(String url, SourceLocation location) {
        ImageFile content = ImageFile.download(url, location);
        Matcher distribution = DISTRIBUTION.matcher(content.name);
        if (flink == null && distribution.matches()) {
            flink = new Located<>(requireNonNull(FlinkVersion.parse(distribution.group(1))), location);
        }
        return content;
    }

    /** Copies what a glob matches, as Docker does: of a folder, what it holds. */
    public void copy(Container source, String glob, String target, SourceLocation location) {
        List<String> found = source.files.find(glob);
        for (String path : found) {
            // A glob is not meant to bring the jar before shading.
            if (found.size() > 1 && ImagePaths.name(path).startsWith("original-")) {
                continue;
            }
            boolean isFolder = source.files.isFolder(path);
            files.copyFrom(
                    source.files,
                    path,
                    isFolder ? resolve(target) : destination(target, ImagePaths.name(path)),
                    location);
        }
        if (found.isEmpty()) {
            copyUnseen(source, glob, target, location);
        }
        if (flink == null && ImagePaths.isWithin(source.home() + "/lib", glob)) {
            flink = source.flink;
        }
    }

    /** What is copied and cannot be seen is part of Flink's distribution, or else known by its name at best. */
    private void copyUnseen(Container source, String glob, String target, SourceLocation location) {
        String name = ImagePaths.name(glob);
        String inHome = source.inHome(glob);
        boolean isStock = inHome.startsWith("opt/") || inHome.startsWith("lib/");
        if (inHome.matches("lib(?:/\\*(?:\\.jar)?)?") || (source.flink != null && glob.equals(source.home()))) {
            return;
        }
        Path expected = source.files.expectedAt(glob);
        if (isStock) {
            files.put(destination(target, name), ImageFile.of(Kind.STOCK, name, location));
        } else if (!ImagePaths.looksLikeFile(name)) {
            String path = resolve(target);
            files.put(ImagePaths.looksLikeFile(path) ? path : path + "/*", ImageFile.unknown(location));
        } else {
            files.put(
                    destination(target, name),
                    expected == null ? ImageFile.of(Kind.NAMED, name, location) : ImageFile.local(expected, location));
        }
    }
}
