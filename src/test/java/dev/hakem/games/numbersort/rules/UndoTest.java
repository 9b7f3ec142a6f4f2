package dev.hakem.games.numbersort.rules;

import static dev.hakem.rules.table.Chair.HOST;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.games.numbersort.rules.board.Board;
import dev.hakem.games.numbersort.rules.level.Difficulty;
import dev.hakem.games.numbersort.rules.level.Generator;
import dev.hakem.games.numbersort.rules.level.Recipe;
import dev.hakem.platform.json.Json;
import dev.hakem.rules.Chance;
import dev.hakem.rules.table.Ruling;
import java.util.ArrayDeque;
import java.util.Deque;
import org.junit.jupiter.api.Test;

class UndoTest {
    private static final Move UNDO = new Move(null, null, null, true);

    private final NumberSort type = new NumberSort();
    private final Options asked = new Options(null, "1", null, null, null, null, null, null, null, null);

    @Test
    void undosLeadBackThroughEveryBoardSinceTheLastRestart() {
        Options options = type.options(asked, OfflineRace.SOLO);
        for (int seed = 0; seed < 10; seed++) {
            Chance chance = new Chance("undo " + seed);
            Race race = Race.start(Generator.generate(Recipe.of(Difficulty.EASY), chance), 1);
            Deque<Board> earlier = new ArrayDeque<>();
            for (int tries = 0; tries < 300 && !race.hasSolved(HOST); tries++) {
                int pick = chance.below(40);
                Move move = pick == 0
                        ? Move.RESTART
                        : pick < 6 ? UNDO : new Move(chance.below(4), chance.below(4), null, null);
                if (!(type.move(options, race, HOST, move, OfflineRace.MOMENT)
                        instanceof Ruling.Accepted<Race, Effect> made)) {
                    assertThat(move.undo() == null || earlier.isEmpty()).isTrue();
                    continue;
                }
                if (move.undo() != null) {
                    assertThat(made.state().host().board()).isEqualTo(earlier.pop());
                } else if (move.restart() != null) {
                    earlier.clear();
                } else {
                    earlier.push(race.host().board());
                }
                assertThat(made.state().host().moves()).isEqualTo(race.host().moves() + 1);
                race = Json.read(Json.write(made.state()), Race.class);
            }
        }
    }

    /** A replay must end in the very state that was stored. */
    @Test
    void aGameThatWasStoredWithoutUndoKeepsNoTrail() {
        Race race = Race.start(Generator.generate(Recipe.of(Difficulty.EASY), new Chance("old")), 1);
        Move first = Move.of(race.course().solution().step(0));

        Race next = ((Ruling.Accepted<Race, Effect>) type.move(asked, race, HOST, first, OfflineRace.MOMENT)).state();

        assertThat(Json.write(next)).doesNotContain("trail");
        assertThat(type.move(asked, next, HOST, UNDO, OfflineRace.MOMENT)).isInstanceOf(Ruling.Illegal.class);
    }
}
