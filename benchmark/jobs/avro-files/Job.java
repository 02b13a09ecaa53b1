package com.acme;

import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.table.api.*;

public class Job {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        TableEnvironment tables = org.apache.flink.table.api.bridge.java.StreamTableEnvironment.create(env);
        String path = java.nio.file.Files.createTempDirectory("avro").toUri().toString();
        tables.executeSql("CREATE TABLE files (id BIGINT, name STRING) WITH ('connector'='filesystem', 'path'='" + path
                + "', 'format'='avro')");
        tables.executeSql("CREATE TABLE dst (id BIGINT, name STRING) WITH ('connector'='blackhole')");
        tables.executeSql("INSERT INTO files VALUES (1, 'a')").await();
        tables.executeSql("INSERT INTO dst SELECT * FROM files").await();
    }
}
