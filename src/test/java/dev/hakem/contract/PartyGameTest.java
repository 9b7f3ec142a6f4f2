package dev.hakem.contract;

import static dev.hakem.rules.table.Chair.GUEST;
import static dev.hakem.rules.table.Chair.HOST;
import static dev.hakem.rules.table.Chair.SEAT3;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.rules.Chance;
import dev.hakem.rules.Moment;
import dev.hakem.rules.table.Chair;
import dev.hakem.rules.table.Ending;
import dev.hakem.rules.table.IllegalMove;
import dev.hakem.rules.table.Onlooker;
import dev.hakem.rules.table.Ruling;
import dev.hakem.rules.table.TurnBasedGame;
import dev.hakem.rules.table.TurnClock;
import dev.hakem.rules.table.Turns;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A {@link TurnBasedGame} in Java whose seats act at once. */
class PartyGameTest {
    private static final TurnClock.Only OPTIONS = new TurnClock.Only(10);

    record Bag(List<Integer> put, List<Integer> coins, Chair thief) {}

    record Put(int coins) {}

    /** Each puts coins in a bag twice, unseen. The thief, whom nobody else knows, wins alone if they come to an odd number. */
    static class Collection extends TurnBasedGame<TurnClock.Only, Bag, Put> {
        Collection() {
            super("collection", "Collection", 3, 4, 6);
        }

        @Override
        protected Bag setUp(TurnClock.Only options, List<Chair> seats, Chance chance) {
            List<Integer> none = Collections.nCopies(seats.size(), 0);
            return new Bag(none, none, chance.pick(seats));
        }

        @Override
        protected List<Chair> toAct(Bag bag, List<Chair> seats) {
            return seats;
        }

        @Override
        protected boolean hasFinished(Bag bag, Chair seat) {
            return bag.put.get(seat.index()) == 2;
        }

        @Override
        protected List<Put> legalMoves(Bag bag, Chair seat) {
            return List.of(new Put(0), new Put(1));
        }

        @Override
        protected Bag play(Bag bag, Chair seat, Put move, Chance chance) {
            return new Bag(adding(bag.put, seat, 1), adding(bag.coins, seat, move.coins), bag.thief);
        }

        @Override
        protected Object view(Bag bag, Onlooker viewer) {
            return viewer.decided() ? bag : List.of(bag.put, bag.thief == viewer.seat());
        }

        @Override
        protected Ending ending(Bag bag) {
            boolean odd = bag.coins.stream().mapToInt(coins -> coins).sum() % 2 == 1;
            return bag.put.stream().anyMatch(times -> times < 2)
                    ? null
                    : Ending.win(
                            Chair.first(bag.put.size()).stream()
                                    .filter(seat -> (seat == bag.thief) == odd)
                                    .toList(),
                            "counted");
        }

        private static List<Integer> adding(List<Integer> counts, Chair seat, int more) {
            List<Integer> next = new ArrayList<>(counts);
            next.set(seat.index(), next.get(seat.index()) + more);
            return next;
        }
    }

    private final Collection game = new Collection();
    private final Turns<Bag> dealt = game.deal(OPTIONS, Chair.first(3), new Chance("deal"));

    @Test
    void itKeepsTheContractThroughTimeoutsAndDepartures() {
        TableContract.Summary played = TableContract.of(game).verify(150);

        assertThat(played.endings()).contains("counted", "timeout");
        assertThat(played.timeouts()).isPositive();
    }

    @Test
    void theClockStartsAgainOnlyWhenEveryAwaitedSeatHasMoved() {
        Turns<Bag> state = after(after(after(dealt, HOST, 1000), HOST, 2000), GUEST, 3000);

        assertThat(game.toAct(OPTIONS, state)).containsExactly(GUEST, SEAT3);
        assertThat(game.deadline(OPTIONS, state)).isEqualTo(10_000);
        assertThat(game.deadline(OPTIONS, after(state, SEAT3, 4000))).isEqualTo(14_000);
    }

    @Test
    void aSeatThatHasMovedOnThisClockDoesNotMissItsDeadline() {
        Turns<Bag> state = after(after(dealt, HOST, 1000), SEAT3, 2000);

        var missed = game.timeout(OPTIONS, state, new Moment(10_000, new Chance("late")));

        assertThat(missed.out()).isEqualTo(GUEST);
        assertThat(game.toAct(OPTIONS, missed.state())).containsExactly(HOST, SEAT3);
        assertThat(game.deadline(OPTIONS, missed.state())).isEqualTo(20_000);
    }

    @Test
    void aGameWithNoListOfMovesRefusesThemInPlay() {
        Collection open = new Collection() {
            @Override
            protected List<Put> legalMoves(Bag bag, Chair seat) {
                return null;
            }

            @Override
            protected Bag play(Bag bag, Chair seat, Put move, Chance chance) {
                if (move.coins < 0) {
                    throw new IllegalMove("taking");
                }
                return super.play(bag, seat, move, chance);
            }
        };
        Moment now = new Moment(0, new Chance("now"));

        assertThat(open.move(OPTIONS, dealt, GUEST, new Put(70), now)).isInstanceOf(Ruling.Accepted.class);
        assertThat(open.move(OPTIONS, dealt, GUEST, new Put(-1), now))
                .isInstanceOfSatisfying(
                        Ruling.Illegal.class,
                        illegal -> assertThat(illegal.reason()).isEqualTo("taking"));
    }

    private Turns<Bag> after(Turns<Bag> state, Chair seat, long elapsed) {
        return ((Ruling.Accepted<Turns<Bag>, ?>)
                        game.move(OPTIONS, state, seat, new Put(1), new Moment(elapsed, new Chance("move"))))
                .state();
    }
}
