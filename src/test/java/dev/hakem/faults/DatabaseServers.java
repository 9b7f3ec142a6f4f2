package dev.hakem.faults;

import dev.hakem.testing.Postgres;
import java.net.InetAddress;
import java.util.List;

/** A primary and its synchronous standbys. */
interface DatabaseServers extends AutoCloseable {
    /** A new proxy to each of them, which follows it through its restarts. */
    List<Proxy> newProxies(InetAddress at);

    /** Waits until there is one. */
    Postgres primary();

    /** Kills the primary, and returns once a standby has its place and it has come back as a standby. */
    void failOver();

    /** The primary's folder, once it is ready. */
    DataFolder folder();

    List<String> log();

    @Override
    void close();
}
