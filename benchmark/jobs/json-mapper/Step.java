package com.acme;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;

public class Step extends org.apache.flink.api.common.functions.RichMapFunction<Long, String> {
    public static class Order {
        public long id;
        public double amount;
        public java.time.Instant at;
    }

    private transient ObjectMapper mapper;

    @Override
    public void open(org.apache.flink.api.common.functions.OpenContext context) throws Exception {
        mapper = new ObjectMapper().registerModule(new JavaTimeModule());
    }

    @Override
    public String map(Long id) throws Exception {
        Order order =
                mapper.readValue("{\"id\":" + id + ",\"amount\":1.5,\"at\":\"2024-01-01T00:00:00Z\"}", Order.class);
        return mapper.writeValueAsString(order);
    }
}
