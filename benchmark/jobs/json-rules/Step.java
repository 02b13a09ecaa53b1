package com.acme;

import com.fasterxml.jackson.databind.*;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.jayway.jsonpath.JsonPath;
import com.networknt.schema.*;
import groovy.lang.*;

public class Step extends org.apache.flink.api.common.functions.RichMapFunction<Long, String> {
    private transient ObjectMapper mapper;
    private transient JsonSchema schema;
    private transient Script rule;

    @Override
    public void open(org.apache.flink.api.common.functions.OpenContext context) throws Exception {
        mapper = new ObjectMapper();
        JsonNode settings = new YAMLMapper()
                .readTree(
                        "rule: \"groovy.json.JsonOutput.toJson([score: amounts.collect { it * 2 }.sum()])\"\n"
                                + "schema:\n  type: object\n  required: [id, at]\n  properties:\n    id: {type: integer, minimum: 2}\n    at: {type: string, format: date-time}\n");
        schema = JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7).getSchema(settings.get("schema"));
        rule = new GroovyShell(getRuntimeContext().getUserCodeClassLoader())
                .parse(settings.get("rule").asText());
    }

    @Override
    public String map(Long id) throws Exception {
        String event = "{\"id\":" + id + ",\"at\":\"2024-01-01T00:00:00Z\",\"items\":[{\"amount\":3},{\"amount\":12}]}";
        java.util.Set<ValidationMessage> faults = schema.validate(mapper.readTree(event));
        if (!faults.isEmpty()) return faults.toString();
        java.util.List<Integer> amounts = JsonPath.read(event, "$.items[?(@.amount > 1)].amount");
        rule.setBinding(new Binding(new java.util.HashMap<>(java.util.Map.of("amounts", amounts))));
        return rule.run().toString();
    }
}
