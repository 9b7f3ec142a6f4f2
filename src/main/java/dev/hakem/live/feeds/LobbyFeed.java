package dev.hakem.live.feeds;

import static java.util.Objects.requireNonNullElse;

import dev.hakem.engine.commands.Referee;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.Status;
import dev.hakem.engine.lifecycle.decisions.Change;
import dev.hakem.engine.queries.GameQueries;
import dev.hakem.engine.views.GameView;
import dev.hakem.engine.views.Views;
import dev.hakem.live.frames.Frames;
import dev.hakem.live.relay.Relay;
import dev.hakem.platform.database.Database;
import dev.hakem.platform.json.Words;
import dev.hakem.platform.threads.BackgroundJob;
import java.time.Duration;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Tells lobby subscribers of public games that were created, changed status or had a seat taken or freed.
 * Like {@link GameFeeds}, it goes by the database when the relay is silent.
 */
@Component
public class LobbyFeed extends BackgroundJob implements Topic {
    private static final Duration POLL_EVERY = Duration.ofSeconds(1);

    private static final Duration REMEMBER = Duration.ofSeconds(20);

    private record Told(Status status, int version, long nanos) {}

    /** @param lobby null for all of them */
    private record Interest(@Nullable String lobby, int maxPlayers) {}

    private final Map<Subscriber, Interest> subscribers = new ConcurrentHashMap<>();

    private final Map<String, Told> told = new ConcurrentHashMap<>();
    private final Set<String> hinted = ConcurrentHashMap.newKeySet();
    private final JdbcClient jdbc;
    private final GameQueries games;
    private @Nullable Long polledAt;
    private long polledNanos = System.nanoTime() - POLL_EVERY.toNanos();

    LobbyFeed(JdbcClient jdbc, GameQueries games, Referee referee, Relay relay) {
        super("lobby-feed", POLL_EVERY);
        this.jdbc = jdbc;
        this.games = games;
        referee.onStored(changes -> changes.stream()
                .filter(change -> change.event().changesStatus())
                .map(Change::game)
                .forEach(game -> tell(game, () -> Views.summary(game, null))));
        relay.onHint(hint -> {
            if (hint.newStatus()) {
                hinted.add(hint.gameId());
                nudge();
            }
        });
    }

    public void subscribe(Subscriber subscriber, @Nullable String lobby, int maxPlayers) {
        subscribers.put(subscriber, new Interest(lobby, maxPlayers));
        if (subscriber.isGone()) {
            unsubscribeAll(subscriber);
        }
    }

    /** Synchronized with {@link #push}, so that no push follows the acknowledgement. */
    @Override
    public synchronized void unsubscribeAll(Subscriber subscriber) {
        subscribers.remove(subscriber);
    }

    @Override
    protected void round() {
        Set<String> ids = new HashSet<>(hinted);
        hinted.removeAll(ids);
        Long now = polledAt;
        if (System.nanoTime() - polledNanos >= POLL_EVERY.toNanos()) {
            polledNanos = System.nanoTime();
            now = jdbc.sql("select to_millis(now())").query(Long.class).single();
            jdbc.sql(
                            "select id, status, case when status = 'waiting' then (select version from positions where game_id = id) end"
                                    + " from games where status_at > from_millis(?) and invite is null")
                    .param(requireNonNullElse(polledAt, now) - Database.OVERLAP_MILLIS)
                    .query(row -> {
                        Status status = Words.parse("status", row.getString(2), Status.class);
                        if (isNews(row.getString(1), status, row.getInt(3))) {
                            ids.add(row.getString(1));
                        }
                    });
        }
        if (!ids.isEmpty()) {
            games.summaries(ids).forEach(stored -> tell(stored.game(), () -> Views.summary(stored, null)));
        }
        if (!Objects.equals(polledAt, now)) {
            polledAt = now;
            // Only after a poll: the first one after an outage reaches back to before it, and must not tell again.
            told.values().removeIf(each -> polledNanos - each.nanos() > REMEMBER.toNanos());
        }
    }

    private boolean isNews(String gameId, Status status, int version) {
        Told last = told.get(gameId);
        return last == null
                || last.status().compareTo(status) < 0
                || (status == Status.WAITING && last.version() < version);
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private synchronized void tell(Game game, Supplier<CompletableFuture<GameView>> summary) {
        if (game.room().isPublic() && isNews(game.id(), game.status(), game.version())) {
            told.put(game.id(), new Told(game.status(), game.version(), System.nanoTime()));
            if (!subscribers.isEmpty()) {
                summary.get().thenAccept(this::push);
            }
        }
    }

    private synchronized void push(GameView game) {
        byte[] frame = Frames.game("lobby", game);
        subscribers.forEach((subscriber, interest) -> {
            if (game.maxPlayers() <= interest.maxPlayers()
                    && requireNonNullElse(interest.lobby(), game.lobby()).equals(game.lobby())) {
                subscriber.send(frame);
            }
        });
    }
}
