package dev.hakem.engine.lifecycle.play;

import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Where a game type's code runs. The server gives each plugin threads of its own, and a time limit. */
public interface RuleRunner {
    /** The caller's own thread, for code that is trusted to be quick. */
    RuleRunner INLINE = new RuleRunner() {
        @Override
        public <T> CompletableFuture<T> submit(Call call, Supplier<T> work) {
            try {
                return CompletableFuture.completedFuture(work.get());
            } catch (Throwable failure) {
                return CompletableFuture.failedFuture(failure);
            }
        }

        @Override
        public <T> T await(Call call, Supplier<T> work) {
            return work.get();
        }

        @Override
        public boolean isShowing(String gameId) {
            return false;
        }
    };

    /** One game's calls for one purpose run in order. A purpose that hangs doesn't stop the others. */
    enum Purpose {
        COMMAND,
        DEADLINE,
        VIEW,
        REPLAY
    }

    /**
     * One call into a game's type.
     *
     * @param bytes the memory that it holds while it waits
     * @param ahead whether it finishes something that has had its wait already
     */
    record Call(String gameId, Purpose purpose, long bytes, boolean ahead) {
        public static Call ahead(String gameId, Purpose purpose) {
            return new Call(gameId, purpose, 0, true);
        }
    }

    /** Never blocks, unless this is {@link #INLINE}. */
    <T> CompletableFuture<T> submit(Call call, Supplier<T> work);

    /** For a thread that serves one request. It throws what the work throws. */
    <T> T await(Call call, Supplier<T> work);

    /** Whether views of this game are still being made. */
    boolean isShowing(String gameId);
}
