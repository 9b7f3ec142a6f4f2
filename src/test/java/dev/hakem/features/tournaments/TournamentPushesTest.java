package dev.hakem.features.tournaments;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.platform.json.Json;
import dev.hakem.testing.Cup;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Server;
import dev.hakem.testing.Socket;
import dev.hakem.testing.User;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class TournamentPushesTest {

    private final Server server = Server.shared();
    private final User admin = server.admin();

    @Test
    void mineHasTheTopTenAndTheCallersOwnPartOnceTheyAreKnown() {
        Cup cup = Cup.active(admin, 24, "format", "swiss");
        try (Socket phone = Socket.open(server)) {
            assertThat(phone.ask(Map.of("type", "subscribe_tournament", "tournamentId", cup.id(), "view", "mine"))
                            .get("type")
                            .asString())
                    .isEqualTo("ack");
            JsonNode anonymous = phone.await(frame -> frame.has("tournament")).get("tournament");
            assertThat(anonymous.get("entrants")).hasSize(10);
            assertThat(anonymous.get("matches")).isEmpty();

            phone.ask(Map.of("type", "auth", "token", cup.seed(24).token()));
            JsonNode own = phone.await(
                            frame -> frame.at("/tournament/matches/0/gameIds/0").isString())
                    .get("tournament");
            assertThat(own.get("entrants").findValues("name"))
                    .hasSize(11)
                    .last()
                    .hasToString("\"P24\"");
            assertThat(own.get("matches")).hasSize(1);
            assertThat(own.at("/opponents/0/player/name").asString()).isEqualTo("P12");
            assertThat(own.get("entrantCount").asInt()).isEqualTo(24);

            cup.win(1, 23);
            phone.await(frame ->
                    frame.at("/tournament/entrants/0/player/name").asString("").equals("P23"));
        }
        admin.post(cup.path("/cancel")).expect(200);
    }

    @Test
    void aSlowReaderGetsItsGameFirstAndThenOnlyTheNewestTournament() {
        Cup cup = Cup.waiting(admin, 80, "maxEntrants", 100);
        Duel duel = Duel.active(server);
        Map<String, String> subscribe = Map.of("type", "subscribe_tournament", "tournamentId", cup.id());
        SlowReader reader = new SlowReader();
        WebSocket slow = HttpClient.newHttpClient()
                .newWebSocketBuilder()
                .buildAsync(URI.create(server.url().replaceFirst("^http", "ws") + "/ws"), reader)
                .join();
        try (Socket quick = Socket.open(server)) {
            slow.sendText(Json.write(Map.of("type", "subscribe", "gameId", duel.id())), true)
                    .join();
            slow.sendText(Json.write(subscribe), true).join();
            Eventually.holds(() -> assertThat(reader.heard).containsExactly("snapshot", "ack", "80 entrants"));
            quick.ask(subscribe);
            for (int count = 81; count <= 85; count++) {
                int expected = count;
                server.guest("Late " + count).post(cup.path("/join")).expect(200);
                quick.await(frame -> frame.at("/tournament/entrantCount").asInt(0) == expected);
            }
            quick.subscribe(duel.id());
            duel.host().move(duel.id(), Duel.THERE).expect(200);
            quick.awaitEvent("move");

            slow.request(Long.MAX_VALUE);
            Eventually.holds(() -> assertThat(reader.heard).contains("85 entrants"));
            assertThat(reader.heard).containsExactly("snapshot", "ack", "80 entrants", "event", "85 entrants");
        } finally {
            slow.abort();
        }
    }

    /** Stops reading after its first tournament. */
    private static final class SlowReader implements WebSocket.Listener {

        final List<String> heard = new CopyOnWriteArrayList<>();
        private final StringBuilder parts = new StringBuilder();

        @Override
        public CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean last) {
            parts.append(part);
            JsonNode frame = last ? Json.read(parts.toString(), JsonNode.class) : Json.object();
            if (last) {
                parts.setLength(0);
                heard.add(
                        frame.has("tournament")
                                ? frame.at("/tournament/entrantCount") + " entrants"
                                : frame.get("type").asString());
            }
            if (!frame.has("tournament")) {
                socket.request(1);
            }
            return null;
        }
    }
}
