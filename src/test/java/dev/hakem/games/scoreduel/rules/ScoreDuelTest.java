package dev.hakem.games.scoreduel.rules;

import static dev.hakem.games.OfflineDuel.faultyField;
import static dev.hakem.rules.table.Chair.GUEST;
import static dev.hakem.rules.table.Chair.HOST;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.games.OfflineDuel;
import dev.hakem.rules.table.Chair;
import dev.hakem.rules.table.Ending;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScoreDuelTest {
    private final OfflineDuel<DuelOptions, Scoreboard, Submission, Void> duel =
            new OfflineDuel<>(new ScoreDuel(), "{'maxScore': 100}", "seed");

    @Test
    void eachKindOfMoveChangesItsOwnPartOfTheSendersSeat() {
        duel.send(GUEST, "{'liveSubmission': {'score': 7, 'round': 2}}");
        duel.send(GUEST, "{'gameState': {'old': 1}}");
        duel.send(GUEST, "{'gameState': {'host': {'final': {'score': 0}}, 'result': null}}");
        duel.send(GUEST, "{'move': 'left'}");
        duel.send(GUEST, "{'scoreSubmission': {'score': 9}}");
        assertThat(duel.result).isNull();
        assertThat(duel.view()).isEqualTo(OfflineDuel.tree("""
                {'seats': {'host': {'live': null, 'final': null, 'gameState': null, 'lastMove': null},
                           'guest': {'live': {'score': 7, 'round': 2}, 'final': {'score': 9, 'roundsWon': null, 'durationMs': null},
                                     'gameState': {'host': {'final': {'score': 0}}, 'result': null}, 'lastMove': 'left'}}}"""));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'liveSubmission': {'score': 1}}",
                "{'scoreSubmission': {'score': 101}}",
                "{'gameState': {}}",
                "{'move': 'x'}"
            })
    void nothingFollowsAFinalScore(String move) {
        duel.send(HOST, "{'scoreSubmission': {'score': 1}}");
        assertThat(duel.send(HOST, move)).isEqualTo("already_submitted");
    }

    @Test
    void noScoreIsAboveTheMaximum() {
        assertThat(duel.send(HOST, "{'liveSubmission': {'score': 101}}")).isEqualTo("score_out_of_range");
        assertThat(duel.send(HOST, "{'scoreSubmission': {'score': 101}}")).isEqualTo("score_out_of_range");
        assertThat(duel.send(HOST, "{'scoreSubmission': {'score': 100}}")).isEqualTo("ok");
    }

    @ParameterizedTest
    @CsvSource({
        "5, 0, 9, 4, 9, 1, HOST",
        "5, 1, 1, 5, 2, 9, GUEST",
        "5, 2, 8, 5, 2, 9, HOST",
        "5, , 1, 5, 0, 9, GUEST",
        "5, 2, , 5, 2, 9, GUEST",
        "5, 2, 9, 5, 2, 9, ",
        "5, , , 5, , , "
    })
    void scoreThenRoundsThenSpeedDecide(
            long hostScore,
            Long hostRounds,
            Long hostMillis,
            long guestScore,
            Long guestRounds,
            Long guestMillis,
            Chair winner) {
        duel.play(HOST, new Submission(null, new Submission.FinalScore(hostScore, hostRounds, hostMillis), null, null));
        duel.play(
                GUEST,
                new Submission(null, new Submission.FinalScore(guestScore, guestRounds, guestMillis), null, null));
        assertThat(duel.result).isEqualTo(winner == null ? Ending.draw("scored") : Ending.win(winner, "scored"));
    }

    @Test
    void aLoneFinalScoreWinsAtTheTimeLimit() {
        duel.send(HOST, "{'liveSubmission': {'score': 99}}");
        duel.send(GUEST, "{'scoreSubmission': {'score': 0}}");
        duel.runOutOfTime();
        assertThat(duel.elapsed).isEqualTo(300_000);
        assertThat(duel.result).isEqualTo(Ending.win(GUEST, "timeout"));
    }

    @Test
    void progressAloneWinsNothing() {
        duel.send(HOST, "{'liveSubmission': {'score': 99}}");
        duel.runOutOfTime();
        assertThat(duel.result).isEqualTo(Ending.draw("timeout"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {}                                                  | ""
            {'move': 'x', 'gameState': {}}                      | ""
            {'liveSubmission': {}}                              | liveSubmission.score
            {'liveSubmission': {'score': -1}}                   | liveSubmission.score
            {'liveSubmission': {'score': 1.5}}                  | liveSubmission.score
            {'scoreSubmission': {'score': 1, 'durationMs': -1}} | scoreSubmission.durationMs
            {'scoreSubmission': {'score': 1, 'seat': 'guest'}}  | scoreSubmission.seat
            {'move': 'x', 'result': 'win'}                      | result
            {'gameState': []}                                   | gameState
            {'move': 1}                                         | move
            """)
    void aMalformedMoveNamesItsField(String move, String field) {
        assertThat(faultyField(() -> duel.send(HOST, move))).isEqualTo(field);
    }

    @Test
    void aMoveIsMeasuredInCharactersAndAStateInBytes() {
        assertThat(duel.send(HOST, "{'move': '" + "🎲".repeat(64) + "'}")).isEqualTo("ok");
        assertThat(faultyField(() -> duel.send(HOST, "{'move': '" + "x".repeat(65) + "'}")))
                .isEqualTo("move");
        String full = "ş".repeat((16 * 1024 - "{'a':''}".length()) / 2);
        assertThat(duel.send(HOST, "{'gameState': {'a': '" + full + "'}}")).isEqualTo("ok");
        assertThat(faultyField(() -> duel.send(HOST, "{'gameState': {'a': 'x" + full + "'}}")))
                .isEqualTo("gameState");
    }
}
