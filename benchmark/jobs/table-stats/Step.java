package com.acme;

import org.apache.flink.api.common.functions.RichMapFunction;
import tech.tablesaw.aggregate.AggregateFunctions;
import tech.tablesaw.api.Table;

public class Step extends RichMapFunction<Long, String> {
    @Override
    public String map(Long id) throws Exception {
        Table orders = Table.read().csv("shop,amount\na," + id + "\na,5\nb,7\n", "orders");
        return orders.where(orders.intColumn("amount").isGreaterThan(0))
                .summarize("amount", AggregateFunctions.mean)
                .by("shop")
                .print();
    }
}
