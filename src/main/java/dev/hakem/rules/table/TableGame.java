package dev.hakem.rules.table;

import dev.hakem.rules.Chance;
import dev.hakem.rules.Export;
import dev.hakem.rules.Hint;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Moment;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The rules of a game for one to sixteen players, found by {@link java.util.ServiceLoader}. For a game of turns,
 * {@link TurnBasedGame} does most of this.
 *
 * <p>Options, states, moves and effects are immutable records that the server stores as JSON, and reads back as the type
 * arguments that the class names. A record's constructor may throw {@link InvalidInput}. Apart from the deals,
 * {@link #hint}, {@link #export} and a bot's choice, every method must be quick and must depend on its arguments alone: the
 * server replays moves to rebuild any version.
 *
 * <p>Times are milliseconds of play since the game started. They stand still while no server can store moves.
 *
 * @param <O> the options, as the creator of a game sends them
 * @param <S> the whole state, hidden parts included
 * @param <M> a move, as a player sends it
 * @param <E> what a move did, for clients to show; {@link Void} when there is nothing to say
 */
public interface TableGame<O, S, M, E> {

    /** The {@code gameType} on the wire: lower-case letters, digits and hyphens. */
    String id();

    /** The name shown to people. */
    String name();

    /** The numbers of players that it can be played by, each from 1 to 16. */
    List<Integer> playerCounts();

    /** Raised when a rule, or the shape of what is stored, changes. Each game keeps the number that it began with. */
    default int rulesVersion() {
        return 1;
    }

    /** What reads, shows and plays the games that began with this lower {@link #rulesVersion}. */
    default TableGame<?, ?, ?, ?> olderRules(int rulesVersion) {
        return this;
    }

    /** Whether matchmade games change ratings. */
    default boolean rated() {
        return true;
    }

    /** The creator's options as they should be in a rated game, before {@link #options} fills in the defaults. */
    default O ratedOptions(O requested) {
        return requested;
    }

    /** Whether these options choose the level or position, which a player could have practised. Such a game is unrated. */
    default boolean choosesDeal(O options) {
        return false;
    }

    /**
     * Checks the creator's options and fills in the defaults. It must accept its own result, unchanged.
     *
     * @param seats all that the room has, though it may start with fewer
     * @throws InvalidInput naming the field at fault
     */
    default O options(O requested, List<Chair> seats) {
        return requested;
    }

    /**
     * The state at time zero, for a full room. It is made when the room is, may take up to two seconds, and is stored.
     * Nobody sees it until the game starts.
     *
     * @throws InvalidInput when no game can be dealt from these options
     */
    S deal(O options, List<Chair> seats, Chance chance);

    /** The state at time zero for a room that starts with fewer than it was dealt for. It must be quick, and is stored. */
    default S redeal(O options, S dealt, List<Chair> seats, Chance chance) {
        return deal(options, seats, chance);
    }

    /**
     * The organiser's options as they should be if all tables of a tournament's round get the same deal. Empty, as it must
     * be for a card game, gives each table its own. While any table plays a shared deal, {@link Onlooker#decided} stays
     * false at the others.
     */
    default Optional<O> sharedDeal(O requested) {
        return Optional.empty();
    }

    /** Each seat's team, as numbers from 1 in the order of the seats; empty when everyone plays for themselves. */
    default List<Integer> teams(O options, List<Chair> seats) {
        return List.of();
    }

    /** Judges a move, which always comes before the deadline, and never from a seat that has dropped out. */
    Ruling<S, E> move(O options, S state, Chair seat, M move, Moment moment);

    /** The seats whose move is awaited; null when the type doesn't say. */
    default @Nullable List<Chair> toAct(O options, S state) {
        return null;
    }

    /** The time of play at which {@link #timeout} is due. There always is one, so that every game ends. */
    long deadline(O options, S state);

    /**
     * Applies a deadline that has passed. It must decide the game or lead to a deadline after {@code moment}. It is called
     * again at once until it does, up to once for each seat, so it may deal with one seat at a time.
     */
    Ruling.Accepted<S, E> timeout(O options, S state, Moment moment);

    /**
     * A seat has resigned, or lost its player, in a game of over two. The server ranks it, and ends the game when one side
     * is left, unless this gives an ending of its own.
     */
    default Ruling.Accepted<S, E> dropOut(O options, S state, Chair seat, Moment moment) {
        return new Ruling.Accepted<>(state, null, null);
    }

    /**
     * Whether a seat has finished its part while the others play on. It then keeps its place, and can't drop out.
     * The limit on a seat's moves never refuses the one that finishes its part.
     */
    default boolean hasFinished(O options, S state, Chair seat) {
        return false;
    }

    /** What a viewer sees of the options. */
    default Object viewOptions(O options, Onlooker viewer) {
        return options;
    }

    /** What a viewer sees of a state, at the time of play {@code elapsed}. */
    default Object viewState(O options, S state, Onlooker viewer, long elapsed) {
        return state;
    }

    /**
     * What a viewer sees of a move; null hides it. By default everyone sees it, unless the type has a view of its own:
     * then only its mover does, until the game is decided.
     */
    default @Nullable Object viewMove(O options, Chair mover, M move, Onlooker viewer) {
        return Secrecy.shows(this, mover, viewer) ? move : null;
    }

    /** What a viewer sees of an effect; null hides it. The default is a move's. A timeout's has no mover. */
    default @Nullable Object viewEffect(O options, @Nullable Chair mover, E effect, Onlooker viewer) {
        return Secrecy.shows(this, mover, viewer) ? effect : null;
    }

    /** The options of a rematch, whose host sat at {@code hostWas} in the game that ended in {@code last}. */
    default O rematch(O options, S last, Chair hostWas) {
        return options;
    }

    default Optional<TableBot<O, S, M>> bot() {
        return Optional.empty();
    }

    /** Advice in a solo game, within two seconds; empty when the type gives none. */
    default Optional<Hint<M>> hint(O options, S state, Chair seat) {
        return Optional.empty();
    }

    /** The game in its own notation, holding no more than the viewer may see; empty when it has none. */
    default Optional<Export> export(O options, TableTranscript<S, M, E> transcript, Onlooker viewer) {
        return Optional.empty();
    }
}
