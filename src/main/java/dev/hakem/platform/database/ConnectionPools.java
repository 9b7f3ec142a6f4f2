package dev.hakem.platform.database;

import static java.util.Objects.requireNonNull;

import com.zaxxer.hikari.HikariDataSource;
import dev.hakem.platform.errors.PoolBusy;
import dev.hakem.platform.threads.BackgroundJob;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.util.Map;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.beans.factory.config.DestructionAwareBeanPostProcessor;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.boot.health.contributor.Status;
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
    private final ObjectProvider<HealthIndicator> storage;

    /** A post-processor is made before the settings are read, so it asks for the database later. */
    ConnectionPools(ObjectProvider<Database> databases, @Qualifier("storage") ObjectProvider<HealthIndicator> storage) {
        this.storage = storage;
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
                return database.lent(borrow(BackgroundJob.isCurrentThread() ? jobs : requests));
            }
        };
    }

    /** The pool times out alike whether it is in use or can't connect. The heartbeat has a connection of its own. */
    private Connection borrow(HikariDataSource pool) throws SQLException {
        try {
            return pool.getConnection();
        } catch (SQLTransientConnectionException timedOut) {
            boolean busy = timedOut.getCause() == null
                    && pool.getHikariPoolMXBean().getTotalConnections() > 0
                    && requireNonNull(storage.getObject().health()).getStatus().equals(Status.UP);
            throw busy ? new PoolBusy(pool.getMaximumPoolSize()) : timedOut;
        }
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
