package dev.hakem.faults;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** All that the clients of a fault run sent and were told, and the broken promises found so far. */
final class History {
    /** A command with an idempotency key, over all its attempts. */
    static final class Sent {
        final AtomicInteger attempts = new AtomicInteger();
        final AtomicInteger refusals = new AtomicInteger();
        final AtomicInteger version = new AtomicInteger();

        /** One attempt with no definite answer is enough for it to be stored, whatever the others were told. */
        boolean wasRefused() {
            return refusals.get() == attempts.get();
        }
    }

    /** What was said of one game. Events and views are kept as digests, by version. */
    static final class Told {
        final Map<String, Sent> commands = new ConcurrentHashMap<>();
        final Map<Integer, Integer> events = new ConcurrentHashMap<>();
        final Map<Integer, Integer> views = new ConcurrentHashMap<>();

        /** The chat messages that were acknowledged, oldest first. */
        final List<String> said = new CopyOnWriteArrayList<>();

        /** The last version that each subscriber has had. */
        final List<AtomicInteger> subscribers = new CopyOnWriteArrayList<>();
    }

    final Map<String, Told> games = new ConcurrentHashMap<>();
    final Queue<String> tournaments = new ConcurrentLinkedQueue<>();
    final AtomicInteger moves = new AtomicInteger();
    final LongAdder movesOverHttp = new LongAdder();
    final LongAdder retries = new LongAdder();
    final LongAdder turnedAway = new LongAdder();
    final LongAdder replays = new LongAdder();
    final LongAdder pushes = new LongAdder();
    final LongAdder connections = new LongAdder();

    /** Each time of over three seconds between two acknowledged moves, in milliseconds. */
    final Queue<Long> standstills = new ConcurrentLinkedQueue<>();

    private final AtomicLong lastMoveNanos = new AtomicLong();

    final Queue<String> violations = new ConcurrentLinkedQueue<>();

    /** False when the run broke off, which leaves games unfinished and subscribers behind through no fault of theirs. */
    volatile boolean complete;

    /** Names are left out of both digests, since an erased account loses its own. */
    static int digestOfEvent(JsonNode event) {
        if (!event.has("seats")) {
            return event.hashCode();
        }
        JsonNode nameless = event.deepCopy();
        nameless.get("seats").findParents("name").forEach(player -> ((ObjectNode) player).remove("name"));
        return nameless.hashCode();
    }

    /** What each seat sees otherwise is left out. */
    static int digestOfView(JsonNode game) {
        String type = game.get("gameType").asString();
        JsonNode state =
                type.equals("pisti") ? null : type.equals("dice") ? game.at("/state/board") : game.get("state");
        return Objects.hash(game.get("status"), state, game.get("result"), game.get("drawOffer"), game.get("deadline"));
    }

    Told of(String gameId) {
        return games.computeIfAbsent(gameId, id -> new Told());
    }

    void violation(String gameId, String what) {
        violations.add("game " + gameId + ": " + what);
    }

    void sawEvent(JsonNode event) {
        String gameId = event.get("gameId").asString();
        agree(gameId, of(gameId).events, event.get("version").intValue(), digestOfEvent(event), "events");
    }

    /** A package's game is pushed without its state while its rules are too busy to show it. */
    void sawGame(JsonNode game) {
        if (game.get("gameType").asString().equals("dice") && game.get("state").isNull()) {
            return;
        }
        String gameId = game.get("id").asString();
        agree(gameId, of(gameId).views, game.get("version").intValue(), digestOfView(game), "states");
    }

    void acknowledged(String gameId, String key, int version, boolean replayed) {
        int before = of(gameId).commands.get(key).version.getAndSet(version);
        if (before == 0) {
            long now = System.nanoTime();
            long pause = TimeUnit.NANOSECONDS.toMillis(now - lastMoveNanos.getAndSet(now));
            if (moves.incrementAndGet() > 100 && pause > 3000) {
                standstills.add(pause);
            }
        } else if (before != version) {
            violation(gameId, "move " + key + " was acknowledged as version " + before + " and as " + version);
        }
        if (replayed) {
            replays.increment();
        }
    }

    private void agree(String gameId, Map<Integer, Integer> digests, int version, int digest, String what) {
        Integer before = digests.putIfAbsent(version, digest);
        if (before != null && before != digest) {
            violation(gameId, "clients were shown two different " + what + " as version " + version);
        }
    }
}
