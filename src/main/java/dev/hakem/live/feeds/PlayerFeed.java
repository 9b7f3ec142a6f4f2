package dev.hakem.live.feeds;

import static java.util.Objects.requireNonNullElse;

import dev.hakem.players.identity.Actor;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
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
}
