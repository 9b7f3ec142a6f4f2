package example;

import dev.hakem.rules.Chance;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Moment;
import dev.hakem.rules.Text;
import dev.hakem.rules.table.Chair;
import dev.hakem.rules.table.Ending;
import dev.hakem.rules.table.Onlooker;
import dev.hakem.rules.table.Ruling;
import dev.hakem.rules.table.TableGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Each player holds five secret cards. One leads a card face down, the other answers, and the higher card takes the trick.
 * Two tricks win.
 */
public final class HighCard implements TableGame<HighCard.Options, HighCard.Table, HighCard.Move, HighCard.Trick> {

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
    public record Trick(String led, String answered, Chair winner) {}

    /** The whole state, secrets included. It is stored, and never sent. */
    public record Table(Map<Chair, List<String>> hands, String led, List<Trick> tricks, Chair turn, long turnBegan) {}

    /** What is sent in its place. */
    public record View(List<String> hand, boolean cardLed, List<Trick> tricks, Chair turn) {}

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
    public List<Integer> playerCounts() {
        return List.of(2);
    }

    @Override
    public Table deal(Options options, List<Chair> seats, Chance chance) {
        List<String> deck = chance.shuffled(DECK);
        var hands = Map.of(Chair.HOST, deck.subList(0, 5), Chair.GUEST, deck.subList(5, 10));
        return new Table(hands, null, List.of(), chance.pick(seats), 0);
    }

    @Override
    public Ruling<Table, Trick> move(Options options, Table table, Chair seat, Move move, Moment moment) {
        if (seat != table.turn()) {
            return new Ruling.OutOfTurn<>();
        }
        List<String> hand = new ArrayList<>(table.hands().get(seat));
        if (!hand.remove(move.card())) {
            return new Ruling.Illegal<>("not_in_hand", new Text("you don't hold that card", "o kart sizde yok"));
        }
        var hands = Map.of(seat, hand, seat.other(), table.hands().get(seat.other()));
        if (table.led() == null) {
            Table led = new Table(hands, move.card(), table.tricks(), seat.other(), moment.elapsed());
            return new Ruling.Accepted<>(led, null, null);
        }
        Chair winner = DECK.indexOf(move.card()) > DECK.indexOf(table.led()) ? seat : seat.other();
        Trick trick = new Trick(table.led(), move.card(), winner);
        List<Trick> tricks = new ArrayList<>(table.tricks());
        tricks.add(trick);
        boolean won = tricks.stream().filter(each -> each.winner() == winner).count() == 2;
        Table next = new Table(hands, null, tricks, winner, moment.elapsed());
        return new Ruling.Accepted<>(next, trick, won ? Ending.win(winner, "tricks") : null);
    }

    @Override
    public long deadline(Options options, Table table) {
        return table.turnBegan() + options.turnSeconds() * 1000L;
    }

    @Override
    public Ruling.Accepted<Table, Trick> timeout(Options options, Table table, Moment moment) {
        return new Ruling.Accepted<>(table, null, Ending.win(table.turn().other(), "timeout"));
    }

    @Override
    public Object viewState(Options options, Table table, Onlooker viewer, long elapsed) {
        List<String> hand = viewer.seat() == null ? null : table.hands().get(viewer.seat());
        return new View(hand, table.led() != null, table.tricks(), table.turn());
    }

    @Override
    public Object viewMove(Options options, Chair mover, Move move, Onlooker viewer) {
        return viewer.seat() == mover ? move : null; // The others learn the card from the trick.
    }

    @Override
    public Object viewEffect(Options options, Chair mover, Trick trick, Onlooker viewer) {
        return trick;
    }
}
