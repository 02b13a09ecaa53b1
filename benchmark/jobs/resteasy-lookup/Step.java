package com.acme;

import jakarta.ws.rs.client.Client;
import jakarta.ws.rs.client.ClientBuilder;
import jakarta.ws.rs.client.Entity;
import java.util.Map;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RichMapFunction;

public class Step extends RichMapFunction<Long, String> {
    private transient Client client;

    @Override
    public void open(OpenContext context) throws Exception {
        client = ClientBuilder.newClient();
    }

    @Override
    public String map(Long id) throws Exception {
        return client.target(System.getProperty("stub.url"))
                .request()
                .post(Entity.json(Map.of("id", id)))
                .getStatusInfo()
                .getReasonPhrase();
    }
}
