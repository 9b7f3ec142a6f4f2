package dev.hakem.engine.commands;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import dev.hakem.engine.lifecycle.Event;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.Status;
import dev.hakem.engine.lifecycle.decisions.Change;
import dev.hakem.engine.lifecycle.decisions.Command;
import dev.hakem.engine.lifecycle.decisions.Now;
import dev.hakem.engine.storage.BatchReads;
import dev.hakem.engine.storage.EncodedChange;
import dev.hakem.engine.storage.OpenedRoom;
import dev.hakem.engine.types.StoredGame;
import dev.hakem.platform.json.Footprint;
import dev.hakem.platform.limits.Heap;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The games of one batch, and its changes to them. They are locked first, unless the batch is nothing but moves in games
 * that only this writer has been changing. Those are decided on trust, from the cache, and locked as they are written.
 */
final class BatchGames {

    /** A writer that has been idle for longer first finds out whether its connection is alive, and what the time is. */
    private static final long TRUST_NANOS = TimeUnit.SECONDS.toNanos(1);

    final BatchReads.Reading reading;
    final boolean onTrust;
    final List<OpenedRoom> opened = new ArrayList<>();
    final List<EncodedChange> changes = new ArrayList<>();
    /** For a batch on trust, the versions that its changes follow, where those came by the relay. */
    final Map<String, Integer> heardOf = new HashMap<>();

    final List<Transition> steps = new ArrayList<>();

    /** The same changes, as listeners get them. */
    final List<Change> weighed = new ArrayList<>();

    private final Cache<String, CachedGame> cache;
    private final Map<String, CachedGame> games = new HashMap<>();
    private final Set<String> held = new HashSet<>();
    private long footprint;

    BatchGames(BatchReads reads, Cache<String, CachedGame> cache, List<QueuedCommand> commands) throws SQLException {
        this.cache = cache;
        BatchReads.Reading last = reads.lastReading();
        BatchReads.Reading recent =
                last == null || System.nanoTime() - last.fromNanos() > TRUST_NANOS ? null : last.carriedOn();
        onTrust = recent != null && commands.stream().allMatch(queued -> trust(queued, recent));
        reading = onTrust ? requireNonNull(recent) : lock(reads, commands);
    }

    private boolean trust(QueuedCommand queued, BatchReads.Reading time) {
        if (queued.doubted || !queued.isMove()) {
            return false;
        }
        CachedGame cached = games.computeIfAbsent(queued.gameId, cache::getIfPresent);
        return cached != null && (queued.game == null || queued.game == cached) && cached.isTrusted(time);
    }

    /** Locks the commands' games, and reloads those that another node has changed. */
    private BatchReads.Reading lock(BatchReads reads, List<QueuedCommand> commands) throws SQLException {
        games.clear();
        Set<String> ids = new HashSet<>();
        for (QueuedCommand queued : commands) {
            if (!(queued.command instanceof Command.Create)) {
                ids.add(queued.gameId);
            }
            if (queued.game != null && !queued.game.uncommitted) {
                games.putIfAbsent(queued.gameId, queued.game);
            }
        }
        BatchReads.Reading before = reads.lastReading();
        BatchReads.Locks locks = reads.lockGames(ids);
        if (before != null && before.startedAt() != locks.reading().startedAt()) {
            // A pooler has kept the connection through a failover, which may have lost what is cached.
            cache.invalidateAll();
            games.clear();
        }
        Map<String, Integer> stale = stale(reads, ids, locks);
        // What is too large to load now waits for a later batch.
        held.addAll(stale.keySet());
        for (BatchReads.Loaded loaded : stale.isEmpty() ? List.<BatchReads.Loaded>of() : reads.load(stale)) {
            StoredGame stored = loaded.game();
            CachedGame cached =
                    games.computeIfAbsent(stored.game().id(), id -> new CachedGame(stored.game(), stored.options()));
            cached.reload(stored);
            loaded.keys().forEach(cached.keys::add);
            held.remove(stored.game().id());
        }
        return locks.reading();
    }

    Now timeOf(QueuedCommand queued) {
        return new Now(
                queued.arrivedAt(reading.now(), reading.fromNanos(), reading.toNanos()),
                reading.now(),
                reading.outage());
    }

    /** Null when there is no such game. */
    @Nullable
    CachedGame get(String id) {
        return games.get(id);
    }

    /** Whether the game's commands must wait for a later batch. */
    boolean isHeld(String id) {
        return held.contains(id);
    }

    void hold(String id) {
        held.add(id);
    }

    /** Each change keeps its whole state until it has been announced. */
    boolean isFull() {
        return footprint > Heap.BATCH;
    }

    CachedGame open(OpenedRoom room, Game game) {
        CachedGame cached = new CachedGame(game, room.options());
        opened.add(room);
        games.put(game.id(), cached);
        return cached;
    }

    void record(CachedGame cached, EncodedChange change) {
        if (onTrust && cached.hearsay) {
            heardOf.put(change.game().id(), cached.game.version());
        }
        changes.add(change);
        steps.add(new Transition(cached.game, change.event(), change.game()));
        cached.apply(change);
        long bytes = (long) cached.footprint() - cached.keys.bytes();
        weighed.add(new Change(change.event(), change.game(), bytes));
        footprint += bytes + Footprint.of(change.move()) + Footprint.of(change.effect());
    }

    Stream<Event> eventsOf(String id) {
        return changes.stream().filter(change -> change.game().id().equals(id)).map(EncodedChange::event);
    }

    void rolledBack() {
        games.values().forEach(CachedGame::rollBack);
    }

    void committed() {
        games.forEach((id, cached) -> {
            cached.uncommitted = false;
            if (cached.isWorthKeeping()) {
                cache.put(id, cached);
            } else {
                cache.invalidate(id);
            }
        });
    }

    /** The games to load, each with the last version that is known of it. */
    private Map<String, Integer> stale(BatchReads reads, Set<String> ids, BatchReads.Locks locks) throws SQLException {
        Map<String, Integer> stale = new HashMap<>();
        locks.versions().forEach((id, version) -> {
            CachedGame cached = games.computeIfAbsent(id, cache::getIfPresent);
            if (cached == null || !cached.catchUp(version)) {
                stale.put(id, cached == null ? 0 : cached.game.version());
            }
        });
        if (locks.versions().size() < ids.size()) {
            List<String> unlocked =
                    ids.stream().filter(id -> !locks.versions().containsKey(id)).toList();
            Map<String, Boolean> finished = reads.areFinished(unlocked);
            for (String id : unlocked) {
                CachedGame kept = games.remove(id);
                if (Boolean.FALSE.equals(finished.get(id))) {
                    held.add(id);
                } else if (kept != null && kept.game.status() == Status.FINISHED) {
                    games.put(id, kept);
                } else if (finished.containsKey(id)) {
                    // A finished game has no position to lock, and needs none: it never changes again.
                    stale.put(id, 0);
                }
            }
        }
        return stale;
    }
}
