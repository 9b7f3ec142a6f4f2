package example.pisti;

import dev.hakem.rules.Bot;
import dev.hakem.rules.Chance;
import dev.hakem.rules.table.Chair;
import dev.hakem.rules.table.Ending;
import dev.hakem.rules.table.Onlooker;
import dev.hakem.rules.table.TurnBasedGame;
import dev.hakem.rules.table.TurnClock;
import dev.hakem.rules.table.Turns;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Pişti for two, or for four in two teams. One deal decides. */
public final class Pisti extends TurnBasedGame<TurnClock.Only, Table, Card> {

    public Pisti() {
        super("pisti", "Pişti", 2, 4);
    }

    @Override
    public List<Integer> teams(TurnClock.Only options, List<Chair> seats) {
        return seats.size() == 2
                ? List.of()
                : seats.stream().map(seat -> Table.sideOf(seat) + 1).toList();
    }

    @Override
    protected Table setUp(TurnClock.Only options, List<Chair> seats, Chance chance) {
        return Table.dealt(seats.size(), chance);
    }

    @Override
    protected List<Card> legalMoves(Table table, Chair seat) {
        return table.hand(seat);
    }

    @Override
    protected Table play(Table table, Chair seat, Card card, Chance chance) {
        return table.after(seat, card);
    }

    @Override
    protected @Nullable Ending ending(Table table) {
        if (table.cardsToPlay() > 0) {
            return null;
        }
        List<Chair> seats = Chair.first(table.hands().size());
        return Ending.byScore(seats, seat -> table.score(Table.sideOf(seat)).points(), "scored");
    }

    @Override
    protected Object view(Table table, Onlooker viewer) {
        return Sight.of(table, viewer.seat());
    }

    /** Cards are played face up. */
    @Override
    public Card viewMove(TurnClock.Only options, Chair mover, Card card, Onlooker viewer) {
        return card;
    }

    /** Its own bots need none, but the contract test finds leaks with it. */
    @Override
    protected Table guess(Table table, Chair seat, Chance chance) {
        return table.redealtAround(seat, chance);
    }

    /** Takes by rank, else with a jack, else gives the cheapest card. Replays play this again, so it is not the bot's choice. */
    @Override
    protected Card standIn(Table table, Chair seat, List<Card> hand, Chance chance) {
        Pile pile = table.pile();
        return hand.stream()
                .min(Comparator.comparing((Card card) -> !pile.isMatchedBy(card))
                        .thenComparing(card -> !pile.fallsTo(card))
                        .thenComparing(Card::isJack)
                        .thenComparingInt(Card::points))
                .orElseThrow();
    }

    @Override
    protected Card choose(Turns<Table> state, Chair seat, List<Card> hand, Bot.Level level, Chance chance) {
        Table table = state.board();
        List<Card> takenFaceUp =
                table.sides().stream().flatMap(side -> side.cards().stream()).toList();
        int next = (seat.index() + 1) % state.players();
        return PistiBot.choose(Sight.of(table, seat), hand, takenFaceUp, next, level, chance);
    }
}
