package io.github.flinkpackaging.smoke;

import io.github.flinkpackaging.deployment.Yaml;
import io.github.flinkpackaging.flink.FactoryKind;
import io.github.flinkpackaging.flink.Service;
import io.github.flinkpackaging.inventory.UserFiles;
import io.github.flinkpackaging.model.InvalidInputException;
import io.github.flinkpackaging.model.ToolFailure;
import io.github.flinkpackaging.probe.Agenda;
import io.github.flinkpackaging.probe.SqlScript;
import io.github.flinkpackaging.request.Request;
import io.github.flinkpackaging.request.Settings;
import io.github.flinkpackaging.snapshot.Factory;
import io.github.flinkpackaging.snapshot.SmokeRun;
import io.github.flinkpackaging.snapshot.Snapshot;
import io.github.flinkpackaging.sql.Lines;
import io.github.flinkpackaging.sql.Statements;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Asks Flink itself what it makes of a job. This is the only place that runs a user's code, in a JVM of its own. */
public final class SmokeRunner {
    private final SmokeOptions options;
    private final FlinkRepository repository;

    public SmokeRunner(SmokeOptions options, FlinkRepository repository) {
        this.options = options;
        this.repository = repository;
    }

    /** The request to test a cluster that has no job yet. */
    public static Request ofImage(Settings settings) {
        if (settings.clusterLibs.isEmpty()) {
            throw new InvalidInputException("smoke needs a job's jar, or the clusterLib of an image.");
        }
        return Request.forLib(settings, null);
    }

    public SmokeRun run(Request request, Snapshot snapshot) {
        ClusterJars cluster = new ClusterJars(request, snapshot, repository);
        try {
            return new ForkedJvm(options.java, cluster, request.settings.baseFolder).run(agenda(request, snapshot));
        } catch (IOException failure) {
            throw new ToolFailure("smoke could not run its JVM: " + ToolFailure.causeOf(failure) + ".", failure);
        }
    }

    private Agenda agenda(Request request, Snapshot snapshot) {
        Agenda agenda = new Agenda();
        agenda.timeLimit = options.timeLimit;
        agenda.arguments.addAll(options.arguments);
        if (request.job != null) {
            agenda.jar = request.job.file.toAbsolutePath().toFile();
        }
        if (snapshot.job != null) {
            agenda.mainClass = snapshot.job.classToStart();
        }
        agenda.foundElsewhere.addAll(foundElsewhere(snapshot));
        agenda.requiredFactories.addAll(request.settings.requiredFactories);
        agenda.requiredFactories.removeAll(agenda.foundElsewhere);
        agenda.factoryKinds.addAll(FactoryKind.interfaceNames());
        Settings settings = request.settings;
        for (Path file : UserFiles.find("sqlFiles", settings.sqlFiles, UserFiles::isScript, settings)) {
            if (!Yaml.isYaml(file.toString())) {
                agenda.scripts.add(script(settings.display(file), UserFiles.read("sqlFiles", file, settings)));
            }
        }
        return agenda;
    }

    private static Set<String> foundElsewhere(Snapshot snapshot) {
        return snapshot.tables.in(Factory.State.DISCOVERED).stream()
                .filter(factory -> !factory.service.equals(Service.FACTORY))
                .map(factory -> Objects.toString(factory.identifier, ""))
                .collect(Collectors.toSet());
    }

    private static SqlScript script(String name, String text) {
        SqlScript script = new SqlScript(name);
        Lines lines = new Lines(text);
        Statements.of(text).forEach((offset, statement) -> script.add(lines.at(offset), statement));
        return script;
    }
}
