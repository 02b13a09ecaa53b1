package com.example;

import org.apache.flink.table.api.EnvironmentSettings;
import org.apache.flink.table.api.TableEnvironment;

public final class Job {
    public static void main(String[] args) {
        TableEnvironment tables = TableEnvironment.create(EnvironmentSettings.inStreamingMode());
        tables.executeSql("CREATE TABLE payments (id BIGINT) WITH ('connector' = 'datagen')");
        tables.executeSql("CREATE CATALOG paimon WITH ('type' = 'paimon', 'warehouse' = 'paimon')");
        tables.executeSql("INSERT INTO paimon.db.copies SELECT * FROM payments");
    }
}
