package com.acme;

import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.table.api.*;

public class Job {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        TableEnvironment tables = org.apache.flink.table.api.bridge.java.StreamTableEnvironment.create(env);
        String path = java.nio.file.Files.createTempDirectory("orc").toUri().toString();
        tables.executeSql(
                "CREATE TABLE files (id BIGINT, name STRING, amount DECIMAL(10, 2)) WITH ('connector'='filesystem', 'path'='"
                        + path + "', 'format'='orc', 'orc.compress'='SNAPPY')");
        tables.executeSql(
                "CREATE TABLE dst (id BIGINT, name STRING, amount DECIMAL(10, 2)) WITH ('connector'='print')");
        tables.executeSql("INSERT INTO files VALUES (1, 'a', 1.5)").await();
        tables.executeSql("INSERT INTO dst SELECT * FROM files WHERE id > 0").await();
    }
}
