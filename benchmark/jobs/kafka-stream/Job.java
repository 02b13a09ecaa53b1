package com.acme;

import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();

        String address = System.getProperty("kafka.address"), topic = "t" + System.nanoTime();
        var text = new org.apache.flink.api.common.serialization.SimpleStringSchema();
        env.fromData("a", "b")
                .sinkTo(org.apache.flink.connector.kafka.sink.KafkaSink.<String>builder()
                        .setBootstrapServers(address)
                        .setProperty("compression.type", "zstd")
                        .setRecordSerializer(
                                org.apache.flink.connector.kafka.sink.KafkaRecordSerializationSchema.<String>builder()
                                        .setTopic(topic)
                                        .setValueSerializationSchema(text)
                                        .build())
                        .build());
        env.execute();
        env.fromSource(
                        org.apache.flink.connector.kafka.source.KafkaSource.<String>builder()
                                .setBootstrapServers(address)
                                .setTopics(topic)
                                .setValueOnlyDeserializer(text)
                                .setBounded(
                                        org.apache.flink.connector.kafka.source.enumerator.initializer
                                                .OffsetsInitializer.latest())
                                .build(),
                        org.apache.flink.api.common.eventtime.WatermarkStrategy.noWatermarks(),
                        "kafka")
                .print();
        env.execute();
    }
}
