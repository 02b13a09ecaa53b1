package com.example;

import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.api.java.utils.ParameterTool;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public final class PaymentsJob {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, ParameterTool.fromArgs(args).getLong("count", 3))
                .map(new Label())
                .print();
        env.execute();
    }

    static final class Label extends RichMapFunction<Long, String> {
        private String prefix;

        @Override
        public void open(Configuration parameters) {
            prefix = "task " + getRuntimeContext().getIndexOfThisSubtask() + ": ";
        }

        @Override
        public String map(Long id) {
            return prefix + id;
        }
    }
}
