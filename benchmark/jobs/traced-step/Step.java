package com.acme;

import io.opentelemetry.exporter.otlp.http.trace.OtlpHttpSpanExporter;
import io.opentelemetry.sdk.trace.SdkTracerProvider;
import io.opentelemetry.sdk.trace.export.SimpleSpanProcessor;
import java.util.concurrent.TimeUnit;

public class Step extends org.apache.flink.api.common.functions.RichMapFunction<Long, String> {
    private transient SdkTracerProvider tracing;
    private transient com.sun.net.httpserver.HttpServer server;

    @Override
    public void open(org.apache.flink.api.common.functions.OpenContext context) throws Exception {
        server = TinyServer.answering("application/x-protobuf", "");
        tracing = SdkTracerProvider.builder()
                .addSpanProcessor(SimpleSpanProcessor.create(OtlpHttpSpanExporter.builder()
                        .setEndpoint("http://127.0.0.1:" + server.getAddress().getPort() + "/v1/traces")
                        .build()))
                .build();
    }

    @Override
    public String map(Long id) throws Exception {
        tracing.get("job")
                .spanBuilder("step")
                .setAttribute("id", id)
                .startSpan()
                .end();
        return "" + tracing.forceFlush().join(15, TimeUnit.SECONDS).isSuccess();
    }

    @Override
    public void close() throws Exception {
        if (tracing != null) {
            tracing.close();
        }
        if (server != null) {
            server.stop(0);
        }
    }
}
