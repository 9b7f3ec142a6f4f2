package dev.hakem.rules.table;

import java.util.concurrent.TimeUnit;

/**
 * The second that a bot's search may take, from when this is made. That is half of what a choice is allowed, since a busy
 * server runs it slowly. Only a bot may watch the clock: its choice is stored, and never replayed.
 */
public final class ThinkingTime {
    private final long endNanos = System.nanoTime() + TimeUnit.SECONDS.toNanos(1);

    public boolean remains() {
        return System.nanoTime() - endNanos < 0;
    }
}
