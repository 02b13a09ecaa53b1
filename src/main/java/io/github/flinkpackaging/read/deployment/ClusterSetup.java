package io.github.flinkpackaging.read.deployment;

import static java.util.Objects.requireNonNull;

import io.github.flinkpackaging.flink.FlinkConfiguration;
import io.github.flinkpackaging.flink.FlinkConfiguration.Setting;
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

    ClusterSetup(Path file, JobIdentity job, Checkout checkout) {
        this.file = file;
        this.job = job;
        this.checkout = checkout;
        deployment.files.add(checkout.locationOf(file));
    }

    void notRead(NotAnalyzed.Kind kind, String detail, SourceLocation location) {
        deployment.notAnalyzed.add(NotAnalyzed.at(location, kind, detail));
    }

    boolean uses(Path other) {
        SourceLocation name = checkout.locationOf(other);
        return deployment.files.contains(name) || dockerfiles().contains(name);
    }

    private List<SourceLocation> dockerfiles() {
        List<@Nullable Container> containers = new ArrayList<>(processes.values());
        containers.add(client);
        List<SourceLocation> names = new ArrayList<>();
        for (Container container : containers) {
            if (container != null && container.dockerfile != null) {
                names.add(checkout.locationOf(container.dockerfile));
            }
        }
        return names;
    }

    Deployment finish() {
        deployment.seesImages = true;
        for (Map.Entry<String, Container> process : processes.entrySet()) {
            Container container = process.getValue();
            readImage(container);
            if (isComparable(container)) {
                deployment.jarsByProcess.put(process.getKey(), jarsOf(container));
            }
            deployment.providesHadoop |= container.environment.containsKey("HADOOP_CLASSPATH");
            deployment.removedFromLib.addAll(container.files.removedFrom(container.home() + "/lib"));
            settings.addAll(0, FlinkSettings.of(container, checkout));
        }
        deployment.files.addAll(dockerfiles());
        readScripts(client != null ? client : jobManager());
        if (launch != null) {
            deployment.isApplication = !launch.goesToSession();
            settings.addAll(launch.settings);
            readEntryClass(launch.entryClass);
        }
        readSettings();
        deployment.risks.addAll(DeploymentRisks.of(this));
        return deployment;
    }

    Container jobManager() {
        return processes.values().iterator().next();
    }

    /** An image that cannot be seen may hold just what is added to the JobManager's, or the reverse. */
    private boolean isComparable(Container container) {
        BaseImage first = jobManager().base;
        return container.base.name.value.equals(first.name.value) || !(container.base.isCustom() || first.isCustom());
    }

    private void readImage(Container container) {
        BaseImage base = container.base;
        if (container.flink != null) {
            deployment.flink.add(container.flink);
        }
        Located<Integer> java = container.java();
        if (java != null && (deployment.java == null || java.value < deployment.java.value)) {
            deployment.java = java;
        }
        deployment.seesImages &= container.hasStockFlink();
        if (base.isCustom()) {
            deployment.customImage = base.name;
        }
        if (base.name.value.isEmpty()) {
            return;
        }
        if (!container.hasStockFlink()) {
            notRead(NotAnalyzed.Kind.CONTENT_OF_IMAGE, base.name.value, base.name.location);
        } else if (container.flink == null) {
            notRead(NotAnalyzed.Kind.FLINK_OF_IMAGE, base.name.value, base.name.location);
        } else if (java == null) {
            notRead(NotAnalyzed.Kind.JAVA_OF_IMAGE, base.name.value, base.name.location);
        }
    }

    List<DeployedFile> jarsOf(Container container) {
        List<DeployedFile> jars = new ArrayList<>();
        boolean holdsJob = job.isIn(container, file);
        for (Map.Entry<String, ImageFile> entry : container.files.files().entrySet()) {
            String path = entry.getKey();
            ImageFile content = entry.getValue();
            Location location = locationOf(path, content, container);
            if (isJob(path, content)) {
                deployment.jobPaths.add(path);
                deployment.jobInLib |= location == Location.LIB && VariableExpansion.isKnown(path);
            } else if (location == Location.WITH_JOB && !holdsJob && content.kind == ImageFile.Kind.VOLUME) {
                // It is there to bring the job's jar, so it is no sign of other jars.
                notRead(NotAnalyzed.Kind.VOLUME, ImagePaths.parent(path), content.location);
            } else if (mayBeJar(path) && !job.isByProduct(content) && content.kind != ImageFile.Kind.TEXT) {
                jars.add(new DeployedFile(path, location, content));
            }
        }
        return jars;
    }

    private boolean isJob(String path, ImageFile content) {
        return job.isJar(content, file) || (launch != null && path.equals(launch.jar));
    }

    private static boolean mayBeJar(String path) {
        return path.endsWith(".jar") || path.endsWith("*") || path.endsWith("}") || path.endsWith(")");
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
        if (inHome.startsWith("lib/") || ImagePaths.parent(path).matches(".*/\\$[{(][^/]*[})](?:/lib)?")) {
            return Location.LIB;
        }
        return path.matches(".*/flink-cdc[^/]*/lib/[^/]*") ? Location.WITH_JOB : Location.ELSEWHERE;
    }

    /** Where the job's arguments name some of the scripts, the others are for other jobs. */
    private void readScripts(Container container) {

        List<DeployedFile> named = new ArrayList<>();
        for (Map.Entry<String, ImageFile> entry : container.files.files().entrySet()) {
            String path = entry.getKey();
            if (isScript(path, entry.getValue())) {
                DeployedFile script = new DeployedFile(path, Location.ELSEWHERE, entry.getValue());
                deployment.scripts.add(script);
                if (launch != null && launch.names(path)) {
                    named.add(script);
                }
            }
        }
        if (!named.isEmpty()) {
            deployment.scripts.retainAll(named);
        }
    }

    private static boolean isScript(String path, ImageFile content) {
        if (!YamlNode.isYaml(path)) {
            return path.toLowerCase(Locale.ROOT).endsWith(".sql");
        }
        String text = "\n" + content.read();
        return text.contains("\nsource:") && text.contains("\nsink:") && text.contains(" type:");
    }

    private void readEntryClass(@Nullable Located<String> named) {
        if (named != null && !PLACEHOLDER.matcher(named.value).matches()) {
            deployment.entryClass = new Located<>(named.value.strip(), named.location);
        } else if (named != null) {
            deployment.entryClass = new Located<>("", named.location);
            notRead(NotAnalyzed.Kind.SETTING, "the job's class", named.location);
        }
    }

    private void readSettings() {
        deployment.configuration = new FlinkConfiguration(settings);
        for (Setting setting : deployment.configuration.all()) {
            if (setting.key.startsWith("classloader.") && !VariableExpansion.isKnown(setting.value)) {
                notRead(NotAnalyzed.Kind.SETTING, setting.key, requireNonNull(setting.location));
            }
        }
    }
}
