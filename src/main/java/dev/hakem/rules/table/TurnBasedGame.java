package dev.hakem.rules.table;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.hakem.rules.Bot;
import dev.hakem.rules.Chance;
import dev.hakem.rules.Moment;
import dev.hakem.rules.Text;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A game in which one seat moves at a time. Say how it is set up, which moves are legal, what a move does and when it is
 * over. This brings the order of turns, their deadlines, dropping out and a bot.
 *
 * <p>Turns go round the table, past seats that are out or have no legal move. If nobody has one, the game is a draw by
 * {@code stalemate}. A seat that lets its turn run out is out, unless {@link #standIn} plays for it.
 *
 * @param <O> the options; {@link TurnClock.Only} if the length of a turn is all
 * @param <B> the board: the whole position, hidden parts included
 * @param <M> a move, which is legal if it equals one of {@link #legalMoves}
 */
public abstract class TurnBasedGame<O extends TurnClock, B, M> implements TableGame<O, Turns<B>, M, Turns.Missed<M>> {

    /** Long enough for the others to follow what is played for a seat that has left. */
    private static final long STAND_IN_MILLIS = 1000;

    private static final Ending STALEMATE = Ending.draw("stalemate");

    private final String id;
    private final String name;
    private final List<Integer> playerCounts;

    protected TurnBasedGame(String id, String name, Integer... playerCounts) {
        this.id = id;
        this.name = name;
        this.playerCounts = List.of(playerCounts);
    }

    protected abstract B setUp(O options, List<Chair> seats, Chance chance);

    /** What the seat could play if it were its turn, in an order that depends on the arguments alone. */
    protected abstract List<M> legalMoves(B board, Chair seat);

    /** The board after a legal move. The one given must stay as it is. */
    protected abstract B play(B board, Chair seat, M move, Chance chance);

    /** Null while the game goes on. */
    protected abstract @Nullable Ending ending(B board);

    protected Chair firstTurn(B board) {
        return Chair.HOST;
    }

    /** Whose turn follows a move that led to this board. {@code next} is the seat after the mover's. */
    protected Chair nextTurn(B board, Chair mover, Chair next) {
        return next;
    }

    /**
     * The legal move to play for a seat whose turn has run out, or that has dropped out; null to leave the seat out. It
     * is one of the rules, since replays play it again.
     */
    protected @Nullable M standIn(B board, Chair seat, List<M> legalMoves, Chance chance) {
        return null;
    }

    /** What a viewer sees of the board. Overriding it also hides moves from all but their movers: see {@link #viewMove}. */
    protected Object view(B board, Onlooker viewer) {
        return board;
    }

    /**
     * A whole board that fits what the seat sees, with whatever is hidden from it made up by chance. The default bots play
     * on such boards. It must not depend on anything hidden, not even on its order, so sort hidden cards before you shuffle
     * them. Null, the default, leaves the bots of a game that overrides {@link #view} to play at random.
     */
    protected @Nullable B guess(B board, Chair seat, Chance chance) {
        return null;
    }

    /**
     * A bot's move. By default the easy one plays at random, the medium one takes a win that is one move away, and the hard
     * one tries each move in random games. They use nothing that their seat can't see: see {@link #guess}.
     */
    protected M choose(Turns<B> state, Chair seat, List<M> legalMoves, Bot.Level level, Chance chance) {
        return new TurnBot<>(this).lookAhead(state, seat, legalMoves, level, chance);
    }

    @Override
    public final String id() {
        return id;
    }

    @Override
    public final String name() {
        return name;
    }

    @Override
    public final List<Integer> playerCounts() {
        return playerCounts;
    }

    @Override
    public final Turns<B> deal(O options, List<Chair> seats, Chance chance) {
        B board = setUp(options, seats, chance);
        Turns<B> start = new Turns<>(board, seats.size(), null, 0, List.of(), teams(options, seats));
        return pass(start, firstTurn(board), new Moment(0, chance)).state();
    }

    @Override
    public final Ruling<Turns<B>, Turns.Missed<M>> move(O options, Turns<B> state, Chair seat, M move, Moment moment) {
        if (seat != state.turn()) {
            return new Ruling.OutOfTurn<>();
        }
        return legalMoves(state.board(), seat).contains(move)
                ? after(state, seat, move, moment)
                : new Ruling.Illegal<>(
                        "illegal", new Text("that move is not legal here", "bu hamle burada geçerli değil"));
    }

    @Override
    public final List<Chair> toAct(O options, Turns<B> state) {
        return state.turn() == null ? List.of() : List.of(state.turn());
    }

    @Override
    public final long deadline(O options, Turns<B> state) {
        if (state.turn() == null) {
            return state.began();
        }
        return state.began() + (state.out().contains(state.turn()) ? STAND_IN_MILLIS : options.turnSeconds() * 1000L);
    }

    @Override
    public final Ruling.Accepted<Turns<B>, Turns.Missed<M>> timeout(O options, Turns<B> state, Moment moment) {
        Chair seat = state.turn();
        if (seat == null) {
            // Nobody had a first move.
            return new Ruling.Accepted<>(state, null, requireNonNullElse(ending(state.board()), STALEMATE));
        }
        M move = standInFor(state, seat, moment);
        boolean goesOut = move == null && !state.out().contains(seat);
        var next = move == null
                ? pass(goesOut ? state.without(seat) : state, following(state, seat), moment)
                : after(state, seat, move, moment);
        return new Ruling.Accepted<>(
                next.state(), new Turns.Missed<>(seat, move), next.ending(), goesOut ? seat : null);
    }

    @Override
    public final Ruling.Accepted<Turns<B>, Turns.Missed<M>> dropOut(
            O options, Turns<B> state, Chair seat, Moment moment) {
        Turns<B> rest = state.without(seat);
        return seat == state.turn() ? pass(rest, seat, moment) : new Ruling.Accepted<>(rest, null, null);
    }

    @Override
    public final Object viewState(O options, Turns<B> state, Onlooker viewer, long elapsed) {
        Chair turn = state.turn();
        boolean own = turn != null && turn == viewer.seat() && !state.out().contains(turn);
        return new Turns.View<>(
                view(state.board(), viewer),
                turn,
                own ? legalMoves(state.board(), requireNonNull(turn)) : List.of(),
                state.out());
    }

    /** A move that was played for a seat is shown as {@link #viewMove} shows any other. */
    @Override
    public final Object viewEffect(O options, @Nullable Chair mover, Turns.Missed<M> missed, Onlooker viewer) {
        M move = missed.move();
        return new Turns.Missed<>(missed.seat(), move == null ? null : viewMove(options, missed.seat(), move, viewer));
    }

    @Override
    public Optional<TableBot<O, Turns<B>, M>> bot() {
        return Optional.of(new TurnBot<>(this));
    }

    /** A state that the seat can't tell from this one; null where the game has no {@link #guess}. */
    public final @Nullable Turns<B> lookalike(Turns<B> state, Chair seat, Chance chance) {
        B board = guess(state.board(), seat, chance);
        return board == null ? null : state.with(board);
    }

    Ruling.Accepted<Turns<B>, Turns.Missed<M>> after(Turns<B> state, Chair seat, M move, Moment moment) {
        B board = play(state.board(), seat, move, moment.chance());
        Ending ending = ending(board);
        return ending == null
                ? pass(state.with(board), nextTurn(board, seat, following(state, seat)), moment)
                : new Ruling.Accepted<>(state.with(board).turnOf(null, moment.elapsed()), null, ending);
    }

    /** Gives the turn to the first seat, from this one on, that can take it. */
    private Ruling.Accepted<Turns<B>, Turns.Missed<M>> pass(Turns<B> state, Chair from, Moment moment) {
        Chair seat = from;
        for (int tried = 0; tried < state.players(); tried++, seat = following(state, seat)) {
            if (state.out().contains(seat)
                    ? standInFor(state, seat, moment) != null
                    : !legalMoves(state.board(), seat).isEmpty()) {
                return new Ruling.Accepted<>(state.turnOf(seat, moment.elapsed()), null, null);
            }
        }
        // A lone player who is out has lost, which the server says.
        boolean deserted = state.out().size() == state.players();
        return new Ruling.Accepted<>(state.turnOf(null, moment.elapsed()), null, deserted ? null : STALEMATE);
    }

    private @Nullable M standInFor(Turns<B> state, Chair seat, Moment moment) {
        List<M> legal = legalMoves(state.board(), seat);
        return legal.isEmpty() ? null : standIn(state.board(), seat, legal, moment.chance());
    }

    private static Chair following(Turns<?> state, Chair seat) {
        return Chair.at((seat.index() + 1) % state.players());
    }
}
