package com.acme;

import io.r2dbc.spi.Connection;
import io.r2dbc.spi.ConnectionFactories;
import io.r2dbc.spi.ConnectionFactory;
import java.time.Duration;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RichMapFunction;
import reactor.core.publisher.Flux;

public class Step extends RichMapFunction<Long, String> {
    private transient ConnectionFactory pool;

    @Override
    public void open(OpenContext context) throws Exception {
        pool = ConnectionFactories.get("r2dbc:pool:h2:mem:///orders");
    }

    @Override
    public String map(Long id) throws Exception {
        return Flux.usingWhen(
                        pool.create(),
                        connection -> Flux.from(connection
                                        .createStatement("SELECT " + id)
                                        .execute())
                                .flatMap(result -> result.map((row, columns) -> String.valueOf(row.get(0)))),
                        Connection::close)
                .blockLast(Duration.ofSeconds(10));
    }
}
