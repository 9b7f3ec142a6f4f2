package dev.hakem.faults.isolation;

import static dev.hakem.testing.Packaged.NIM;
import static dev.hakem.testing.Packaged.UNRULY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.platform.json.Json;
import dev.hakem.testing.AtOnce;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Packaged;
import dev.hakem.testing.Postgres;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.ServerProcess;
import dev.hakem.testing.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Each line of what the security page says that a package can and can't do. */
class SandboxTest {
    private static Postgres database;
    private static ServerProcess server;
    private static Packaged unruly;
    private static Packaged nim;

    @BeforeAll
    static void start() {
        database = Postgres.newDatabase();
        server = ServerProcess.start(database);
        assertThat(workers()).as("workers before any package is used").isEmpty();
        unruly = Packaged.on(server).published(UNRULY);
        nim = Packaged.on(server).published(NIM);
    }

    @AfterAll
    static void noWorkerOutlivesItsServerAndItsGamesGoOn() throws IOException {
        Table table = nim.table(2);
        List<ProcessHandle> workers = workers();
        Path where = Path.of("/proc/" + workers.get(0).pid() + "/cwd");
        Path folder = Files.exists(where) ? where.toRealPath() : where;

        server.kill();

        Eventually.holds(() -> assertThat(workers).noneMatch(SandboxTest::isRunning));
        assertThat(folder).doesNotExist();
        try (Server next = Server.start(database)) {
            table.seat(1).on(next).move(table.id(), Map.of("take", 1)).expect(200);
        }
    }

    @Test
    void rulesFindNothingButTheLanguageAndWhatIsDocumented() {
        assertThat(valueOf(
                                "Object.getOwnPropertyNames(globalThis).filter((name) => !/^[A-Z]/.test(name)).sort().join(' ')")
                        .asString())
                .isEqualTo(
                        "console crypto decodeURI decodeURIComponent encodeURI encodeURIComponent escape eval globalThis"
                                + " isFinite isNaN parseFloat parseInt structuredClone undefined unescape");
        assertThat(valueOf("""
                        ['Java', 'WebAssembly', 'SharedArrayBuffer', 'Atomics', 'WeakRef', 'FinalizationRegistry', 'Temporal', 'Intl',
                         'Worker', 'XMLHttpRequest', 'WebSocket', 'Deno'].filter((name) => name in globalThis)""")).isEmpty();
        Table table = unruly.table(1);
        run(table, "void import('node:fs').then(() => globalThis.imported = 'yes', () => globalThis.imported = 'no')")
                .expect(200);
        assertThat(run(table, "globalThis.imported").text("/game/state/board/value"))
                .isNotEqualTo("yes");
    }

    @Test
    void oneTypeSeesNothingOfAnother() {
        Packaged other = Packaged.on(server).published(UNRULY);
        run(Packaged.on(server).published(UNRULY).table(1), "globalThis.secret = 'kept'")
                .expect(200);

        assertThat(run(other.table(1), "globalThis.secret")
                        .at("/game/state/board/value")
                        .isNull())
                .isTrue();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aWorkerHasNoneOfTheServersEnvironmentArgumentsOrConnections() throws IOException {
        valueOf("1");
        for (ProcessHandle worker : workers()) {
            Path process = Path.of("/proc/" + worker.pid());
            assertThat(Files.readString(process.resolve("environ")).split("\0"))
                    .containsExactlyInAnyOrder("TZ=UTC", "LC_ALL=C.UTF-8");
            assertThat(Files.readString(process.resolve("cmdline"))).doesNotContain("datasource", "password");
        }
    }

    @Test
    void chanceAndTimeWorkAndAReplayGivesTheSame() {
        Table table = unruly.table(1);
        String draws =
                "[Math.random(), [...crypto.getRandomValues(new Uint32Array(1))][0], crypto.randomUUID(), given.chance.below(1e9), Date.now(), new Date().toISOString(), new Date().getTimezoneOffset()]";

        Response first = run(table, draws).expect(200);
        Response second = run(table, draws).expect(200);

        JsonNode drawn = first.at("/game/state/board/value");
        for (int i = 0; i < 4; i++) {
            assertThat(drawn.get(i))
                    .isNotEqualTo(second.at("/game/state/board/value").get(i));
        }
        assertThat(Instant.parse(drawn.get(5).asString()))
                .isEqualTo(Instant.parse(first.text("/event/at")))
                .isEqualTo(Instant.ofEpochMilli(drawn.get(4).asLong()));
        assertThat(drawn.get(6).asInt()).isZero();
        assertThat(table.seat(1).get("/api/games/" + table.id() + "?version=3").at("/state/board/value"))
                .isEqualTo(drawn);
    }

    /** Stored games replay through it. The bytes are the start of RFC 8439's stream for a key and a nonce of zeros. */
    @Test
    void theStreamOfChanceIsChaCha20() {
        Packaged drawing =
                Packaged.on(server).published(UNRULY + "view: () => [...crypto.getRandomValues(new Uint8Array(4))],");

        // Each byte is the low one of a word: 76 b8 e0 ad, a0 f1 3d 90, 40 5d 6a e5, 53 86 bd 28.
        assertThat(drawing.table(1).game().text("/state/board")).isEqualTo(Json.write(List.of(0x76, 0xa0, 0x40, 0x53)));
    }

    @Test
    void theConsoleReachesTheLogBoundedAndOnOneLine() {
        Table table = unruly.table(1);
        for (int move = 0; move < 10; move++) {
            run(
                            table,
                            "void Array.from({ length: 1000 }, () => console.log('chatter\\nERROR forged', 'x'.repeat(5000)))")
                    .expect(200);
        }

        List<String> lines =
                server.output().lines().filter(line -> line.contains("chatter")).toList();
        assertThat(lines)
                .hasSizeBetween(50, 499)
                .allSatisfy(line -> assertThat(line)
                        .contains(unruly.id(), "chatter ERROR forged")
                        .hasSizeLessThan(1300));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "(() => { for (;;) try { for (;;); } catch {} })()",
                "(function again() { Promise.resolve().then(again); })()",
                "/^(a+)+$/.test('a'.repeat(60) + '!')",
                "(function deeper() { return deeper() + 1; })()",
                "(() => { for (const kept = []; ; ) kept.push(new Array(1e6).fill(1)); })()",
                "(() => { for (const kept = []; ; ) kept.push(new Uint8Array(1e8).fill(1)); })()",
                "new Array(2e8).fill(0).length",
                "'ab'.repeat(2e8).split('').length",
                "'x'.repeat(2e7)"
            })
    void aLoopOrAHugeAllocationCostsOnlyItsOwnCommand(String misdeed) {
        Table guilty = unruly.table(1);
        Table sibling = unruly.table(1);
        Table other = nim.table(2, "stones", 1_000_000);

        CompletableFuture<Response> refused = CompletableFuture.supplyAsync(() -> run(guilty, misdeed));
        for (int made = 0; !refused.isDone(); made++) {
            run(sibling, "1").expect(200);
            other.seat(1 + made % 2).move(other.id(), Map.of("take", 1)).expect(200);
        }

        assertThat(server.output())
                .contains(refused.join().expect(500, "internal_error").text("/errorId"));
        assertThat(run(guilty, "1").expect(200).number("/game/state/board/moves"))
                .isEqualTo(1);
    }

    @Test
    void aBoardOverTheLimitOfAStateIsRefused() {
        run(unruly.table(1), "'x'.repeat(2e6)").expect(413, "too_large");
    }

    @Test
    void aKilledWorkerIsReplacedAndItsCallsAreMadeAgain() {
        List<Table> tables = AtOnce.of(4, n -> nim.table(2, "stones", 1_000_000));
        AtomicBoolean done = new AtomicBoolean();
        CompletableFuture<List<Integer>> played = CompletableFuture.supplyAsync(() -> AtOnce.of(4, n -> {
            int made = 0;
            for (Table table = tables.get(n); !done.get(); made++) {
                table.seat(1 + made % 2).move(table.id(), Map.of("take", 1)).expect(200);
            }
            return made;
        }));

        for (int kills = 0; kills < 2; kills++) {
            int before = tables.get(0).game().number("/version");
            workers().forEach(ProcessHandle::destroyForcibly);
            Eventually.holds(
                    () -> assertThat(played.isDone() || tables.get(0).game().number("/version") > before + 5)
                            .isTrue());
        }

        done.set(true);
        for (int n = 0; n < 4; n++) {
            int made = played.join().get(n);
            assertThat(tables.get(n).game().number("/state/board/stones")).isEqualTo(1_000_000 - made);
        }
    }

    private static JsonNode valueOf(String expression) {
        return run(unruly.table(1), expression).expect(200).at("/game/state/board/value");
    }

    private static Response run(Table table, String expression) {
        return table.seat(1).move(table.id(), Map.of("run", expression));
    }

    private static List<ProcessHandle> workers() {
        return ProcessHandle.of(server.pid()).orElseThrow().children().toList();
    }

    /** An orphan that has ended stays in the table of processes until something reaps it, but has no command. */
    private static boolean isRunning(ProcessHandle process) {
        return process.isAlive() && process.info().command().isPresent();
    }
}
