package com.acme;

import org.apache.commons.dbcp2.BasicDataSource;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.jooq.DSLContext;
import org.jooq.SQLDialect;
import org.jooq.impl.DSL;
import org.jooq.impl.SQLDataType;

public class Step extends RichMapFunction<Long, String> {
    private transient DSLContext sql;

    @Override
    public void open(OpenContext context) throws Exception {
        BasicDataSource pool = new BasicDataSource();
        pool.setDriverClassName("org.h2.Driver");
        pool.setUrl("jdbc:h2:mem:ledger");
        sql = DSL.using(pool, SQLDialect.H2);
        sql.createTableIfNotExists("LEDGER").column("ID", SQLDataType.BIGINT).execute();
    }

    @Override
    public String map(Long id) throws Exception {
        sql.insertInto(DSL.table("LEDGER"), DSL.field("ID")).values(id).execute();
        return String.valueOf(sql.fetchCount(DSL.table("LEDGER")));
    }
}
