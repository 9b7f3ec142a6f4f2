package dev.hakem.engine.commands;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.benmanes.caffeine.cache.Cache;
import dev.hakem.engine.lifecycle.decisions.Command;
import dev.hakem.platform.json.Json;
import dev.hakem.players.identity.Actor;
import dev.hakem.rules.table.TableGame;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Fields;
import dev.hakem.testing.Server;
import dev.hakem.testing.Socket;
import dev.hakem.testing.User;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One game that fails harms no other, is never reset, and can be closed. */
class BrokenGamesTest {
    private static final int QUEUE_SIZE = 50;
    private static Server server;

    @BeforeAll
    static void start(@TempDir Path plugins) throws IOException {
        // A plugin's type must come from its own jar, so the jar holds an empty subclass.
        Path source = Files.writeString(
                plugins.resolve("Plugin.java"), "public class Plugin extends " + FaultyType.class.getName() + " {}");
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-proc:none",
                                "-cp",
                                "target/classes" + File.pathSeparator + "target/test-classes",
                                source.toString()))
                .isZero();
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(plugins.resolve("fragile.jar")))) {
            jar.putNextEntry(new JarEntry("Plugin.class"));
            Files.copy(plugins.resolve("Plugin.class"), jar);
            jar.putNextEntry(new JarEntry("META-INF/services/" + TableGame.class.getName()));
            jar.write("Plugin".getBytes(UTF_8));
        }
        server = Server.start(
                "hakem.plugins-dir=" + plugins,
                "hakem.writers=1",
                "hakem.limits.queue-size=" + QUEUE_SIZE,
                "logging.level.dev.hakem=off");
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"throwing", "overflowing", "with an error", "with no state", "in the database"})
    void aMoveThatFailsChangesNothingAndSparesItsBatch(String how) {
        Duel broken = fragile(Map.of());
        List<Duel> others =
                IntStream.range(0, 4).mapToObj(n -> Duel.active(server)).toList();
        List<CompletableFuture<Reply>> batch = inOneBatch(() -> Stream.concat(
                        Stream.of(submit(broken, Map.of("fails", how))),
                        others.stream().map(other -> submit(other, Duel.THERE)))
                .toList());

        assertThat(batch.subList(1, 5))
                .allSatisfy(reply -> assertThat(reply.join().game().version()).isEqualTo(3));
        assertThatThrownBy(batch.get(0)::join).hasMessageContaining("internal_error");
        assertThat(broken.host()
                        .move(broken.id(), Map.of("fails", how))
                        .expect(500, "internal_error")
                        .text("/errorId"))
                .isNotBlank();
        assertThat(broken.host().move(broken.id(), Map.of()).expect(200).text("/game/state"))
                .isEqualTo("{\"moves\":1}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"to time out", "to end"})
    void aGameWhoseTypeKeepsFailingWaitsForAFixUntilAPlayerEndsIt(String how) {
        Duel broken = fragile(Map.of("fails", how, "millis", 1));
        Eventually.holds(() -> assertThat(broken.game().text("/stalled")).isEqualTo("true"));

        assertThat(broken.host()
                        .move(broken.id(), Map.of())
                        .expect(503, "unavailable")
                        .text("/error"))
                .contains("waits for a fix");
        server.guest("Can").finish(broken.id(), Map.of("reason", "cancel")).expect(403, "not_a_player");
        assertThat(broken.guest()
                        .finish(broken.id(), Map.of("reason", "cancel"))
                        .expect(200)
                        .text("/result"))
                .isEqualTo("{\"outcome\":\"void\",\"winner\":null,\"reason\":\"error\"}");
        assertThat(broken.kinds()).containsExactly("created", "started", "stalled", "finished");
    }

    @Test
    void aGameThatNobodyFixesIsVoidAfterADay() {
        Duel broken = fragile(Map.of("fails", "to time out", "millis", 1));
        Eventually.holds(() -> assertThat(broken.game().text("/stalled")).isEqualTo("true"));

        server.database()
                .execute(
                        "update positions set updated_at = updated_at - interval '25 hours' where game_id = ?",
                        broken.id());
        server.forget(broken.id());

        // The sweeper would come to it within ten seconds, and a command does so now.
        Eventually.holds(() -> {
            broken.host().move(broken.id(), Map.of());
            assertThat(broken.game().text("/result/reason")).isEqualTo("error");
        });
    }

    @Test
    void aGameThatCannotBeShownCanStillBeListedWatchedAndClosed() {
        Duel broken = fragile(Map.of("fails", "to show"));
        assertClosable(broken);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            positions set state = '{"boards": 7' where game_id | 500 | internal_error
            games set game_type = 'withdrawn' where id         | 503 | unavailable
            games set rules_version = 99 where id              | 503 | unavailable
            """)
    void anUnreadableGameIsLeftAsItIsStored(String damage, int status, String code)
            throws ReflectiveOperationException {
        Duel broken = Duel.active(server);
        server.database().execute("update " + damage + " = ?", broken.id());
        // The writer would otherwise go on from its cached copy.
        broken.host()
                .post("/api/auth/register", Map.of("name", broken.id(), "password", "a password"))
                .expect(201);
        String stored = server.database().value("select state from positions where game_id = ?", broken.id());

        broken.host().move(broken.id(), Duel.THERE).expect(status, code);
        server.database().execute("update positions set due = 0, wake_at = now() where game_id = ?", broken.id());
        // The count alone would not do, since an earlier case's game may leave it at any moment.
        Class<?> sweeper = Class.forName("dev.hakem.engine.timers.Sweeper");
        Cache<?, ?> counted = (Cache<?, ?>) Fields.read(sweeper, "reported", server.bean(sweeper));
        Eventually.within(Eventually.PATIENCE).until(() -> counted.asMap().containsKey(broken.id()));
        assertThat(gamesWithoutRules()).isPositive();
        for (int attempt = 0; attempt < 4; attempt++) {
            broken.host().resign(broken.id()).expect(503, "unavailable");
        }

        assertClosable(broken);
        assertThat(server.database().value("select final_state from games where id = ?", broken.id()))
                .isEqualTo(stored);
    }

    @Test
    void aGameThatWasLeftForWantOfItsRulesTimesOutOnceTheyAreBack() {
        Duel left = fragile(Map.of());
        server.database().execute("""
                with gone as (update games set game_type = 'withdrawn' where id = ?)
                update positions set version = version + 1, due = 0, wake_at = now() where game_id = ?""", left.id(), left.id());
        left.host().resign(left.id()).expect(503, "unavailable");

        server.database().execute("update games set game_type = 'fragile' where id = ?", left.id());

        assertThat(left.host().resign(left.id()).expect(200).text("/result/reason"))
                .isEqualTo("timeout");
    }

    @Test
    void aGameKeepsTheRulesThatItBeganWith() {
        Duel older = fragile(Map.of());
        server.database().execute("update games set rules_version = 1 where id = ?", older.id());
        // The writer would otherwise go on from its cached copy.
        older.host()
                .post("/api/auth/register", Map.of("name", older.id(), "password", "a password"))
                .expect(201);

        assertThat(older.host().move(older.id(), Map.of()).number("/game/state/moves"))
                .isEqualTo(2);
        assertThat(older.host().move(older.id(), Map.of()).number("/game/state/moves"))
                .isEqualTo(4);
        assertThat(older.host().get("/api/games/" + older.id() + "?version=3").number("/state/moves"))
                .isEqualTo(2);
    }

    @Test
    void aTimeoutsEffectIsShown() {
        Duel late = fragile(Map.of("millis", 1));
        late.host().awaitFinished(late.id());

        assertThat(late.host().events(late.id()).text("/items/2/effect")).isEqualTo("time is up");
    }

    @Test
    void aFullQueueIsAQuickRefusal() {
        Duel duel = Duel.active(server);
        List<CompletableFuture<Reply>> queued = inOneBatch(() -> {
            List<CompletableFuture<Reply>> replies = IntStream.range(0, QUEUE_SIZE)
                    .mapToObj(n -> submit(duel, Duel.RESTART))
                    .toList();
            assertThat(duel.host()
                            .move(duel.id(), Duel.RESTART)
                            .expect(503, "unavailable")
                            .text("/error"))
                    .contains("hakem.limits.queue-size");
            return replies;
        });
        assertThat(queued.get(0).join().event().version()).isEqualTo(3);
    }

    private static double gamesWithoutRules() {
        return server.bean(MeterRegistry.class)
                .get("hakem.games.without.rules")
                .gauge()
                .value();
    }

    private static void assertClosable(Duel broken) {
        assertThat(broken.game().at("/state").isNull()).isTrue();
        assertThat(server.nobody().get("/api/games").items("/id")).contains(broken.id());
        try (Socket spectator = Socket.open(server)) {
            spectator.subscribe(broken.id());
            assertThat(server.admin()
                            .finish(broken.id(), Map.of("winner", "guest"))
                            .expect(200)
                            .text("/status"))
                    .isEqualTo("finished");
            spectator.awaitEvent("finished");
        }
        assertThat(broken.kinds()).containsExactly("created", "started", "closed", "finished");
    }

    /** What is submitted while the writer is held goes into its next batch together. */
    private static <T> T inOneBatch(Supplier<T> submissions) {
        Duel last = Duel.active(server);
        CompletableFuture<Void> holding = new CompletableFuture<>();
        CompletableFuture<Void> released = new CompletableFuture<>();
        server.bean(Referee.class).onStored(changes -> {
            if (changes.stream().anyMatch(change -> change.game().id().equals(last.id()))) {
                holding.complete(null);
                released.join();
            }
        });
        CompletableFuture<Reply> stalled = submit(last, Duel.THERE);
        holding.join();
        try {
            return submissions.get();
        } finally {
            released.complete(null);
            stalled.join();
        }
    }

    private static CompletableFuture<Reply> submit(Duel duel, Object move) {
        return server.bean(Referee.class)
                .submit(
                        duel.id(),
                        new Command.Move(
                                new Actor(duel.host().id(), "Ada", false), Json.parse(Json.write(move), 2), null));
    }

    private static Duel fragile(Map<String, Object> options) {
        User host = server.guest("Ada");
        Duel duel = new Duel(host.create(Map.of("gameType", "fragile", "options", options)), host, server.guest("Ece"));
        duel.guest().join(duel.id()).expect(200);
        return duel;
    }
}
