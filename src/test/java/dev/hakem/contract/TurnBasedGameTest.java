package dev.hakem.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.platform.json.Json;
import dev.hakem.rules.Bot;
import dev.hakem.rules.Chance;
import dev.hakem.rules.Moment;
import dev.hakem.rules.table.Chair;
import dev.hakem.rules.table.Ending;
import dev.hakem.rules.table.Onlooker;
import dev.hakem.rules.table.Ruling;
import dev.hakem.rules.table.TurnBasedGame;
import dev.hakem.rules.table.TurnClock;
import dev.hakem.rules.table.Turns;
import dev.hakem.testing.Eventually;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TurnBasedGameTest {

    record Pile(int stones, Chair last) {}

    record Take(Integer stones) {}

    /** Take one to three stones. Whoever takes the last wins. */
    static class Nim extends TurnBasedGame<TurnClock.Only, Pile, Take> {
        Nim() {
            super("nim", "Nim", 1, 2, 3, 5);
        }

        @Override
        protected Pile setUp(TurnClock.Only options, List<Chair> seats, Chance chance) {
            return new Pile(3 * seats.size(), null);
        }

        @Override
        protected List<Take> legalMoves(Pile pile, Chair seat) {
            return IntStream.rangeClosed(1, Math.min(3, pile.stones))
                    .mapToObj(Take::new)
                    .toList();
        }

        @Override
        protected Pile play(Pile pile, Chair seat, Take take, Chance chance) {
            return new Pile(pile.stones - take.stones, seat);
        }

        @Override
        protected Ending ending(Pile pile) {
            return pile.stones == 0 ? Ending.win(pile.last, "last_stone") : null;
        }
    }

    static final class NimWithStandIns extends Nim {
        @Override
        protected Take standIn(Pile pile, Chair seat, List<Take> legalMoves, Chance chance) {
            return legalMoves.get(0);
        }
    }

    private static final TurnClock.Only OPTIONS = new TurnClock.Only(10);
    private static final Moment LATER = new Moment(4000, new Chance("test"));

    private final Nim nim = new Nim();
    private final Turns<Pile> start = nim.deal(OPTIONS, Chair.first(3), LATER.chance());

    @Test
    void itKeepsTheContractWithAndWithoutStandIns() {
        assertThat(TableContract.of(nim).verify(150).endings()).contains("last_stone", "timeout");
        assertThat(TableContract.of(new NimWithStandIns()).verify(60).endings())
                .contains("last_stone")
                .doesNotContain("timeout", "stalemate");
    }

    @Test
    void turnsGoRoundPastThoseWhoAreOut() {
        assertThat(nim.move(OPTIONS, start, Chair.GUEST, new Take(1), LATER)).isInstanceOf(Ruling.OutOfTurn.class);
        assertThat(nim.move(OPTIONS, start, Chair.HOST, new Take(4), LATER)).isInstanceOf(Ruling.Illegal.class);
        Turns<Pile> rest = nim.dropOut(OPTIONS, start, Chair.GUEST, LATER).state();
        assertThat(nim.deadline(OPTIONS, rest)).isEqualTo(10_000);

        Turns<Pile> next =
                ((Ruling.Accepted<Turns<Pile>, ?>) nim.move(OPTIONS, rest, Chair.HOST, new Take(2), LATER)).state();
        assertThat(nim.toAct(OPTIONS, next)).containsExactly(Chair.SEAT3);
        assertThat(nim.deadline(OPTIONS, next)).isEqualTo(14_000);
        assertThat(Json.write(nim.viewState(OPTIONS, next, new Onlooker(Chair.HOST, false), 0)))
                .isEqualTo(
                        "{\"board\":{\"stones\":7,\"last\":\"host\"},\"turn\":\"seat3\",\"legalMoves\":[],\"out\":[\"guest\"]}");
    }

    @Test
    void aMissedTurnPutsItsSeatOutOrIsPlayedFor() {
        assertThat(nim.timeout(OPTIONS, start, LATER).out()).isEqualTo(Chair.HOST);
        Nim kind = new NimWithStandIns();
        assertThat(kind.timeout(OPTIONS, start, LATER))
                .matches(ruling -> ruling.out() == null && ruling.state().board().stones == 8);
        assertThat(kind.deadline(
                        OPTIONS, kind.dropOut(OPTIONS, start, Chair.HOST, LATER).state()))
                .as("soon, for a seat that has left")
                .isEqualTo(5000);
    }

    @ParameterizedTest
    @CsvSource({"MEDIUM, 3, 3", "HARD, 5, 1", "HARD, 6, 2"})
    void theBotLooksAhead(Bot.Level level, int stones, int best) {
        Turns<Pile> state = new Turns<>(new Pile(stones, null), 2, Chair.HOST, 0, List.of());
        assertThat(nim.bot().orElseThrow().choose(OPTIONS, state, Chair.HOST, level, new Chance("bot")))
                .isEqualTo(new Take(best));
    }

    @Test
    void theBotPlaysForItsPartnersWin() {
        Nim partners = new Nim() {
            @Override
            public List<Integer> teams(TurnClock.Only options, List<Chair> seats) {
                return List.of(1, 2, 1);
            }

            /** The last stone wins for the taker's partner. */
            @Override
            protected Ending ending(Pile pile) {
                return pile.stones == 0 ? Ending.win(Chair.at(2 - pile.last.index()), "last_stone") : null;
            }

            @Override
            protected Pile setUp(TurnClock.Only options, List<Chair> seats, Chance chance) {
                return new Pile(3, null);
            }
        };
        Turns<Pile> state = partners.deal(OPTIONS, Chair.first(3), LATER.chance());

        assertThat(IntStream.range(0, 10)
                        .mapToObj(seed -> partners.bot()
                                .orElseThrow()
                                .choose(OPTIONS, state, Chair.HOST, Bot.Level.MEDIUM, new Chance("bot " + seed))))
                .containsOnly(new Take(3));
    }

    @Test
    void theFirstTurnPassesOverASeatWithNoLegalMove() {
        Nim blocked = new Nim() {
            @Override
            protected List<Take> legalMoves(Pile pile, Chair seat) {
                return seat == Chair.SEAT3 ? super.legalMoves(pile, seat) : List.of();
            }
        };

        assertThat(blocked.deal(OPTIONS, Chair.first(3), LATER.chance()).turn()).isEqualTo(Chair.SEAT3);

        Turns<Pile> stuck = blocked.deal(OPTIONS, Chair.first(2), LATER.chance());
        assertThat(blocked.deadline(OPTIONS, stuck)).isZero();
        assertThat(blocked.timeout(OPTIONS, stuck, LATER).ending()).isEqualTo(Ending.draw("stalemate"));
    }

    @Test
    void theHardBotOfASlowGameStopsItsTrialsWhenItsTimeIsUp() {
        Nim slow = new Nim() {
            @Override
            protected Pile play(Pile pile, Chair seat, Take take, Chance chance) {
                LockSupport.parkNanos(10_000_000);
                return super.play(pile, seat, take, chance);
            }
        };

        assertThat(CompletableFuture.supplyAsync(() ->
                        slow.bot().orElseThrow().choose(OPTIONS, start, Chair.HOST, Bot.Level.HARD, new Chance("bot"))))
                .succeedsWithin(Eventually.PATIENCE)
                .isInstanceOf(Take.class);
    }
}
