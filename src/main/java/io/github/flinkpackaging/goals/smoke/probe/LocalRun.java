package io.github.flinkpackaging.goals.smoke.probe;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.apache.flink.api.dag.Pipeline;
import org.apache.flink.client.deployment.executors.LocalExecutorFactory;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.runtime.client.JobCancellationException;
import org.apache.flink.streaming.api.graph.StreamGraph;
import org.apache.flink.streaming.api.graph.StreamNode;
import org.apache.flink.util.ExceptionUtils;

/** Runs each job on a MiniCluster of its own, which listens on loopback only. */
final class LocalRun {
    private static final List<String> ADDRESSES = List.of(
            "rest.address",
            "rest.bind-address",
            "jobmanager.rpc.address",
            "jobmanager.bind-host",
            "taskmanager.host",
            "taskmanager.bind-host");

    /** What a job may set in its code, and would open a port or hide a failure. */
    private static final Pattern OVERRULED = Pattern.compile(
            "(?:metrics\\.reporter|rest\\.|blob\\.server|queryable-state|jobmanager\\.scheduler|scheduler-mode|restart-strategy).*");

    private static final Queue<CompletableFuture<?>> ENDS = new ConcurrentLinkedQueue<>();

    private LocalRun() {}

    static CompletableFuture<JobClient> submit(Pipeline pipeline, Configuration ofJob, ClassLoader loader)
            throws Exception {
        Configuration configuration = new Configuration(ofJob);
        configuration.keySet().stream().filter(OVERRULED.asMatchPredicate()).forEach(configuration::removeKey);
        ADDRESSES.forEach(key -> configuration.setString(key, "127.0.0.1"));
        configuration.setString("rest.bind-port", "0");
        configuration.setString("restart-strategy.type", "none");
        configuration.setString("execution.attached", "true");
        if (pipeline instanceof StreamGraph && !configuration.containsKey("taskmanager.numberOfTaskSlots")) {
            configuration.setString("taskmanager.numberOfTaskSlots", String.valueOf(slotsOf((StreamGraph) pipeline)));
        }
        JobClient job = new LocalExecutorFactory()
                .getExecutor(configuration)
                .execute(pipeline, configuration, loader)
                .get();
        ENDS.add(job.getJobExecutionResult().handle((result, failure) -> {
            if (failure != null
                    && ExceptionUtils.findThrowable(failure, JobCancellationException.class)
                            .isEmpty()) {
                ProbeMain.probe().failed(ProbeStep.Kind.RUN, failure);
            }
            return result;
        }));
        return CompletableFuture.completedFuture(job);
    }

    /** By itself, Flink provides for one slot sharing group, and a job with more would wait. */
    private static int slotsOf(StreamGraph graph) {
        Map<String, Integer> byGroup = new HashMap<>();
        for (StreamNode node : graph.getStreamNodes()) {
            byGroup.merge(String.valueOf(node.getSlotSharingGroup()), Math.max(1, node.getParallelism()), Math::max);
        }
        return byGroup.values().stream().mapToInt(Integer::intValue).sum();
    }

    static void awaitAll() {
        ENDS.forEach(CompletableFuture::join);
    }

    /** main may hear of a job's end a moment before this class does. */
    static boolean isIdle() {
        return CompletableFuture.allOf(ENDS.toArray(new CompletableFuture<?>[0]))
                .thenApply(ended -> true)
                .completeOnTimeout(false, 2, TimeUnit.SECONDS)
                .join();
    }
}
