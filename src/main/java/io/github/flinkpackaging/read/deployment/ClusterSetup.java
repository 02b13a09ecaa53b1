package io.github.flinkpackaging.read.deployment;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.flink.ClassLoading;
import io.github.flinkpackaging.flink.FlinkConfiguration;
import io.github.flinkpackaging.flink.FlinkConfiguration.Setting;
import io.github.flinkpackaging.flink.FlinkVersion;
import io.github.flinkpackaging.model.Located;
import io.github.flinkpackaging.model.NotAnalyzed;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.read.deployment.DeployedFile.Location;
import io.github.flinkpackaging.read.deployment.image.BaseImage;
import io.github.flinkpackaging.read.deployment.image.Checkout;
import io.github.flinkpackaging.read.deployment.image.Container;
import io.github.flinkpackaging.read.deployment.image.FlinkCommand;
import io.github.flinkpackaging.read.deployment.image.ImageFile;
import io.github.flinkpackaging.read.deployment.image.ImagePaths;
import io.github.flinkpackaging.read.deployment.shell.VariableExpansion;
import io.github.flinkpackaging.read.yaml.YamlNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The containers of one cluster and the start of one job, whichever kind of file described them. */
final class ClusterSetup {
    /** Such as <code>${CLASS}</code>, <code>@class@</code> or REPLACE_ME, which a tool fills in before it deploys. */
    private static final Pattern PLACEHOLDER = Pattern.compile("\\$.*|.*(?:\\$[{(]|[<{@%]).*|[A-Z_-]{4,}");

    final Deployment deployment = new Deployment();

    /** By name; the JobManager first. */
    final Map<String, Container> processes = new LinkedHashMap<>();

    /** Those that the file gives beside its containers'. */
    final List<Setting> settings = new ArrayList<>();

    /** The container that submits the job, where that is none of the cluster's. */
    @Nullable
    Container client;

    @Nullable
    FlinkCommand launch;

    private final Path file;
    private final JobIdentity job;
    private final Checkout checkout;

    /** @param file the one that describes it */
    ClusterSetup(Path file, JobIdentity job, Checkout checkout) {
        this.file = file;
        this.job = job;
        this.checkout = checkout;
        deployment.seesImages = true;
    }

    boolean uses(SourceLocation other) {
        return deployment.files.contains(other)
                || containers().stream().anyMatch(container -> container.sources.contains(other));
    }

    Deployment finish() {
        for (Map.Entry<String, Container> process : processes.entrySet()) {
            Container container = process.getValue();
            BuiltInPlugins.enable(container, deployment);
            UnknownParts.doubtByEnvironment(container);
            readImage(container);
            if (isComparable(container)) {
                deployment.jarsByProcess.put(process.getKey(), jarsOf(container));
            }
            FlinkSettings own = FlinkSettings.of(container, checkout);
            settings.addAll(0, own.settings);
            deployment.faults.addAll(own.faults);
            deployment.notAnalyzed.addAll(own.notAnalyzed);
        }
        for (Container container : containers()) {
            deployment.files.addAll(container.sources);
            UnknownParts.note(container, (path, content) -> partOfJob(path, content, container), deployment);
            ContainerFaults.add(container, this);
        }
        readScripts(starter());
        readStart();
        readSettings();
        deployment.risks.addAll(DeploymentRisks.of(this));
        return deployment;
    }

    Container jobManager() {
        return processes.values().iterator().next();
    }

    /** The container in which the job's main method runs. */
    Container starter() {
        return client != null ? client : jobManager();
    }

    private List<Container> containers() {
        List<Container> containers = new ArrayList<>(processes.values());
        if (client != null && !containers.contains(client)) {
            containers.add(client);
        }
        return containers;
    }

    /** An image that cannot be seen may hold just what is added to the JobManager's, or the reverse. */
    private boolean isComparable(Container container) {
        BaseImage first = jobManager().base;
        boolean areSeen = !container.base.isCustom()
                && !first.isCustom()
                && container.hasWholeLib() == jobManager().hasWholeLib();
        return areSeen || container.base.name.value.equals(first.name.value);
    }

    private void readImage(Container container) {
        Located<String> name = container.base.name;
        Located<FlinkVersion> flink = container.flink();
        Located<Integer> java = container.java();
        if (flink != null) {
            deployment.flink.add(flink);
        }
        if (java != null && (deployment.java == null || java.value < deployment.java.value)) {
            deployment.java = java;
        }
        if (container == jobManager() && container.hasWholeLib()) {
            deployment.wholeLib =
                    requireNonNull(container.distribution()).location.atLine(0);
        }
        deployment.seesImages &= container.isSeen();
        deployment.hasUnseenLib |= container.base.isCustom();
        deployment.providesHadoop |= container.variable("HADOOP_CLASSPATH") != null;
        if (name.value.isEmpty()) {
            return;
        }
        if (!container.base.isSeen()) {
            deployment.notRead(NotAnalyzed.Kind.CONTENT_OF_IMAGE, name.value, name.location);
        } else if (flink == null && container.isSeen()) {
            deployment.notRead(NotAnalyzed.Kind.FLINK_OF_IMAGE, name.value, name.location);
        } else if (java == null) {
            deployment.notRead(NotAnalyzed.Kind.JAVA_OF_IMAGE, name.value, name.location);
        }
    }

    /** A jar that is in doubt proves nothing, so it counts as an unknown one. */
    List<DeployedFile> jarsOf(Container container) {
        List<DeployedFile> jars = new ArrayList<>();
        container.listing().forEach((path, content) -> {
            Location location = locationOf(path, content, container);
            Located<String> doubt = content.doubt();
            deployment.mayLackStockJars |= doubt != null
                    && location == Location.LIB
                    && (content.kind == ImageFile.Kind.REMOVED || content.kind == ImageFile.Kind.DISTRIBUTION);
            if (isJob(path, content)) {
                deployment.jobPaths.add(path);
                deployment.jobInLib |= location == Location.LIB && doubt == null;
            } else if (content.kind == ImageFile.Kind.REMOVED) {
                if (doubt == null && location == Location.LIB) {
                    deployment.removedFromLib.add(content.name);
                }
            } else if (ImagePaths.mayBeJar(path)
                    && content.kind != ImageFile.Kind.DISTRIBUTION
                    && !job.isByProduct(content)) {
                jars.add(new DeployedFile(path, location, doubt == null ? content : ImageFile.unknown(doubt.location)));
            }
        });
        return jars;
    }

    boolean isJob(String path, ImageFile content) {
        return job.isJar(content, file) || (launch != null && path.equals(launch.jar));
    }

    private String partOfJob(String path, ImageFile content, Container container) {
        if (isJob(path, content)) {
            if (job.isAnotherBuild(content)) {
                deployment.notRead(NotAnalyzed.Kind.OTHER_BUILD, path, content.location);
            }
            return "the job's jar";
        }
        return container == starter() && isScript(path, content) ? "the job's SQL" : "";
    }

    private Location locationOf(String path, ImageFile content, Container container) {
        String inHome = container.inHome(path);
        if (inHome.startsWith("usrlib/")) {
            // A session cluster is up before there is a job, and does not look into usrlib/.
            boolean isIgnored =
                    launch == null ? processes.size() > 1 && job.isFromOtherModule(content) : launch.goesToSession();
            return isIgnored ? Location.ELSEWHERE : Location.WITH_JOB;
        }
        if (inHome.startsWith("plugins/")) {
            // Flink ignores a jar that is not in a folder of its own.
            boolean isLoose = inHome.lastIndexOf('/') == "plugins".length() && path.endsWith(".jar");
            return isLoose ? Location.ELSEWHERE : Location.PLUGINS;
        }
        if (inHome.startsWith("lib/")) {
            return Location.LIB;
        }
        return path.matches(".*/flink-cdc[^/]*/lib/[^/]*") ? Location.WITH_JOB : Location.ELSEWHERE;
    }

    /** Where the job's arguments name some of the scripts, the others are for other jobs. */
    private void readScripts(Container container) {
        List<DeployedFile> scripts = new ArrayList<>();
        container.listing().forEach((path, content) -> {
            if (isScript(path, content)) {
                scripts.add(new DeployedFile(path, Location.ELSEWHERE, content));
            }
        });
        FlinkCommand start = launch;
        if (start != null && scripts.stream().anyMatch(script -> start.names(script.path))) {
            scripts.removeIf(script -> !start.names(script.path));
        }
        scripts.removeIf(script -> script.content.doubt() != null);
        deployment.scripts.addAll(scripts);
    }

    private static boolean isScript(String path, ImageFile content) {
        if (!YamlNode.isYaml(path)) {
            return path.toLowerCase(Locale.ROOT).endsWith(".sql");
        }
        String text = "\n" + content.read();
        return text.contains("\nsource:") && text.contains("\nsink:") && text.contains(" type:");
    }

    private void readStart() {
        Located<String> program = starter().startup.unknownProgram;
        if (launch == null) {
            if (program != null && starter().startup.launches.isEmpty()) {
                deployment.notRead(NotAnalyzed.Kind.START, program.value, program.location);
            }
            return;
        }
        deployment.isApplication = !launch.goesToSession();
        deployment.skipsNestedJars =
                launch.role == FlinkCommand.Role.APPLICATION && launch.jar == null && launch.unknownOption == null;
        settings.addAll(launch.settings);
        deployment.argumentsAt = launch.givesArguments() ? launch.location : null;
        Located<String> named = launch.entryClass;
        if (named != null && !PLACEHOLDER.matcher(named.value).matches()) {
            deployment.entryClass = new Located<>(named.value.strip(), named.location);
        } else if (named != null || launch.unknownOption != null) {
            deployment.entryClass = new Located<>("", launch.location);
        }
        if (launch.unknownOption != null) {
            deployment.notRead(NotAnalyzed.Kind.START, launch.unknownOption, launch.location);
        } else if (named != null && PLACEHOLDER.matcher(named.value).matches()) {
            deployment.notRead(NotAnalyzed.Kind.START, "a class that is filled in later", named.location);
        }
        requireJobsJar(launch);
    }

    /** Where the image is not seen, or a fault explains it, that is said already. */
    private void requireJobsJar(FlinkCommand start) {
        Container container = starter();
        boolean isLocal = start.jar == null ? start.role == FlinkCommand.Role.APPLICATION : start.jar.startsWith("/");
        boolean isThere = start.jar == null
                ? deployment.jobPaths.stream().anyMatch(container::isLoadedFrom)
                : !container.files.find(start.jar).isEmpty();
        if (isLocal && !isThere && !container.base.isCustom() && deployment.faults.isEmpty()) {
            deployment.notRead(
                    NotAnalyzed.Kind.PLACE_OF_JOB,
                    Objects.requireNonNullElse(start.jar, container.home() + "/usrlib"),
                    start.location);
        }
    }

    private void readSettings() {
        deployment.configuration = new FlinkConfiguration(settings);
        for (Setting setting : deployment.configuration.all()) {
            SourceLocation location = requireNonNull(setting.location);
            if (setting.key.startsWith("classloader.") && !VariableExpansion.isKnown(setting.value)) {
                deployment.notRead(
                        NotAnalyzed.Kind.SETTING, setting.key + ", whose value is filled in later", location);
            } else if (setting.key.equals(ClassLoading.RESOLVE_ORDER)
                    && !setting.value.matches("(?i)(?:child|parent)-first")) {
                deployment.fault(
                        DeploymentFault.Kind.BAD_CONFIGURATION,
                        setting.key,
                        location,
                        "it takes child-first or parent-first");
            } else if (setting.key.equals("env.java.home")) {
                deployment.java = null;
                deployment.notRead(NotAnalyzed.Kind.JAVA_OF_IMAGE, "that env.java.home is set for", location);
            }
        }
    }
}
