package dev.hakem.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.platform.text.Ids;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Examples;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each release's own copy of the library, and a release-1 plugin that switches over every seat, beside larger games. */
class ReleasedLibraryTest {
    private final Server server = Examples.server();
    private final String lobby = Ids.id();

    @ParameterizedTest
    @ValueSource(strings = {"hakem-1.mjs", "released/2/hakem.mjs"})
    void bothWorkUnchangedWhileRacesGoOnInTheirLobby(String library) throws Exception {
        ProcessBuilder command = new ProcessBuilder(
                Programs.require("node").toString(), "--experimental-websocket", "src/test/js/released-library.mjs");
        command.environment().putAll(Map.of("HAKEM_URL", server.url(), "LOBBY", lobby, "LIBRARY", library));
        List<User> racers = Stream.of("Ada", "Ece", "Can").map(server::guest).toList();
        // The program's quick match must not take this ticket.
        server.guest("Deniz")
                .post("/api/matchmaking", Map.of("gameType", "number-sort", "lobby", lobby, "players", 3))
                .expect(202);
        race(racers);

        FutureTask<Programs.Run> program = new FutureTask<>(() -> Programs.run(command));
        new Thread(program).start();
        while (!program.isDone()) {
            race(racers);
        }

        assertThat(program.get().expectSuccess()).contains("played 2");
        racers.get(0)
                .post("/api/games", Map.of("gameType", "countdown", "minPlayers", 3))
                .expect(400, "invalid_request");
    }

    private void race(List<User> racers) {
        Map<String, Object> room = Duel.table(3, "graceSeconds", 0);
        room.put("lobby", lobby);
        String id = racers.get(0).create(room);
        racers.stream().skip(1).forEach(racer -> racer.join(id).expect(200));
        racers.get(2).move(id, Duel.WIN).expect(200);
        assertThat(racers.get(0).awaitFinished(id).text("/result/winner")).isEqualTo("seat3");
    }
}
