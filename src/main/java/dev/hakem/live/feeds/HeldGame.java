package dev.hakem.live.feeds;

import dev.hakem.engine.lifecycle.Game;
import dev.hakem.platform.limits.Heap;
import java.lang.ref.WeakReference;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * A watched game with its play, guarded by its feed's lock. Any number of large games may be watched, so past a share
 * of the heap they last only while something else holds them. Soft references would keep the heap full, and the
 * collector busy.
 */
final class HeldGame {
    /** A smaller game is always held, so that large ones can't crowd it out. */
    private static final long SMALL = 16 * 1024;

    private final AtomicLong allHeld;
    private @Nullable Game kept;
    private @Nullable WeakReference<Game> spare;
    private long footprint;
    private long counted;

    /** {@code allHeld} counts the bytes of all the node's large ones. */
    HeldGame(AtomicLong allHeld) {
        this.allHeld = allHeld;
    }

    @Nullable
    Game get() {
        return spare == null ? kept : spare.get();
    }

    long footprint() {
        return footprint;
    }

    void set(Game game, long bytes) {
        release();
        footprint = bytes;
        if (bytes >= SMALL) {
            if (allHeld.addAndGet(bytes) > Heap.FEEDS) {
                allHeld.addAndGet(-bytes);
                spare = new WeakReference<>(game);
                return;
            }
            counted = bytes;
        }
        kept = game;
    }

    /** With one of the same size. */
    void replace(Game game) {
        set(game, footprint);
    }

    void release() {
        if (counted > 0) {
            allHeld.addAndGet(-counted);
        }
        counted = 0;
        kept = null;
        spare = null;
    }
}
