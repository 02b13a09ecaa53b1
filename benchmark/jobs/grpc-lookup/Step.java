package com.acme;

import io.grpc.*;
import io.grpc.health.v1.*;
import java.util.concurrent.TimeUnit;

public class Step extends org.apache.flink.api.common.functions.RichMapFunction<Long, String> {
    private transient Server server;
    private transient ManagedChannel channel;

    @Override
    public void open(org.apache.flink.api.common.functions.OpenContext context) throws Exception {
        server = io.grpc.netty.NettyServerBuilder.forAddress(new java.net.InetSocketAddress("127.0.0.1", 0))
                .addService(new io.grpc.protobuf.services.HealthStatusManager().getHealthService())
                .build()
                .start();
        channel = ManagedChannelBuilder.forAddress("127.0.0.1", server.getPort())
                .usePlaintext()
                .build();
    }

    @Override
    public String map(Long id) {
        return HealthGrpc.newBlockingStub(channel)
                .withDeadlineAfter(30, TimeUnit.SECONDS)
                .check(HealthCheckRequest.getDefaultInstance())
                .getStatus()
                .name();
    }

    @Override
    public void close() {
        if (channel != null) channel.shutdownNow();
        if (server != null) server.shutdownNow();
    }
}
