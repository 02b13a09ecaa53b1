package com.acme;

import co.elastic.clients.elasticsearch.ElasticsearchClient;
import co.elastic.clients.json.jackson.JacksonJsonpMapper;
import co.elastic.clients.transport.rest_client.RestClientTransport;
import org.apache.http.HttpHost;
import org.elasticsearch.client.RestClient;

public class Step extends org.apache.flink.api.common.functions.RichMapFunction<Long, String> {
    public static class Tier {
        public String name;
    }

    private transient RestClient rest;
    private transient ElasticsearchClient client;
    private transient com.sun.net.httpserver.HttpServer server;

    @Override
    public void open(org.apache.flink.api.common.functions.OpenContext context) throws Exception {
        server = TinyServer.answering(
                "application/json",
                "{\"_index\":\"tiers\",\"_id\":\"1\",\"found\":true,\"_source\":{\"name\":\"gold\"}}");
        rest = RestClient.builder(new HttpHost("127.0.0.1", server.getAddress().getPort()))
                .build();
        client = new ElasticsearchClient(new RestClientTransport(rest, new JacksonJsonpMapper()));
    }

    @Override
    public String map(Long id) throws Exception {
        return client.get(request -> request.index("tiers").id("" + id), Tier.class)
                .source()
                .name;
    }

    @Override
    public void close() throws Exception {
        if (rest != null) {
            rest.close();
        }
        if (server != null) {
            server.stop(0);
        }
    }
}
