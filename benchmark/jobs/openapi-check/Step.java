package com.acme;

import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.parser.OpenAPIV3Parser;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RichMapFunction;

public class Step extends RichMapFunction<Long, String> {
    private static final String DESCRIPTION = String.join(
            "\n",
            "openapi: 3.0.1",
            "info: {title: Orders, version: v1}",
            "paths:",
            "  /orders: {get: {operationId: list, responses: {default: {description: All}}}}");

    private transient OpenAPI api;

    @Override
    public void open(OpenContext context) throws Exception {
        api = new OpenAPIV3Parser().readContents(DESCRIPTION).getOpenAPI();
    }

    @Override
    public String map(Long id) throws Exception {
        return api.getPaths().get("/orders").getGet().getOperationId() + id;
    }
}
