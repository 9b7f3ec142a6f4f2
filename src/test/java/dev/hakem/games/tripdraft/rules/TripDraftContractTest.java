package dev.hakem.games.tripdraft.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.contract.TableContract;
import org.junit.jupiter.api.Test;

class TripDraftContractTest {

    @Test
    void keepsTheContract() {
        TableContract.Summary played = TableContract.of(new TripDraft())
                .options("{}", "{\"days\": 1, \"maxPerDay\": 1, \"firstPick\": \"guest\"}")
                .moves((options, draft, seat, chance) -> {
                    Place place = chance.pick(Cappadocia.PLACES);
                    return chance.below(5) == 0
                            ? Pick.start(place)
                            : Pick.stop(place, 1 + chance.below(options.days()));
                })
                .verify(8);
        assertThat(played.refusals()).isPositive();
        assertThat(played.timeouts()).isPositive();
    }
}
