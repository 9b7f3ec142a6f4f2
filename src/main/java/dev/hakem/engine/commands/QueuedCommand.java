package dev.hakem.engine.commands;

import dev.hakem.engine.lifecycle.decisions.Command;
import dev.hakem.engine.lifecycle.play.RuleRunner;
import dev.hakem.platform.json.Footprint;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A command on its way through a writer. All but the answer belong to that writer's thread. */
final class QueuedCommand {
    private record Call(String step, Object input, CompletableFuture<?> result) {}

    final String gameId;
    final Command command;

    /** A refusal completes it with a {@link Refused}. */
    final CompletableFuture<Reply> answer = new CompletableFuture<>();

    final long queuedNanos = System.nanoTime();
    final long footprint;

    /** Its game, while a call is under way. The cache may be too full to keep it. */
    @Nullable
    CachedGame game;

    volatile boolean decided;
    /** Whether it must be decided under its game's lock. */
    boolean doubted;

    /** Whether the latest attempt to decide it stopped at a call that was still running. */
    boolean calling;

    private @Nullable Call call;
    private long arrivedAt;
    private boolean arrivalChecked;

    /** {@code arrivedAt} is by the database's clock, as far as this node knows it. */
    QueuedCommand(String gameId, Command command, long arrivedAt) {
        this.arrivedAt = arrivedAt;
        this.gameId = gameId;
        this.command = command;
        footprint = command instanceof Command.Move move ? Footprint.of(move.move()) : 0;
    }

    long waitedMillis(long nowNanos) {
        return TimeUnit.NANOSECONDS.toMillis(Math.max(0, nowNanos - queuedNanos));
    }

    /** The database read {@code now} between these two moments, which bound the arrival. Every attempt sees the same time. */
    long arrivedAt(long now, long fromNanos, long toNanos) {
        if (!arrivalChecked) {
            arrivalChecked = true;
            arrivedAt = Math.max(now - waitedMillis(toNanos), Math.min(arrivedAt, now - waitedMillis(fromNanos)));
        }
        return arrivedAt;
    }

    /** An admin's finish doesn't wait behind the game's other commands, which may be what is wrong with it. */
    boolean jumpsTheLine() {
        return command instanceof Command.Finish finish && finish.actor().admin();
    }

    boolean isMove() {
        return command instanceof Command.Move;
    }

    boolean hasCalled() {
        return call != null;
    }

    @Nullable
    CompletableFuture<?> runningCall() {
        return call == null || call.result().isDone() ? null : call.result();
    }

    /**
     * The result of one step of deciding this command; null until the work is done. The work is started once for each step
     * and input, so a later attempt picks up what an earlier one began.
     */
    @SuppressWarnings({"unchecked", "ReferenceEquality"})
    <T> @Nullable T resultOf(
            String step, Object input, RuleRunner runner, RuleRunner.Purpose purpose, long bytes, Supplier<T> work) {
        CompletableFuture<?> result =
                call != null && call.input() == input && call.step().equals(step)
                        ? call.result()
                        : runner.submit(
                                new RuleRunner.Call(gameId, purpose, bytes, call != null || jumpsTheLine()), work);
        calling = !result.isDone();
        if (calling) {
            call = new Call(step, input, result);
            return null;
        }
        return (T) result.join();
    }
}
