package dev.hakem.referee;

import static java.util.Objects.requireNonNull;

import dev.hakem.lifecycle.Change;
import dev.hakem.lifecycle.Command;
import dev.hakem.lifecycle.Game;
import dev.hakem.lifecycle.Lifecycle;
import dev.hakem.lifecycle.Refusal;
import dev.hakem.lifecycle.Status;
import dev.hakem.platform.Cork;
import dev.hakem.platform.Database;
import dev.hakem.platform.Ids;
import dev.hakem.platform.Phases;
import dev.hakem.platform.Refused;
import dev.hakem.platform.Settings;
import dev.hakem.platform.Threads;
import dev.hakem.players.PlayersChanged;
import dev.hakem.rules.Text;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.context.SmartLifecycle;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/**
 * Takes every command on every game. Players' commands go to one writer and settlements to another, so that ratings
 * never hold up a move. A third thread tells of what they have committed: listeners first, then the callers.
 */
@Component
public class Referee implements SmartLifecycle {
    private static final Logger LOG = LoggerFactory.getLogger(Referee.class);

    private final Writer commands;
    private final Writer settlements;
    private final Heartbeat heartbeat;
    private final Meters meters;
    private final int queueSize;
    private final List<Consumer<List<Change>>> listeners = new CopyOnWriteArrayList<>();

    /** Short, so that writers slow down when telling falls behind. */
    private final BlockingQueue<Batch.Outcome> toTell = new ArrayBlockingQueue<>(8);

    private final Thread teller = Threads.named("announcer").newThread(this::tell);
    private volatile boolean running;

    Referee(
            Settings settings,
            Database database,
            Rows rows,
            Heartbeat heartbeat,
            ObjectProvider<Settlement> hooks,
            MeterRegistry registry) {
        Settings.Limits limits = settings.limits();
        Batch.Rules rules = new Batch.Rules(
                new Lifecycle(limits.roomTtl(), limits.movesPerSeat()),
                limits.openGames(),
                hooks.orderedStream().toList());
        Writer.Ledgers ledgers = name -> new Ledger(database, rows, name);
        this.heartbeat = heartbeat;
        queueSize = limits.queueSize();
        commands = new Writer("writer", queueSize, rules, ledgers, heartbeat, this::announce);
        settlements = new Writer("settler", queueSize, rules, ledgers, heartbeat, this::announce);
        meters = new Meters(registry, () -> commands.depth() + settlements.depth());
    }

    /** The listener hears of every change that this node commits. It must not block. */
    public void onStored(Consumer<List<Change>> listener) {
        listeners.add(listener);
    }

    /** The time by the clock that deadlines follow, which is the database's and not this node's. */
    public Instant now() {
        return heartbeat.databaseTime();
    }

    /** Never blocks. The answer always comes, on a thread that must not be blocked; a refusal is a {@link Refused}. */
    public CompletableFuture<Reply> submit(String gameId, Command command) {
        Order order = new Order(gameId, command, new CompletableFuture<>(), System.nanoTime());
        if (!Ids.plausible(gameId)) {
            deliver(Answer.of(order, Refusal.NO_SUCH_GAME));
        } else if (!heartbeat.canStore()) {
            deliver(Answer.of(order, Refused.databaseUnavailable()));
        } else if (!(command instanceof Command.Settle ? settlements : commands).offer(order)) {
            deliver(Answer.of(
                    order,
                    Refused.unavailable(Text.of(
                            "The server is stopping, or has %d commands waiting (hakem.limits.queue-size)",
                            "Sunucu kapanıyor ya da sırada %d komut var (hakem.limits.queue-size)", queueSize))));
        }
        return order.answer();
    }

    /** Waits for the answer, and throws a refusal. */
    public Reply ask(String gameId, Command command) {
        try {
            return submit(gameId, command).join();
        } catch (CompletionException e) {
            throw Refused.from(e);
        }
    }

    /** Waits until a decided game is {@code finished}. */
    public Game settled(Game decided) {
        if (decided.status() != Status.FINISHING) {
            return decided;
        }
        try {
            return ask(decided.id(), new Command.Settle()).game();
        } catch (Refused e) {
            throw Refused.unavailable(new Text(
                    "The result is stored, but settling it has failed for now: ask again",
                    "Sonuç kaydedildi ama henüz kesinleştirilemedi: yeniden deneyin"));
        }
    }

    @EventListener
    void forgetNames(PlayersChanged changed) {
        commands.forgetGamesOf(changed.players().keySet());
    }

    @Override
    public void start() {
        running = true;
        teller.start();
        commands.start();
        settlements.start();
    }

    @Override
    public void stop() {
        commands.stop();
        settlements.stop();
        running = false;
        Threads.join(teller, Duration.ofSeconds(5));
    }

    @Override
    public boolean isRunning() {
        return running;
    }

    @Override
    public int getPhase() {
        return Phases.REFEREE;
    }

    private void announce(Batch.Outcome outcome) {
        try {
            toTell.put(outcome);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void tell() {
        try {
            while (running || !toTell.isEmpty()) {
                Batch.Outcome outcome = toTell.poll(100, TimeUnit.MILLISECONDS);
                if (outcome != null) {
                    Cork.around(() -> {
                        publish(outcome.changes());
                        outcome.answers().forEach(this::deliver);
                    });
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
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
                submit(change.game().id(), new Command.Settle());
            }
        }
    }

    private void deliver(Answer answer) {
        meters.answered(answer);
        if (answer.reply() != null) {
            answer.order().answer().complete(answer.reply());
        } else {
            answer.order().answer().completeExceptionally(requireNonNull(answer.refusal()));
        }
    }
}
