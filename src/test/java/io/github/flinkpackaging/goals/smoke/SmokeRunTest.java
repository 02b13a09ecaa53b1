package io.github.flinkpackaging.goals.smoke;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.flinkpackaging.check.Policy;
import io.github.flinkpackaging.model.build.Scope;
import io.github.flinkpackaging.testing.JobFixture;
import io.github.flinkpackaging.testing.Lib;
import io.github.flinkpackaging.testing.Outcome;
import io.github.flinkpackaging.testing.RealFlink;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Each test lets a job run on a MiniCluster. */
class SmokeRunTest extends JobFixture {
    private static final String ENVIRONMENT = "org.apache.flink.streaming.api.environment.StreamExecutionEnvironment";
    private static final String FAILS = "error smoke com.acme.Job";

    @Test
    void runsEverySubmissionAndTouchesNothingOfTheRealCluster() {
        Path checkpoints = job.folder.resolve("checkpoints");
        job.settings.flinkConfiguration(List.of(
                "state.checkpoints.dir: " + checkpoints.toUri(),
                "execution.checkpointing.interval: 10ms",
                "high-availability.type: zookeeper"));
        main("""
            for (String name : java.util.List.of("first", "second")) {
                env.fromElements(name).map(each -> java.nio.file.Files.createFile(java.nio.file.Path.of(each)) + "").slotSharingGroup("other").print();
                env.executeAsync();
            }""");

        run(60).isClean().says("The job ran to its end").doesNotSay("Not run", "Not planned");
        assertThat(job.folder.resolve("first")).exists();
        assertThat(job.folder.resolve("second")).exists();
        assertThat(checkpoints).doesNotExist();
    }

    @Test
    void passesAJobThatStillRunsWhenTheTimeIsUp() {
        main("env.fromSequence(0, Long.MAX_VALUE).filter(number -> false).print(); env.execute();");
        run(1).isClean().says("The job ran for 1 s without a failure");
    }

    @Test
    void seesAFailureThatTheJobRestartsFromAndCatches() {
        main("""
            env.setRestartStrategy(org.apache.flink.api.common.restartstrategy.RestartStrategies.fixedDelayRestart(1000, 1000));
            env.fromElements(0).map(number -> 1 / number).print();
            try { env.execute(); } catch (Exception ignored) { }""");

        run(60).has(FAILS)
                .says(
                        "failed in the run of com.acme.Job",
                        "ArithmeticException",
                        "Nothing points to packaging",
                        "Job.java:7");
    }

    @Test
    void tracesABreakThatTheCheckCannotSee() {
        Lib codec = job.lib("org.zip:codec:1").classes("package org.zip; public class Codec {}");
        job.depend(codec, Scope.PROVIDED);
        main("""
            String name = new StringBuilder("cedoC.piz.gro").reverse().toString();
            env.fromElements(name).map(each -> Class.forName(each).getName()).print();
            env.execute();""");

        job.check().isClean();
        run(60).has("error linkage org.zip:codec").says("provided", "The smoke test confirms it");
    }

    @Test
    void runsAJobForARemoteClusterHereAndOnLoopback() {
        job.main("""
            var env = new %s(org.apache.flink.configuration.Configuration.fromMap(java.util.Map.of("execution.target", "remote", "rest.address", "127.0.0.1", "rest.port", "1", "execution.attached", "true")));
            env.fromElements(1).map(new org.apache.flink.api.common.functions.RichMapFunction<Integer, Integer>() {
                public Integer map(Integer value) throws Exception {
                    var settings = ((org.apache.flink.streaming.api.operators.StreamingRuntimeContext) getRuntimeContext()).getTaskManagerRuntimeInfo().getConfiguration().toMap();
                    java.nio.file.Files.writeString(java.nio.file.Path.of("bound"), settings.get("rest.bind-address") + " " + settings.get("jobmanager.bind-host"));
                    return value;
                }
            }).print();
            env.execute();
            System.exit(0);""".formatted(ENVIRONMENT));

        run(60).isClean().says("The job ran to its end");
        assertThat(job.folder.resolve("bound")).hasContent("127.0.0.1 127.0.0.1");
    }

    private void main(String statements) {
        job.main("var env = " + ENVIRONMENT + ".getExecutionEnvironment();\n" + statements);
    }

    private Outcome run(int seconds) {
        return RealFlink.smoke(
                job.build(), new SmokeOptions(List.of(), null, String.valueOf(seconds), null), new Policy(null, null));
    }
}
