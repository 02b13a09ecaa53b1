package com.acme;

import jakarta.json.bind.Jsonb;
import jakarta.json.bind.JsonbBuilder;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.jeasy.rules.api.Facts;
import org.jeasy.rules.api.Rules;
import org.jeasy.rules.core.DefaultRulesEngine;
import org.jeasy.rules.mvel.MVELRule;

public class Step extends RichMapFunction<Long, String> {
    public static class Order {
        public long amount;
        public boolean large;
    }

    private transient Jsonb json;
    private transient Rules rules;

    @Override
    public void open(OpenContext context) throws Exception {
        json = JsonbBuilder.create();
        rules = new Rules(new MVELRule().name("large").when("order.amount > 1").then("order.large = true"));
    }

    @Override
    public String map(Long id) throws Exception {
        Order order = json.fromJson("{\"amount\":" + id + "}", Order.class);
        Facts facts = new Facts();
        facts.put("order", order);
        new DefaultRulesEngine().fire(rules, facts);
        return json.toJson(order);
    }
}
