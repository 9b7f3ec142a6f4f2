package dev.hakem.platform.database;

import com.zaxxer.hikari.HikariDataSource;
import dev.hakem.platform.threads.BackgroundJob;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.beans.factory.config.DestructionAwareBeanPostProcessor;
import org.springframework.jdbc.datasource.DelegatingDataSource;
import org.springframework.stereotype.Component;

/** Spring's pool for requests, and a second for background jobs, so that no flood of readers can stop a deadline. */
@Component
class ConnectionPools implements DestructionAwareBeanPostProcessor {
    private static final int FOR_JOBS = 4;

    /** Jobs poll all day, under plans that PostgreSQL may have made, and kept, while the tables were small. */
    private static final Map<String, String> JOBS_PLANNER = Map.of("enable_seqscan", "off");

    private final HikariDataSource jobs = new HikariDataSource();
    private final ObjectProvider<Database> databases;

    /** A post-processor is made before the settings are read, so it asks for the database later. */
    ConnectionPools(ObjectProvider<Database> databases) {
        this.databases = databases;
    }

    @Override
    public Object postProcessAfterInitialization(Object bean, String name) {
        if (!(bean instanceof HikariDataSource requests)) {
            return bean;
        }
        Database database = databases.getObject();
        database.limit(requests, Map.of());
        requests.copyStateTo(jobs);
        database.limit(jobs, JOBS_PLANNER);
        jobs.setPoolName(requests.getPoolName() + "-jobs");
        jobs.setMinimumIdle(1);
        jobs.setMaximumPoolSize(FOR_JOBS);
        return new DelegatingDataSource(requests) {
            @Override
            public Connection getConnection() throws SQLException {
                return database.lent((BackgroundJob.isCurrentThread() ? jobs : requests).getConnection());
            }
        };
    }

    @Override
    public boolean requiresDestruction(Object bean) {
        return bean instanceof HikariDataSource;
    }

    @Override
    public void postProcessBeforeDestruction(Object bean, String name) {
        jobs.close();
    }
}
