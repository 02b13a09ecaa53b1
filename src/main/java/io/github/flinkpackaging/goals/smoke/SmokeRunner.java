package io.github.flinkpackaging.goals.smoke;

import io.github.flinkpackaging.analysis.facts.DeploymentFacts;
import io.github.flinkpackaging.analysis.facts.FactoryClass;
import io.github.flinkpackaging.analysis.facts.Snapshot;
import io.github.flinkpackaging.analysis.inventory.UserFiles;
import io.github.flinkpackaging.analysis.request.CheckRequest;
import io.github.flinkpackaging.analysis.request.CheckSettings;
import io.github.flinkpackaging.check.SmokeCheck;
import io.github.flinkpackaging.flink.FactoryKind;
import io.github.flinkpackaging.flink.FlinkConfiguration;
import io.github.flinkpackaging.flink.FlinkService;
import io.github.flinkpackaging.goals.smoke.probe.ProbePlan;
import io.github.flinkpackaging.goals.smoke.probe.SqlScript;
import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.model.ToolFailureException;
import io.github.flinkpackaging.read.deployment.DeployedFile;
import io.github.flinkpackaging.read.sql.LineIndex;
import io.github.flinkpackaging.read.sql.StatementSplitter;
import io.github.flinkpackaging.read.yaml.YamlNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Asks Flink itself what it makes of a job. This is the only place that runs a user's code, in a JVM of its own. */
public final class SmokeRunner implements SmokeCheck {
    /** Settings that name files or catalogs which only the cluster has. */
    private static final Pattern PLACES_ON_CLUSTER = Pattern.compile(
            "pipeline\\.(?:jars|classpaths)|io\\.tmp\\.dirs|fs\\.default-scheme|table\\.(?:catalog-|resources\\.).*");

    /** A job that runs must not touch the real cluster's checkpoints, leaders or metrics, and a MiniCluster has its own size. */
    private static final Pattern OF_THE_REAL_CLUSTER = Pattern.compile(
            "(?:execution|state|high-availability|job-result-store|dstl|metrics|traces|events|security|jobmanager|taskmanager|parallelism|process|minicluster|web|blob)(?:\\..*)?");

    private static final Pattern OF_THE_JOB = Pattern.compile(
            "execution\\.(?:runtime-mode|checkpointing\\.(?:interval|mode))|state\\.backend(?:\\.type)?");

    private final SmokeOptions options;
    private final FlinkRepository repository;

    public SmokeRunner(SmokeOptions options, FlinkRepository repository) {
        this.options = options;
        this.repository = repository;
    }

    @Override
    public SmokeCheck.Outcome run(CheckRequest request, Snapshot snapshot) {
        ClusterJars cluster = new ClusterJars(request, snapshot, repository);
        try {
            return new ForkedJvm(options.java, cluster, request.settings.baseFolder)
                    .run(plan(request, snapshot, cluster));
        } catch (IOException failure) {
            throw new ToolFailureException(
                    "smoke could not run its JVM: " + ToolFailureException.causeOf(failure) + ".", failure);
        }
    }

    private ProbePlan plan(CheckRequest request, Snapshot snapshot, ClusterJars cluster) {
        ProbePlan plan = new ProbePlan();
        plan.timeLimit = options.timeLimit;
        plan.runTime = options.runTime;
        plan.arguments.addAll(options.arguments);
        plan.configuration.putAll(configuration(snapshot.cluster.deployed));
        if (plan.runsJob()) {
            plan.configuration
                    .keySet()
                    .removeIf(OF_THE_REAL_CLUSTER
                            .asMatchPredicate()
                            .and(OF_THE_JOB.asMatchPredicate().negate()));
        }
        cluster.withJob.forEach(jar -> plan.userJars.add(jar.toAbsolutePath().toFile()));
        if (request.job != null) {
            plan.jar = request.job.file.toAbsolutePath().toFile();
        }
        if (snapshot.job != null) {
            plan.mainClass = snapshot.job.classToStart();
        }
        plan.foundElsewhere.addAll(foundElsewhere(snapshot));
        plan.requiredFactories.addAll(request.settings.requiredFactories);
        plan.requiredFactories.removeAll(plan.foundElsewhere);
        plan.factoryKinds.addAll(FactoryKind.interfaceNames());
        scripts(request).forEach((name, text) -> plan.scripts.add(script(name, text)));
        return plan;
    }

    private static Map<String, String> configuration(DeploymentFacts deployed) {
        Map<String, String> configuration = new LinkedHashMap<>();
        for (FlinkConfiguration.Setting setting : deployed.configuration.all()) {
            if (!PLACES_ON_CLUSTER.matcher(setting.key).matches()) {
                configuration.put(setting.key, setting.value);
            }
        }
        if (deployed.classLoading.clusterSeesJob()) {
            // The job's jar is on the JVM's own class path, and must not be loaded a second time.
            configuration.put("classloader.resolve-order", "parent-first");
        }
        return configuration;
    }

    /** The texts of sqlFiles and of the scripts in the image, by name. */
    private static Map<String, String> scripts(CheckRequest request) {
        CheckSettings settings = request.settings;
        Map<String, String> scripts = new LinkedHashMap<>();
        for (Path file : UserFiles.find("sqlFiles", settings.sqlFiles, UserFiles::isScript, settings)) {
            if (!YamlNode.isYaml(file.toString())) {
                scripts.put(settings.display(file), UserFiles.read("sqlFiles", file, settings));
            }
        }
        for (DeployedFile script : request.deployment.scripts) {
            try {
                if (!YamlNode.isYaml(script.path)) {
                    scripts.putIfAbsent(UserFiles.locationOf(script, settings).path, UserFiles.read(script, settings));
                }
            } catch (InvalidInputException unreadable) {
                // The scan has said that it was not read.
            }
        }
        return scripts;
    }

    private static Set<String> foundElsewhere(Snapshot snapshot) {
        return snapshot.tables.in(FactoryClass.State.DISCOVERED).stream()
                .filter(factory -> !factory.service.equals(FlinkService.FACTORY))
                .map(factory -> Objects.toString(factory.identifier, ""))
                .collect(Collectors.toSet());
    }

    private static SqlScript script(String name, String text) {
        SqlScript script = new SqlScript(name);
        LineIndex lines = new LineIndex(text);
        StatementSplitter.of(text).forEach((offset, statement) -> script.add(lines.at(offset), statement));
        return script;
    }
}
