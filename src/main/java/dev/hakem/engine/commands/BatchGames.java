package dev.hakem.engine.commands;

import com.github.benmanes.caffeine.cache.Cache;
import dev.hakem.engine.lifecycle.Event;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.Status;
import dev.hakem.engine.lifecycle.decisions.Change;
import dev.hakem.engine.lifecycle.decisions.Command;
import dev.hakem.engine.lifecycle.decisions.Now;
import dev.hakem.engine.storage.BatchReads;
import dev.hakem.engine.storage.BatchWrites;
import dev.hakem.engine.storage.EncodedChange;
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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The games that one batch has locked, and its changes to them. */
final class BatchGames {

    private final BatchReads.Locks locks;
    final List<BatchWrites.Opened> opened = new ArrayList<>();
    final List<EncodedChange> changes = new ArrayList<>();
    final List<Transition> steps = new ArrayList<>();

    /** The same changes, as listeners get them. */
    final List<Change> weighed = new ArrayList<>();

    private final Cache<String, CachedGame> cache;
    private final Map<String, CachedGame> games = new HashMap<>();
    private final Set<String> held = new HashSet<>();
    private final long lockingNanos = System.nanoTime();
    private final long lockedNanos;
    private long footprint;

    /** Locks the commands' games, and reloads those that another node has changed. */
    BatchGames(BatchReads reads, Cache<String, CachedGame> cache, List<QueuedCommand> commands) throws SQLException {
        this.cache = cache;
        Set<String> ids = new HashSet<>();
        for (QueuedCommand queued : commands) {
            if (!(queued.command instanceof Command.Create)) {
                ids.add(queued.gameId);
            }
            if (queued.game != null && !queued.game.uncommitted) {
                games.putIfAbsent(queued.gameId, queued.game);
            }
        }
        locks = reads.lockGames(ids);
        lockedNanos = System.nanoTime();
        Map<String, Integer> stale = stale(reads, ids);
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
    }

    Now timeOf(QueuedCommand queued) {
        return new Now(queued.arrivedAt(locks.now(), lockingNanos, lockedNanos), locks.now(), locks.outage());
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

    CachedGame open(BatchWrites.Opened room, Game game) {
        CachedGame cached = new CachedGame(game, room.options());
        opened.add(room);
        games.put(game.id(), cached);
        return cached;
    }

    void record(CachedGame cached, EncodedChange change) {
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
    private Map<String, Integer> stale(BatchReads reads, Set<String> ids) throws SQLException {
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
