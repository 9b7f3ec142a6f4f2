package dev.hakem.features.webhooks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.Duel;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.LocalIdentityProvider;
import dev.hakem.testing.Packaged;
import dev.hakem.testing.Postgres;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.ServerProcess;
import dev.hakem.testing.Table;
import dev.hakem.testing.Unruly;
import dev.hakem.testing.UnrulyGames;
import dev.hakem.testing.User;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class WebhooksTest {
    private static final String UNDELIVERED = "/api/admin/webhooks";

    private static RecordingReceiver endpoint;
    private static LocalIdentityProvider issuer;
    private static Server server;

    @BeforeAll
    static void start() throws IOException {
        endpoint = new RecordingReceiver();
        issuer = new LocalIdentityProvider();
        server = startOn(Postgres.newDatabase());
    }

    @AfterAll
    static void stop() {
        server.close();
        issuer.close();
        endpoint.close();
    }

    @Test
    void everyFinishedGameArrivesSignedThroughFailuresAndARestart() {
        endpoint.answer = 500;
        Duel cancelled = Duel.waiting(server);
        cancelled.host().finish(cancelled.id(), Map.of("reason", "cancel")).expect(200);
        List<String> games = List.of(
                cancelled.id(),
                Duel.finished(server).id(),
                Duel.finished(server).id());
        Duel unfinished = Duel.active(server);
        Eventually.holds(
                () -> games.forEach(game -> assertThat(endpoint.about(game)).hasSizeGreaterThan(1)));
        Response failing = server.admin().get(UNDELIVERED).expect(200);
        assertThat(failing.items("/gameId")).containsExactlyElementsOf(games);
        assertThat(failing.items("/lastError")).containsOnly("HTTP 500");
        assertThat(failing.number("/items/0/attempts")).isGreaterThan(1);
        assertThat(server.admin().get("/api/admin/metrics").number("/webhookBacklog"))
                .isEqualTo(3);

        server.close();
        endpoint.answer = 204;
        server = startOn(server.database());

        awaitNoBacklog();
        for (String game : games) {
            List<RecordingReceiver.Post> posts = endpoint.about(game);
            assertThat(posts).allMatch(RecordingReceiver.Post::verified);
            assertThat(posts).extracting(RecordingReceiver.Post::id).containsOnly("msg_" + game);
            assertThat(posts)
                    .extracting(RecordingReceiver.Post::answer)
                    .startsWith(500)
                    .endsWith(204);
        }
        assertThat(endpoint.about(unfinished.id())).isEmpty();
    }

    @Test
    void theReportIsTheGameWithEachSeatsOutsideId() {
        endpoint.answer = 200;
        User host = issuer.user(server, "customer-7", "Çağrı");
        String id = host.create(Map.of("options", Map.of("level", Duel.LEVEL), "metadata", Map.of("table", 4)));
        User guest = server.guest("Ece");
        guest.join(id).expect(200);

        JsonNode game = guest.resign(id).expect(200).json();

        awaitNoBacklog();
        ((ObjectNode) game.at("/seats/host")).put("externalId", "customer-7");
        ((ObjectNode) game.at("/seats/guest")).putNull("externalId");
        RecordingReceiver.Post post = endpoint.about(id).get(0);
        assertThat(post.verified()).isTrue();
        assertThat(post.body().path("type").asString()).isEqualTo("game.finished");
        assertThat(post.body().path("timestamp")).isEqualTo(game.path("finishedAt"));
        assertThat(post.body().path("data")).isEqualTo(game);
    }

    @Test
    void aSilentReceiverDelaysNoGame() {
        endpoint.answer = RecordingReceiver.SILENCE;
        Duel first = Duel.finished(server);
        Eventually.holds(() -> assertThat(endpoint.about(first.id())).isNotEmpty());

        Duel second = Duel.finished(server);

        Eventually.holds(() -> assertThat(endpoint.about(second.id())).isNotEmpty());
        assertThat(server.admin().get(UNDELIVERED).items("/gameId")).containsExactly(first.id(), second.id());
        endpoint.answer = 204;
        awaitNoBacklog();
    }

    @Test
    void aReportWaitsAsLongAsTheReceiverAsks() {
        endpoint.retryAfter = "7200";
        endpoint.answer = 429;
        Duel duel = Duel.finished(server);

        Response owed = Eventually.within(Eventually.PATIENCE)
                .until(() -> server.admin().get(UNDELIVERED), list -> list.text("/items/0/lastError") != null);

        assertThat(owed.items("/id")).containsExactly("msg_" + duel.id());
        assertThat(Instant.parse(owed.text("/items/0/nextAttemptAt")))
                .isAfter(Instant.parse(owed.text("/items/0/createdAt")).plusSeconds(7199));
        endpoint.retryAfter = null;
        endpoint.answer = 204;
        server.database().execute("update webhook_outbox set next_attempt_at = now()");
        awaitNoBacklog();
    }

    @Test
    void aLargerGameIsReportedByDefault() {
        endpoint.answer = 204;
        Table race = Table.active(server, 3, "graceSeconds", 600);
        race.players().stream()
                .skip(1)
                .forEach(player -> player.resign(race.id()).expect(200));

        Eventually.holds(() -> assertThat(endpoint.about(race.id())).isNotEmpty());
        awaitNoBacklog();
    }

    @Test
    void aPackagesGameIsReportedAsASpectatorSeesIt() {
        endpoint.answer = 204;
        Table table = Packaged.on(server)
                .published(Packaged.NIM + "view: ({ seat }) => ({ seat }),")
                .table(2, "stones", 1);
        table.seat(1).move(table.id(), Map.of("take", 1)).expect(200);

        Eventually.holds(() -> assertThat(endpoint.about(table.id())).isNotEmpty());
        assertThat(endpoint.about(table.id())
                        .get(0)
                        .body()
                        .at("/data/state/board")
                        .toString())
                .isEqualTo("{\"seat\":null}");
        awaitNoBacklog();
    }

    @Test
    void aReportWithNoGameIsListed() {
        String id = server.admin()
                .post("/api/tournaments", Map.of("name", "A cup", "gameType", "chess", "format", "swiss"))
                .expect(201)
                .text("/id");
        server.database().execute("""
                insert into webhook_outbox (id, kind, tournament_id, next_attempt_at)
                values ('msg_cup', 'tournament.finished', ?, now() + interval '1 day')""", id);
        try {
            assertThat(server.admin().get(UNDELIVERED).items("/tournamentId")).contains(id);
        } finally {
            server.database().execute("delete from webhook_outbox where id = 'msg_cup'");
        }
    }

    @Test
    void aPluginThatHangsHoldsUpNoOtherTypesReports() {
        endpoint.answer = 204;
        Postgres database = Postgres.newDatabase();
        ServerProcess node = ServerProcess.start(
                database,
                UnrulyGames.plugin(Unruly.class),
                "hakem.limits.rule-time=10m",
                "hakem.webhooks.url=" + endpoint.url(),
                "hakem.webhooks.secret=" + RecordingReceiver.SECRET);
        try {
            String hanging = node.guest("Ece").create(UnrulyGames.solo("viewState", "nothing"));
            database.execute("update games set options = replace(options, 'nothing', 'blocking')");
            // Far more than a node posts at once.
            database.execute("""
                    insert into webhook_outbox (id, kind, game_id)
                    select 'msg_' || n, 'game.started', ? from generate_series(1, 2000) n""", hanging);

            Duel duel = Duel.finished(node);

            Eventually.holds(() -> assertThat(endpoint.about(duel.id())).isNotEmpty());
            assertThat(endpoint.about(hanging)).isEmpty();
        } finally {
            node.kill();
        }
    }

    @Test
    void aNodeWithNoUrlLeavesItsReportsForOneThatHasItUntilTheyAreTurnedOff() {
        endpoint.answer = 204;
        Postgres database = server.database();
        server.close();
        try (Server withNone = Server.start(database)) {
            Duel kept = Duel.finished(withNone);
            server = startOn(database);
            Eventually.holds(() -> assertThat(endpoint.about(kept.id())).isNotEmpty());
            awaitNoBacklog();

            server.close();
            Duel.finished(withNone);
            Server.start(database, "hakem.webhooks.url=none").close();
            Duel.finished(withNone);
            assertThat(database.count("select count(*) from webhook_outbox")).isZero();
        } finally {
            server.close();
            server = startOn(database);
        }
    }

    private static void awaitNoBacklog() {
        Eventually.holds(
                () -> assertThat(server.admin().get(UNDELIVERED).expect(200).items("/gameId"))
                        .isEmpty());
    }

    private static Server startOn(Postgres database) {
        return Server.start(
                database,
                issuer.settings(
                        "hakem.webhooks.url=" + endpoint.url(),
                        "hakem.webhooks.secret=" + RecordingReceiver.SECRET,
                        "hakem.webhooks.timeout=2s"));
    }
}
