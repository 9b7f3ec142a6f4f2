package dev.hakem.platform.errors;

import java.sql.SQLTransientConnectionException;

/** The database is well, but every connection of the pool stayed in use for as long as a caller may wait. */
public final class PoolBusy extends SQLTransientConnectionException {
    private static final long serialVersionUID = 1;

    private final int connections;

    public PoolBusy(int connections) {
        super("All " + connections + " connections of the pool are in use");
        this.connections = connections;
    }

    int connections() {
        return connections;
    }
}
