package dev.hakem.engine.commands;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.hakem.engine.lifecycle.Event;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.Receipt;
import dev.hakem.engine.lifecycle.Replay;
import dev.hakem.engine.lifecycle.Status;
import dev.hakem.engine.storage.BatchReads;
import dev.hakem.engine.storage.EncodedChange;
import dev.hakem.engine.types.StoredEvent;
import dev.hakem.engine.types.StoredGame;
import dev.hakem.platform.json.Footprint;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import org.jspecify.annotations.Nullable;

/** A game as its writer holds it. Only that writer changes it. */
final class CachedGame {
    /** A writer that is further behind reads the game again. */
    private static final int MAX_LEARNT = 8;

    final KeyFingerprints keys = new KeyFingerprints();
    volatile Game game;

    /** Its row, until the game's type has read it. */
    @Nullable
    StoredGame unread;

    /** Whether it holds changes of a batch that has not committed, and may never. */
    boolean uncommitted;

    /** Whether its version may have come by the relay. */
    boolean hearsay;
    /** What it was before its uncommitted changes. */
    private Game committed;
    /** Whether another node has changed it during play without this one's hearing. */
    private boolean contested;
    /** The size of the stored state. */
    int stateBytes;

    /** How often in a row its type has failed to apply a deadline. */
    int failures;

    /** When to try that again, once the game has stalled. */
    long retryAt;

    /** Other nodes' moves, in the order heard. Any thread adds them. */
    private final Queue<StoredEvent> learnt = new ArrayBlockingQueue<>(MAX_LEARNT);

    private final long optionsFootprint;
    private long stateFootprint;

    CachedGame(Game game, String options) {
        this(game, Footprint.of(options));
    }

    CachedGame(Game game, long optionsFootprint) {
        this.game = game;
        committed = game;
        this.optionsFootprint = optionsFootprint;
    }

    void reload(StoredGame stored) {
        String state = requireNonNull(stored.state());
        contested |= game.status() == Status.ACTIVE
                && game.version() != stored.game().version();
        game = stored.game();
        unread = stored;
        stateBytes = state.getBytes(UTF_8).length;
        stateFootprint = Footprint.of(state);
    }

    void learn(StoredEvent move) {
        learnt.offer(move);
    }

    /** Replays what it has learnt, up to the version that is stored. False unless that takes it all the way. */
    boolean catchUp(int version) {
        while (game.version() < version && game.play() != null && game.runner().isDirect()) {
            StoredEvent next = learnt.poll();
            if (next == null) {
                break;
            }
            if (next.version() == game.version() + 1) {
                Event event = next.read(game);
                try {
                    game = Replay.after(game, event);
                    hearsay = true;
                } catch (RuntimeException unreplayable) {
                    return false;
                }
                if (event.receipt() != null) {
                    keys.add(requireNonNull(game.occupant(requireNonNull(event.seat())))
                                    .id()
                            + event.receipt().key());
                }
            }
        }
        return game.version() == version;
    }

    /** Whether a move may be decided without first asking the database, after catching up with what it has learnt. */
    boolean isTrusted(BatchReads.Reading time) {
        if (contested || uncommitted || unread != null) {
            return false;
        }
        catchUp(Integer.MAX_VALUE);
        return game.status() == Status.ACTIVE
                && game.play() != null
                && game.timing().outage() >= time.outage()
                && requireNonNull(game.timing().deadlineAt()) > time.now();
    }

    /** Its keys stay, since one too many costs only a query. */
    void rollBack() {
        game = uncommitted ? committed : game;
        uncommitted = false;
        hearsay = true;
    }

    void apply(EncodedChange change) {
        committed = uncommitted ? committed : game;
        uncommitted = true;
        hearsay = false;
        game = change.game();
        if (change.state() != null) {
            stateBytes = change.stateBytes();
            stateFootprint = Footprint.of(change.state());
        }
        Receipt receipt = change.event().receipt();
        if (receipt != null) {
            keys.add(requireNonNull(change.event().player()).id() + receipt.key());
        }
    }

    /** One without its rules is read afresh each time, in case the fault has been mended. */
    boolean isWorthKeeping() {
        return game.result() == null && (game.play() != null || unread != null);
    }

    int footprint() {
        return (int) Math.min(Integer.MAX_VALUE, 1000 + optionsFootprint + stateFootprint + keys.bytes());
    }
}
