package dev.hakem.testing;

import dev.hakem.platform.database.EmbeddedPostgres;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import org.springframework.util.FileSystemUtils;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.containers.PostgreSQLContainer;

/** One real PostgreSQL for the whole test run: in a container where Docker is available, else the embedded one. */
public record Postgres(String host, int port, String database, String user, String password) {
    private static final AtomicInteger COUNT = new AtomicInteger();
    private static Postgres server;

    /** A new, empty database. */
    public static synchronized Postgres newDatabase() {
        if (server == null) {
            server = DockerClientFactory.instance().isDockerAvailable() ? inContainer() : embedded();
        }
        return server.sibling("");
    }

    /** A new database with what a dump holds. */
    public static Postgres restored(Path dump) throws IOException {
        return newDatabase().filledFrom(dump);
    }

    public static Postgres of(EmbeddedPostgres embedded) {
        int port = URI.create(embedded.url().substring("jdbc:".length())).getPort();
        return new Postgres("127.0.0.1", port, "postgres", EmbeddedPostgres.USER, embedded.password());
    }

    /** A new database of the same server, made with these options of {@code create database}. */
    public Postgres sibling(String options) {
        String name = "test_" + COUNT.incrementAndGet();
        execute("create database " + name + " " + options);
        return new Postgres(host, port, name, user, password);
    }

    public Postgres filledFrom(Path dump) throws IOException {
        try (Connection connection = connect();
                Statement statement = connection.createStatement()) {
            statement.execute(Files.readString(dump));
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
        return this;
    }

    public String url() {
        return "jdbc:postgresql://" + host + ":" + port + "/" + database;
    }

    /** The same database, reached through a proxy on this machine. */
    public Postgres via(int proxyPort) {
        return new Postgres("127.0.0.1", proxyPort, database, user, password);
    }

    /** The same database, for a new user with no rights of its own. */
    public Postgres withNewUser() {
        String name = "user_" + COUNT.incrementAndGet();
        execute("create role " + name + " login password '" + password + "'");
        return new Postgres(host, port, database, name, password);
    }

    /** The settings for a server that may find it at any of these ports on this machine. */
    public List<String> settingsVia(List<Integer> ports) {
        String hosts = ports.stream().map(each -> "127.0.0.1:" + each).collect(Collectors.joining(","));
        return settingsFor("jdbc:postgresql://" + hosts + "/" + database);
    }

    /** The settings that point a server at it. */
    public List<String> settings() {
        return settingsFor(url());
    }

    private List<String> settingsFor(String url) {
        return List.of(
                "spring.datasource.url=" + url,
                "spring.datasource.username=" + user,
                "spring.datasource.password=" + password);
    }

    public Connection connect() throws SQLException {
        return DriverManager.getConnection(url(), user, password);
    }

    public void execute(String sql, Object... parameters) {
        run(sql, parameters);
    }

    /** The first column of the first row, as text. */
    public String value(String sql, Object... parameters) {
        List<String> column = run(sql, parameters);
        return column.isEmpty() ? null : column.get(0);
    }

    public long count(String sql, Object... parameters) {
        return Long.parseLong(value(sql, parameters));
    }

    private List<String> run(String sql, Object... parameters) {
        try (Connection connection = connect();
                PreparedStatement statement = connection.prepareStatement(sql)) {
            for (int i = 0; i < parameters.length; i++) {
                statement.setObject(i + 1, parameters[i]);
            }
            List<String> column = new ArrayList<>();
            if (statement.execute()) {
                try (ResultSet rows = statement.getResultSet()) {
                    while (rows.next()) {
                        column.add(rows.getString(1));
                    }
                }
            }
            return column;
        } catch (SQLException e) {
            throw new IllegalStateException(sql, e);
        }
    }

    private static Postgres inContainer() {
        PostgreSQLContainer<?> container = new PostgreSQLContainer<>("postgres:17-alpine");
        container.setCommand("postgres", "-c", "fsync=on");
        container.start();
        return new Postgres(
                container.getHost(),
                container.getFirstMappedPort(),
                container.getDatabaseName(),
                container.getUsername(),
                container.getPassword());
    }

    private static Postgres embedded() {
        try {
            Path folder = Files.createTempDirectory("hakem-test-postgres");
            EmbeddedPostgres embedded = DataFolderTemplate.startIn(folder);
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                Server.stopShared();
                Examples.stop();
                embedded.close();
                FileSystemUtils.deleteRecursively(folder.toFile());
            }));
            return of(embedded);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
