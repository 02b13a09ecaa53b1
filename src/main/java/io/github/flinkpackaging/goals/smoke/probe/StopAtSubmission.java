package io.github.flinkpackaging.goals.smoke.probe;

import org.apache.flink.configuration.Configuration;
import org.apache.flink.core.execution.PipelineExecutor;
import org.apache.flink.core.execution.PipelineExecutorFactory;

/**
 * Ends the JVM when a job is about to be submitted. Flink asks every registered factory before it picks an executor, so
 * this also stops a job that makes a local or remote environment of its own, or that catches everything.
 */
public final class StopAtSubmission implements PipelineExecutorFactory {
    static final String TARGET = "smoke";

    @Override
    public String getName() {
        return TARGET;
    }

    @Override
    public boolean isCompatibleWith(Configuration configuration) {
        ProbeMain.stopAtSubmission();
        return false;
    }

    @Override
    public PipelineExecutor getExecutor(Configuration configuration) {
        throw new UnsupportedOperationException("The smoke test executes nothing.");
    }
}
