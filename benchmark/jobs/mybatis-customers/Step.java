package com.acme;

import org.apache.commons.dbcp2.BasicDataSource;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.mapping.Environment;
import org.apache.ibatis.session.Configuration;
import org.apache.ibatis.session.SqlSession;
import org.apache.ibatis.session.SqlSessionFactory;
import org.apache.ibatis.session.SqlSessionFactoryBuilder;
import org.apache.ibatis.transaction.jdbc.JdbcTransactionFactory;

public class Step extends org.apache.flink.api.common.functions.RichMapFunction<Long, String> {
    public interface Customers {
        @Select("SELECT 'c' || CAST(#{id} AS VARCHAR(9)) FROM (VALUES (0))")
        String name(long id);
    }

    private transient SqlSessionFactory sessions;

    @Override
    public void open(org.apache.flink.api.common.functions.OpenContext context) throws Exception {
        BasicDataSource pool = new BasicDataSource();
        pool.setDriverClassName("org.hsqldb.jdbc.JDBCDriver");
        pool.setUrl("jdbc:hsqldb:mem:customers");
        Configuration settings = new Configuration(new Environment("job", new JdbcTransactionFactory(), pool));
        settings.addMapper(Customers.class);
        sessions = new SqlSessionFactoryBuilder().build(settings);
    }

    @Override
    public String map(Long id) throws Exception {
        try (SqlSession session = sessions.openSession()) {
            return session.getMapper(Customers.class).name(id);
        }
    }
}
