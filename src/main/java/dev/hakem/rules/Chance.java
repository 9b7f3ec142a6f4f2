package dev.hakem.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A stream of chance that follows from its seed. It is SHA-256 over the seed and a counter, so it is the same on every
 * JDK, and what a player has seen tells nothing of what comes next. Not thread-safe.
 */
public final class Chance {
    private final String seed;
    private ByteBuffer block = ByteBuffer.allocate(0);
    private long blocks;

    public Chance(String seed) {
        this.seed = seed;
    }

    public long nextLong() {
        if (!block.hasRemaining()) {
            try {
                byte[] input = (seed + ":" + blocks++).getBytes(UTF_8);
                block = ByteBuffer.wrap(MessageDigest.getInstance("SHA-256").digest(input));
            } catch (NoSuchAlgorithmException e) {
                throw new IllegalStateException("Every JDK has SHA-256", e);
            }
        }
        return block.getLong();
    }

    /** A whole number from 0 up to, but not including, {@code bound}. */
    public int below(int bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("The bound must be positive: " + bound);
        }
        return (int) Long.remainderUnsigned(nextLong(), bound);
    }

    public <T> T pick(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    public <T> List<T> shuffled(List<T> items) {
        List<T> copy = new ArrayList<>(items);
        for (int i = copy.size() - 1; i > 0; i--) {
            Collections.swap(copy, i, below(i + 1));
        }
        return List.copyOf(copy);
    }
}
