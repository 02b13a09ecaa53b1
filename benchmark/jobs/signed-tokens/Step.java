package com.acme;

import io.jsonwebtoken.Jwts;
import javax.crypto.SecretKey;
import org.thymeleaf.TemplateEngine;
import org.thymeleaf.context.Context;

public class Step extends org.apache.flink.api.common.functions.RichMapFunction<Long, String> {
    private transient SecretKey key;
    private transient TemplateEngine templates;

    @Override
    public void open(org.apache.flink.api.common.functions.OpenContext context) throws Exception {
        key = Jwts.SIG.HS256.key().build();
        templates = new TemplateEngine();
    }

    @Override
    public String map(Long id) throws Exception {
        String token = Jwts.builder().subject("c" + id).signWith(key).compact();
        Context values = new Context();
        values.setVariable(
                "claims",
                Jwts.parser().verifyWith(key).build().parseSignedClaims(token).getPayload());
        return templates.process("<p th:text=\"${claims.get('sub').length() + 1}\"></p>", values);
    }
}
