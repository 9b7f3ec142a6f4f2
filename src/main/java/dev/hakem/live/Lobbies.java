package dev.hakem.live;

import static java.util.Objects.requireNonNullElse;

import dev.hakem.lifecycle.Change;
import dev.hakem.lifecycle.Game;
import dev.hakem.lifecycle.Room;
import dev.hakem.lifecycle.Status;
import dev.hakem.platform.Chore;
import dev.hakem.platform.Database;
import dev.hakem.referee.Games;
import dev.hakem.referee.Referee;
import dev.hakem.referee.Views;
import java.time.Duration;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Tells sockets of games that were created or changed status: lobby subscribers of public ones, and players of a match
 * or a rematch made for them. Like {@link Channels}, it goes by the database when the relay is silent.
 */
@Component
class Lobbies extends Chore {
    private static final Duration POLL_EVERY = Duration.ofSeconds(1);

    private static final Duration REMEMBER = Duration.ofSeconds(20);

    private record Told(Status status, long nanos) {}

    /** Each subscriber's lobby; empty for all of them. */
    private final Map<Client, Optional<String>> subscribers = new ConcurrentHashMap<>();

    private final Map<String, Told> told = new ConcurrentHashMap<>();
    private final Set<String> hinted = ConcurrentHashMap.newKeySet();
    private final JdbcClient jdbc;
    private final Games games;
    private final Clients clients;
    private @Nullable Long polledAt;
    private long polledNanos = System.nanoTime() - POLL_EVERY.toNanos();

    Lobbies(JdbcClient jdbc, Games games, Clients clients, Referee referee, Relay relay) {
        super("lobbies", POLL_EVERY);
        this.jdbc = jdbc;
        this.games = games;
        this.clients = clients;
        referee.onStored(changes -> changes.stream()
                .filter(change -> change.event().changesStatus())
                .map(Change::game)
                .forEach(this::tell));
        relay.onHint(hint -> {
            if (hint.newStatus()) {
                hinted.add(hint.gameId());
                nudge();
            }
        });
    }

    void subscribe(Client client, @Nullable String lobby) {
        subscribers.put(client, Optional.ofNullable(lobby));
        if (client.gone) {
            unsubscribe(client);
        }
    }

    /** Synchronized with {@link #tell}, so that no push follows the acknowledgement. */
    synchronized void unsubscribe(Client client) {
        subscribers.remove(client);
    }

    @Override
    protected void round() {
        Set<String> ids = new HashSet<>(hinted);
        hinted.removeAll(ids);
        Long now = polledAt;
        if (System.nanoTime() - polledNanos >= POLL_EVERY.toNanos()) {
            polledNanos = System.nanoTime();
            now = jdbc.sql("select to_millis(now())").query(Long.class).single();
            jdbc.sql("select id, upper(status) from games where status_at > from_millis(?)")
                    .param(requireNonNullElse(polledAt, now) - Database.OVERLAP_MILLIS)
                    .query(row -> {
                        if (isNews(row.getString(1), Status.valueOf(row.getString(2)))) {
                            ids.add(row.getString(1));
                        }
                    });
        }
        if (!ids.isEmpty()) {
            games.findAll(ids).forEach(this::tell);
        }
        if (!Objects.equals(polledAt, now)) {
            polledAt = now;
            // Only after a poll: the first one after an outage reaches back to before it, and must not tell again.
            told.values().removeIf(each -> polledNanos - each.nanos() > REMEMBER.toNanos());
        }
    }

    private boolean isNews(String gameId, Status status) {
        Told last = told.get(gameId);
        return last == null || last.status().compareTo(status) < 0;
    }

    private synchronized void tell(Game game) {
        if (!isNews(game.id(), game.status())) {
            return;
        }
        told.put(game.id(), new Told(game.status(), System.nanoTime()));
        Room room = game.room();
        if (room.isPublic() && !subscribers.isEmpty()) {
            byte[] frame = Frames.game("lobby", Views.summary(game, null));
            subscribers.forEach((client, lobby) -> {
                if (lobby.orElse(room.lobby()).equals(room.lobby())) {
                    client.wire.send(frame);
                }
            });
        }
        String keptFor = room.keptFor();
        if (keptFor != null && room.rematchOf() != null && game.status() == Status.WAITING) {
            tellPlayer(keptFor, "rematch", game);
        } else if (keptFor != null && room.rematchOf() == null && game.status() == Status.ACTIVE) {
            tellPlayer(game.host().id(), "matched", game);
            tellPlayer(keptFor, "matched", game);
        }
    }

    private void tellPlayer(String playerId, String type, Game game) {
        for (Client client : clients.of(playerId)) {
            client.wire.send(Frames.game(type, Views.game(game, client.actor())));
        }
    }
}
