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
import org.apache.flink.configuration.ConfigUtils;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.DeploymentOptions;
import org.apache.flink.configuration.PipelineOptions;
import org.apache.flink.core.execution.DefaultExecutorServiceLoader;
import org.apache.flink.core.fs.FileSystem;
import org.apache.flink.core.plugin.PluginUtils;

/** Works through the plan. The job's main comes last, since its submission may end the JVM. */
final class ProbeRunner {
    private final ProbePlan plan;
    private final ProbeLog log;
    private final Configuration configuration;
    private final List<URL> userJars = new ArrayList<>();

    ProbeRunner(ProbePlan plan, ProbeLog log) throws IOException {
        this.plan = plan;
        this.log = log;
        configuration = Configuration.fromMap(plan.configuration);
        configuration.set(DeploymentOptions.ATTACHED, true);
        for (File jar : plan.userJars) {
            userJars.add(jar.toURI().toURL());
        }
    }

    void run() throws ProgramInvocationException {
        FileSystem.initialize(configuration, PluginUtils.createPluginManagerFromRootFolder(configuration));
        if (plan.mainClass == null || !plan.requiredFactories.isEmpty() || !plan.scripts.isEmpty()) {
            tryTables();
        }
        if (plan.mainClass != null) {
            tryMain(plan.mainClass);
        }
    }

    private void tryTables() throws ProgramInvocationException {
        ClassLoader loader = userCodeLoader();
        Thread.currentThread().setContextClassLoader(loader);
        if (plan.requiredFactories.isEmpty() && plan.scripts.isEmpty()) {
            // With nothing else to try, see that the planner starts and that every factory can be created.
            new SqlSession(plan, loader).open();
        }
        log.write(log.current().ended(End.PASSED));
        for (String identifier : plan.requiredFactories) {
            attempt(new ProbeStep(Kind.FACTORY, identifier), step -> {
                FactoryDiscovery.discover(identifier, plan.factoryKinds, loader);
                return step.ended(End.PASSED);
            });
        }
        for (SqlScript script : plan.scripts) {
            attempt(
                    new ProbeStep(Kind.SCRIPT, script.name),
                    step -> new ScriptPlanner(plan, loader).plan(script, step));
        }
    }

    private ClassLoader userCodeLoader() throws ProgramInvocationException {
        List<URL> jars = plan.jar == null ? List.of() : PackagedProgram.getJobJarAndDependencies(plan.jar, null);
        return ClientUtils.buildUserCodeClassLoader(jars, userJars, ProbeRunner.class.getClassLoader(), configuration);
    }

    private void attempt(ProbeStep step, UnaryOperator<ProbeStep> work) {
        log.write(step);
        try {
            log.write(work.apply(step));
        } catch (RuntimeException | Error failure) {
            log.write(step.failed(failure));
        }
    }

    private void tryMain(String mainClass) throws ProgramInvocationException {
        ProbeStep step = new ProbeStep(Kind.MAIN, mainClass);
        log.write(step);
        Thread.currentThread().setContextClassLoader(ProbeRunner.class.getClassLoader());
        PackagedProgram program = PackagedProgram.newBuilder()
                .setJarFile(plan.jar)
                .setEntryPointClassName(mainClass)
                .setUserClassPaths(userJars)
                .setConfiguration(configuration)
                .setArguments(plan.arguments.toArray(new String[0]))
                .build();
        ConfigUtils.encodeCollectionToConfig(
                configuration, PipelineOptions.JARS, program.getJobJarAndDependencies(), URL::toString);
        ConfigUtils.encodeCollectionToConfig(configuration, PipelineOptions.CLASSPATHS, userJars, URL::toString);
        SmokeExecutor.prepare(configuration);
        ClientUtils.executeProgram(new DefaultExecutorServiceLoader(), configuration, program, false, true);
        LocalRun.awaitAll();
    }
}
