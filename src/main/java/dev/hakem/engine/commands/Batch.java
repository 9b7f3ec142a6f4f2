package dev.hakem.engine.commands;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.decisions.Change;
import dev.hakem.engine.lifecycle.decisions.Lifecycle;
import dev.hakem.engine.storage.BatchReads;
import dev.hakem.engine.storage.BatchWrites;
import dev.hakem.engine.storage.LateLocks;
import dev.hakem.engine.types.GameTypes;
import dev.hakem.platform.database.Pipeline;
import dev.hakem.platform.settings.Settings;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * One transaction: lock the games, decide their commands in order, and write it all at once. It is short whatever its
 * games are like: a command that it has no time or room for stays undecided, with its game's later ones behind it.
 */
final class Batch {
    private static final long JUDGING_NANOS = TimeUnit.MILLISECONDS.toNanos(50);

    /** A plugin that takes longer has its answer collected by a later batch. */
    private static final long PLUGINS_NANOS = TimeUnit.MILLISECONDS.toNanos(5);

    /** What every batch works with. */
    record Context(GameTypes types, Lifecycle lifecycle, Settings.Limits limits, List<Settlement> settlements) {}

    /** What a committed batch has to tell. */
    record Committed(List<Change> changes, List<CommandOutcome> answers) {}

    private final Context context;
    private final BatchReads reads;
    private final Cache<String, CachedGame> cache;
    private final List<CommandOutcome> answers = new ArrayList<>();
    private boolean writing;

    Batch(Context context, BatchReads reads, Cache<String, CachedGame> cache) {
        this.context = context;
        this.reads = reads;
        this.cache = cache;
    }

    /** False while nothing can have been stored. */
    boolean beganWriting() {
        return writing;
    }

    Committed run(List<QueuedCommand> commands) throws SQLException {
        BatchGames games = new BatchGames(reads, cache, commands);
        Seating seating = new Seating(reads, commands, context.limits().openGames());
        CommandJudge judge = new CommandJudge(context, reads, games, seating);
        long judgeUntil = System.nanoTime() + JUDGING_NANOS;
        List<QueuedCommand> pending = decide(commands, judge, games, judgeUntil);
        long waitUntil = System.nanoTime() + PLUGINS_NANOS;
        while (!pending.isEmpty() && System.nanoTime() - waitUntil < 0) {
            awaitCalls(pending, waitUntil);
            pending = decide(pending, judge, games, judgeUntil);
        }
        try {
            store(games);
        } catch (SQLException failure) {
            if (!games.onTrust || !LateLocks.cameTooLate(failure)) {
                throw failure;
            }
            reads.connection().rollback();
            games.rolledBack();
            commands.forEach(queued -> queued.doubted = true);
            return new Committed(List.of(), List.of());
        }
        games.committed();
        return new Committed(games.weighed, answers);
    }

    /** Returns the commands that wait for a plugin, and those behind them. */
    private List<QueuedCommand> decide(List<QueuedCommand> commands, CommandJudge judge, BatchGames games, long until)
            throws SQLException {
        List<QueuedCommand> pending = new ArrayList<>();
        Set<String> calling = new HashSet<>();
        for (QueuedCommand queued : commands) {
            if (!answers.isEmpty() && (games.isFull() || System.nanoTime() - until > 0)) {
                return List.of();
            }
            if (calling.contains(queued.gameId) && !queued.jumpsTheLine()) {
                pending.add(queued);
            } else if (!games.isHeld(queued.gameId)) {
                CommandOutcome outcome = judge.decide(queued);
                if (outcome != null && games.onTrust && restsOnTheCache(outcome)) {
                    queued.doubted = true;
                    games.hold(queued.gameId);
                } else if (outcome != null) {
                    answers.add(outcome);
                } else if (queued.calling) {
                    queued.game = games.get(queued.gameId);
                    calling.add(queued.gameId);
                    pending.add(queued);
                } else {
                    games.hold(queued.gameId);
                }
            }
        }
        return pending;
    }

    /** Only a new event is checked against the log, as it is written. */
    private static boolean restsOnTheCache(CommandOutcome outcome) {
        Reply reply = outcome.reply();
        return reply == null
                ? requireNonNull(outcome.refusal()).refusal().httpStatus() < 500
                : reply.event() == null || reply.replayed();
    }

    private static void awaitCalls(List<QueuedCommand> pending, long until) {
        CompletableFuture<?>[] calls = pending.stream()
                .map(QueuedCommand::runningCall)
                .filter(Objects::nonNull)
                .toArray(CompletableFuture[]::new);
        try {
            CompletableFuture.allOf(calls).get(until - System.nanoTime(), TimeUnit.NANOSECONDS);
        } catch (ExecutionException | TimeoutException e) {
            // Each command learns of its own call.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void store(BatchGames games) throws SQLException {
        writing = true;
        Pipeline transaction = new Pipeline(reads.connection());
        if (games.onTrust && !games.changes.isEmpty()) {
            LateLocks.take(transaction, games.changes, games.heardOf, games.reading);
        }
        BatchWrites writes = new BatchWrites(transaction, games.changes);
        writes.changeStatuses(games.opened);
        List<Game> finished = writes.finished();
        List<Game> started = writes.started();
        for (Settlement settlement : context.settlements()) {
            settlement.stepped(transaction, games.steps);
            if (!started.isEmpty()) {
                settlement.started(transaction, started);
            }
            if (!finished.isEmpty()) {
                settlement.settle(transaction, finished);
            }
        }
        writes.append();
        transaction.commit();
    }
}
