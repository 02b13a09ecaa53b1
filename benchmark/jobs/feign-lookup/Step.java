package com.acme;

import feign.Feign;
import feign.Param;
import feign.RequestLine;
import feign.hc5.ApacheHttp5Client;
import feign.jackson.JacksonDecoder;
import java.util.Map;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RichMapFunction;

public class Step extends RichMapFunction<Long, String> {
    interface Orders {
        @RequestLine("GET /orders/{id}")
        Map<String, Object> find(@Param("id") long id);
    }

    private transient Orders orders;

    @Override
    public void open(OpenContext context) throws Exception {
        orders = Feign.builder()
                .client(new ApacheHttp5Client())
                .decoder(new JacksonDecoder())
                .target(Orders.class, System.getProperty("stub.url"));
    }

    @Override
    public String map(Long id) throws Exception {
        return orders.find(id).toString();
    }
}
