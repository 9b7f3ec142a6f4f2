package dev.hakem.features.packages;

import static dev.hakem.testing.Packaged.NIM;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.Eventually;
import dev.hakem.testing.Packaged;
import dev.hakem.testing.Socket;
import dev.hakem.testing.Table;
import dev.hakem.testing.User;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** How a fix reaches games that are being played. */
class UpgradesTest {
    private static final Map<String, Integer> ONE = Map.of("take", 1);

    @Test
    void aGameMovesToTheVersionThatMakesTheSameBoardOfItsLog() {
        Packaged nim = Packaged.of(NIM);
        Table same = nim.table(2);
        Table differs = nim.table(2);
        Table dealtOtherwise = nim.table(2, "stones", 9);
        String waiting = same.seat(1).create(nim.room(3));
        User elsewhere = same.seat(2).on(Packaged.another());
        same.seat(1).move(same.id(), ONE).expect(200);
        elsewhere.move(same.id(), ONE).expect(200);
        differs.seat(1).move(differs.id(), Map.of("take", 2)).expect(200);
        nim.published(NIM + """
                setUp: () => ({ stones: 7, last: null }),
                play: ({ board, seat, move }) => ({ stones: board.stones - (move.take === 2 ? 4 : move.take), last: seat }),
                ending: ({ board }) => (board.stones > 0 ? null : { winner: board.last, reason: 'last_stone' }),
                view: ({ board }) => ({ ...board, mended: true }),
                """);

        try (Socket watcher = elsewhere.socket()) {
            watcher.subscribe(same.id());
            assertThat(nim.post("upgrade", 2).expect(200).body()).isEqualTo("{\"upgraded\":2,\"kept\":2}");

            JsonNode told = watcher.awaitEvent("upgraded");
            assertThat(told.at("/game/rulesVersion").asInt()).isEqualTo(2);
            assertThat(told.at("/game/state/board/mended").asBoolean()).isTrue();
        }
        same.seat(1).move(same.id(), ONE).expect(200);
        assertThat(elsewhere.move(same.id(), Map.of("take", 2)).expect(200).text("/game/result/winner"))
                .isEqualTo("guest");
        assertThat(elsewhere
                        .get("/api/games/" + same.id() + "?version=3")
                        .expect(200)
                        .number("/state/board/stones"))
                .isEqualTo(6);
        assertThat(same.seat(1).game(waiting).text("/status")).isEqualTo("waiting");
        assertThat(List.of(differs, dealtOtherwise))
                .allSatisfy(
                        kept -> assertThat(kept.game().number("/rulesVersion")).isEqualTo(1));
        assertThat(nim.post("upgrade", 2).body()).isEqualTo("{\"upgraded\":0,\"kept\":2}");
        assertThat(nim.versions().items("/openGames")).containsExactly("1", "2");
    }

    @Test
    void aRoomWithABotKeepsAVersionThatHasOne() {
        Packaged nim = Packaged.of(NIM);
        User ada = Packaged.server().guest("Ada");
        ada.post("/api/games/" + ada.create(nim.room(3)) + "/bots").expect(200);

        assertThat(nim.published(NIM + "legalMoves: undefined,")
                        .post("upgrade", 2)
                        .number("/kept"))
                .isEqualTo(1);
    }

    @Test
    void aGameThatIsPlayedFlatOutOnTwoNodesIsUpgradedToo() {
        Packaged nim = Packaged.of(NIM).published(NIM + "name: 'Nim again',");
        nim.post("current", 1).expect(200);
        Table table = nim.table(2, "stones", 1_000_000);
        AtomicBoolean done = new AtomicBoolean();
        List<User> players = List.of(table.seat(1), table.seat(2).on(Packaged.another()));
        CompletableFuture<Integer> moves = CompletableFuture.supplyAsync(() -> {
            int made = 0;
            for (; made < 20 || !done.get(); made++) {
                players.get(made % 2).move(table.id(), ONE).expect(200);
            }
            return made;
        });
        Eventually.holds(() -> assertThat(table.game().number("/version")).isGreaterThan(10));

        for (int version : List.of(2, 1, 2)) {
            assertThat(nim.post("upgrade", version).expect(200).number("/upgraded"))
                    .isEqualTo(1);
        }

        done.set(true);
        int made = moves.join();
        assertThat(table.game().number("/state/board/stones")).isEqualTo(1_000_000 - made);
        players.get(1).get("/api/games/" + table.id() + "?version=5").expect(200);
    }

    @Test
    void aGameWhoseDeadlineThrowsWaitsAndGoesOnOnceItIsFixed() {
        String standIn = "standIn({ board }) { if (board.stones === 50) %s; return { take: 1 }; },";
        Packaged nim = Packaged.of(NIM + standIn.formatted("throw new Error('a slip')"));
        Table table = nim.table(2, "stones", 50, "turnSeconds", 2);
        try (Socket player = table.seat(2).socket()) {
            player.subscribe(table.id());
            assertThat(player.awaitEvent("stalled").at("/game/stalled").asBoolean())
                    .isTrue();

            assertThat(nim.published(NIM + standIn.formatted(""))
                            .post("upgrade", 2)
                            .number("/upgraded"))
                    .isEqualTo(1);

            JsonNode going = player.awaitEvent("timeout").get("game");
            assertThat(going.at("/stalled").asBoolean()).isFalse();
            assertThat(going.at("/state/board/stones").asInt()).isEqualTo(49);
        }
    }
}
