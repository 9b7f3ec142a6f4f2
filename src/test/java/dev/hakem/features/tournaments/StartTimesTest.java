package dev.hakem.features.tournaments;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.Cup;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;

class StartTimesTest {
    private final Server server = Server.shared();
    private final User admin = server.admin();

    @Test
    void aStartOverAMinuteAgoIsRefusedButARetryGetsItsFirstAnswer() {
        Map<String, Object> players = Map.of(
                "players",
                List.of(
                        Map.of("id", server.guest("Ada").id()),
                        Map.of("id", server.guest("Ece").id())));
        Map<String, Map<String, Object>> requests =
                Map.of("/api/admin/games", players, "/api/tournaments", Map.of("name", "Cup"));

        requests.forEach((path, fields) -> {
            post(path, fields, Instant.now().minusSeconds(61), "late").expectInvalid("startsAt");
            AtomicReference<Instant> nearly = new AtomicReference<>();
            Response first = Eventually.within(Eventually.PATIENCE)
                    .until(
                            () -> post(
                                    path,
                                    fields,
                                    nearly.updateAndGet(any -> Instant.now().minusSeconds(59)),
                                    "first"),
                            reply -> reply.status() == 201);
            Eventually.holds(
                    () -> assertThat(Instant.now()).isAfter(nearly.get().plusSeconds(60)));

            post(path, fields, nearly.get(), "second").expectInvalid("startsAt");
            assertThat(post(path, fields, nearly.get(), "first").expect(201).text("/id"))
                    .isEqualTo(first.text("/id"));
        });
    }

    @Test
    void aCancelledTournamentSaysWhy() {
        Cup lonely =
                Cup.waiting(admin, 1, "startsAt", Instant.now().plusSeconds(600).toString());
        Cup forgotten = Cup.waiting(admin, 2);
        Cup calledOff = Cup.waiting(admin, 0);
        assertThat(calledOff.read().text("/cancelReason")).isNull();
        server.database()
                .execute("update tournaments set starts_at = now(), wake_at = now() where id = '" + lonely.id() + "';"
                        + "update tournaments set created_at = now() - interval '31 days', wake_at = now() where id = '"
                        + forgotten.id() + "'");
        admin.post(calledOff.path("/cancel")).expect(200);

        Eventually.holds(() -> assertThat(List.of(lonely, forgotten, calledOff))
                .map(cup -> cup.read().text("/cancelReason"))
                .containsExactly("too_few_players", "expired", "called_off"));
    }

    private Response post(String path, Map<String, Object> fields, Instant startsAt, String key) {
        Map<String, Object> body = new HashMap<>(fields);
        body.putAll(Map.of("startsAt", startsAt.toString(), "options", Map.of("level", Duel.LEVEL)));
        return admin.post(path, body, "Idempotency-Key", "start time " + key);
    }
}
