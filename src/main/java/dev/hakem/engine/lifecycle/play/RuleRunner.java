package dev.hakem.engine.lifecycle.play;

import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/**
 * The one way into a game type's code. A built-in type answers at once. A jar or a package has threads of its own and a
 * time limit, and answers when it is done.
 */
public interface RuleRunner {
    /** The caller's own thread, for code that is trusted to be quick. */
    RuleRunner DIRECT = new RuleRunner() {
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

    /** Never waits. */
    <T> CompletableFuture<T> submit(Call call, Supplier<T> work);

    /** For a thread that serves one request, or for work that this runner is doing. It throws what the work throws. */
    <T> T await(Call call, Supplier<T> work);

    /** Runs it once the views of this game that are being made have been passed on. It must not wait. */
    default void afterViews(String gameId, Runnable next) {
        next.run();
    }

    /** Whether any thread may call the type. Work can then be left until it is needed, or done on a guess that it will be. */
    default boolean isDirect() {
        return true;
    }
}
