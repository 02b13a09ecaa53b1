package com.example;

import org.apache.flink.table.api.EnvironmentSettings;
import org.apache.flink.table.api.TableEnvironment;

public final class PaymentsJob {
    public static void main(String[] args) {
        TableEnvironment tables = TableEnvironment.create(EnvironmentSettings.inStreamingMode());
        tables.executeSql("CREATE TABLE payments (id BIGINT) WITH ('connector' = 'datagen', '" + args[0] + "' = '1')");
        tables.executeSql("SELECT * FROM payments").print();
    }
}
