package com.acme;

import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.time.Duration;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RichMapFunction;
import reactor.netty.http.client.HttpClient;

public class Step extends RichMapFunction<Long, String> {
    private transient HttpClient client;
    private transient CircuitBreaker breaker;
    private transient MeterRegistry meters;

    @Override
    public void open(OpenContext context) throws Exception {
        client = HttpClient.create().baseUrl(System.getProperty("stub.url"));
        breaker = CircuitBreaker.ofDefaults("orders");
        meters = new SimpleMeterRegistry();
    }

    @Override
    public String map(Long id) throws Exception {
        meters.counter("lookups").increment();
        return breaker.executeSupplier(() -> client.get()
                .uri("/orders/" + id)
                .responseContent()
                .aggregate()
                .asString()
                .block(Duration.ofSeconds(20)));
    }
}
