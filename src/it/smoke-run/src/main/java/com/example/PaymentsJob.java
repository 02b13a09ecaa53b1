package com.example;

import org.apache.flink.table.api.EnvironmentSettings;
import org.apache.flink.table.api.TableEnvironment;

public final class PaymentsJob {
    public static void main(String[] args) {
        TableEnvironment tables = TableEnvironment.create(EnvironmentSettings.inBatchMode());
        tables.executeSql("CREATE TABLE payments " + inFolder(args[0]));
        tables.executeSql("CREATE TABLE large_payments " + inFolder(args[1]));
        tables.executeSql("INSERT INTO large_payments SELECT * FROM payments WHERE amount > 100");
    }

    private static String inFolder(String path) {
        return "(id BIGINT, amount INT) WITH ('connector' = 'filesystem', 'format' = 'csv', 'path' = '" + path + "')";
    }
}
