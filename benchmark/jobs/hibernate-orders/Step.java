package com.acme;

import javax.persistence.Entity;
import javax.persistence.Id;
import org.hibernate.Session;
import org.hibernate.SessionFactory;
import org.hibernate.cfg.Configuration;

public class Step extends org.apache.flink.api.common.functions.RichMapFunction<Long, String> {
    @Entity(name = "Purchase")
    public static class Purchase {
        @Id
        public long id;

        public String name;
    }

    private transient SessionFactory sessions;

    @Override
    public void open(org.apache.flink.api.common.functions.OpenContext context) throws Exception {
        sessions = new Configuration()
                .addAnnotatedClass(Purchase.class)
                .setProperty("hibernate.connection.driver_class", "org.h2.Driver")
                .setProperty("hibernate.connection.url", "jdbc:h2:mem:")
                .setProperty("hibernate.connection.pool_size", "1")
                .setProperty("hibernate.hbm2ddl.auto", "create")
                .buildSessionFactory();
    }

    @Override
    public String map(Long id) throws Exception {
        try (Session session = sessions.openSession()) {
            session.beginTransaction();
            Purchase purchase = new Purchase();
            purchase.id = id;
            session.persist(purchase);
            session.getTransaction().commit();
            return "" + session.createQuery("from Purchase").list().size();
        }
    }

    @Override
    public void close() throws Exception {
        if (sessions != null) {
            sessions.close();
        }
    }
}
