package com.acme;

import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The main class of each job that has none of its own. */
public class Job {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();

        env.fromSequence(1, 3).map(new Step()).print();
        env.execute();
    }
}
