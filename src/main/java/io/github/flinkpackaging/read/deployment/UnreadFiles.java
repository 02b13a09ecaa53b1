package io.github.flinkpackaging.read.deployment;

import io.github.flinkpackaging.model.Located;
import io.github.flinkpackaging.model.NotAnalyzed;
import io.github.flinkpackaging.model.SourceLocation;
import io.github.flinkpackaging.read.deployment.image.Checkout;
import io.github.flinkpackaging.read.yaml.YamlNode;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The files that seem to deploy the job and are not read. Each gets a notice, unless it is used after all. */
final class UnreadFiles {
    private static final String RENDER = " > target/deployment.yaml, and name the result in deploymentFiles";
    private static final Pattern OTHER_FORMAT = Pattern.compile(
            "(?i).*\\.(?:ya?ml[.-](?:tmpl|tpl|template|in|dist|envsubst|erb|gotmpl|jinja2?)|j2|json|jsonnet|tf|cue)");
    private static final Pattern WORKLOAD =
            Pattern.compile("(?m)^kind: *[\"']?(?:Deployment|StatefulSet|Job|CronJob|Pod)\\b");
    private static final Pattern STARTS_JOB = Pattern.compile(
            "jarURI|entryClass|standalone-job|flink\"?,? \"?run|kind\"?: *\"?Flink(?:Deployment|SessionJob)");
    private static final Pattern OPEN_JAR = Pattern.compile("(?:jarURI\"? *[:=].*|job:\\s*)(?:\\{\\{|\\$\\{)");
    private static final Pattern LITERAL_JAR = Pattern.compile("/[\\w.-]+\\.jar");
    private static final Pattern NAMES_CLASS = Pattern.compile("entryClass|--job-classname|--class|-c ");
    private static final Pattern CHANGES_LIB = Pattern.compile("flink/(?:usr)?lib/?[\"']?\\s|flink/lib/");
    private static final int DEEPEST_TEMPLATE = 4;

    private final JobIdentity job;
    private final Checkout checkout;
    private final Map<SourceLocation, String> reasons = new LinkedHashMap<>();

    private final Map<SourceLocation, String> doubtful = new LinkedHashMap<>();

    /** Those that may deploy any job. They count where no file names this one. */
    private final Map<SourceLocation, String> shared = new LinkedHashMap<>();

    /** What the files that describe a cluster say. */
    private final Map<SourceLocation, String> clusters = new HashMap<>();

    /** Whether a file of Helm's values names the job, which some chart then deploys. */
    private boolean hasValues;

    UnreadFiles(JobIdentity job, Checkout checkout) {
        this.job = job;
        this.checkout = checkout;
    }

    /** A template for envsubst or Jinja, or a format such as JSON. */
    static boolean isOtherFormat(String fileName) {
        return OTHER_FORMAT.matcher(fileName).matches();
    }

    /** The folder of the Helm chart whose template a file is. */
    static @Nullable Path chartOf(Path file) {
        Path folder = Checkout.folderOf(file);
        for (int up = 0; up < DEEPEST_TEMPLATE; up++, folder = Checkout.folderOf(folder)) {
            if (folder.endsWith("templates")) {
                return Checkout.folderOf(folder);
            }
        }
        return null;
    }

    void add(Path file, String reason) {
        reasons.put(checkout.locationOf(file), reason);
    }

    /** For a file that may be misread, whether or not it is used. */
    void addAlways(Path file, String reason) {
        doubtful.put(checkout.locationOf(file), reason);
    }

    void addIfNoneOther(Path file, String reason) {
        shared.put(checkout.locationOf(file), reason);
    }

    /** @param isNamed whether the user says that it deploys the job */
    void addTemplate(Path file, String text, boolean isNamed) {
        Path chart = chartOf(file);
        if (chart == null) {
            String reason = file.toString().endsWith(".json")
                    ? "it is JSON. Name it in deploymentFiles"
                    : "it is a template. Fill it in, as with envsubst < " + checkout.locationOf(file) + RENDER;
            addCluster(file, text, reason, isNamed);
            return;
        }
        StringBuilder all = new StringBuilder(text);
        for (String name : Checkout.namesIn(chart)) {
            all.append(
                    YamlNode.isYaml(name) && STARTS_JOB.matcher(text).find()
                            ? "\n" + Checkout.textOf(chart.resolve(name))
                            : "");
        }
        addCluster(
                file,
                all.toString(),
                "it is a Helm template. Render it with helm template " + nameOf(chart) + RENDER,
                isNamed);
    }

    void addOverlay(Path kustomization, String text) {
        addCluster(
                kustomization,
                text,
                "Kustomize changes a resource. Render it with kubectl kustomize "
                        + nameOf(Checkout.folderOf(kustomization)) + RENDER,
                false);
    }

    /** For a file that was read: what it seems to do, in case that it turns out not to deploy the job. */
    void noteRead(Path file, String text) {
        hasValues |= String.valueOf(file.getFileName()).startsWith("values") && job.isNamedIn(text);
        boolean startsFlink = text.contains("standalone-job") || text.contains("flink run");
        if (startsFlink && WORKLOAD.matcher(text).find() && job.isNamedIn(text)) {
            addCluster(
                    file,
                    text,
                    "it is not one of the Flink operator's resources. clusterImage and mainClass can say what it does",
                    true);
        }
        boolean isNear = file.startsWith(job.module) || job.isOnlyModule();
        String thin = isNear ? job.thinJarIn(text) : null;
        if (thin != null) {
            add(
                    file,
                    "it takes " + thin + " and not " + job.jarName
                            + ", which has the dependencies. If that is meant, set jar to it");
        }
        if (text.contains("\\" + job.jarName) || (isNear && text.matches("(?s).*\\btarget\\\\[\\w*:].*"))) {
            add(file, "it has a path with backslashes, which Docker reads as one name on Linux. Write it with slashes");
        }
    }

    /** Gives the notices to the first deployment, and makes unknown what the files may change of each. */
    void applyTo(List<Deployment> deployments, List<ClusterSetup> setups) {
        boolean isDeployed = !reasons.isEmpty() || setups.stream().anyMatch(setup -> setup.launch != null);
        Map<SourceLocation, String> all = new LinkedHashMap<>(reasons);
        shared.forEach((file, reason) -> {
            String text = clusters.get(file);
            if (!isDeployed && (text == null ? setups.isEmpty() : mayDeployAnyJob(text, deployments))) {
                all.put(file, reason);
            }
        });
        all.keySet().removeIf(file -> setups.stream().anyMatch(setup -> setup.uses(file)));
        all.putAll(doubtful);
        all.forEach((file, reason) -> {
            deployments.get(0).notRead(NotAnalyzed.Kind.FILE, reason, file);
            String text = clusters.get(file);
            for (int i = 0; text != null && i < deployments.size(); i++) {
                if (setups.isEmpty() || setups.get(i).launch == null) {
                    leaveOpen(deployments.get(i), text, file);
                }
            }
        });
    }

    /** One that names a jar is for that job, unless this job has values of its own or an image with its jar at that path. */
    private boolean mayDeployAnyJob(String text, List<Deployment> deployments) {
        boolean hasPathOfJob = deployments.stream()
                .flatMap(deployment -> deployment.jobPaths.stream())
                .anyMatch(text::contains);
        return hasPathOfJob
                || (OPEN_JAR.matcher(text).find()
                        && (hasValues || !LITERAL_JAR.matcher(text).find()));
    }

    /** The file may run this image, with mounts and a class of its own. Without an image here, it may run any. */
    private static void leaveOpen(Deployment deployment, String text, SourceLocation file) {
        boolean runsStockImage = text.matches("(?s).*image\"?: *[\"']?(?:apache/)?flink:.*");
        deployment.hasUnseenLib |= CHANGES_LIB.matcher(text).find() || (deployment.files.isEmpty() && !runsStockImage);
        deployment.seesImages = false;
        if (deployment.entryClass == null && NAMES_CLASS.matcher(text).find()) {
            deployment.entryClass = new Located<>("", file);
        }
    }

    private void addCluster(Path file, String text, String reason, boolean isNamed) {
        boolean startsJob = STARTS_JOB.matcher(text).find();
        boolean isNear = file.startsWith(job.module) || job.isOnlyModule();
        boolean isOfCluster = startsJob || text.contains("jobmanager");
        if (isNamed || (isOfCluster && job.isNamedIn(text)) || (startsJob && isNear)) {
            add(file, reason);
        } else if (startsJob) {
            addIfNoneOther(file, reason);
        }
        clusters.put(checkout.locationOf(file), text);
    }

    private String nameOf(Path folder) {
        String name = checkout.locationOf(folder).toString();
        return name.isEmpty() ? "." : name;
    }
}
