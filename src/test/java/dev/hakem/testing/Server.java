package dev.hakem.testing;

import dev.hakem.Hakem;
import dev.hakem.engine.lifecycle.Event;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.queries.EventLog;
import dev.hakem.engine.queries.GameQueries;
import dev.hakem.engine.storage.LogPacker;
import dev.hakem.players.accounts.PlayersChanged;
import dev.hakem.players.identity.Occupant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.support.GenericApplicationContext;
import org.springframework.security.crypto.argon2.Argon2PasswordEncoder;
import org.springframework.security.crypto.password.PasswordEncoder;

/** The whole server, in this JVM, on a free port. Rate limits are off unless a setting turns them on. */
public final class Server implements Node, AutoCloseable {
    private static Server shared;

    private final Postgres database;
    private final ConfigurableApplicationContext context;
    private final int port;
    private User admin;

    private Server(Postgres database, String... settings) {
        this.database = database;
        List<String> all = new ArrayList<>(database.settings());
        all.add("logging.level.dev.hakem=warn");
        all.addAll(List.of(settings));
        context = new SpringApplicationBuilder(Hakem.class)
                .registerShutdownHook(false)
                // At full cost, hashing is a fifth of this JVM's work. A ServerProcess keeps the real one.
                .initializers((GenericApplicationContext beans) -> beans.registerBean(
                        "cheapEncoder",
                        PasswordEncoder.class,
                        () -> new Argon2PasswordEncoder(16, 32, 1, 8, 1),
                        bean -> bean.setPrimary(true)))
                .run(arguments(all).toArray(String[]::new));
        port = context.getEnvironment().getRequiredProperty("local.server.port", Integer.class);
    }

    /** One server with the default settings for all tests that can share it. They see each other's games. */
    public static synchronized Server shared() {
        if (shared == null) {
            shared = start("hakem.level-stock=1");
        }
        return shared;
    }

    /** A server on a database of its own. Settings are written {@code name=value}. */
    public static Server start(String... settings) {
        return new Server(Postgres.newDatabase(), settings);
    }

    /** A restart, or a second node. */
    public static Server start(Postgres database, String... settings) {
        return new Server(database, settings);
    }

    /** Command-line arguments: the tests' defaults, overridden by these settings. */
    static List<String> arguments(List<String> settings) {
        Map<String, String> byName = new LinkedHashMap<>();
        Stream.concat(
                        Stream.of(
                                "server.port=0",
                                "server.address=127.0.0.1",
                                "hakem.rate-limits.enabled=false",
                                "hakem.level-stock=0",
                                "hakem.push.hosts=127.0.0.1",
                                "hakem.admin.password=" + ADMIN_PASSWORD),
                        settings.stream())
                .forEach(setting -> byName.put(setting.substring(0, setting.indexOf('=')), "--" + setting));
        return List.copyOf(byName.values());
    }

    static synchronized void stopShared() {
        if (shared != null) {
            shared.close();
        }
    }

    @Override
    public int port() {
        return port;
    }

    @Override
    public boolean isHeldToDocument() {
        return true;
    }

    /** Signed in once, since hashing a password is slow. */
    @Override
    public synchronized User admin() {
        if (admin == null) {
            admin = Node.super.admin();
        }
        return admin;
    }

    public Postgres database() {
        return database;
    }

    public <T> T bean(Class<T> type) {
        return context.getBean(type);
    }

    /** A game's whole log, as its type reads it. */
    public List<Event> log(Game game) {
        List<Event> log = new ArrayList<>();
        bean(EventLog.class)
                .forEachPage(game.id(), 0, game.version(), page -> page.forEach(stored -> log.add(stored.read(game))));
        return log;
    }

    public ConfigurableApplicationContext context() {
        return context;
    }

    @Override
    public void close() {
        context.close();
    }

    /** Packs these games' logs now, without the wait after their ends. */
    public void pack(List<String> gameIds) {
        for (int done = 0; done < gameIds.size(); ) {
            done += bean(LogPacker.class).pack(gameIds.subList(done, Math.min(gameIds.size(), done + 200)));
        }
    }

    /** Takes a game out of the writers' caches, so that its next command reads what is stored. */
    public void forget(String gameId) {
        Occupant host = bean(GameQueries.class).find(gameId).orElseThrow().host();
        context.publishEvent(new PlayersChanged(Map.of(host.id(), host)));
    }

    /** Makes a game's deadline pass now, and waits until that has been applied. */
    public void runOutOfTime(String gameId) {
        long version = database.count("""
                with latest as (select * from latest_positions where game_id = ?),
                tail as (update events e set due = e.elapsed from latest l where (e.game_id, e.version) = (l.game_id, l.version))
                update positions p set due = p.elapsed, wake_at = now() from latest l where p.game_id = l.game_id
                returning l.version""", gameId);
        Eventually.within(Eventually.PATIENCE).until(() -> {
            forget(gameId);
            return bean(GameQueries.class).find(gameId).orElseThrow().version() > version;
        });
    }
}
