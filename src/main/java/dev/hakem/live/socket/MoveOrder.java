package dev.hakem.live.socket;

import dev.hakem.platform.errors.Refused;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one socket's moves in order when one of them is told to try again. Those that were sent behind it get the same
 * refusal, until the client can have heard of it. The pong to a ping sent after the refusal shows that it has arrived.
 */
final class MoveOrder {
    /** Past this many games, a client is only trying ids. */
    private static final int MAX_GAMES = 256;

    private record Gap(@Nullable String key, Refused refusal, long nanos) {}

    private final Map<String, Gap> gaps = new HashMap<>(0);
    private long pongNanos = System.nanoTime();
    private boolean pingOwed;

    /** Throws the refusal of an earlier move, unless this is that move again. */
    synchronized void check(Message.Move move) {
        Gap gap = gaps.get(move.gameId());
        if (gap != null && !hasClosed(gap) && (move.key() == null || !move.key().equals(gap.key()))) {
            throw gap.refusal();
        }
        gaps.remove(move.gameId());
    }

    synchronized void refused(Message.Move move, Throwable failure) {
        if (Refused.isPassing(failure)) {
            gaps.values().removeIf(this::hasClosed);
            if (gaps.size() < MAX_GAMES) {
                gaps.put(move.gameId(), new Gap(move.key(), Refused.from(failure), System.nanoTime()));
                pingOwed = true;
            }
        }
    }

    /** True once after each such refusal. */
    synchronized boolean takePing() {
        boolean owed = pingOwed;
        pingOwed = false;
        return owed;
    }

    synchronized void ponged() {
        pongNanos = System.nanoTime();
    }

    private boolean hasClosed(Gap gap) {
        return pongNanos - gap.nanos() > 0
                && TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - gap.nanos())
                        >= gap.refusal().retryAfterSeconds();
    }
}
