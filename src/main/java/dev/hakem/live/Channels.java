package dev.hakem.live;

import static java.util.Objects.requireNonNullElse;

import dev.hakem.lifecycle.Actor;
import dev.hakem.lifecycle.Change;
import dev.hakem.lifecycle.Event;
import dev.hakem.lifecycle.Game;
import dev.hakem.lifecycle.Refusal;
import dev.hakem.platform.Chore;
import dev.hakem.platform.Cork;
import dev.hakem.platform.Ids;
import dev.hakem.platform.Refused;
import dev.hakem.platform.Settings;
import dev.hakem.players.PlayersChanged;
import dev.hakem.referee.EventView;
import dev.hakem.referee.Games;
import dev.hakem.referee.Referee;
import dev.hakem.referee.Views;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/**
 * The games that this node's sockets watch. Its own referee's changes go straight out. All else comes from the log: on
 * a gap, on a hint from the relay, and every two seconds whatever happens, so that nobody is left stale.
 */
@Component
class Channels extends Chore {
    private static final Duration CHECK_EVERY = Duration.ofSeconds(2);
    private static final int MAX_MISSED_EVENTS = 1000;
    private static final int EVENTS_PER_READ = 100;
    private static final int GAMES_PER_READ = 1000;

    private final Map<String, Channel> channels = new ConcurrentHashMap<>();
    private final Set<Channel> behind = ConcurrentHashMap.newKeySet();
    private final Games games;
    private final Relay relay;
    private final int subscriptionLimit;
    private long checkedNanos = System.nanoTime();

    Channels(Games games, Referee referee, Relay relay, Settings settings, MeterRegistry meters) {
        super("channels", CHECK_EVERY.dividedBy(4));
        this.games = games;
        this.relay = relay;
        this.subscriptionLimit = settings.limits().subscriptions();
        referee.onStored(changes -> changes.forEach(this::stored));
        relay.onHint(this::hinted);
        Gauge.builder(
                        "hakem.subscriptions",
                        () -> channels.values().stream().mapToInt(Channel::size).sum())
                .description("Subscriptions to games")
                .register(meters);
    }

    /** Reads the database, and sends the snapshot itself, since events must follow it with none in between. */
    void subscribe(Client client, Message.Subscribe request, @Nullable JsonNode id) {
        String gameId = request.gameId();
        if (client.subscriptions.size() >= subscriptionLimit && !client.subscriptions.containsKey(gameId)) {
            throw new Refused(Refusal.of(
                    413,
                    "too_large",
                    "A socket may have %d subscriptions (hakem.limits.subscriptions)",
                    "Bir soketin en çok %d aboneliği olabilir (hakem.limits.subscriptions)",
                    subscriptionLimit));
        }
        if (!Ids.plausible(gameId)) {
            throw new Refused(Refusal.NO_SUCH_GAME);
        }
        // Registered before the read, so that no event can fall between the two.
        Subscription subscription = register(client, gameId);
        Channel channel = subscription.channel;
        try {
            Actor actor = client.actor();
            Game game = channel.snapshotFor(subscription, games.visible(gameId, actor, request.invite()));
            long since = requireNonNullElse(request.since(), (long) game.version());
            List<EventView> missed = null;
            if (since >= game.version()) {
                missed = List.of();
            } else if (game.version() - since <= MAX_MISSED_EVENTS) {
                missed = games.events(game, since, game.version()).stream()
                        .map(event -> Views.event(event, game, actor))
                        .toList();
            }
            byte[] snapshot = Frames.snapshot(id, Views.game(game, actor), missed);
            unsubscribe(client, gameId);
            client.subscriptions.put(gameId, subscription);
            channel.begin(subscription, snapshot);
        } catch (RuntimeException e) {
            end(subscription);
            throw e;
        }
        if (client.gone) {
            end(subscription);
        }
        tend(channel);
    }

    void unsubscribe(Client client, String gameId) {
        Subscription subscription = client.subscriptions.get(gameId);
        if (subscription != null) {
            end(subscription);
        }
    }

    void unsubscribeAll(Client client) {
        client.subscriptions.values().forEach(this::end);
    }

    @EventListener
    void rename(PlayersChanged changed) {
        channels.values().forEach(channel -> channel.rename(changed.players()));
    }

    @Override
    protected void round() {
        if (System.nanoTime() - checkedNanos > CHECK_EVERY.toNanos()) {
            checkedNanos = System.nanoTime();
            behind.addAll(channels.values());
        }
        List<Channel> due = behind.stream().limit(GAMES_PER_READ).toList();
        due.forEach(behind::remove);
        Map<String, Game> known = new HashMap<>();
        for (Channel channel : due) {
            Game game = channel.game();
            if (game != null) {
                known.merge(game.id(), game, (one, other) -> one.version() < other.version() ? one : other);
            }
        }
        Map<String, List<Event>> news = known.isEmpty() ? Map.of() : games.eventsAfter(known.values(), EVENTS_PER_READ);
        for (Channel channel : due) {
            List<Event> events = news.get(channel.gameId);
            if (events != null) {
                Cork.around(() -> channel.follow(events));
                tend(channel);
                if (events.size() == EVENTS_PER_READ) {
                    behind.add(channel);
                }
            }
        }
        if (!behind.isEmpty()) {
            nudge();
        }
    }

    private void stored(Change change) {
        Channel channel = channels.get(change.game().id());
        if (channel != null) {
            channel.offer(change);
            tend(channel);
        }
    }

    private void hinted(Relay.Hint hint) {
        Channel channel = channels.get(hint.gameId());
        if (channel != null) {
            channel.hear(hint.version());
            if (hint.version() == 0 || channel.isBehind()) {
                behind.add(channel);
                nudge();
            }
        }
    }

    /** Fills a gap, and ends the subscriptions of a finished game, which has no more to tell. */
    private void tend(Channel channel) {
        if (channel.isBehind()) {
            behind.add(channel);
            nudge();
        }
        channel.over().forEach(this::end);
    }

    private Subscription register(Client client, String gameId) {
        Subscription[] added = new Subscription[1];
        channels.compute(gameId, (id, existing) -> {
            Channel channel = existing == null ? new Channel(id) : existing;
            added[0] = channel.add(client);
            if (existing == null) {
                relay.watch(id, true);
            }
            return channel;
        });
        return added[0];
    }

    private void end(Subscription subscription) {
        Channel channel = subscription.channel;
        subscription.client.subscriptions.remove(channel.gameId, subscription);
        channels.computeIfPresent(channel.gameId, (id, current) -> {
            if (!current.remove(subscription)) {
                return current;
            }
            relay.watch(id, false);
            return null;
        });
    }
}
