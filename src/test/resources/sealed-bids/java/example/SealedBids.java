package example;

import dev.hakem.rules.Chance;
import dev.hakem.rules.table.Chair;
import dev.hakem.rules.table.Ending;
import dev.hakem.rules.table.Onlooker;
import dev.hakem.rules.table.TurnBasedGame;
import dev.hakem.rules.table.TurnClock;
import java.util.List;
import java.util.stream.IntStream;

/** The host seals a bid and the guest answers it, twice. Its author has hidden the bid from the view, and done no more. */
public final class SealedBids extends TurnBasedGame<TurnClock.Only, SealedBids.Board, SealedBids.Bid> {

    public record Board(Integer sealed, int lead, int rounds) {}

    public record Bid(int coins) {}

    public SealedBids() {
        super("sealed-bids", "Sealed Bids", 2);
    }

    @Override
    protected Board setUp(TurnClock.Only options, List<Chair> seats, Chance chance) {
        return new Board(null, 0, 0);
    }

    @Override
    protected List<Bid> legalMoves(Board board, Chair seat) {
        return IntStream.rangeClosed(1, 9).mapToObj(Bid::new).toList();
    }

    @Override
    protected Board play(Board board, Chair seat, Bid bid, Chance chance) {
        return seat == Chair.HOST
                ? new Board(bid.coins(), board.lead(), board.rounds())
                : new Board(null, board.lead() + board.sealed() - bid.coins(), board.rounds() + 1);
    }

    @Override
    protected Ending ending(Board board) {
        return board.rounds() < 2 ? null : Ending.win(board.lead() > 0 ? Chair.HOST : Chair.GUEST, "bids");
    }

    @Override
    protected Bid standIn(Board board, Chair seat, List<Bid> legalMoves, Chance chance) {
        return legalMoves.get(0);
    }

    @Override
    protected Object view(Board board, Onlooker viewer) {
        return viewer.seat() == Chair.HOST ? board : new Board(null, board.lead(), board.rounds());
    }
}
