package dev.hakem.games.scoreduel.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.contract.TableContract;
import dev.hakem.games.OfflineDuel;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScoreDuelContractTest {
    private static final List<String> MOVES = List.of(
            "{'liveSubmission': {'score': %d, 'round': 1}}",
            "{'scoreSubmission': {'score': %d}}",
            "{'gameState': {'z': [%d, 1.50, 1e3, 99999999999999999999], 'a': null, 'nul': '\\u0000\\ud800'}}",
            "{'move': '%d'}");

    @Test
    void keepsTheContract() {
        TableContract.Summary played = TableContract.of(new ScoreDuel())
                .options("{}", "{\"title\": \"Başkentler\", \"maxScore\": 2}")
                .moves((options, board, seat, chance) ->
                        OfflineDuel.bind(chance.pick(MOVES).replace("%d", "" + chance.below(5)), Submission.class))
                .verify(40);
        assertThat(played.endings()).containsExactly("scored", "timeout");
    }
}
