package io.github.flinkpackaging.read.deployment;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.model.Located;
import io.github.flinkpackaging.model.Names;
import io.github.flinkpackaging.model.Versions;
import io.github.flinkpackaging.read.archive.JarArchive;
import io.github.flinkpackaging.read.deployment.image.Checkout;
import io.github.flinkpackaging.read.deployment.image.Container;
import io.github.flinkpackaging.read.deployment.image.FlinkCommand;
import io.github.flinkpackaging.read.deployment.image.ImageFile;
import io.github.flinkpackaging.read.deployment.image.ImagePaths;
import io.github.flinkpackaging.read.deployment.shell.VariableExpansion;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** Tells whether a file of the repository speaks of one job, or of another module's that is called the same. */
final class JobIdentity {
    private static final List<String> CLASS_FILES =
            List.of("target/classes/*.class", "src/main/java/*.java", "src/main/scala/*.scala", "src/main/kotlin/*.kt");

    private static final String VERSION = "-\\d[\\d.]*(?<!\\.)(?:-SNAPSHOT)?";

    private static final Pattern CLASS_NAME = Pattern.compile("\\b(?:[a-z]\\w*+\\.)++[A-Z]\\w*+");
    private static final Pattern RELEASE_TAG = Pattern.compile(".*:v?(\\d+(?:\\.\\d+)+)");

    final Path module;
    final String jarName;

    final Path jar;

    /** Empty where it is not known. */
    private final String version;

    private final List<Path> otherModules;
    private final Checkout checkout;
    private final Map<Path, String> mainClasses = new HashMap<>();

    JobIdentity(Path jar, Path module, String version, List<Path> otherModules, Checkout checkout) {
        this.version = version;
        this.checkout = checkout;
        this.jar = jar;
        this.jarName = String.valueOf(jar.getFileName());
        this.module = module;
        this.otherModules = otherModules;
    }

    boolean isOnlyModule() {
        return otherModules.isEmpty();
    }

    /** Whether something that a file deploys is the job's jar, or a copy of it. */
    boolean isJar(ImageFile content, Path deployedBy) {
        Path file = content.file;
        if (file == null) {
            return isJarName(content.name, deployedBy);
        }
        if (content.kind == ImageFile.Kind.UNPACKED) {
            return content.name.endsWith(".jar")
                    && (withoutVersion(content.name).equals(withoutVersion(jarName)) || hasSameMainClass(file));
        }
        if (file.equals(jar) || isOtherRelease(file)) {
            return true;
        }
        if (!content.name.equals(jarName) || file.toString().matches(".*[/\\\\](?:target|build[/\\\\]libs)[/\\\\].*")) {
            return false;
        }
        return !isFromOtherModule(content) && isJarName(content.name, deployedBy);
    }

    /** Whether a real image holds a jar of the job whose entries differ from this one's. Their times do not count. */
    boolean isAnotherBuild(ImageFile content) {
        if (content.kind != ImageFile.Kind.UNPACKED || !Files.isRegularFile(jar)) {
            return false;
        }
        try (JarArchive own = JarArchive.open(jar, jarName);
                JarArchive other = JarArchive.open(requireNonNull(content.file), content.name)) {
            return own.contentChecksum() != other.contentChecksum();
        } catch (IOException unreadable) {
            return true;
        }
    }

    /** Whether an image of one's own is tagged with a version of the project that came before this one. */
    boolean isEarlierRelease(String image, @Nullable FlinkVersion flink) {
        Matcher tag = RELEASE_TAG.matcher(image);
        if (!tag.matches() || version.isEmpty()) {
            return false;
        }
        FlinkVersion asFlink = FlinkVersion.parse(tag.group(1));
        boolean isFlinks = asFlink != null && flink != null && asFlink.sameMinor(flink);
        return !isFlinks && Versions.compare(tag.group(1), version.replace("-SNAPSHOT", "")) < 0;
    }

    /** Empty where it names none, or is no jar. */
    static String mainClassOf(Path file) {
        try (JarFile archive = new JarFile(file.toFile(), false)) {
            Manifest manifest = archive.getManifest();
            return manifest == null
                    ? ""
                    : Objects.requireNonNullElse(manifest.getMainAttributes().getValue(Attributes.Name.MAIN_CLASS), "");
        } catch (IOException unreadable) {
            return "";
        }
    }

    private boolean hasSameMainClass(Path file) {
        String own = mainClasses.computeIfAbsent(jar, JobIdentity::mainClassOf);
        return !own.isEmpty() && own.equals(mainClasses.computeIfAbsent(file, JobIdentity::mainClassOf));
    }

    private static String withoutVersion(String name) {
        return name.replaceFirst(VERSION, "");
    }

    /** A file that still names the version of the last release is given this jar at the next. */
    private boolean isOtherRelease(Path file) {
        String name = String.valueOf(file.getFileName());
        return Checkout.folderOf(file).equals(Checkout.folderOf(jar))
                && withoutVersion(name).equals(withoutVersion(jarName))
                && !Files.exists(file);
    }

    /** Whether it is what a build leaves beside the job's jar, such as the jar before shading. */
    boolean isByProduct(ImageFile content) {
        return content.file != null
                && content.file.startsWith(Checkout.folderOf(jar))
                && content.name.matches("original-.*|.*-(?:sources|javadoc|tests)\\.jar");
    }

    boolean isFromOtherModule(ImageFile content) {
        for (Path other : otherModules) {
            if (content.file != null && content.file.startsWith(other)) {
                return true;
            }
        }
        return false;
    }

    /** It counts too where a mount hides it. */
    boolean isIn(Container container, Path deployedBy) {
        return container.listing().values().stream().anyMatch(content -> isJar(content, deployedBy))
                || container.hidden.values().stream().anyMatch(hidden -> isJar(hidden.value, deployedBy));
    }

    /** Whether a command or a resource starts this job, by its jar or by its class. */
    boolean isStartedBy(FlinkCommand launch, Container container, Path file) {
        String entryClass = launch.entryClass == null ? "" : launch.entryClass.value;
        boolean isOwnClass = declares(module, entryClass);
        boolean isOthersClass = !isOwnClass && isOfOtherModule(entryClass);
        if (isOthersClass && !jarHolds(entryClass)) {
            return false;
        }
        String name = launch.jar == null ? VariableExpansion.UNKNOWN : ImagePaths.name(launch.jar);
        List<String> paths =
                launch.jar != null && launch.jar.startsWith("/") ? container.files.find(launch.jar) : List.of();
        Located<ImageFile> hidden = launch.jar == null ? null : container.hidden.get(launch.jar);
        if (hidden != null && paths.isEmpty() && isJar(hidden.value, file)) {
            return true;
        }
        boolean namesAnotherFile = !name.equals(jarName) && (isBeside(name) || isOfOtherModuleByName(name));
        for (String path : paths) {
            ImageFile content = requireNonNull(container.files.at(path));
            if (isJar(content, file)) {
                return true;
            }
            namesAnotherFile |= content.file != null && Files.exists(content.file);
        }
        if (namesAnotherFile) {
            return false;
        }
        return isOwnClass
                || isJarName(name, file)
                || (name.startsWith("${") && isIn(container, file))
                || (!isOthersClass && !entryClass.startsWith("org.apache.flink.") && jarHolds(entryClass));
    }

    /** Whether a text has the name of the job's jar, of any version, or of one of its classes. */
    boolean isNamedIn(String text) {
        for (Matcher name = CLASS_NAME.matcher(text); name.find(); ) {
            if (!name.group().startsWith("org.apache.") && declares(module, name.group())) {
                return true;
            }
        }
        String stem = Pattern.quote(withoutVersion(jarName).replaceFirst("\\.jar$", ""));
        return Pattern.compile("(?<![\\w.-])" + stem + "(?:-[\\d${][^/\\n]{0,60}?)?\\.jar")
                        .matcher(text)
                        .find()
                && !isOfOtherModuleByName(jarName);
    }

    /** A much smaller jar beside the job's, as the one without the dependencies is, if a text has its path. */
    @Nullable
    String thinJarIn(String text) {
        Path folder = Checkout.folderOf(jar);
        for (String name : Checkout.namesIn(folder)) {
            if (name.endsWith(".jar")
                    && text.contains("target/" + name)
                    && 2 * folder.resolve(name).toFile().length() < jar.toFile().length()) {
                return "target/" + name;
            }
        }
        return null;
    }

    boolean isOfOtherModule(String className) {
        for (Path other : otherModules) {
            if (declares(other, className)) {
                return true;
            }
        }
        return false;
    }

    /** Whether another module builds a jar of some name, or gives one that name in its image. */
    boolean isOfOtherModuleByName(String name) {
        for (Path other : otherModules) {
            String dockerfile = Checkout.textOf(other.resolve("Dockerfile"));
            String pom = Objects.requireNonNullElse(Checkout.textOf(other.resolve("pom.xml")), "");
            boolean buildsIt = pom.contains("<finalName>" + name.replaceFirst("\\.jar$", "") + "<")
                    || (!checkout.isUnbuilt(other) && exists(other, "target/" + name));
            if (buildsIt || (dockerfile != null && dockerfile.contains("/" + name))) {
                return true;
            }
        }
        return false;
    }

    /** A name alone is enough inside the module. Outside it, no other module may have the same claim. */
    private boolean isJarName(String name, Path namedIn) {
        boolean fits = name.matches("\\w.*") && ImagePaths.matches(name, jarName);
        return fits && (namedIn.startsWith(module) || !isOfOtherModuleByName(jarName));
    }

    private boolean isBeside(String name) {
        return exists(Checkout.folderOf(jar), name);
    }

    private static boolean declares(Path folder, String className) {
        for (String pattern : CLASS_FILES) {
            if (!className.isEmpty() && exists(folder, pattern.replace("*", Names.internal(className)))) {
                return true;
            }
        }
        return false;
    }

    private static boolean exists(Path folder, String name) {
        return new File(folder.toFile(), name).isFile();
    }

    private boolean jarHolds(String className) {
        if (className.isEmpty()) {
            return false;
        }
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return zip.getEntry(Names.internal(className) + ".class") != null;
        } catch (IOException unreadable) {
            // The check itself says what is wrong with the jar.
            return false;
        }
    }
}
