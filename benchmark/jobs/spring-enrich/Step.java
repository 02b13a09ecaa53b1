package com.acme;

import com.zaxxer.hikari.*;
import jakarta.validation.*;
import jakarta.validation.constraints.*;
import javax.sql.DataSource;
import org.springframework.cache.CacheManager;
import org.springframework.cache.annotation.*;
import org.springframework.context.annotation.*;
import org.springframework.context.annotation.Configuration;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.annotation.*;

public class Step extends org.apache.flink.api.common.functions.RichMapFunction<Long, String> {
    public static class Order {
        @Min(2)
        public long id;

        @NotBlank
        public String customer;
    }

    public static class Customers {
        private final JdbcTemplate jdbc;

        public Customers(JdbcTemplate jdbc) {
            this.jdbc = jdbc;
        }

        @Cacheable(value = "customers", key = "#p0")
        @Transactional
        public String name(long id) {
            jdbc.update("MERGE INTO customers VALUES (?, ?)", id, "c" + id);
            return jdbc.queryForObject("SELECT name FROM customers WHERE id = ?", String.class, id);
        }
    }

    @Configuration
    @EnableCaching
    @EnableTransactionManagement
    public static class Wiring {
        @Bean
        public HikariDataSource dataSource() {
            HikariConfig config = new HikariConfig();
            config.setDriverClassName("org.h2.Driver");
            config.setJdbcUrl("jdbc:h2:mem:customers");
            config.setUsername("dummy");
            config.setPassword("dummy");
            config.setMaximumPoolSize(2);
            return new HikariDataSource(config);
        }

        @Bean
        public JdbcTemplate jdbc(DataSource source) {
            JdbcTemplate jdbc = new JdbcTemplate(source);
            jdbc.execute("CREATE TABLE IF NOT EXISTS customers (id BIGINT PRIMARY KEY, name VARCHAR(20))");
            return jdbc;
        }

        @Bean
        public PlatformTransactionManager transactions(DataSource source) {
            return new org.springframework.jdbc.datasource.DataSourceTransactionManager(source);
        }

        @Bean
        public CacheManager caches() {
            return new org.springframework.cache.concurrent.ConcurrentMapCacheManager();
        }

        @Bean
        public Customers customers(JdbcTemplate jdbc) {
            return new Customers(jdbc);
        }

        @Bean
        public Validator validator() {
            return Validation.buildDefaultValidatorFactory().getValidator();
        }
    }

    private transient AnnotationConfigApplicationContext spring;

    @Override
    public void open(org.apache.flink.api.common.functions.OpenContext context) throws Exception {
        spring = new AnnotationConfigApplicationContext(Wiring.class);
    }

    @Override
    public String map(Long id) {
        Order order = new Order();
        order.id = id;
        order.customer = spring.getBean(Customers.class).name(id);
        return order.customer + spring.getBean(Validator.class).validate(order);
    }

    @Override
    public void close() {
        if (spring != null) spring.close();
    }
}
