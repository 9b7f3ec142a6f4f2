package dev.hakem.live.feeds;

import dev.hakem.engine.commands.Referee;
import dev.hakem.engine.commands.Reply;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.decisions.Change;
import dev.hakem.engine.lifecycle.decisions.GameRefusals;
import dev.hakem.engine.queries.EventLog;
import dev.hakem.engine.queries.GameQueries;
import dev.hakem.engine.queries.Replays;
import dev.hakem.engine.types.StoredEvent;
import dev.hakem.engine.types.StoredGame;
import dev.hakem.engine.views.EventView;
import dev.hakem.engine.views.Views;
import dev.hakem.live.frames.Frames;
import dev.hakem.live.frames.ViewFrames;
import dev.hakem.live.presence.Audiences;
import dev.hakem.live.presence.PresenceWriter;
import dev.hakem.live.relay.Relay;
import dev.hakem.live.relay.RelayNote;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.refusal.Refusal;
import dev.hakem.platform.settings.Settings;
import dev.hakem.platform.text.Ids;
import dev.hakem.platform.threads.BackgroundJob;
import dev.hakem.platform.threads.WriteCoalescer;
import dev.hakem.players.accounts.PlayersChanged;
import dev.hakem.players.identity.Actor;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/**
 * The games that this node's sockets watch. Its own referee's changes go straight out. All else comes from the log: on
 * a gap, on a hint from the relay, and every two seconds whatever happens, so that nobody is left stale.
 */
@Component
public class GameFeeds extends BackgroundJob implements Topic {
    private static final Duration CHECK_EVERY = Duration.ofSeconds(2);
    private static final int MAX_MISSED_EVENTS = 1000;
    private static final int EVENTS_PER_READ = 32;
    private static final int GAMES_PER_READ = 1000;

    private final Map<String, GameFeed> feeds = new ConcurrentHashMap<>();
    private final Set<GameFeed> behind = ConcurrentHashMap.newKeySet();
    private final Set<GameFeed> rebuilding = ConcurrentHashMap.newKeySet();
    private final AtomicLong heldBytes = new AtomicLong();
    private final GameQueries games;
    private final EventLog log;
    private final Replays replays;
    private final Relay relay;
    private final PresenceWriter presence;
    private final Audiences audiences;
    private final TableTalk talk;
    private final int subscriptionLimit;
    private long checkedNanos = System.nanoTime();

    GameFeeds(
            GameQueries games,
            EventLog log,
            Replays replays,
            Referee referee,
            Relay relay,
            PresenceWriter presence,
            Audiences audiences,
            TableTalk talk,
            Settings settings,
            MeterRegistry meters) {
        super("game-feeds", CHECK_EVERY.dividedBy(4));
        this.games = games;
        this.log = log;
        this.replays = replays;
        this.relay = relay;
        this.presence = presence;
        this.audiences = audiences;
        this.talk = talk;
        this.subscriptionLimit = settings.limits().subscriptions();
        referee.onStored(changes -> changes.forEach(this::stored));
        relay.onHint(this::hinted);
        Gauge.builder(
                        "hakem.subscriptions",
                        () -> feeds.values().stream().mapToInt(GameFeed::size).sum())
                .description("Subscriptions to games")
                .register(meters);
    }

    /** Reads the database, and sends the snapshot itself, since events must follow it with none in between. */
    public void subscribe(Subscriber subscriber, Subscription.Request wish, @Nullable JsonNode id) {
        String gameId = wish.gameId();
        if (subscriber.subscriptions().size() >= subscriptionLimit
                && !subscriber.subscriptions().containsKey(gameId)) {
            throw tooManySubscriptions(subscriptionLimit);
        }
        if (!Ids.plausible(gameId)) {
            throw new Refused(GameRefusals.NO_SUCH_GAME);
        }
        // Registered before the read, so that no event can fall between the two.
        Subscription subscription = register(subscriber, gameId, wish.lean());
        GameFeed feed = subscription.feed;
        try {
            Actor actor = subscriber.actor();
            byte[] snapshot = null;
            Frames.Presence audience = null;
            TableTalk.Backlog backlog = null;
            while (snapshot == null) {
                StoredGame row = games.visibleRow(gameId, actor, wish.invite());
                feed.count(subscription, row.game());
                unsubscribe(subscriber, gameId);
                Frames.Presence shown = wish.presence() ? audiences.of(row.game()) : null;
                backlog = wish.chat() ? talk.backlog(row.game(), actor) : null;
                List<?> said = backlog == null ? null : backlog.messages();
                snapshot = games.using(row, read -> {
                    Game game = feed.snapshotFor(subscription, read, row.footprint());
                    return game == null
                            ? null
                            : Frames.snapshot(
                                    id, Views.game(game, actor), missed(game, wish.since(), actor), shown, said);
                });
                audience = shown;
            }
            subscriber.subscriptions().put(gameId, subscription);
            feed.begin(subscription, snapshot, audience);
            if (backlog != null) {
                talk.follow(subscriber, wish, backlog);
            }
        } catch (RuntimeException e) {
            end(subscription);
            throw e;
        }
        if (subscriber.isGone()) {
            end(subscription);
        }
        tend(feed);
    }

    public void unsubscribe(Subscriber subscriber, String gameId) {
        talk.unfollow(subscriber, gameId);
        Subscription subscription = subscriber.subscriptions().get(gameId);
        if (subscription != null) {
            end(subscription);
        }
    }

    public static Refused tooManySubscriptions(int limit) {
        return new Refused(Refusal.of(
                413,
                "too_large",
                "A socket may have %d subscriptions (hakem.limits.subscriptions)",
                "Bir soketin en çok %d aboneliği olabilir (hakem.limits.subscriptions)",
                limit));
    }

    /** A socket that subscribed first may turn out to be a player's. */
    public void signedIn(Subscriber subscriber) {
        subscriber.subscriptions().values().forEach(each -> each.feed.recount(each));
    }

    /** The mover's view of a move, if it has just been made for a push. */
    public @Nullable ViewFrames pushed(Reply reply, Actor mover) {
        GameFeed feed = feeds.get(reply.game().id());
        return feed == null ? null : feed.pushed(reply, mover);
    }

    Collection<GameFeed> all() {
        return feeds.values();
    }

    @Override
    public void unsubscribeAll(Subscriber subscriber) {
        subscriber.subscriptions().values().forEach(this::end);
    }

    @EventListener
    void rename(PlayersChanged changed) {
        feeds.values().forEach(feed -> feed.rename(changed.players()));
    }

    @Override
    protected void round() {
        if (System.nanoTime() - checkedNanos > CHECK_EVERY.toNanos()) {
            checkedNanos = System.nanoTime();
            behind.addAll(feeds.values());
        }
        List<GameFeed> due = behind.stream().limit(GAMES_PER_READ).toList();
        due.forEach(behind::remove);
        Map<String, Integer> known = new HashMap<>();
        for (GameFeed feed : due) {
            Integer version = feed.readAfter();
            if (version != null) {
                known.merge(feed.gameId, version, Math::min);
            }
        }
        EventLog.News news = known.isEmpty() ? new EventLog.News(Map.of(), false) : log.after(known, EVENTS_PER_READ);
        for (GameFeed feed : due) {
            List<StoredEvent> events = news.byGame().get(feed.gameId);
            if (events != null) {
                follow(feed, events);
            }
        }
        if (news.more()) {
            behind.addAll(due);
        }
        if (!behind.isEmpty()) {
            nudge();
        }
    }

    /** Null when there are too many to send. */
    private @Nullable List<EventView> missed(Game game, @Nullable Long after, @Nullable Actor actor) {
        long count = after == null ? 0 : Math.max(0, game.version() - after);
        if (count > MAX_MISSED_EVENTS) {
            return null;
        }
        List<EventView> events =
                Views.events(log.page(game.id(), game.version() - count, game.version()), game, actor, null);
        return events.size() == count ? events : null;
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private void follow(GameFeed feed, List<StoredEvent> events) {
        if (feed.whole() != null) {
            WriteCoalescer.around(() -> feed.follow(events));
            tend(feed);
        } else if (rebuilding.add(feed)) {
            replays.rebuild(feed.gameId, events.get(0).version() - 1).whenComplete((rebuilt, failure) -> {
                rebuilding.remove(feed);
                if (failure == null || !Refused.isPassing(failure)) {
                    feed.restore(rebuilt);
                    behind.add(feed);
                    nudge();
                }
            });
        }
    }

    private void stored(Change change) {
        GameFeed feed = feeds.get(change.game().id());
        if (feed != null) {
            feed.offer(change);
            tend(feed);
        }
    }

    private void hinted(RelayNote hint) {
        GameFeed feed = feeds.get(hint.gameId());
        if (feed != null) {
            StoredEvent move = hint.event();
            if (move != null) {
                feed.follow(List.of(move));
            }
            feed.hear(hint.version());
            if (hint.version() == 0 || feed.isBehind()) {
                behind.add(feed);
                nudge();
            }
        }
    }

    /** Fills a gap, and ends the subscriptions of a finished game, which has no more to tell. */
    private void tend(GameFeed feed) {
        if (feed.isBehind()) {
            behind.add(feed);
            nudge();
        }
        feed.over().forEach(this::end);
    }

    private Subscription register(Subscriber subscriber, String gameId, boolean lean) {
        Subscription[] added = new Subscription[1];
        feeds.compute(gameId, (id, existing) -> {
            GameFeed feed = existing == null ? new GameFeed(id, heldBytes, presence, this::tend) : existing;
            added[0] = feed.add(subscriber, lean);
            if (existing == null) {
                relay.watch(id, true);
            }
            return feed;
        });
        return added[0];
    }

    private void end(Subscription subscription) {
        GameFeed feed = subscription.feed;
        subscription.subscriber.subscriptions().remove(feed.gameId, subscription);
        feeds.computeIfPresent(feed.gameId, (id, current) -> {
            if (!current.remove(subscription)) {
                return current;
            }
            relay.watch(id, false);
            return null;
        });
    }
}
