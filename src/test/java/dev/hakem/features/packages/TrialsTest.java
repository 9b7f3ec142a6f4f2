package dev.hakem.features.packages;

import static dev.hakem.testing.Packaged.NIM;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.Packaged;
import dev.hakem.testing.Response;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** What {@code hakem test} and {@code hakem dev} are told. */
class TrialsTest {
    /** Each has a card that only they see, and guesses whether it is the higher. */
    private static final String CARDS = """
            name: 'Cards', playerCounts: [2],
            setUp: ({ chance }) => ({ cards: { host: chance.below(3), guest: chance.below(3) }, moves: 0 }),
            legalMoves: () => [{ higher: true }, { higher: false }],
            play({ board }) { board.moves++; },
            guess: ({ board, seat, chance }) => ({ cards: { host: chance.below(3), guest: chance.below(3), [seat]: board.cards[seat] }, moves: board.moves }),
            view: ({ board, seat }) => ({ card: board.cards[seat] ?? null, moves: board.moves }),
            ending: ({ board }) => (board.moves < 4 ? null : { scores: board.cards, reason: 'shown' }),
            """;

    private final Packaged game = Packaged.on(Packaged.server());

    @Test
    void soundRulesGetEachSeatsShareOfWinsAndNothingIsStored() {
        String firstWins = NIM + "setUp() { console.log('dealt', { stones: 1 }); return { stones: 1 }; },";
        Response report = game.trial(game.source(firstWins), "?games=10");

        assertThat(report.at("/problems")).isEmpty();
        assertThat(report.text("/tables/0")).isEqualTo("{\"players\":2,\"games\":5,\"wins\":{\"host\":5,\"guest\":0}}");
        assertThat(report.number("/endings/last_stone")).isEqualTo(10);
        assertThat(report.text("/console/0")).isEqualTo("dealt {\"stones\":1}");
        assertThat(game.trial(game.source(CARDS), "?games=20").at("/problems")).isEmpty();
        game.admin().get("/api/game-types/" + game.id()).expect(404);
    }

    @Test
    void aThrowComesWithItsLineAndTheSeedAndMovesThatRepeatIt() {
        String rules = game.source(NIM + """
                play({ board, seat, move }) {
                  if (board.stones === 500) board.piles.pop();
                  return { stones: board.stones - move.take, last: seat };
                },""");
        JsonNode problem = game.trial(rules, "?options=%7B%22stones%22:510%7D").at("/problems/0");
        game.send(rules).expect(201);

        assertThat(problem.get("kind").asString()).isEqualTo("throw");
        assertThat(problem.get("stack").asString()).contains("rules.js:8:");
        Response again = rehearse(Map.of(
                "rulesVersion",
                1,
                "options",
                Map.of("stones", 510),
                "seed",
                problem.get("seed"),
                "players",
                problem.get("players"),
                "steps",
                problem.get("steps")));
        assertThat(again.at("/problem/message")).isEqualTo(problem.get("message"));
        assertThat(again.at("/steps")).hasSize(problem.get("steps").size() - 1);
        assertThat(again.number("/views/spectator/game/state/board/stones")).isEqualTo(500);
    }

    @Test
    void aGameThatNeverEndsAVariableThatOutlivesACallAndALeakAreEachNamed() {
        String counting = "let calls = 0;" + game.source(NIM + "play: ({ board }) => ({ stones: 5, calls: calls++ }),");
        String peeking = CARDS + "legalMoves: ({ board }) => [{ higher: board.cards.host > board.cards.guest }],";

        assertThat(game.trial(game.source(NIM + "play() {},"), "").text("/problems/0/kind"))
                .isEqualTo("endless");
        assertThat(game.send(counting).expect(422, "invalid_rules").text("/problems/0/kind"))
                .isEqualTo("replay");
        String sharedDeck =
                "const deck = [1, 2, 3, 4];" + game.source(NIM + "setUp: () => ({ stones: 7, top: deck.pop() }),");
        assertThat(game.trial(sharedDeck, "").text("/problems/0/kind")).isEqualTo("replay");
        assertThat(game.trial(game.source(peeking), "").text("/problems/0/kind"))
                .isEqualTo("leak");
    }

    @Test
    void aRehearsalShowsEachSeatItsOwnViewAndStopsAtAStepThatIsRefused() {
        game.published(CARDS + "play({ board, seat }) { console.log(seat); board.moves++; },");
        List<Object> steps =
                List.of(Map.of("seat", "host", "bot", "easy"), Map.of("seat", "host", "move", Map.of("higher", true)));

        Response played = rehearse(Map.of("rulesVersion", 1, "steps", steps));

        assertThat(played.at("/steps/0/move").has("higher")).isTrue();
        assertThat(played.text("/problem/message")).contains("not your turn");
        assertThat(played.text("/console")).isEqualTo("[{\"step\":0,\"text\":\"host\"}]");
        assertThat(played.at("/views/host/game/state/board/card").isInt()).isTrue();
        assertThat(played.at("/views/spectator/game/state/board/card").isNull()).isTrue();
        assertThat(played.at("/views/guest/events/2/move").isNull()).isTrue();
        game.admin()
                .post(
                        "/api/admin/game-types/" + game.id() + "/rehearsals",
                        Map.of("rulesVersion", 1, "steps", List.of(Map.of("seat", "host"))))
                .expectInvalid("steps.0");
    }

    private Response rehearse(Map<String, Object> body) {
        return game.admin()
                .post("/api/admin/game-types/" + game.id() + "/rehearsals", body)
                .expect(200);
    }
}
