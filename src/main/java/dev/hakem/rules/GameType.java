package dev.hakem.rules;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The rules of a game for two, or for one, found by {@link java.util.ServiceLoader}. {@code dev.hakem.rules.table} is for
 * any number.
 *
 * <p>Options, states, moves and effects are immutable records that the server stores as JSON. A record's constructor
 * may throw {@link InvalidInput}. Apart from {@link #deal}, {@link #hint}, {@link #export} and a bot's choice, every
 * method must be quick and must depend on its arguments alone: the server replays moves to rebuild any version.
 *
 * <p>Times are milliseconds of play since the game started. They stand still while no server can store moves.
 *
 * @param <O> the options, as the creator of a game sends them
 * @param <S> the whole state, hidden parts included
 * @param <M> a move, as a player sends it
 * @param <E> what a move did, for clients to show; {@link Void} when there is nothing to say
 */
public interface GameType<O, S, M, E> {

    /** The {@code gameType} on the wire: lower-case letters, digits and hyphens. */
    String id();

    /** The name shown to people. */
    String name();

    Shapes<O, S, M, E> shapes();

    /** Raised when a rule, or the shape of what is stored, changes. Each game keeps the number that it began with. */
    default int rulesVersion() {
        return 1;
    }

    /** What reads, shows and plays the games that began with this lower {@link #rulesVersion}. */
    default GameType<?, ?, ?, ?> olderRules(int rulesVersion) {
        return this;
    }

    /** Whether it can be played with the host's seat alone. */
    default boolean solo() {
        return false;
    }

    /** Whether matchmade games change ratings. */
    default boolean rated() {
        return true;
    }

    /** Whether these options choose the level or position, which a player could have practised. Such a game is unrated. */
    default boolean choosesDeal(O options) {
        return false;
    }

    /**
     * Checks the creator's options and fills in the defaults. It must accept its own result, unchanged.
     *
     * @throws InvalidInput naming the field at fault
     */
    O options(O requested, List<Seat> seats);

    /**
     * The state at time zero. It is made when the room is, may take up to two seconds, and is stored. Nobody sees it
     * until the game starts.
     *
     * @throws InvalidInput when no game can be dealt from these options
     */
    S deal(O options, List<Seat> seats, Chance chance);

    /** Judges a move, which always comes before the deadline. */
    Verdict<S, E> move(O options, S state, Seat seat, M move, Moment moment);

    /** The seats whose move is awaited; null when the type doesn't say. */
    default @Nullable List<Seat> toAct(O options, S state) {
        return null;
    }

    /** The time of play at which {@link #timeout} is due. There always is one, so that every game ends. */
    long deadline(O options, S state);

    /** Applies a deadline that has passed. It must decide the game or lead to a deadline after {@code moment}. */
    Verdict.Accepted<S, E> timeout(O options, S state, Moment moment);

    /** What a viewer sees of the options. */
    default Object viewOptions(O options, Viewer viewer) {
        return options;
    }

    /** What a viewer sees of a state, at the time of play {@code elapsed}. */
    default Object viewState(O options, S state, Viewer viewer, long elapsed) {
        return state;
    }

    /**
     * What a viewer sees of a move; null hides it. By default everyone sees it, unless the type has a view of its own:
     * then only its mover does, until the game is decided.
     */
    default @Nullable Object viewMove(O options, Seat mover, M move, Viewer viewer) {
        return Secrecy.shows(this, mover, viewer.seat(), viewer.decided()) ? move : null;
    }

    /** What a viewer sees of an effect; null hides it. The default is a move's. A timeout's has no mover. */
    default @Nullable Object viewEffect(O options, @Nullable Seat mover, E effect, Viewer viewer) {
        return Secrecy.shows(this, mover, viewer.seat(), viewer.decided()) ? effect : null;
    }

    /** The options of a rematch, whose host sat at {@code hostWas} in the game that ended in {@code last}. */
    default O rematch(O options, S last, Seat hostWas) {
        return options;
    }

    default Optional<Bot<O, S, M>> bot() {
        return Optional.empty();
    }

    /** Advice in a solo game, within two seconds; empty when the type gives none. */
    default Optional<Hint<M>> hint(O options, S state, Seat seat) {
        return Optional.empty();
    }

    /** The game in its own notation, holding no more than the viewer may see; empty when it has none. */
    default Optional<Export> export(O options, Transcript<S, M, E> transcript, Viewer viewer) {
        return Optional.empty();
    }
}
