package io.github.flinkpackaging.goals.smoke.probe;

import io.github.flinkpackaging.goals.smoke.probe.ProbeStep.End;
import io.github.flinkpackaging.goals.smoke.probe.ProbeStep.Kind;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.flink.client.ClientUtils;
import org.apache.flink.client.program.PackagedProgram;
import org.apache.flink.client.program.ProgramInvocationException;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.DeploymentOptions;
import org.apache.flink.core.execution.DefaultExecutorServiceLoader;
import org.apache.flink.core.fs.FileSystem;
import org.apache.flink.core.plugin.PluginUtils;

/** Works through the agenda. The job's main comes last, since its submission ends the JVM. */
final class ProbeRunner {
    private final ProbePlan agenda;
    private final ProbeLog journal;
    private final Configuration configuration;
    private final List<URL> userJars = new ArrayList<>();

    ProbeRunner(ProbePlan agenda, ProbeLog journal) throws IOException {
        this.agenda = agenda;
        this.journal = journal;
        configuration = Configuration.fromMap(agenda.configuration);
        configuration.set(DeploymentOptions.TARGET, StopAtSubmission.TARGET);
        for (File jar : agenda.userJars) {
            userJars.add(jar.toURI().toURL());
        }
    }

    void run() throws ProgramInvocationException {
        FileSystem.initialize(configuration, PluginUtils.createPluginManagerFromRootFolder(configuration));
        if (agenda.mainClass == null || !agenda.requiredFactories.isEmpty() || !agenda.scripts.isEmpty()) {
            tryTables();
        }
        if (agenda.mainClass != null) {
            tryMain(agenda.mainClass);
        }
    }

    private void tryTables() throws ProgramInvocationException {
        ClassLoader loader = userCodeLoader();
        Thread.currentThread().setContextClassLoader(loader);
        if (agenda.requiredFactories.isEmpty() && agenda.scripts.isEmpty()) {
            // With nothing else to try, see that the planner starts and that every factory can be created.
            new SqlSession(agenda, loader).open();
        }
        journal.write(journal.current().ended(End.PASSED));
        for (String identifier : agenda.requiredFactories) {
            attempt(new ProbeStep(Kind.FACTORY, identifier), trial -> {
                FactoryDiscovery.discover(identifier, agenda.factoryKinds, loader);
                return trial.ended(End.PASSED);
            });
        }
        for (SqlScript script : agenda.scripts) {
            attempt(
                    new ProbeStep(Kind.SCRIPT, script.name),
                    trial -> new ScriptPlanner(agenda, loader).plan(script, trial));
        }
    }

    private ClassLoader userCodeLoader() throws ProgramInvocationException {
        List<URL> jars = agenda.jar == null ? List.of() : PackagedProgram.getJobJarAndDependencies(agenda.jar, null);
        return ClientUtils.buildUserCodeClassLoader(jars, userJars, ProbeRunner.class.getClassLoader(), configuration);
    }

    private void attempt(ProbeStep trial, UnaryOperator<ProbeStep> work) {
        journal.write(trial);
        try {
            journal.write(work.apply(trial));
        } catch (RuntimeException | Error failure) {
            journal.write(trial.failed(failure));
        }
    }

    private void tryMain(String mainClass) throws ProgramInvocationException {
        ProbeStep trial = new ProbeStep(Kind.MAIN, mainClass);
        journal.write(trial);
        Thread.currentThread().setContextClassLoader(ProbeRunner.class.getClassLoader());
        PackagedProgram program = PackagedProgram.newBuilder()
                .setJarFile(agenda.jar)
                .setEntryPointClassName(mainClass)
                .setUserClassPaths(userJars)
                .setConfiguration(configuration)
                .setArguments(agenda.arguments.toArray(new String[0]))
                .build();
        ClientUtils.executeProgram(new DefaultExecutorServiceLoader(), configuration, program, false, true);
        journal.write(trial.ended(End.RETURNED_WITHOUT_JOB));
    }
}
