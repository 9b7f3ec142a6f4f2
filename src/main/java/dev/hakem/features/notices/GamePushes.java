package dev.hakem.features.notices;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.Status;
import dev.hakem.engine.lifecycle.decisions.Change;
import dev.hakem.engine.lifecycle.play.RuleRunner;
import dev.hakem.engine.queries.GameQueries;
import dev.hakem.engine.types.StoredGame;
import dev.hakem.engine.views.Views;
import dev.hakem.live.feeds.PlayerFeed;
import dev.hakem.live.feeds.Subscriber;
import dev.hakem.live.frames.Frames;
import dev.hakem.platform.json.Words;
import dev.hakem.platform.limits.Heap;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The pushes that go with a notice under its kind's own name, and bring the game, so that a client can start at once. */
@Component
class GamePushes {
    private static final Set<NoticeKind> WITH_GAME = Set.of(
            NoticeKind.SEATED, NoticeKind.MATCHED, NoticeKind.STARTED, NoticeKind.REMATCH, NoticeKind.REMATCH_ENDED);

    private record Version(String gameId, int number) {}

    /** What this node has just stored needs no reading. */
    private final Cache<Version, Change> kept = Caffeine.newBuilder()
            .maximumWeight(Heap.BATCH)
            .weigher((Version version, Change change) -> (int) Math.min(change.footprint() + 1024, Integer.MAX_VALUE))
            .expireAfterWrite(Duration.ofSeconds(2))
            .executor(Runnable::run)
            .build();

    private final GameQueries games;
    private final PlayerFeed players;

    GamePushes(GameQueries games, PlayerFeed players) {
        this.games = games;
        this.players = players;
    }

    void keep(Change change) {
        Game game = change.game();
        boolean mayBeShown = game.status() == Status.ACTIVE
                || (game.timing().startedAt() == null
                        && (game.room().rematchOf() != null || game.room().isUnasked()));
        if (mayBeShown && !game.room().solo() && !players.players().isEmpty()) {
            kept.put(new Version(game.id(), game.version()), change);
        }
    }

    /** The games that these notices need and that aren't kept, by id. */
    Map<String, StoredGame> read(List<Notice> notices) {
        Map<String, StoredGame> read = new HashMap<>();
        for (Notice notice : notices) {
            if (WITH_GAME.contains(notice.kind()) && keptFor(notice) == null) {
                read.computeIfAbsent(
                        requireNonNull(notice.gameId()), id -> games.stored(id).orElse(null));
            }
        }
        return read;
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    void send(Notice notice, Map<String, StoredGame> read) {
        if (notice.kind() == NoticeKind.YOUR_TURN
                && notice.open()
                && notice.details().path("slow").asBoolean(false)) {
            byte[] frame = Frames.turn(requireNonNull(notice.gameId()), notice.version());
            players.of(notice.playerId()).forEach(socket -> socket.send(frame));
        }
        if (!WITH_GAME.contains(notice.kind())) {
            return;
        }
        Change change = keptFor(notice);
        StoredGame stored = read.get(requireNonNull(notice.gameId()));
        if (change != null) {
            send(notice, change.game());
        } else if (stored != null && (notice.open() || notice.kind() == NoticeKind.REMATCH_ENDED)) {
            stored.runner()
                    .submit(RuleRunner.Call.ahead(stored.game().id(), RuleRunner.Purpose.VIEW), stored::read)
                    .exceptionally(failure -> stored.game())
                    .thenAccept(game -> send(notice, game));
        }
    }

    private @Nullable Change keptFor(Notice notice) {
        return kept.getIfPresent(new Version(requireNonNull(notice.gameId()), notice.version()));
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private void send(Notice notice, Game game) {
        for (Subscriber socket : players.of(notice.playerId())) {
            Function<Game, byte[]> frame =
                    shown -> Frames.game(Words.of(notice.kind()), Views.game(shown, socket.actor()));
            Views.soon(game, 0, frame)
                    .exceptionally(busy -> frame.apply(game.withoutPlay()))
                    .thenAccept(socket::send);
        }
    }
}
