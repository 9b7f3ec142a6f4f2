package dev.hakem.features.tournaments;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.Cup;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Examples;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.Socket;
import dev.hakem.testing.User;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArenaTest {
    private final Server server = Server.shared();
    private final User admin = server.admin();

    @Test
    void aStreakDoublesAndAGameUnderWayAtTheEndCounts() {
        Cup cup = arena(admin, 2);
        Response started = cup.read();
        assertThat(Duration.between(Instant.parse(started.text("/createdAt")), Instant.parse(started.text("/endsAt"))))
                .isGreaterThanOrEqualTo(Duration.ofMinutes(10));
        for (int game = 0; game < 3; game++) {
            win(cup, 1);
        }
        String drawn = cup.openGame(1);
        cup.seed(1).draw(drawn, "offer").expect(200);
        cup.seed(2).draw(drawn, "accept").expect(200);
        cup.openGame(1);
        timeIsUp(cup);
        server.guest("Late").post(cup.path("/join")).expect(409, "invalid_status_transition");
        win(cup, 2);

        assertThat(cup.standings()).isEqualTo("1 P1 10 3, 2 P2 3 1");
        assertThat(cup.read().at("/matches").findValues("players"))
                .as("they take turns to host")
                .map(players -> players.get(0).asString().equals(cup.seed(1).id()))
                .containsExactly(true, false, true, false, true);

        admin.post(
                        cup.path("/results"),
                        Map.of("round", 1, "board", 1, "winner", cup.seed(2).id()))
                .expect(200);
        assertThat(cup.standings()).isEqualTo("1 P1 5 2, 1 P2 5 2");
        assertThat(admin.get(cup.path("/export")).body())
                .contains(",P2,win,P2,loss,P2,win,P2,draw,P2,loss,played,ruled,");
    }

    @Test
    void peopleComeAndGoAndMeetSomeoneNewWhenTheyCan() {
        Cup cup = arena(admin, 2);
        String first = cup.openGame(1);
        User late = server.guest("Late");
        try (Socket phone = late.socket()) {
            late.post(cup.path("/join")).expect(200);
            phone.ask(Map.of("type", "subscribe_tournament", "tournamentId", cup.id(), "view", "mine"));
            cup.seed(1).move(first, Duel.WIN).expect(200);
            phone.await(frame -> frame.at("/tournament/matches/0/gameIds").size() == 1);
        }
        String second = cup.read().text("/matches/1/gameIds/0");
        cup.players().forEach(player -> player.post(cup.path("/leave")).expect(200));
        late.move(second, Duel.WIN).expect(200);
        assertThat(cup.await("/matches/1/how", "played").at("/matches")).hasSize(2);

        Response back = cup.seed(1).post(cup.path("/join")).expect(200);
        assertThat(back.text("/matches/2/players")).contains(cup.seed(1).id(), late.id());
        assertThat(cup.column("/points")).containsExactly("2", "2", "0");
        admin.delete(cup.path("/entrants/" + late.id())).expect(200);
        late.post(cup.path("/join")).expect(403, "forbidden");
        cup.await("/matches/2/how", "forfeit");
        timeIsUp(cup);
        assertThat(cup.standings()).startsWith("1 P1 4 2");
    }

    @Test
    void aPauseHoldsThePairingButNotTheClock() {
        Cup cup = arena(admin, 2);
        cup.openGame(1);
        admin.post(cup.path("/pause")).expect(200);
        win(cup, 1);
        assertThat(cup.await("/matches/0/done", "true").at("/matches")).hasSize(1);
        timeIsUp(cup);
        assertThat(cup.standings()).isEqualTo("1 P1 2 1, 2 P2 0 0");
    }

    @Test
    void whoeverIsAbsentIsPairedNoMoreUntilTheyComeBack() {
        Cup cup = arena(Examples.server().admin(), 2);
        try (Socket present = cup.seed(1).socket()) {
            present.subscribe(cup.game(1, 1, 1));
            assertThat(cup.await("/matches/0/how", "forfeit").at("/matches")).hasSize(1);
        }
        assertThat(cup.column("/withdrawn")).containsExactly("false", "true");
        assertThat(cup.seed(2).post(cup.path("/join")).at("/matches")).hasSize(2);
        cup.organiser().post(cup.path("/cancel")).expect(200);
    }

    @Test
    void itNeedsADurationWhichNoOtherFormatTakes() {
        admin.post("/api/tournaments", Map.of("name", "Cup", "format", "arena")).expectInvalid("durationSeconds");
        admin.post("/api/tournaments", Map.of("name", "Cup", "durationSeconds", 60))
                .expectInvalid("durationSeconds");
        Stream.of(9, 86_401)
                .forEach(seconds -> admin.post(
                                "/api/tournaments",
                                Map.of("name", "Cup", "format", "arena", "durationSeconds", seconds))
                        .expectInvalid("durationSeconds"));
    }

    private static Cup arena(User organiser, int entrants) {
        return Cup.active(organiser, entrants, "format", "arena", "durationSeconds", 600);
    }

    private static void win(Cup cup, int seed) {
        cup.seed(seed).move(cup.openGame(seed), Duel.WIN).expect(200);
    }

    private void timeIsUp(Cup cup) {
        server.database().execute("update tournaments set ends_at = now(), wake_at = now() where id = ?", cup.id());
    }
}
