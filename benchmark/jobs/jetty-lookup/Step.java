package com.acme;

import com.codahale.metrics.MetricRegistry;
import com.codahale.metrics.json.MetricsModule;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.failsafe.Failsafe;
import dev.failsafe.RetryPolicy;
import java.util.concurrent.TimeUnit;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.eclipse.jetty.client.HttpClient;

public class Step extends RichMapFunction<Long, String> {
    private transient HttpClient client;
    private transient MetricRegistry metrics;

    @Override
    public void open(OpenContext context) throws Exception {
        metrics = new MetricRegistry();
        client = new HttpClient();
        client.start();
    }

    @Override
    public String map(Long id) throws Exception {
        int status = metrics.timer("lookup")
                .time(() -> Failsafe.with(RetryPolicy.<Integer>ofDefaults())
                        .get(() -> client.newRequest(System.getProperty("stub.url"))
                                .timeout(10, TimeUnit.SECONDS)
                                .send()
                                .getStatus()));
        return status
                + new ObjectMapper()
                        .registerModule(new MetricsModule(TimeUnit.SECONDS, TimeUnit.SECONDS, false))
                        .writeValueAsString(metrics);
    }

    @Override
    public void close() throws Exception {
        if (client != null) {
            client.stop();
        }
    }
}
