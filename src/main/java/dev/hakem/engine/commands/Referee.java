package dev.hakem.engine.commands;

import static java.util.Objects.requireNonNull;

import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.Status;
import dev.hakem.engine.lifecycle.decisions.Change;
import dev.hakem.engine.lifecycle.decisions.Command;
import dev.hakem.engine.lifecycle.decisions.GameRefusals;
import dev.hakem.engine.lifecycle.decisions.Lifecycle;
import dev.hakem.engine.queries.GameRows;
import dev.hakem.engine.storage.BatchReads;
import dev.hakem.engine.storage.Heartbeat;
import dev.hakem.engine.types.GameTypes;
import dev.hakem.engine.types.StoredEvent;
import dev.hakem.platform.database.Database;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.limits.Heap;
import dev.hakem.platform.limits.RequestThreads;
import dev.hakem.platform.settings.Settings;
import dev.hakem.platform.text.Ids;
import dev.hakem.platform.threads.ShutdownOrder;
import dev.hakem.platform.threads.WriteCoalescer;
import dev.hakem.players.accounts.PlayersChanged;
import dev.hakem.rules.Text;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.context.SmartLifecycle;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/**
 * Takes every command on every game. A game's commands always go to the same one of a few writers, so that one can work
 * while another waits for the disk. Settlements have a writer of their own, so that ratings never hold up a move. Each
 * writer tells of what it has committed: listeners first, then the callers.
 */
@Component
public class Referee implements SmartLifecycle {
    private static final Logger LOG = LoggerFactory.getLogger(Referee.class);

    private static final long SMALL_GAME = 16 * 1024;

    private final List<Writer> writers;
    private final Writer settler;
    private final Heartbeat heartbeat;
    private final CommandMeters meters;
    private final int queueSize;
    private final List<Consumer<List<Change>>> listeners = new CopyOnWriteArrayList<>();
    private volatile boolean running;

    Referee(
            Settings settings,
            Database database,
            GameTypes types,
            GameRows rows,
            Heartbeat heartbeat,
            ObjectProvider<Settlement> hooks,
            MeterRegistry registry) {
        Settings.Limits limits = settings.limits();
        Batch.Context context = new Batch.Context(
                types,
                new Lifecycle(limits.roomTtl(), limits.movesPerSeat()),
                limits,
                hooks.orderedStream().toList());
        Writer.Connector connector = name -> new BatchReads(database, rows, heartbeat, name);
        this.heartbeat = heartbeat;
        queueSize = limits.queueSize();
        BiFunction<String, Boolean, Writer> named = (name, rests) -> new Writer(
                name, rests, Heap.CACHES / settings.writers(), context, connector, heartbeat, this::announce);
        writers = Stream.generate(() -> named.apply("writer", false))
                .limit(settings.writers())
                .toList();
        settler = named.apply("settler", true);
        heartbeat.reportBacklog(this::backlog);
        meters = new CommandMeters(
                registry, () -> writers.stream().mapToInt(Writer::depth).sum() + settler.depth());
    }

    /** The listener hears of every change that this node commits, from several threads. It must not block. */
    public void onStored(Consumer<List<Change>> listener) {
        listeners.add(listener);
    }

    /** The time by the clock that deadlines follow, which is the database's and not this node's. */
    public Instant now() {
        return Instant.ofEpochMilli(heartbeat.databaseMillis());
    }

    /** Never blocks. The answer always comes, on a thread that must not be blocked; a refusal is a {@link Refused}. */
    public CompletableFuture<Reply> submit(String gameId, Command command) {
        return submit(new QueuedCommand(gameId, command, heartbeat.databaseMillis()));
    }

    private CompletableFuture<Reply> submit(QueuedCommand queued) {
        String gameId = queued.gameId;
        Writer writer = queued.command instanceof Command.Settle ? settler : writerOf(gameId);
        if (!Ids.plausible(gameId)) {
            deliver(CommandOutcome.of(queued, GameRefusals.NO_SUCH_GAME));
        } else if (!heartbeat.canStore()) {
            deliver(CommandOutcome.of(queued, Refused.databaseUnavailable()));
        } else if (!writer.offer(queued)) {
            deliver(CommandOutcome.of(
                    queued,
                    Refused.unavailable(Text.of(
                            "The server is stopping, or its queue is full: it holds %d commands (hakem.limits.queue-size), or fewer large ones",
                            "Sunucu kapanıyor ya da sırası dolu: sıra %d komut alır (hakem.limits.queue-size), büyük komutlardan daha az",
                            queueSize))));
        }
        return queued.answer;
    }

    /** Hears of a plain move that another node has stored, so that the next command here need not read the game again. */
    public void learn(String gameId, StoredEvent move) {
        writerOf(gameId).learn(gameId, move);
    }

    /** Waits for the answer, and throws a refusal. */
    public Reply ask(String gameId, Command command) {
        try {
            CompletableFuture<Reply> reply = submit(gameId, command);
            // The rest of a crowd can then join the same batch.
            RequestThreads.stepAside();
            return reply.join();
        } catch (CompletionException e) {
            throw Refused.from(e);
        }
    }

    /** The game once it is {@code finished}, if it is decided. */
    public CompletableFuture<Game> settled(Game decided) {
        if (decided.status() != Status.FINISHING) {
            return CompletableFuture.completedFuture(decided);
        }
        return submit(decided.id(), new Command.Settle()).handle((reply, failure) -> {
            if (failure != null) {
                throw Refused.unavailable(new Text(
                        "The result is stored, but settling it has failed for now: ask again",
                        "Sonuç kaydedildi ama henüz kesinleştirilemedi: yeniden deneyin"));
            }
            return reply.game();
        });
    }

    @EventListener
    void forgetNames(PlayersChanged changed) {
        writers.forEach(writer -> writer.forgetGamesOf(changed.players().keySet()));
    }

    @Override
    public void start() {
        running = true;
        writers.forEach(Writer::start);
        settler.start();
    }

    /** The settler is last, since the writers' last batches may still give it work. */
    @Override
    public void stop() {
        writers.forEach(Writer::close);
        writers.forEach(Writer::awaitEnd);
        settler.close();
        settler.awaitEnd();
        running = false;
    }

    @Override
    public boolean isRunning() {
        return running;
    }

    @Override
    public int getPhase() {
        return ShutdownOrder.REFEREE;
    }

    private Writer writerOf(String gameId) {
        return writers.get(Math.floorMod(gameId.hashCode(), writers.size()));
    }

    private void announce(Batch.Committed committed) {
        try {
            WriteCoalescer.around(() -> {
                publish(committed.changes());
                committed.answers().forEach(this::deliver);
            });
        } catch (Throwable e) {
            // The writer must outlive even a lack of memory, and nobody may be left waiting.
            committed
                    .answers()
                    .forEach(answer -> answer.queued().answer.completeExceptionally(Refused.databaseUnavailable()));
            LOG.error("A batch could not be announced; subscribers will catch up from the log", e);
        }
    }

    /** If settling fails here, the sweeper tries again. */
    @SuppressWarnings("FutureReturnValueIgnored")
    private void publish(List<Change> changes) {
        if (changes.isEmpty()) {
            return;
        }
        meters.stored(changes.size());
        for (Consumer<List<Change>> listener : listeners) {
            try {
                listener.accept(changes);
            } catch (Throwable e) {
                LOG.error("A listener failed; subscribers will catch up from the log", e);
            }
        }
        for (Change change : changes) {
            if (change.game().status() == Status.FINISHING) {
                QueuedCommand settle =
                        new QueuedCommand(change.game().id(), new Command.Settle(), heartbeat.databaseMillis());
                // It spares the settler a read. A large game is not worth holding in a queue.
                settle.game =
                        change.footprint() > SMALL_GAME ? null : new CachedGame(change.game(), change.footprint());
                submit(settle);
            }
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private void deliver(CommandOutcome outcome) {
        meters.answered(outcome);
        CompletableFuture<Reply> answer = outcome.queued().answer;
        Reply reply = outcome.reply();
        if (reply == null) {
            answer.completeExceptionally(requireNonNull(outcome.refusal()));
        } else {
            // A plugin's views are made on its own threads, and this node's subscribers still come first.
            reply.game().runner().afterViews(reply.game().id(), () -> answer.complete(reply));
        }
    }

    private Map<String, Long> backlog() {
        long now = System.nanoTime();
        Map<String, Long> waits = new HashMap<>();
        writers.forEach(writer ->
                writer.backlog().forEach(queued -> waits.merge(queued.gameId, queued.waitedMillis(now), Math::max)));
        return waits;
    }
}
