package dev.hakem.faults;

import dev.hakem.testing.Eventually;
import dev.hakem.testing.Postgres;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** The real PgBouncer, in front of one user's database. */
record PgBouncer(Postgres pooled, Process process) implements AutoCloseable {
    /** It has connected to the database by the time that this returns. */
    static PgBouncer start(Path parent, Postgres direct, String mode, int poolSize) throws IOException {
        Path folder = Files.createTempDirectory(parent, "pgbouncer");
        Postgres pooled = direct.via(Daemon.freePort());
        Path users =
                Files.writeString(folder.resolve("users"), "\"" + direct.user() + "\" \"" + direct.password() + "\"\n");
        // Taking sessions in turn gives each transaction another than the last.
        Path ini = Files.writeString(folder.resolve("pgbouncer.ini"), """
                [databases]
                * = host=%s port=%s
                [pgbouncer]
                listen_addr = 127.0.0.1
                listen_port = %s
                unix_socket_dir =
                auth_type = scram-sha-256
                auth_file = %s
                pool_mode = %s
                default_pool_size = %s
                server_round_robin = 1
                """.formatted(
                        direct.host(), direct.port(), pooled.port(), users, mode, poolSize));
        Process process = Daemon.start(folder.resolve("log"), Map.of(), "pgbouncer", ini.toString());
        Eventually.within(Eventually.PATIENCE).ignoreExceptions().until(() -> pooled.count("select 1") == 1);
        return new PgBouncer(pooled, process);
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
