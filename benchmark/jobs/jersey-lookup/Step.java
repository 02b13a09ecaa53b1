package com.acme;

import javax.ws.rs.client.Client;
import javax.ws.rs.client.ClientBuilder;

public class Step extends org.apache.flink.api.common.functions.RichMapFunction<Long, String> {
    public static class Tier {
        public String name;
    }

    private transient Client client;
    private transient com.sun.net.httpserver.HttpServer server;

    @Override
    public void open(org.apache.flink.api.common.functions.OpenContext context) throws Exception {
        server = TinyServer.answering("application/json", "{\"name\":\"gold\"}");
        client = ClientBuilder.newClient();
    }

    @Override
    public String map(Long id) throws Exception {
        return client.target("http://127.0.0.1:" + server.getAddress().getPort())
                .path("" + id)
                .request()
                .get(Tier.class)
                .name;
    }

    @Override
    public void close() throws Exception {
        if (client != null) {
            client.close();
        }
        if (server != null) {
            server.stop(0);
        }
    }
}
