package dev.hakem.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.games.numbersort.rules.Move;
import dev.hakem.games.numbersort.rules.NumberSort;
import dev.hakem.platform.json.Json;
import dev.hakem.testing.Duel;
import org.junit.jupiter.api.Test;

class NumberSortContractTest {

    @Test
    void keepsTheContract() {
        TableContract.Summary played = TableContract.of(new NumberSort())
                .options("{}", "{\"blind\": true}", "{\"level\": " + Json.write(Duel.LEVEL) + "}")
                .moves((options, race, seat, chance) -> chance.below(20) == 0
                        ? new Move(null, null, true, null)
                        : new Move(chance.below(4), chance.below(4), null, null))
                .verify(24);
        assertThat(played.endings()).contains("solved", "timeout");
    }
}
