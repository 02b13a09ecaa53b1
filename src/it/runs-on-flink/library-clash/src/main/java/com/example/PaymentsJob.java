package com.example;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.Map;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public final class PaymentsJob {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 1).map(PaymentsJob::toJson).print();
        env.execute();
    }

    private static String toJson(Long id) throws Exception {
        return new ObjectMapper().writeValueAsString(Map.of("id", id));
    }
}
