package io.github.flinkpackaging.read.deployment;

import io.github.flinkpackaging.flink.FlinkConfiguration;
import io.github.flinkpackaging.model.Located;
import io.github.flinkpackaging.model.NotAnalyzed;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.read.deployment.image.Container;
import io.github.flinkpackaging.read.deployment.image.ImageFile;
import io.github.flinkpackaging.read.deployment.image.ImagePaths;
import io.github.flinkpackaging.read.deployment.shell.VariableExpansion;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.regex.Pattern;

/** Says which parts of a container are not known, and which line made them so. */
final class UnknownParts {
    /** Each has a variable, such as FLINK_LIB_DIR, that moves it. */
    private static final List<String> FOLDER_VARIABLES = List.of("lib", "plugins", "opt");

    private static final Pattern CLASS_PATH_OPTION =
            Pattern.compile("(?s).*(?:-Xbootclasspath|-cp |-classpath |-Djava\\.ext\\.dirs).*");
    private static final Pattern START_SCRIPT =
            Pattern.compile("bin/(?:config|bash-java-utils|flink-console|flink-daemon)\\.sh");

    private final Container container;

    /** By the line of a step, and then by what the step is. */
    private final Map<SourceLocation, Map<String, Set<String>>> parts = new LinkedHashMap<>();

    private UnknownParts(Container container) {
        this.container = container;
    }

    /** A variable that adds to the class path, or moves a folder, makes lib/ unknown. This comes before the jars are listed. */
    static void doubtByEnvironment(Container container) {
        for (String name : new TreeSet<>(container.environment.keySet())) {
            Located<String> value = container.variable(name);
            if (value != null && changesClassPath(name, value.value, container)) {
                container.files.doubt(
                        container.home() + "/lib/*", new Located<>("the variable " + name, value.location));
            }
        }
        ImageFile distribution = container.distribution();
        if (container.base.isSeen()
                && distribution == null
                && container.files.at(container.home() + "/lib/*") == null
                && container.hidden.isEmpty()) {
            container.doubt(
                    container.home() + "/lib",
                    new Located<>(
                            "an image in whose " + container.home() + "/lib no Flink is seen",
                            container.base.name.location));
        }
    }

    private static boolean changesClassPath(String name, String value, Container container) {
        for (String folder : FOLDER_VARIABLES) {
            if (name.equals("FLINK_" + folder.toUpperCase(Locale.ROOT) + "_DIR")) {
                return !container.resolve(value).equals(container.home() + "/" + folder);
            }
        }
        if (name.equals("HADOOP_CLASSPATH")) {
            return VariableExpansion.isKnown(value)
                    && !value.toLowerCase(Locale.ROOT).contains("hadoop");
        }
        return name.matches("FLINK_CLASSPATH|INTERNAL_HADOOP_CLASSPATHS")
                || (name.matches("JVM_ARGS|.*JAVA.*_OPT\\w+")
                        && CLASS_PATH_OPTION.matcher(value).matches());
    }

    /** @param partOfJob names the job's jar or its SQL, and nothing for any other file */
    static void note(Container container, BiFunction<String, ImageFile, String> partOfJob, Deployment deployment) {
        UnknownParts unknown = new UnknownParts(container);
        container.listing().forEach((path, content) -> unknown.add(path, content, partOfJob.apply(path, content)));
        unknown.parts.forEach((location, steps) -> steps.forEach((step, names) -> {
            boolean isOfCluster = names.stream().allMatch(name -> name.endsWith("/")) || names.contains("lib/");
            deployment.notRead(
                    isOfCluster ? NotAnalyzed.Kind.STEP_ON_CLUSTER : NotAnalyzed.Kind.STEP_ON_JOB,
                    String.join(", ", names) + ", because of " + step,
                    location);
        }));
    }

    private void add(String path, ImageFile content, String partOfJob) {
        String part = partOfJob.isEmpty() ? partOfFlink(path) : partOfJob;
        Located<String> step = content.doubt();
        boolean isUnseen = content.name.equals("*") && (part.equals("plugins/") || part.equals("conf/"));
        boolean takesFlink = content.kind == ImageFile.Kind.REMOVED && content.name.matches("flink-dist.*|\\*-\\d.*");
        if (step == null && (isUnseen || takesFlink || part.equals("bin/"))) {
            step = new Located<>("what this line does", content.location);
        }
        if (step != null && !part.isEmpty()) {
            parts.computeIfAbsent(step.location, first -> new LinkedHashMap<>())
                    .computeIfAbsent(step.value, first -> new TreeSet<>())
                    .add(part);
        }
    }

    private String partOfFlink(String path) {
        String inHome = container.inHome(path);
        if (container.isLoadedFrom(path)) {
            return ImagePaths.mayBeJar(path) ? inHome.split("/", 2)[0] + "/" : "";
        }
        if (ImagePaths.parent(path).equals(FlinkSettings.folderOf(container))) {
            return FlinkConfiguration.fileNames(null).stream()
                            .anyMatch(name -> ImagePaths.matches(ImagePaths.name(path), name))
                    ? "conf/"
                    : "";
        }
        return START_SCRIPT.matcher(inHome).matches() && !container.hasWholeLib() ? "bin/" : "";
    }
}
