package dev.hakem.features.tournaments;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.Cup;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Examples;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.Socket;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Entrants who never come, or come and never move. The games of one test run side by side, since each waits for a clock. */
class NoShowsTest {
    private static final String BOTH_LOST = "2 P1 0 0, 2 P2 0 0";
    private static final Map<String, String> E4 = Map.of("from", "e2", "to", "e4");

    @Test
    void whoeverComesAndNeverMovesLoses() {
        Server server = Server.shared();
        Cup swiss = chess(server, "swiss", Map.of("baseSeconds", 4));
        Cup knockout = chess(server, "knockout", Map.of("baseSeconds", 4));
        Cup hostIsBlack = chess(server, "round_robin", Map.of("baseSeconds", 4, "hostColor", "black"));
        Cup blackSits = chess(server, "swiss", Map.of("baseSeconds", 4));
        for (Cup cup : List.of(swiss, knockout, hostIsBlack, blackSits)) {
            String game = start(cup).game(1, 1, 1);
            cup.players().forEach(player -> player.game(game).expect(200));
        }
        blackSits.seed(1).move(blackSits.game(1, 1, 1), E4).expect(200);

        assertThat(swiss.standings()).isEqualTo("1 P2 1 0, 2 P1 0 0");
        assertThat(knockout.standings()).isEqualTo("1 P2 1 0, 2 P1 0 0");
        assertThat(knockout.read().at("/matches/0/gameIds")).hasSize(1);
        assertThat(hostIsBlack.standings()).isEqualTo("1 P1 1 0, 2 P2 0 0");
        assertThat(blackSits.standings()).isEqualTo("1 P1 1 0, 2 P2 0 0");
    }

    @Test
    void twoWhoNeverCameBothLoseWhenTheyAreFoundAbsent() {
        List<Cup> cups = List.of(
                start(chess(Examples.server(), "swiss", Map.of())),
                start(chess(Examples.server(), "knockout", Map.of())),
                start(chess(Examples.server(), "round_robin", Map.of())));

        cups.forEach(NoShowsTest::bothLostAndNoRecordChanged);
    }

    @Test
    void twoWhoNeverCameBothLoseWhenAClockRunsOutFirst() {
        Server server = Server.shared();
        List<Cup> cups = List.of(
                start(chess(server, "swiss", Map.of("baseSeconds", 4))),
                start(race(server, "swiss")),
                start(race(server, "knockout")));

        cups.forEach(NoShowsTest::bothLostAndNoRecordChanged);
    }

    @Test
    void sittingOutARaceIsNoDraw() {
        Cup cup = start(race(Server.shared(), "swiss"));
        String game = cup.game(1, 1, 1);
        cup.seed(1).game(game).expect(200);
        cup.seed(2).move(game, Duel.RESTART).expect(200);

        assertThat(cup.standings()).isEqualTo("1 P2 1 0, 2 P1 0 0");
    }

    @Test
    void aStandInWinsNothingForAnEntrantWhoNeverMoves() {
        Cup cup = Cup.waiting(Examples.server().admin(), 2, "gameType", "pisti", "options", Map.of("turnSeconds", 3));
        try (Socket sitter = cup.seed(1).socket();
                Socket other = cup.seed(2).socket()) {
            String game = start(cup).game(1, 1, 1);
            sitter.subscribe(game);
            other.subscribe(game);

            assertThat(cup.standings()).isEqualTo("1 P2 1 0, 2 P1 0 0");
            assertThat(cup.organiser().game(game).text("/result/reason")).isEqualTo("forfeited");
        }
    }

    private static void bothLostAndNoRecordChanged(Cup cup) {
        assertThat(cup.standings()).isEqualTo(BOTH_LOST);
        Response game = cup.organiser().game(cup.game(1, 1, 1));
        assertThat(List.of("/result/outcome", "/result/reason")).map(game::text).containsExactly("void", "abandoned");
        cup.players()
                .forEach(player -> assertThat(
                                player.get("/api/players/" + player.id()).at("/records"))
                        .isEmpty());
    }

    private static Cup chess(Server server, String format, Map<String, Object> options) {
        return Cup.waiting(server.admin(), 2, "format", format, "gameType", "chess", "options", options, "rated", true);
    }

    private static Cup race(Server server, String format) {
        return Cup.waiting(
                server.admin(), 2, "format", format, "options", Map.of("level", Duel.LEVEL, "timeLimitSeconds", 4));
    }

    private static Cup start(Cup cup) {
        cup.organiser().post(cup.path("/start")).expect(200);
        return cup;
    }
}
