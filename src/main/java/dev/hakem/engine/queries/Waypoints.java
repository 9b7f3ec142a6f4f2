package dev.hakem.engine.queries;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.Status;
import dev.hakem.platform.json.Footprint;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.limits.Heap;
import dev.hakem.players.identity.Occupant;
import java.time.Duration;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Versions that replays of finished games have lately passed, so that stepping through one doesn't start it anew each time. */
final class Waypoints {
    private static final int EVERY = 32;

    private record Key(String gameId, int rulesVersion, int version) {}

    private record Kept(Game game, int footprint) {}

    private final Cache<Key, Kept> kept = Caffeine.newBuilder()
            .maximumWeight(Heap.QUEUE)
            .weigher((Key key, Kept each) -> each.footprint)
            .expireAfterAccess(Duration.ofMinutes(5))
            .executor(Runnable::run)
            .build();

    /** Call it through the runner. {@code then} is a version of the game {@code now}. */
    void pass(Game now, Game then) {
        if (then.version() % EVERY == 0
                && now.status() == Status.FINISHED
                && then.status() == Status.ACTIVE
                && then.play() != null) {
            long footprint = 1000 + Footprint.of(Json.write(then.playable().state()));
            kept.put(key(now, then.version()), new Kept(then, (int) Math.min(Integer.MAX_VALUE, footprint)));
        }
    }

    /** The last that is before this version, if there is one. */
    @Nullable
    Game before(Game now, int version) {
        for (int at = (version - 1) / EVERY * EVERY; at > 0; at -= EVERY) {
            Kept found = kept.getIfPresent(key(now, at));
            if (found != null) {
                return found.game;
            }
        }
        return null;
    }

    /** A waypoint with the room, names and options of the game as it has just been read, since a moderator may change those. */
    static Game refreshed(Game then, Game now) {
        Game renamed =
                then.renamed(now.seats().people().stream().collect(Collectors.toMap(Occupant::id, each -> each)));
        return new Game(
                now.room(),
                renamed.seats(),
                then.version(),
                then.status(),
                now.play() == null
                        ? null
                        : now.playable().withState(then.playable().state()),
                then.toAct(),
                then.drawOffer(),
                null,
                then.timing());
    }

    private static Key key(Game now, int version) {
        return new Key(now.id(), now.room().rulesVersion(), version);
    }
}
