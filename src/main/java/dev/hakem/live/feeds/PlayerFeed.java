package dev.hakem.live.feeds;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.Room;
import dev.hakem.engine.lifecycle.Status;
import dev.hakem.engine.lifecycle.Timing;
import dev.hakem.engine.views.Views;
import dev.hakem.live.frames.Frames;
import dev.hakem.platform.database.Database;
import dev.hakem.players.identity.Actor;
import dev.hakem.players.identity.Occupant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Reaches a player on each of their signed-in sockets on this node, whatever those subscribe to. */
@Component
public class PlayerFeed {
    private final Map<String, List<Subscriber>> byPlayer = new ConcurrentHashMap<>();

    /** The players who can be reached. */
    public Set<String> players() {
        return Collections.unmodifiableSet(byPlayer.keySet());
    }

    /** Call it when a subscriber has signed in, and when it has gone. */
    public void update(Subscriber subscriber) {
        Actor actor = subscriber.actor();
        if (actor == null) {
            return;
        }
        byPlayer.compute(actor.id(), (id, before) -> {
            List<Subscriber> next = new ArrayList<>(requireNonNullElse(before, List.of()));
            next.remove(subscriber);
            if (!subscriber.isGone()) {
                next.add(subscriber);
            }
            return next.isEmpty() ? null : List.copyOf(next);
        });
    }

    public List<Subscriber> of(String playerId) {
        return byPlayer.getOrDefault(playerId, List.of());
    }

    /** Whether anyone whom {@link #announce} might tell is here. */
    boolean reaches(Game game) {
        return Stream.concat(game.seats().people().stream().map(Occupant::id), game.room().keptFor().stream())
                .anyMatch(byPlayer::containsKey);
    }

    /**
     * Tells a game's players, and whoever it is offered to, that it has been created or has changed status.
     *
     * @param unheardOf whether this node has not lately told of it
     */
    void announce(Game game, boolean unheardOf) {
        Room room = game.room();
        if (room.arrangement() != null && isNewlySeated(game, unheardOf)) {
            game.seats().people().forEach(player -> tell(player.id(), "seated", game));
            return;
        }
        if (room.rematchOf() != null) {
            boolean started = game.timing().startedAt() != null;
            for (String invited : room.keptFor()) {
                boolean seated = game.seatOf(invited) != null;
                if (game.status() == Status.WAITING && !seated) {
                    tell(invited, "rematch", game);
                } else if (started ? game.status() == Status.ACTIVE && !seated : game.status() != Status.WAITING) {
                    tell(invited, "rematch_ended", game);
                }
            }
        }
        if (game.status() == Status.ACTIVE && game.seats().size() > 1) {
            String type = !room.keptFor().isEmpty() && room.rematchOf() == null ? "matched" : "started";
            game.seats().people().forEach(player -> tell(player.id(), type, game));
        }
    }

    /** A game that starts at once is shown started. Another node may first hear of one just after its start. */
    private static boolean isNewlySeated(Game game, boolean unheardOf) {
        Timing timing = game.timing();
        if (game.status() == Status.WAITING) {
            return requireNonNull(timing.deadlineAt()) > timing.createdAt();
        }
        long waited = requireNonNullElse(timing.startedAt(), Long.MAX_VALUE) - timing.createdAt();
        return game.status() == Status.ACTIVE && (waited == 0 || (unheardOf && waited < Database.OVERLAP_MILLIS));
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private void tell(String playerId, String type, Game game) {
        for (Subscriber subscriber : of(playerId)) {
            Function<Game, byte[]> frame = shown -> Frames.game(type, Views.game(shown, subscriber.actor()));
            Views.soon(game, 0, frame)
                    .exceptionally(busy -> frame.apply(game.withoutPlay()))
                    .thenAccept(subscriber::send);
        }
    }
}
