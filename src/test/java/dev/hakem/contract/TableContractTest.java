package dev.hakem.contract;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.hakem.rules.Bot;
import dev.hakem.rules.Chance;
import dev.hakem.rules.Moment;
import dev.hakem.rules.Text;
import dev.hakem.rules.table.Chair;
import dev.hakem.rules.table.Ending;
import dev.hakem.rules.table.Onlooker;
import dev.hakem.rules.table.Ruling;
import dev.hakem.rules.table.TableBot;
import dev.hakem.rules.table.TableGame;
import dev.hakem.testing.Unruly;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The contract must catch each kind of mistake that it promises to. */
class TableContractTest {
    @Test
    void aNewRulesVersionMustSayWhatPlaysTheOlderGames() {
        assertThatThrownBy(() -> TableContract.of(new Unruly.RevisedTwin()).verify(1))
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll("unruly-twin", "rulesVersion is 2", "olderRules");
    }

    enum Flaw {
        NONE,
        COUNTS_IN_A_FIELD,
        CHANGES_ITS_STATE,
        LOSES_STATE_IN_STORAGE,
        LOSES_EFFECT_IN_STORAGE,
        OPTIONS_DRIFT,
        NEVER_ENDS,
        BOT_CHEATS,
        THROWS
    }

    record Goal(Integer total) {}

    record Tally(List<Integer> added, @JsonIgnore Integer bonus, long due) {}

    record Add(int amount) {}

    record Note(@JsonIgnore String secret) {}

    /** Players add numbers until the total is reached. */
    static final class Adding implements TableGame<Goal, Tally, Add, Note>, TableBot<Goal, Tally, Add> {
        private final Flaw flaw;
        private int calls;

        Adding(Flaw flaw) {
            this.flaw = flaw;
        }

        @Override
        public String id() {
            return "adding";
        }

        @Override
        public String name() {
            return "Adding";
        }

        @Override
        public List<Integer> playerCounts() {
            return List.of(2);
        }

        @Override
        public Goal options(Goal requested, List<Chair> seats) {
            return new Goal(requireNonNullElse(requested.total(), 20) + (flaw == Flaw.OPTIONS_DRIFT ? 1 : 0));
        }

        @Override
        public Tally deal(Goal goal, List<Chair> seats, Chance chance) {
            return new Tally(new ArrayList<>(), flaw == Flaw.LOSES_STATE_IN_STORAGE ? 1 : null, 1_000);
        }

        @Override
        public Ruling<Tally, Note> move(Goal goal, Tally tally, Chair seat, Add add, Moment moment) {
            if (add.amount() < 1) {
                return new Ruling.Illegal<>("too_small", Text.plain("too small"));
            }
            if (flaw == Flaw.THROWS) {
                throw new ArithmeticException("overflow");
            }
            List<Integer> added = flaw == Flaw.CHANGES_ITS_STATE ? tally.added() : new ArrayList<>(tally.added());
            added.add(add.amount()
                    + moment.chance().below(2)
                    + requireNonNullElse(tally.bonus(), 0)
                    + (flaw == Flaw.COUNTS_IN_A_FIELD ? calls++ : 0));
            boolean won = flaw != Flaw.NEVER_ENDS
                    && added.stream().mapToInt(each -> each).sum() >= goal.total();
            Note note = new Note(flaw == Flaw.LOSES_EFFECT_IN_STORAGE ? "kept" : null);
            return new Ruling.Accepted<>(
                    new Tally(added, null, tally.due()), note, won ? Ending.win(seat, "reached") : null);
        }

        @Override
        public Object viewEffect(Goal goal, Chair mover, Note note, Onlooker viewer) {
            return note.secret();
        }

        @Override
        public long deadline(Goal goal, Tally tally) {
            return tally.due();
        }

        @Override
        public Ruling.Accepted<Tally, Note> timeout(Goal goal, Tally tally, Moment moment) {
            Tally later = new Tally(tally.added(), null, moment.elapsed() + 1_000);
            return new Ruling.Accepted<>(later, null, flaw == Flaw.NEVER_ENDS ? null : Ending.draw("timeout"));
        }

        @Override
        public Optional<TableBot<Goal, Tally, Add>> bot() {
            return Optional.of(this);
        }

        @Override
        public OptionalLong pause(Goal goal, Tally tally, Chair seat, Bot.Level level, Chance chance) {
            return flaw == Flaw.NEVER_ENDS ? OptionalLong.empty() : OptionalLong.of(1);
        }

        @Override
        public Add choose(Goal goal, Tally tally, Chair seat, Bot.Level level, Chance chance) {
            return new Add(flaw == Flaw.BOT_CHEATS ? 0 : 1);
        }
    }

    @Test
    void passesASoundType() {
        assertThat(TableContract.of(new Adding(Flaw.NONE)).verify(5).endings()).contains("reached");
    }

    @ParameterizedTest
    @CsvSource({
        "COUNTS_IN_A_FIELD, the same step has two outcomes",
        "CHANGES_ITS_STATE, the earlier state",
        "LOSES_STATE_IN_STORAGE, stored and reloaded",
        "LOSES_EFFECT_IN_STORAGE, folding the stored events",
        "OPTIONS_DRIFT, the options change",
        "NEVER_ENDS, deadlines alone",
        "BOT_CHEATS, was refused: too small",
        "THROWS, ArithmeticException"
    })
    void catches(Flaw flaw, String complaint) {
        assertThatThrownBy(() -> TableContract.of(new Adding(flaw)).verify(5))
                .isInstanceOf(AssertionError.class)
                .hasMessageStartingWith("adding, game 1, version ")
                .hasMessageContaining(complaint);
    }
}
