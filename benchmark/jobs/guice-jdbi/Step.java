package com.acme;

import com.google.inject.AbstractModule;
import com.google.inject.Guice;
import com.google.inject.Provides;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.sqlobject.SqlObjectPlugin;
import org.jdbi.v3.sqlobject.statement.SqlQuery;

public class Step extends org.apache.flink.api.common.functions.RichMapFunction<Long, String> {
    public interface Numbers {
        @SqlQuery("SELECT ? * 2")
        long twice(long id);
    }

    public static class Wiring extends AbstractModule {
        @Provides
        Numbers numbers() {
            return Jdbi.create("jdbc:sqlite::memory:")
                    .installPlugin(new SqlObjectPlugin())
                    .onDemand(Numbers.class);
        }
    }

    private transient Numbers numbers;

    @Override
    public void open(org.apache.flink.api.common.functions.OpenContext context) throws Exception {
        Class.forName("org.sqlite.JDBC");
        numbers = Guice.createInjector(new Wiring()).getInstance(Numbers.class);
    }

    @Override
    public String map(Long id) throws Exception {
        return "" + numbers.twice(id);
    }
}
