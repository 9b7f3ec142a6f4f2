package dev.hakem.faults;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.platform.text.Ids;
import dev.hakem.testing.AtOnce;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Postgres;
import dev.hakem.testing.ServerProcess;
import dev.hakem.testing.User;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.SocketException;
import java.net.http.HttpTimeoutException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;

/** Crowds, quick and slow, on a node with a small heap. None of them may cost a bystander anything. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class CrowdsTest {
    private static final String GUEST = Crowd.request("POST /api/auth/guest", null, "{\"name\": \"Ada\"}");

    /** More than the tests' own HTTP client keeps open. */
    private static final int KEPT_ALIVE = 250;

    private static final String BORROWED = "hikaricp_connections_usage_seconds_count(?=.*pool=\"hakem\")";

    private static Postgres database;

    @AutoClose
    private static ServerProcess node;

    @BeforeAll
    static void start() {
        database = Postgres.newDatabase();
        node = ServerProcess.start(
                database,
                "logging.level.org.springframework.data.repository.core.support.RepositoryFactorySupport=debug");
    }

    @AfterEach
    void thoseWhoHaveLeftAreLetGo() {
        Eventually.holds(() -> assertThat(Probes.metric(node.admin(), "hakem_waiting_connections"))
                .isLessThan(KEPT_ALIVE));
    }

    /** It needs a node that has done nothing yet. */
    @Test
    @Order(1)
    void aCrowdOfFirstTokensTakesLittleMemory() {
        assertThat(AtOnce.of(
                        200,
                        n -> node.nobody()
                                .get("/api/me", "Authorization", "Bearer unknown" + n)
                                .status()))
                .containsOnly(401);

        double promoted = Probes.metric(node.admin(), "jvm_gc_memory_promoted_bytes_total");
        assertThat(promoted).isLessThan(90 << 20);
    }

    /** Each crowd needs more buffers than Tomcat pools, and stays connected, as clients that retry do. */
    @Test
    void crowdsThatHaveBeenAnsweredKeepNoBuffers() throws IOException {
        long heap = Probes.liveHeap(node.pid());
        List<Socket> idle = new ArrayList<>();
        try {
            for (int crowd = 0; crowd < 4; crowd++) {
                int first = idle.size();
                for (int i = 0; i < 600; i++) {
                    Socket client = new Socket(InetAddress.getLoopbackAddress(), node.port());
                    idle.add(client);
                    client.setSoTimeout((int) Eventually.PATIENCE.toMillis());
                    client.getOutputStream().write("GET /api/server HTTP/1.1\r\n".getBytes(UTF_8));
                }
                for (Socket client : idle.subList(first, idle.size())) {
                    client.getOutputStream().write("Host: localhost\r\n\r\n".getBytes(UTF_8));
                    assertThat(Probes.statusOf(client)).isEqualTo("HTTP/1.1 200");
                }
            }
            assertThat(Probes.liveHeap(node.pid())).isLessThan(heap + (48 << 20));
        } finally {
            for (Socket client : idle) {
                client.close();
            }
        }
    }

    @Test
    @Order(2)
    void aNodeThatIsReadyHasNothingLeftToBuild() throws IOException {
        try (Crowd crowd = new Crowd(node).add(190, n -> GUEST)) {
            assertThat(crowd.assertAnswered()).isPositive();
        }
        String[] printed = node.output().split("Hakem is ready", 2);
        assertThat(printed[0]).contains("AccountRepository", "LevelRepository");
        assertThat(printed[1]).doesNotContain("Repository");
    }

    @Test
    void stalledBodiesHoldNoThreadAndAreServedWhenTheyGoOn() throws IOException {
        Duel duel = Duel.active(node);
        String chunked = """
                POST /api/auth/guest HTTP/1.1
                Host: localhost
                Transfer-Encoding: chunked

                1;a=b
                {
                1
                }
                0

                """.replace("\n", "\r\n");
        String unread = Crowd.request("GET /api/server", null, "a body that no route reads");
        List<String> requests = List.of(GUEST, chunked, unread);
        IntFunction<Integer> cut = n -> requests.get(n % 3).length() - 1 - n % 14;
        try (Crowd crowd = new Crowd(node).add(630, n -> requests.get(n % 3).substring(0, cut.apply(n)));
                Crowd refused = new Crowd(node)
                        .add(
                                210,
                                n -> "POST /api/auth/guest HTTP/1.1\r\nHost: a\r\nContent-Length: 9000000\r\n\r\n{")) {
            assertThat(Probes.threadsIn(node.pid(), "NioSocketWrapper.fillReadBuffer"))
                    .isLessThan(20);
            assertUndisturbed(duel);

            for (int n = 0; n < 630; n++) {
                Crowd.send(crowd.clients.get(n), requests.get(n % 3).substring(cut.apply(n)));
                assertThat(Crowd.reply(crowd.clients.get(n))).startsWith("HTTP/1.1 20");
            }
            assertThat(Crowd.reply(refused.clients.get(0))).startsWith("HTTP/1.1 413");
        }
    }

    @Test
    void halfSentRequestsAreCappedAndTheOldestMakeRoom() throws IOException {
        Duel duel = Duel.active(node);
        long heap = Probes.liveHeap(node.pid());
        String half = "GET /api/server HTTP/1.1\r\nAccept-Language: tr\r\nHost: loc";
        try (Crowd crowd = new Crowd(node).add(5000, n -> half)) {
            assertUndisturbed(duel);
            assertThat(Probes.liveHeap(node.pid())).isLessThan(heap + (80 << 20));
            assertThat(Crowd.reply(crowd.clients.get(0)))
                    .startsWith("HTTP/1.1 429")
                    .contains("Retry-After: ", "yeniden");

            Socket newcomer = crowd.add(half);
            Crowd.send(newcomer, "alhost\r\n\r\n");
            assertThat(Crowd.reply(newcomer)).startsWith("HTTP/1.1 200");
        }
    }

    @Test
    void largeBodiesThatStallAreCappedToo() throws IOException {
        Duel duel = Duel.active(node);
        String most =
                "POST /api/levels/read HTTP/1.1\r\nHost: a\r\nContent-Length: 500000\r\n\r\n" + " ".repeat(490_000);
        try (Crowd crowd = new Crowd(node)) {
            for (int i = 0; i < 700; i++) {
                try {
                    crowd.add(most);
                } catch (SocketException turnedAway) {
                    // It was the one to make room.
                }
            }
            assertUndisturbed(duel);
        }
    }

    /** Each asks for more than the system's own buffers take. */
    @Test
    void clientsThatDoNotReadHoldNoThreadAndLoseNothing() throws IOException {
        Duel duel = Duel.active(node);
        String document = node.nobody().get("/v3/api-docs").expect(200).body();
        int times = (6 << 20) / document.length();
        String requests = "GET /v3/api-docs HTTP/1.1\r\nHost: a\r\n\r\n".repeat(times);
        try (Crowd crowd = new Crowd(node).add(30, n -> requests)) {
            assertUndisturbed(duel);
            for (int i = 0; i < times; i++) {
                assertThat(Crowd.reply(crowd.clients.get(29)).endsWith(document))
                        .isTrue();
            }
            assertThat(Probes.threadsIn(node.pid(), "NioSocketWrapper.doWrite")).isLessThan(10);
        }
    }

    @Test
    void aCrowdOfLoginsHoldsFewThreads() throws IOException {
        node.register("Crowded", "a long password");
        String login = Crowd.request(
                "POST /api/auth/login", null, "{\"name\": \"Crowded\", \"password\": \"a long password\"}");
        assertPassesBy(300, n -> login, "AuthRoutes.login");
    }

    @Test
    void aCrowdOfSeekersHoldsFewThreads() throws IOException {
        List<String> tokens = IntStream.range(0, 500)
                .mapToObj(n -> node.guest("Seeker").token())
                .toList();
        assertPassesBy(
                500,
                n -> Crowd.request("POST /api/matchmaking", tokens.get(n), "{\"gameType\": \"chess\"}"),
                "MatchRoutes.seek");
    }

    @Test
    void readersOfALobbysTableShareTheWork() throws IOException {
        Duel model = Duel.finished(node);
        addGuests("evening", 200);
        String columns = database.value("""
                select string_agg(column_name, ', ') from information_schema.columns
                where table_name = 'games' and table_schema = current_schema() and is_generated = 'NEVER'
                    and column_name not in ('id', 'seq', 'lobby')""");
        database.execute("""
                insert into games (id, lobby, %1$s)
                select 'evening' || n, 'evening', %1$s
                from games, generate_series(1, 2000) n where id = ?""".formatted(columns), model.id());
        database.execute("""
                insert into record_changes (seat, result, game_id, player_id)
                select seat, (array['win', 'loss'])[seat + 1], id, 'evening' || 1 + (seq + seat) % 200
                from games, generate_series(0, 1) seat where lobby = 'evening'""");
        assertThat(node.nobody().get("/api/lobby-table?lobby=evening").items("/wins"))
                .hasSize(50);
        String read = Crowd.request("GET /api/lobby-table?lobby=evening", null, "");

        assertPassesBy(100, n -> read, "LobbyTableRoutes.table");

        User admin = node.admin();
        double borrowed = Probes.metric(admin, BORROWED);
        try (Crowd crowd = new Crowd(node).add(100, n -> read)) {
            assertThat(crowd.assertAnswered()).isGreaterThan((int) (Probes.metric(admin, BORROWED) - borrowed));
        }
    }

    @Test
    void readersOfALeaderboardPassOverItsGuests() throws IOException {
        addGuests("guest", 100_000);
        database.execute("""
                insert into records (player_id, game_type, wins, rating, deviation, volatility)
                select 'guest' || n, 'chess', 1, 1500 + n % 500, 50, 0.06 from generate_series(1, 100000) n""");

        assertPassesBy(100, n -> Crowd.request("GET /api/leaderboards/chess", null, ""), "RatingRoutes.leaderboard");
    }

    private static void addGuests(String prefix, int count) {
        database.execute(
                "insert into players (id, name, role) select ? || n, 'Guest', 'player' from generate_series(1, ?) n",
                prefix,
                count);
    }

    private static void assertPassesBy(int clients, IntFunction<String> request, String route) throws IOException {
        Duel duel = Duel.active(node);
        try (Crowd crowd = new Crowd(node).add(clients, request)) {
            assertThat(Probes.threadsIn(node.pid(), route + "(")).isLessThanOrEqualTo(8);
            assertUndisturbed(duel);
            assertThat(crowd.assertAnswered()).isPositive();
        }
    }

    private static void assertUndisturbed(Duel duel) {
        String key = Ids.id();
        asABrowser(() -> duel.host().move(duel.id(), Duel.RESTART, key).expect(200));
        asABrowser(duel::game);
        asABrowser(() -> node.nobody().get("/actuator/health/liveness").expect(200));
        asABrowser(() -> node.nobody().get("/actuator/health/readiness").expect(200));
        duel.guest().socket().close();
    }

    /** An idle connection may be closed to make room just as it is used again, and a browser then takes another. */
    private static void asABrowser(Runnable request) {
        for (int attempt = 1; ; attempt++) {
            try {
                request.run();
                return;
            } catch (UncheckedIOException closed) {
                if (attempt == 3 || closed.getCause() instanceof HttpTimeoutException) {
                    throw closed;
                }
            }
        }
    }
}
