package dev.hakem.games.numbersort;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.engine.commands.Referee;
import dev.hakem.engine.lifecycle.decisions.Command;
import dev.hakem.features.moderation.Finding;
import dev.hakem.testing.AtOnce;
import dev.hakem.testing.CopiedHints;
import dev.hakem.testing.Match;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class PaceTest {
    private final Server server = Server.shared();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            # par | moves | millis | unseen | rule
            5  | 5  | 775  | true  | TOO_FAST
            7  | 7  | 775  | false | TOO_FAST
            5  | 5  | 1000 | true  |
            7  | 7  | 1500 | true  |
            1  | 1  | 0    | false |
            14 | 14 | 3500 | true  | NO_THOUGHT
            14 | 14 | 3500 | false |
            14 | 15 | 3500 | true  |
            14 | 14 | 7000 | true  |
            """)
    void theRules(int par, int moves, long millis, boolean unseen, Finding.Rule rule) {
        assertThat(Pace.judge(par, moves, millis, unseen).map(Finding::rule)).isEqualTo(Optional.ofNullable(rule));
    }

    @Test
    void copiedHintsLandInTheQueueAndAnnullingGivesThePointsBackOnce() {
        User cheat = server.guest("Cheat");
        User victim = server.guest("Victim");
        String id = CopiedHints.winIn775Millis(server, cheat, victim).id();

        Response queue = reportsOn(cheat);
        assertThat(queue.items("/gameId")).containsExactly(id);
        assertThat(queue.text("/items/0/finding/rule")).isEqualTo("too_fast");
        assertThat(queue.number("/items/0/finding/millis")).isEqualTo(775);
        assertThat(reportsOn(victim).items("/id")).isEmpty();
        assertThat(rating(victim)).as("the server only reports").isEqualTo("1337.69");
        cheat.get("/api/me").expect(200);

        assertThat(victim.post("/api/reports", Map.of("playerId", cheat.id(), "gameId", id, "reason", "cheating"))
                        .text("/id"))
                .isEqualTo(queue.text("/items/0/id"));
        AtOnce.of(
                4, n -> server.admin().post("/api/admin/games/" + id + "/annul").expect(200));
        assertThat(Stream.of(victim, cheat).map(PaceTest::rating)).containsOnly("1500.0");
        assertThat(reportsOn(cheat).items("/id")).isEmpty();
    }

    @Test
    void aRaceReportsTheMachineButNotAFastHandABurstOrWhoeverGaveUp() {
        List<User> players = Stream.of("Hand", "Burst", "Quitter", "Machine")
                .map(server::guest)
                .toList();
        String id = Match.table("number-sort", Map.of(), players);
        List<JsonNode> moves = CopiedHints.solution(players.get(0), id);
        CopiedHints.playTimed(
                server,
                id,
                () -> {
                    players.get(2).move(id, moves.get(0)).expect(200);
                    Stream.of(3, 0, 1)
                            .forEach(n -> moves.forEach(
                                    move -> players.get(n).move(id, move).expect(200)));
                    // A resignation's reply waits for the settlement, which is being held.
                    server.bean(Referee.class)
                            .ask(id, new Command.Forfeit(players.get(2).id()));
                },
                Map.of(
                        players.get(0), List.of(0, 250 * (moves.size() - 1)),
                        players.get(1), List.of(6000, 6020),
                        players.get(2), List.of(10, 20),
                        players.get(3), List.of(100, 300)));
        assertThat(players)
                .map(player -> reportsOn(player).items("/gameId").size())
                .containsExactly(0, 0, 0, 1);
    }

    @Test
    void aGameAgainstABotIsExemptAndSoIsASoloOne() {
        User player = server.guest("Practiser");
        String id = player.create(Map.of("opponent", "bot"));
        List<JsonNode> moves = CopiedHints.solution(player, id);
        CopiedHints.playTimed(
                server,
                id,
                () -> moves.forEach(move -> player.move(id, move).expect(200)),
                Map.of(player, List.of(1, 50)));
        assertThat(reportsOn(player).items("/id")).isEmpty();
    }

    private Response reportsOn(User player) {
        return server.admin().get("/api/admin/reports?player=" + player.id()).expect(200);
    }

    private static String rating(User player) {
        return player.get("/api/players/" + player.id()).text("/records/number-sort/rating");
    }
}
