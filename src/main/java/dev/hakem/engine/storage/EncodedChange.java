package dev.hakem.engine.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.hakem.engine.lifecycle.Event;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.Status;
import dev.hakem.engine.lifecycle.Timing;
import dev.hakem.engine.lifecycle.decisions.Change;
import dev.hakem.platform.json.Json;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A change with its JSON, ready to store. It is serialised as it is decided, so that a type whose state can't be
 * written fails its own command and not the batch.
 *
 * @param onlyAppends whether its event is all that is stored, and the game's position stays as it is
 * @param state null when the stored state stays as it is
 * @param stateBytes its size as stored
 */
public record EncodedChange(
        Change change,
        boolean onlyAppends,
        @Nullable String state,
        int stateBytes,
        @Nullable String move,
        @Nullable String effect,
        @Nullable String dealt) {

    /** A reader plays the moves since the stored state on it, so there are always fewer than this. */
    private static final int VERSIONS_PER_POSITION = 16;

    /** A longer move may grow the state by as much, and a state is weighed only as it is written. */
    private static final int SMALL_MOVE = 256;

    /** {@code before} is null for a game's first change. */
    public static EncodedChange of(@Nullable Game before, Change change) {
        Event event = change.event();
        Game game = change.game();
        boolean mayHaveTail = before != null && mayHaveTail(before);
        String move = terse(event.move());
        boolean onlyAppends = mayHaveTail
                && move != null
                && mayGoUnweighed(event.version(), move.length())
                && isPlainMove(requireNonNull(before), event, game);
        byte[] bytes = !onlyAppends && (event.changesState() || mayHaveTail)
                ? Json.bytes(game.playable().state())
                : null;
        String state = bytes == null ? null : new String(bytes, UTF_8);
        return new EncodedChange(
                change,
                onlyAppends,
                state,
                bytes == null ? 0 : bytes.length,
                move,
                terse(event.effect()),
                event.dealt() == null ? null : state);
    }

    public static List<EncodedChange> ofAll(@Nullable Game first, List<Change> changes) {
        List<EncodedChange> encoded = new ArrayList<>(changes.size());
        Game before = first;
        for (Change change : changes) {
            encoded.add(of(before, change));
            before = change.game();
        }
        return encoded;
    }

    /** Whether a built-in game's state need not be written out after an event with so much text. */
    public static boolean mayGoUnweighed(int version, long length) {
        return length <= SMALL_MOVE && version % VERSIONS_PER_POSITION != 0;
    }

    public Event event() {
        return change.event();
    }

    public Game game() {
        return change.game();
    }

    @Nullable
    String detail() {
        return event().detail().equals(Event.Detail.NONE) ? null : terse(event().detail());
    }

    /** Only built-in rules are trusted to play a move again quickly, and alike, whenever the game is read. */
    private static boolean mayHaveTail(Game game) {
        return game.status() == Status.ACTIVE
                && !game.timing().isSlow()
                && game.play() != null
                && game.runner().isDirect();
    }

    /** One that changes only what {@code latest_positions} takes from an event, and wakes the game no sooner. */
    private static boolean isPlainMove(Game before, Event event, Game after) {
        Timing was = before.timing();
        Timing is = after.timing();
        return event.kind() == Event.Kind.MOVE
                && event.detail().equals(Event.Detail.NONE)
                && !is.isSlow()
                && !was.stalled()
                && !after.seats().hasBot()
                && before.drawOffer() == after.drawOffer()
                && (before.toAct() == null || after.toAct() != null)
                && requireNonNull(is.deadlineAt()) >= requireNonNull(was.deadlineAt());
    }

    private static @Nullable String terse(@Nullable Object value) {
        return value == null ? null : Json.writeTerse(value);
    }
}
