package com.example;

import com.google.gson.JsonObject;
import com.platform.Audit;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public final class PaymentsJob {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        env.fromSequence(1, 1).map(PaymentsJob::toJson).print();
        env.execute();
    }

    private static String toJson(Long id) throws Exception {
        JsonObject payment = new JsonObject();
        payment.addProperty("id", id);
        return Audit.stamp(payment);
    }
}
