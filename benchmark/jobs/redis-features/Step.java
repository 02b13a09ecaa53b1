package com.acme;

import com.github.benmanes.caffeine.cache.*;
import com.typesafe.config.*;
import io.lettuce.core.*;
import io.lettuce.core.api.StatefulRedisConnection;
import io.micrometer.core.instrument.*;
import java.time.Duration;

public class Step extends org.apache.flink.api.common.functions.RichMapFunction<Long, String> {
    private transient java.net.ServerSocket server;
    private transient RedisClient client;
    private transient StatefulRedisConnection<String, String> connection;
    private transient LoadingCache<Long, String> cache;
    private transient Timer timer;

    @Override
    public void open(org.apache.flink.api.common.functions.OpenContext context) throws Exception {
        Config config = ConfigFactory.load().getConfig("features");
        server = TinyRedis.start();
        client = RedisClient.create(RedisURI.builder()
                .withHost(config.getString("host"))
                .withPort(server.getLocalPort())
                .withPassword(config.getString("password").toCharArray())
                .withTimeout(config.getDuration("timeout"))
                .build());
        connection = client.connect();
        cache = Caffeine.newBuilder()
                .maximumSize(config.getLong("cache.size"))
                .expireAfterWrite(Duration.ofMinutes(5))
                .recordStats()
                .build(id -> connection.sync().get("tier:" + id));
        MeterRegistry registry = new io.micrometer.core.instrument.simple.SimpleMeterRegistry();
        io.micrometer.core.instrument.binder.cache.CaffeineCacheMetrics.monitor(registry, cache, "tiers");
        timer = Timer.builder("lookup").publishPercentiles(0.5, 0.99).register(registry);
    }

    @Override
    public String map(Long id) throws Exception {
        String tier = timer.recordCallable(() -> cache.get(id));
        return tier + connection.reactive().set("seen:" + id, tier).block(Duration.ofSeconds(15));
    }

    @Override
    public void close() throws Exception {
        if (connection != null) connection.close();
        if (client != null) client.shutdown(Duration.ZERO, Duration.ofSeconds(2));
        if (server != null) server.close();
    }
}
