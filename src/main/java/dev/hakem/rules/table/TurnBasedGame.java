package dev.hakem.rules.table;

import static java.util.Objects.requireNonNullElse;

import dev.hakem.rules.Bot;
import dev.hakem.rules.Chance;
import dev.hakem.rules.Moment;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A game of turns. Say how it is set up, which moves are legal, what a move does and when it is over. This brings the
 * order of turns, their deadlines, dropping out and a bot.
 *
 * <p>Turns go round the table, past seats that are out or have no legal move, unless {@link #toAct(Object, List)} names
 * the seats itself. If nobody has a move, the game is a draw by {@code stalemate}. A seat that lets its time run out is
 * out, unless {@link #standIn} plays for it.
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

    /**
     * What the seat could play if it were its turn, in an order that depends on the arguments alone. A game whose moves
     * can't be listed gives null. It then judges them in {@link #play}, and overrides {@link #choose} or has no {@link #bot}.
     */
    protected abstract @Nullable List<M> legalMoves(B board, Chair seat);

    /**
     * The board after a legal move. The one given must stay as it is.
     *
     * @throws IllegalMove to refuse the move
     */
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
     * The seats that are awaited, which move in any order; null, the default, lets turns go round the table. They share
     * one clock, which starts again when a new seat is awaited or all have moved. Everyone can see who is awaited.
     *
     * <p>A seat that is out and still named is played for once nobody else is awaited: by {@link #standIn}, or else at
     * random, so that the others can go on.
     */
    protected @Nullable List<Chair> toAct(B board, List<Chair> seats) {
        return null;
    }

    /** Whether a seat has finished its part while the others play on. It gets no more turns, and can't drop out. */
    protected boolean hasFinished(B board, Chair seat) {
        return false;
    }

    /** The board once a seat has resigned, left or been put out for time. */
    protected B dropOut(B board, Chair seat, Chance chance) {
        return board;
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

    /** Whether an awaited seat's bot has a move to make. If not, it waits for another's move or for the deadline. */
    protected boolean canChoose(B board, Chair seat) {
        return true;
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
        Turns<B> start = new Turns<>(board, seats.size(), null, 0, List.of(), teams(options, seats), null);
        // With nobody awaited, its first deadline is at once, and gives that ending.
        return ending(board) != null
                ? start
                : pass(start, firstTurn(board), new Moment(0, chance)).state();
    }

    @Override
    public Ruling<Turns<B>, Turns.Missed<M>> move(O options, Turns<B> state, Chair seat, M move, Moment moment) {
        if (!state.awaited().contains(seat)) {
            return new Ruling.OutOfTurn<>();
        }
        List<M> legal = legalMoves(state.board(), seat);
        try {
            return legal == null || legal.contains(move)
                    ? after(state, seat, move, moment)
                    : new IllegalMove("illegal").ruling();
        } catch (IllegalMove refused) {
            return refused.ruling();
        }
    }

    @Override
    public final List<Chair> toAct(O options, Turns<B> state) {
        return state.awaited();
    }

    @Override
    public boolean hasFinished(O options, Turns<B> state, Chair seat) {
        return hasFinished(state.board(), seat);
    }

    @Override
    public final long deadline(O options, Turns<B> state) {
        List<Chair> awaited = state.awaited();
        if (awaited.isEmpty()) {
            return state.began();
        }
        return state.began() + (state.out().contains(awaited.get(0)) ? STAND_IN_MILLIS : options.turnSeconds() * 1000L);
    }

    /** It deals with one seat. Where several have missed the deadline, that stays as it is for the next. */
    @Override
    public Ruling.Accepted<Turns<B>, Turns.Missed<M>> timeout(O options, Turns<B> state, Moment moment) {
        if (state.awaited().isEmpty()) {
            // Nobody had a first move.
            return new Ruling.Accepted<>(state, null, requireNonNullElse(ending(state.board()), STALEMATE));
        }
        // By lot, since whoever goes out later ranks higher.
        Chair seat = state.owing().size() == 1
                ? state.owing().get(0)
                : moment.chance().pick(state.owing());
        M move = standInFor(state, seat, moment);
        var next = move == null ? null : unlessRefused(state, seat, move, moment);
        if (next != null) {
            return new Ruling.Accepted<>(next.state(), new Turns.Missed<>(seat, move), next.ending());
        }
        boolean isOut = state.out().contains(seat);
        if (state.phase() != null && (isOut || allMiss(state, seat, moment))) {
            return ended(state, isOut ? STALEMATE : Ending.draw("timeout"), moment);
        }
        next = isOut ? pass(state, following(state, seat), moment) : leave(state, seat, following(state, seat), moment);
        return new Ruling.Accepted<>(next.state(), new Turns.Missed<>(seat, null), next.ending(), isOut ? null : seat);
    }

    @Override
    public Ruling.Accepted<Turns<B>, Turns.Missed<M>> dropOut(O options, Turns<B> state, Chair seat, Moment moment) {
        return leave(state, seat, seat, moment);
    }

    @Override
    public final Object viewState(O options, Turns<B> state, Onlooker viewer, long elapsed) {
        Chair seat = viewer.seat();
        return new Turns.View<>(
                view(state.board(), viewer),
                state.turn(),
                seat != null && state.awaited().contains(seat) && !state.out().contains(seat)
                        ? listed(state.board(), seat)
                        : List.of(),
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

    List<M> listed(B board, Chair seat) {
        return requireNonNullElse(legalMoves(board, seat), List.of());
    }

    Ruling.@Nullable Accepted<Turns<B>, Turns.Missed<M>> unlessRefused(
            Turns<B> state, Chair seat, M move, Moment moment) {
        try {
            return after(state, seat, move, moment);
        } catch (IllegalMove refused) {
            return null;
        }
    }

    private Ruling.Accepted<Turns<B>, Turns.Missed<M>> after(Turns<B> state, Chair seat, M move, Moment moment) {
        B board = play(state.board(), seat, move, moment.chance());
        Ending ending = ending(board);
        return ending == null
                ? pass(state.with(board).owingNothing(seat), nextTurn(board, seat, following(state, seat)), moment)
                : ended(state.with(board), ending, moment);
    }

    /** Puts a seat out. If the turn was its own, that passes on from {@code from}. */
    private Ruling.Accepted<Turns<B>, Turns.Missed<M>> leave(Turns<B> state, Chair seat, Chair from, Moment moment) {
        B board = dropOut(state.board(), seat, moment.chance());
        Turns<B> rest = state.with(board).without(seat);
        boolean changed = !board.equals(state.board());
        Ending ending = changed ? ending(board) : null;
        if (ending != null) {
            return ended(rest, ending, moment);
        }
        Chair turn = state.turn();
        if (state.phase() != null || seat == turn) {
            return pass(rest, from, moment);
        }
        return changed && turn != null && !canMove(board, turn)
                ? pass(rest, turn, moment)
                : new Ruling.Accepted<>(rest, null, null);
    }

    /** Awaits the seats that the game names, or else the first, from this one on, that can take the turn. */
    private Ruling.Accepted<Turns<B>, Turns.Missed<M>> pass(Turns<B> state, Chair from, Moment moment) {
        B board = state.board();
        List<Chair> seats = Chair.first(state.players());
        List<Chair> named = toAct(board, seats);
        if (named == null) {
            Chair seat = from;
            for (int tried = 0; tried < seats.size(); tried++, seat = following(state, seat)) {
                if (canMove(board, seat) && (!state.out().contains(seat) || ownStandIn(board, seat, moment) != null)) {
                    return new Ruling.Accepted<>(state.turnOf(seat, moment.elapsed()), null, null);
                }
            }
        } else {
            List<Chair> able = seats.stream()
                    .filter(seat -> named.contains(seat) && canMove(board, seat))
                    .toList();
            List<Chair> present =
                    able.stream().filter(seat -> !state.out().contains(seat)).toList();
            if (!able.isEmpty()) {
                return new Ruling.Accepted<>(
                        state.awaiting(present.isEmpty() ? able : present, moment.elapsed()), null, null);
            }
        }
        // A lone player who is out has lost, which the server says.
        return ended(state, state.out().size() == state.players() ? null : STALEMATE, moment);
    }

    private Ruling.Accepted<Turns<B>, Turns.Missed<M>> ended(Turns<B> state, @Nullable Ending ending, Moment moment) {
        return new Ruling.Accepted<>(state.turnOf(null, moment.elapsed()), null, ending);
    }

    /** If they went out one by one, the last of them would win. */
    private boolean allMiss(Turns<B> state, Chair first, Moment moment) {
        List<Chair> owing = state.owing();
        return owing.size() > 1
                && owing.size() == state.players() - state.out().size()
                && owing.stream().allMatch(seat -> seat == first || ownStandIn(state.board(), seat, moment) == null);
    }

    private boolean canMove(B board, Chair seat) {
        if (hasFinished(board, seat)) {
            return false;
        }
        List<M> legal = legalMoves(board, seat);
        return legal == null || !legal.isEmpty();
    }

    private @Nullable M standInFor(Turns<B> state, Chair seat, Moment moment) {
        M move = ownStandIn(state.board(), seat, moment);
        if (move != null || state.phase() == null || !state.out().contains(seat)) {
            return move;
        }
        List<M> legal = listed(state.board(), seat);
        return legal.isEmpty() ? null : moment.chance().pick(legal);
    }

    private @Nullable M ownStandIn(B board, Chair seat, Moment moment) {
        return standIn(board, seat, listed(board, seat), moment.chance());
    }

    private static Chair following(Turns<?> state, Chair seat) {
        return Chair.at((seat.index() + 1) % state.players());
    }
}
