package example;

import dev.hakem.rules.Chance;
import dev.hakem.rules.GameType;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Moment;
import dev.hakem.rules.Result;
import dev.hakem.rules.Seat;
import dev.hakem.rules.Shapes;
import dev.hakem.rules.Text;
import dev.hakem.rules.Verdict;
import dev.hakem.rules.Viewer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Each player holds five secret cards. One leads a card face down, the other answers, and the higher card takes the trick.
 * Two tricks win.
 */
public final class HighCard implements GameType<HighCard.Options, HighCard.Table, HighCard.Move, HighCard.Trick> {

    public record Options(Integer turnSeconds) {
        public Options {
            turnSeconds = InvalidInput.between("turnSeconds", turnSeconds, 2, 600, 30);
        }
    }

    public record Move(String card) {
        public Move {
            InvalidInput.required("card", card);
        }
    }

    /** The effect of an answer: both cards are turned up. */
    public record Trick(String led, String answered, Seat winner) {}

    /** The whole state, secrets included. It is stored, and never sent. */
    public record Table(Map<Seat, List<String>> hands, String led, List<Trick> tricks, Seat turn, long turnBegan) {}

    /** What is sent in its place. */
    public record View(List<String> hand, boolean cardLed, List<Trick> tricks, Seat turn) {}

    /** From the lowest card to the highest. */
    private static final List<String> DECK = new ArrayList<>();

    static {
        for (int rank = 2; rank <= 10; rank++) {
            for (String suit : List.of("clubs", "diamonds", "hearts", "spades")) {
                DECK.add(rank + "-of-" + suit);
            }
        }
    }

    @Override
    public String id() {
        return "high-card";
    }

    @Override
    public String name() {
        return "High Card";
    }

    @Override
    public Shapes<Options, Table, Move, Trick> shapes() {
        return new Shapes<>(Options.class, Table.class, Move.class, Trick.class);
    }

    @Override
    public Options options(Options requested, List<Seat> seats) {
        return requested; // Its constructor has checked it and filled in the default.
    }

    @Override
    public Table deal(Options options, List<Seat> seats, Chance chance) {
        List<String> deck = chance.shuffled(DECK);
        var hands = Map.of(Seat.HOST, deck.subList(0, 5), Seat.GUEST, deck.subList(5, 10));
        return new Table(hands, null, List.of(), chance.pick(seats), 0);
    }

    @Override
    public Verdict<Table, Trick> move(Options options, Table table, Seat seat, Move move, Moment moment) {
        if (seat != table.turn()) {
            return new Verdict.OutOfTurn<>();
        }
        List<String> hand = new ArrayList<>(table.hands().get(seat));
        if (!hand.remove(move.card())) {
            return new Verdict.Illegal<>("not_in_hand", new Text("you don't hold that card", "o kart sizde yok"));
        }
        var hands = Map.of(seat, hand, seat.other(), table.hands().get(seat.other()));
        if (table.led() == null) {
            Table led = new Table(hands, move.card(), table.tricks(), seat.other(), moment.elapsed());
            return new Verdict.Accepted<>(led, null, null);
        }
        Seat winner = DECK.indexOf(move.card()) > DECK.indexOf(table.led()) ? seat : seat.other();
        Trick trick = new Trick(table.led(), move.card(), winner);
        List<Trick> tricks = new ArrayList<>(table.tricks());
        tricks.add(trick);
        boolean won = tricks.stream().filter(each -> each.winner() == winner).count() == 2;
        Table next = new Table(hands, null, tricks, winner, moment.elapsed());
        return new Verdict.Accepted<>(next, trick, won ? Result.win(winner, "tricks") : null);
    }

    @Override
    public long deadline(Options options, Table table) {
        return table.turnBegan() + options.turnSeconds() * 1000L;
    }

    @Override
    public Verdict.Accepted<Table, Trick> timeout(Options options, Table table, Moment moment) {
        return new Verdict.Accepted<>(table, null, Result.win(table.turn().other(), "timeout"));
    }

    @Override
    public Object viewState(Options options, Table table, Viewer viewer, long elapsed) {
        List<String> hand = viewer.seat() == null ? null : table.hands().get(viewer.seat());
        return new View(hand, table.led() != null, table.tricks(), table.turn());
    }

    @Override
    public Object viewMove(Options options, Seat mover, Move move, Viewer viewer) {
        return viewer.seat() == mover ? move : null; // The others learn the card from the trick.
    }

    @Override
    public Object viewEffect(Options options, Seat mover, Trick trick, Viewer viewer) {
        return trick;
    }
}
