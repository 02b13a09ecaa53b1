package com.acme;

import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class Job {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();

        String path = java.nio.file.Files.createTempDirectory("paimon").toUri().toString();
        env.setRuntimeMode(org.apache.flink.api.common.RuntimeExecutionMode.BATCH);
        var lake = org.apache.flink.table.api.bridge.java.StreamTableEnvironment.create(
                env, org.apache.flink.table.api.EnvironmentSettings.inBatchMode());
        lake.executeSql("CREATE CATALOG lake WITH ('type'='paimon', 'warehouse'='" + path + "')");
        lake.executeSql(
                "CREATE TABLE lake.`default`.orders (id BIGINT, name STRING, PRIMARY KEY (id) NOT ENFORCED) WITH ('bucket'='1')");
        lake.executeSql("CREATE TEMPORARY TABLE dst (id BIGINT, name STRING) WITH ('connector'='print')");
        lake.executeSql("INSERT INTO lake.`default`.orders VALUES (1, 'a'), (2, 'b')")
                .await();
        lake.executeSql("INSERT INTO dst SELECT * FROM lake.`default`.orders").await();
    }
}
