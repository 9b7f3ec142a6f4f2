package dev.hakem.faults.isolation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.AtOnce;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Node;
import dev.hakem.testing.Postgres;
import dev.hakem.testing.ServerProcess;
import dev.hakem.testing.Unruly;
import dev.hakem.testing.UnrulyGames;
import dev.hakem.testing.User;
import java.util.List;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** A server process for one test class: a 300 MB heap, the {@link Unruly} plugin, and games that must notice nothing. */
final class UnrulyNode implements Node, BeforeAllCallback, AfterAllCallback {
    private Postgres database;
    private ServerProcess server;
    private User admin;
    private List<Duel> bystanders;

    @Override
    public void beforeAll(ExtensionContext context) {
        database = Postgres.newDatabase();
        launch(Unruly.class, Unruly.Twin.class);
        admin = Node.super.admin();
        // Enough that each writer is all but sure to have one.
        bystanders = AtOnce.of(6, n -> Duel.active(this, "timeLimitSeconds", 3600));
    }

    @Override
    public void afterAll(ExtensionContext context) {
        kill();
    }

    @Override
    public int port() {
        return server.port();
    }

    @Override
    public User admin() {
        return admin;
    }

    Postgres database() {
        return database;
    }

    String output() {
        return server.output();
    }

    long pid() {
        return server.pid();
    }

    int awaitExit() {
        return server.awaitExit();
    }

    void kill() {
        server.kill();
    }

    void launch(Class<?>... types) {
        server = ServerProcess.start(
                database,
                UnrulyGames.plugin(types),
                "hakem.rate-limits.enabled=true",
                "hakem.rate-limits.commands-burst=100000",
                "hakem.rate-limits.accounts-burst=100000",
                "hakem.limits.open-games=1000");
    }

    void assertUnhurt() {
        bystanders.forEach(duel -> {
            duel.host().move(duel.id(), Duel.RESTART).expect(200);
            duel.game();
        });
        nobody().get("/actuator/health/liveness").expect(200);
        assertThat(server.output()).doesNotContain("OutOfMemoryError");
    }

    /** Stores the game's last move so many more times, as another node might have. Returns the new version. */
    int repeatLastMove(String gameId, int times) {
        return (int) database.count("""
                with copies as (
                    insert into events (game_id, version, at, kind, status, seat, player_id, move, effect)
                    select game_id, version + n, at, kind, status, seat, player_id, move, effect
                    from (select * from events where game_id = ? and kind = 'move' order by version desc limit 1) last, generate_series(1, ?) n
                    returning version)
                update positions set version = (select max(version) from copies) where game_id = ? returning version""", gameId, times, gameId);
    }
}
