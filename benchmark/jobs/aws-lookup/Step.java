package com.acme;

import java.net.URI;
import java.util.Map;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

public class Step extends org.apache.flink.api.common.functions.RichMapFunction<Long, String> {
    private transient DynamoDbClient client;
    private transient com.sun.net.httpserver.HttpServer server;

    @Override
    public void open(org.apache.flink.api.common.functions.OpenContext context) throws Exception {
        server = TinyServer.answering("application/x-amz-json-1.0", "{\"Item\":{\"tier\":{\"S\":\"gold\"}}}");
        client = DynamoDbClient.builder()
                .region(Region.EU_WEST_1)
                .credentialsProvider(StaticCredentialsProvider.create(AwsBasicCredentials.create("dummy", "dummy")))
                .endpointOverride(
                        URI.create("http://127.0.0.1:" + server.getAddress().getPort()))
                .build();
    }

    @Override
    public String map(Long id) throws Exception {
        return client.getItem(request -> request.tableName("tiers").key(Map.of("id", AttributeValue.fromN("" + id))))
                .item()
                .get("tier")
                .s();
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
