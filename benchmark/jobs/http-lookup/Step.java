package com.acme;

import okhttp3.*;

public class Step extends org.apache.flink.api.common.functions.RichMapFunction<Long, String> {
    private transient OkHttpClient client;

    @Override
    public void open(org.apache.flink.api.common.functions.OpenContext context) throws Exception {
        client = new OkHttpClient();
    }

    @Override
    public String map(Long id) throws Exception {
        Request request = new Request.Builder()
                .url(System.getProperty("stub.url") + "/orders/" + id)
                .build();
        try (Response response = client.newCall(request).execute()) {
            return response.body().string();
        }
    }
}
