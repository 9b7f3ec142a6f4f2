package dev.hakem.platform.limits;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Lets callers who ask the same at once share one read. It starts after they asked, so none is told anything old. */
public final class SharedReads<K, V> {
    private static final class Latest<V> {
        @Nullable
        V value;

        long startedNanos;
    }

    /** An entry lasts for as long as a caller has it. */
    private final Cache<K, Latest<V>> reads = Caffeine.newBuilder().weakValues().build();

    public V read(K question, Supplier<V> read) {
        long asked = System.nanoTime();
        Latest<V> latest = reads.get(question, unused -> new Latest<>());
        synchronized (latest) {
            V value = latest.value;
            if (value == null || latest.startedNanos - asked <= 0) {
                long started = System.nanoTime();
                value = read.get();
                latest.value = value;
                latest.startedNanos = started;
            }
            return value;
        }
    }
}
