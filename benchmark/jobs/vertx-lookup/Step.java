package com.acme;

import io.vertx.core.Vertx;
import io.vertx.ext.web.client.WebClient;
import java.util.concurrent.TimeUnit;

public class Step extends org.apache.flink.api.common.functions.RichMapFunction<Long, String> {
    private transient Vertx vertx;
    private transient WebClient client;
    private transient com.sun.net.httpserver.HttpServer server;

    @Override
    public void open(org.apache.flink.api.common.functions.OpenContext context) throws Exception {
        server = TinyServer.answering("application/json", "{\"name\":\"gold\"}");
        vertx = Vertx.vertx();
        client = WebClient.create(vertx);
    }

    @Override
    public String map(Long id) throws Exception {
        return client.get(server.getAddress().getPort(), "127.0.0.1", "/" + id)
                .send()
                .toCompletionStage()
                .toCompletableFuture()
                .get(15, TimeUnit.SECONDS)
                .bodyAsJsonObject()
                .getString("name");
    }

    @Override
    public void close() throws Exception {
        if (vertx != null) {
            vertx.close();
        }
        if (server != null) {
            server.stop(0);
        }
    }
}
