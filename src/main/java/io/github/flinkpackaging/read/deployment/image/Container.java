package io.github.flinkpackaging.read.deployment.image;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.model.Located;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.read.deployment.image.ImageFile.Kind;
import io.github.flinkpackaging.read.deployment.shell.VariableExpansion;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An image while it is built, or a container while it starts: its files, its environment and its command. */
public final class Container {
    public static final String OFFICIAL_HOME = "/opt/flink";
    public static final String OFFICIAL_ENTRY_POINT = "/docker-entrypoint.sh";

    private static final Pattern FLINK_FOLDER =
            Pattern.compile("(.*?/flink(?:-\\d[\\d.]*)?)/(?:lib|usrlib|plugins|opt|conf)(?:/.*)?");
    private static final Pattern JAVA_FOLDER = Pattern.compile(".*(?:java|jdk|jre|temurin)-?(8|[12]\\d)(?!\\d).*");
    private static final Pattern JAVA_RELEASE = Pattern.compile("JAVA_VERSION=\"(?:1\\.)?(\\d{1,2})");
    private static final Pattern DIST_JAR = Pattern.compile("flink-dist(?:_2\\.1\\d)?-(.*)\\.jar");

    public final BaseImage base;
    public final FileTree files;
    public final VariableExpansion variables;

    /** Where each variable of the environment is set. */
    public final Map<String, SourceLocation> environment = new HashMap<>();

    /** The Dockerfiles and the archive that it is made of, its own first. */
    public final List<SourceLocation> sources = new ArrayList<>();

    /** The files that a mount hides, by their paths, each with the line of the mount. */
    public final Map<String, Located<ImageFile>> hidden = new TreeMap<>();

    /** Where volumes are mounted that other containers may load jars from. */
    public final List<String> sharedFolders = new ArrayList<>();

    /** The paths that VOLUME declares. Some builders drop what a later RUN writes there. */
    final List<Located<String>> volumes = new ArrayList<>();

    /** The Dockerfile that builds it. */
    public @Nullable Path dockerfile;

    public String workFolder = "";

    /** Empty in an official image, which runs as root or as flink, depending on its age. */
    public String user = ImageFile.ROOT;

    public @Nullable Located<List<String>> entryPoint;
    public @Nullable Located<List<String>> command;

    /** What {@link #start} was seen to do. */
    public Startup startup = new Startup();

    /** Where Flink's distribution was unpacked, which counts unless FLINK_HOME is set. */
    String defaultHome = OFFICIAL_HOME;

    Container(BaseImage base) {
        this.base = base;
        this.files = new FileTree();
        this.variables = new VariableExpansion();
    }

    /** Another container of the same image. */
    public Container(Container image) {
        this(image, image.files.copy());
    }

    private Container(Container image, FileTree files) {
        this.files = files;
        base = image.base;
        variables = image.variables.copy();
        environment.putAll(image.environment);
        sources.addAll(image.sources);
        volumes.addAll(image.volumes);
        dockerfile = image.dockerfile;
        workFolder = image.workFolder;
        user = image.user;
        entryPoint = image.entryPoint;
        command = image.command;
        defaultHome = image.defaultHome;
    }

    /** For a command that changes an image's files and nothing else of it. */
    static Container sharingFiles(Container image) {
        return new Container(image, image.files);
    }

    /** A user's name as it is compared, from {@code name}, {@code uid} or {@code name:group}. */
    public static String userNamed(String written) {
        String name = written.split("[:.]", 2)[0];
        return Map.of("0", ImageFile.ROOT, "9999", ImageFile.FLINK_USER).getOrDefault(name, name);
    }

    public void setEnvironment(String name, Located<String> value) {
        variables.set(name, value.value);
        environment.put(name, value.location);
    }

    /** A variable that a file sets to something. */
    public @Nullable Located<String> variable(String name) {
        String value = variables.get(name);
        SourceLocation location = environment.get(name);
        return value == null || value.isBlank() || location == null ? null : new Located<>(value.strip(), location);
    }

    /** Follows the entry point and the command. */
    public void start(Checkout checkout) {
        startup = new Startup();
        List<String> words = new ArrayList<>(entryPoint == null ? List.of() : entryPoint.value);
        words.addAll(command == null ? List.of() : command.value);
        Located<List<String>> last = command != null ? command : entryPoint;
        if (last != null) {
            new ShellInterpreter(this, checkout).execute(words, last.location);
        }
    }

    /** The files that may matter to a job, by their paths. A link to nothing is unknown. */
    public SortedMap<String, ImageFile> listing() {
        SortedMap<String, ImageFile> listing = files.files(this::isLoadedFrom);
        listing.replaceAll((path, content) -> {
            String target = content.linkTarget();
            boolean leadsSomewhere = target == null
                    || content.kind == Kind.STOCK
                    || !files.find(target).isEmpty();
            return leadsSomewhere
                    ? content
                    : content.doubted(new Located<>("a link to a file that is not seen", content.location));
        });
        return listing;
    }

    /** Whether it is Flink's image, or is given a Flink home. */
    public boolean holdsFlink() {
        return base.mayHoldFlink()
                || listing().keySet().stream().anyMatch(path -> !inHome(path).isEmpty());
    }

    /** The entry for a stock lib/, or else a real flink-dist jar. */
    public @Nullable ImageFile distribution() {
        ImageFile found = null;
        for (String path : files.find(home() + "/lib/flink-dist*.jar")) {
            ImageFile content = requireNonNull(files.at(path));
            if (content.kind == Kind.DISTRIBUTION) {
                return content;
            }
            found = content.file != null && Files.exists(content.file) ? content : found;
        }
        return found;
    }

    /** Whether Flink's own jars are files that can be read, so that nothing is assumed of lib/. */
    public boolean hasWholeLib() {
        ImageFile distribution = distribution();
        return distribution != null && distribution.kind != Kind.DISTRIBUTION;
    }

    /** Whether all that it adds to Flink is seen. */
    public boolean isSeen() {
        return base.isSeen() && distribution() != null;
    }

    public @Nullable Located<FlinkVersion> flink() {
        ImageFile distribution = distribution();
        if (distribution == null) {
            return base.flink;
        }
        Matcher jar = DIST_JAR.matcher(distribution.name);
        FlinkVersion version = FlinkVersion.parse(jar.matches() ? jar.group(1) : distribution.detail);
        return version == null ? null : new Located<>(version, distribution.location);
    }

    /** By the release file in JAVA_HOME, or else by the name of that folder. */
    public @Nullable Located<Integer> java() {
        String folder = resolve(Objects.requireNonNullElse(variables.get("JAVA_HOME"), StockImages.JAVA_HOME));
        ImageFile release = files.at(folder + "/release");
        Matcher stated = JAVA_RELEASE.matcher(release == null ? "" : String.valueOf(release.read()));
        if (release != null && release.doubt() == null && stated.find()) {
            return new Located<>(Integer.valueOf(stated.group(1)), release.location);
        }
        SourceLocation location = environment.get("JAVA_HOME");
        Matcher named = JAVA_FOLDER.matcher(folder);
        return location != null && named.matches() ? new Located<>(Integer.valueOf(named.group(1)), location) : null;
    }

    public String home() {
        return ImagePaths.resolve("", Objects.requireNonNullElse(variables.get("FLINK_HOME"), defaultHome));
    }

    /** A path relative to Flink's home, such as {@code lib/a.jar}; empty for one outside it. */
    public String inHome(String path) {
        String home = home();
        if (path.startsWith(home + "/")) {
            return path.substring(home.length() + 1);
        }
        // An image of one's own may have its Flink anywhere.
        Matcher usual = FLINK_FOLDER.matcher(base.isCustom() ? path : "");
        return usual.matches() ? path.substring(usual.end(1) + 1) : "";
    }

    /** Whether a path is, or lies in, a folder from which Flink loads jars. */
    public boolean isLoadedFrom(String path) {
        String folder = inHome(path).split("/", 2)[0];
        return folder.equals("lib") || folder.equals("usrlib") || folder.equals("plugins");
    }

    /** A word that starts with something unknown may be an absolute path. */
    public String resolve(String path) {
        return ImagePaths.resolve(path.startsWith("${") || path.startsWith("$(") ? "" : workFolder, path);
    }

    /** Hides what is at a path, for the content of a mount to be put there. */
    public void clearForMount(String path, SourceLocation location) {
        listing().forEach((file, content) -> {
            if (ImagePaths.isWithin(file, path)) {
                hidden.put(file, new Located<>(content, location));
            }
        });
        files.remove(path);
    }

    /** A step may have done anything to what a glob fits. A path that is partly unknown may be anywhere below its start. */
    public void doubt(String glob, Located<String> step) {
        String folder = ImagePaths.parent(glob);
        if (ImagePaths.isExact(glob)) {
            if (files.at(glob) == null && !ImagePaths.looksLikeFile(glob)) {
                files.put(glob, ImageFile.folder(step.location));
            }
            files.doubt(glob, step);
        } else if (ImagePaths.isExact(folder) && (ImagePaths.looksLikeFile(glob) || ImagePaths.isDefinite(glob))) {
            files.find(glob).forEach(path -> files.doubt(path, step));
            files.doubt(glob, step);
        } else {
            doubt(ImagePaths.exactStart(glob), step);
        }
    }
}
