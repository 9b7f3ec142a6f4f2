package dev.hakem.features.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.Duel;
import dev.hakem.testing.OpenApi;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.Socket;
import dev.hakem.testing.User;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class WholeGameTest {
    private final Server server = Server.shared();

    @Test
    void aSpectatorSeesADuelFromTheRoomToTheEnd() {
        Duel duel = Duel.waiting(server);
        try (Socket spectator = server.nobody().socket()) {
            JsonNode snapshot = spectator.subscribe(duel.id());
            assertThat(snapshot.at("/game/status").asString()).isEqualTo("waiting");
            assertThat(snapshot.at("/game/state").isNull()).isTrue();

            duel.guest().join(duel.id()).expect(200);
            duel.guest().move(duel.id(), Duel.THERE).expect(200);
            Response won = duel.host().move(duel.id(), Duel.WIN).expect(200);
            assertThat(won.text("/event/move")).isEqualTo("{\"from\":0,\"to\":1}");
            assertThat(won.text("/event/effect")).isEqualTo("{\"merges\":[4]}");
            assertThat(won.text("/game/status")).isEqualTo("finishing");

            JsonNode last = spectator.awaitEvent("finished");
            assertThat(spectator.versions()).containsExactly(2, 3, 4, 5);
            assertThat(last.at("/game/result").toString())
                    .isEqualTo("{\"outcome\":\"win\",\"winner\":\"host\",\"reason\":\"solved\"}");
            assertThat(last.get("game"))
                    .isEqualTo(server.nobody().game(duel.id()).json());
        }
    }

    @Test
    void theGameHasEveryFieldOfTheProtocol() {
        assertThat(Duel.waiting(server).game().json().propertyNames())
                .containsExactly(
                        "id",
                        "gameType",
                        "status",
                        "version",
                        "lobby",
                        "visibility",
                        "invite",
                        "rated",
                        "metadata",
                        "rulesVersion",
                        "minPlayers",
                        "maxPlayers",
                        "seats",
                        "teams",
                        "toAct",
                        "out",
                        "options",
                        "state",
                        "drawOffer",
                        "rematchOf",
                        "challenged",
                        "arrangedBy",
                        "tournamentId",
                        "startsAt",
                        "deadline",
                        "slow",
                        "stalled",
                        "result",
                        "standings",
                        "createdAt",
                        "startedAt",
                        "updatedAt",
                        "finishedAt");
    }

    @Test
    void probesAndTheApiDocumentAreOpenToAll() {
        User nobody = server.nobody();
        assertThat(nobody.get("/actuator/health/liveness").expect(200).text("/status"))
                .isEqualTo("UP");
        assertThat(nobody.get("/actuator/health/readiness").expect(200).text("/status"))
                .isEqualTo("UP");
        assertThat(nobody.get("/v3/api-docs").expect(200).json()).isEqualTo(OpenApi.CURRENT);
        nobody.get("/actuator/prometheus").expect(401, "unauthenticated");
        assertThat(server.admin().get("/actuator/prometheus").expect(200).body())
                .contains("hakem_queue_depth");
    }
}
