package com.acme;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.jayway.jsonpath.JsonPath;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RichMapFunction;

public class Step extends RichMapFunction<Long, String> {
    private transient JsonSchema schema;
    private transient ObjectMapper mapper;

    @Override
    public void open(OpenContext context) throws Exception {
        mapper = new ObjectMapper();
        schema = JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7)
                .getSchema("{\"required\": [\"id\"], \"properties\": {\"at\": {\"format\": \"date-time\"}}}");
    }

    @Override
    public String map(Long id) throws Exception {
        String order = "{\"id\": " + id + ", \"at\": \"2024-05-01T10:00:00Z\"}";
        Object picked = JsonPath.read(order, "$.id");
        return picked + " " + schema.validate(mapper.readTree(order));
    }
}
