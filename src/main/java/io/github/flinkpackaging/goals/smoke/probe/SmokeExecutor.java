package io.github.flinkpackaging.goals.smoke.probe;

import java.io.IOException;
import java.io.Serializable;
import java.net.MalformedURLException;
import java.net.URL;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.apache.flink.api.dag.Pipeline;
import org.apache.flink.client.ClientUtils;
import org.apache.flink.configuration.ConfigOption;
import org.apache.flink.configuration.ConfigUtils;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.DeploymentOptions;
import org.apache.flink.configuration.PipelineOptions;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.core.execution.PipelineExecutor;
import org.apache.flink.core.execution.PipelineExecutorFactory;
import org.apache.flink.streaming.api.graph.StreamGraph;
import org.apache.flink.streaming.api.graph.StreamNode;
import org.apache.flink.util.InstantiationUtil;

/** Takes each submission. It runs the job, or reads its operators back as a TaskManager would and ends the JVM. */
public final class SmokeExecutor implements PipelineExecutorFactory, PipelineExecutor {
    private static final String TARGET = "smoke";

    /** The jars of the job and how they are loaded, which an environment of the job's own does not know. */
    private static Configuration ofProgram = new Configuration();

    static void prepare(Configuration program) {
        select(program);
        ofProgram = program;
    }

    static void select(Object configuration) {
        ((Configuration) configuration).set(DeploymentOptions.TARGET, TARGET);
    }

    @Override
    public String getName() {
        return TARGET;
    }

    @Override
    public boolean isCompatibleWith(Configuration configuration) {
        return TARGET.equals(configuration.get(DeploymentOptions.TARGET));
    }

    @Override
    public PipelineExecutor getExecutor(Configuration configuration) {
        return this;
    }

    @Override
    public CompletableFuture<JobClient> execute(Pipeline pipeline, Configuration ofJob, ClassLoader loader) {
        ProbeMain probe = ProbeMain.probe();
        try {
            Configuration configuration = withProgram(ofJob);
            if (probe.plan.runsJob()) {
                return LocalRun.submit(pipeline, configuration, loader);
            }
            readBack(pipeline, configuration);
            probe.submitted();
        } catch (Throwable failure) {
            probe.failed(probe.plan.runsJob() ? ProbeStep.Kind.RUN : ProbeStep.Kind.READ_BACK, failure);
        }
        throw new AssertionError("The JVM has ended.");
    }

    private static Configuration withProgram(Configuration ofJob) {
        Configuration joined = new Configuration(ofProgram);
        joined.addAll(ofJob);
        for (ConfigOption<List<String>> jars : List.of(PipelineOptions.JARS, PipelineOptions.CLASSPATHS)) {
            Set<String> all = new LinkedHashSet<>(ofProgram.getOptional(jars).orElse(List.of()));
            ofJob.getOptional(jars).ifPresent(all::addAll);
            joined.set(jars, new ArrayList<>(all));
        }
        return joined;
    }

    private static void readBack(Pipeline pipeline, Configuration configuration)
            throws IOException, ClassNotFoundException {
        if (!(pipeline instanceof StreamGraph)) {
            return;
        }
        ClassLoader ofTask = ClientUtils.buildUserCodeClassLoader(
                urls(configuration, PipelineOptions.JARS),
                urls(configuration, PipelineOptions.CLASSPATHS),
                SmokeExecutor.class.getClassLoader(),
                configuration);
        for (StreamNode node : ((StreamGraph) pipeline).getStreamNodes()) {
            Serializable[] parts = {
                node.getOperatorFactory(),
                node.getStatePartitioners(),
                node.getStateKeySerializer(),
                node.getTypeSerializerOut()
            };
            InstantiationUtil.clone(parts, ofTask);
        }
    }

    private static List<URL> urls(Configuration configuration, ConfigOption<List<String>> option)
            throws MalformedURLException {
        return ConfigUtils.decodeListFromConfig(configuration, option, URL::new);
    }
}
