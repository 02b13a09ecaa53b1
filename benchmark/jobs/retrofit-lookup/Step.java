package com.acme;

import io.reactivex.rxjava3.core.Single;
import retrofit2.Retrofit;
import retrofit2.adapter.rxjava3.RxJava3CallAdapterFactory;
import retrofit2.converter.moshi.MoshiConverterFactory;
import retrofit2.http.GET;
import retrofit2.http.Path;

public class Step extends org.apache.flink.api.common.functions.RichMapFunction<Long, String> {
    public static class Tier {
        public String name;
    }

    public interface Tiers {
        @GET("/{id}")
        Single<Tier> of(@Path("id") long id);
    }

    private transient Tiers tiers;
    private transient com.sun.net.httpserver.HttpServer server;

    @Override
    public void open(org.apache.flink.api.common.functions.OpenContext context) throws Exception {
        server = TinyServer.answering("application/json", "{\"name\":\"gold\"}");
        tiers = new Retrofit.Builder()
                .baseUrl("http://127.0.0.1:" + server.getAddress().getPort())
                .addConverterFactory(MoshiConverterFactory.create())
                .addCallAdapterFactory(RxJava3CallAdapterFactory.createSynchronous())
                .build()
                .create(Tiers.class);
    }

    @Override
    public String map(Long id) throws Exception {
        return tiers.of(id).blockingGet().name;
    }

    @Override
    public void close() throws Exception {
        if (server != null) {
            server.stop(0);
        }
    }
}
