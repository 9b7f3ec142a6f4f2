package dev.hakem.features.chat;

import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.queries.GameQueries;
import dev.hakem.features.friends.Blocks;
import dev.hakem.live.feeds.Subscriber;
import dev.hakem.live.feeds.Subscription;
import dev.hakem.live.feeds.TableTalk;
import dev.hakem.live.frames.Frames;
import dev.hakem.live.relay.Relay;
import dev.hakem.platform.settings.Settings;
import dev.hakem.platform.threads.BackgroundJob;
import dev.hakem.platform.threads.WriteCoalescer;
import dev.hakem.players.identity.Actor;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Pushes messages from the table that stores them: when one is sent here, when the relay tells of one, and every two
 * seconds regardless. Who may read each is decided as it is pushed, by the seats and blocks of that moment.
 */
@Component
class ChatFeed extends BackgroundJob implements TableTalk {
    private static final Duration CHECK_EVERY = Duration.ofSeconds(2);
    private static final Duration PRUNE_EVERY = Duration.ofMinutes(1);
    private static final String TOPIC = "chat_";
    private static final int BACKLOG = 50;
    private static final int MESSAGES_PER_READ = 50;
    private static final int GAMES_PER_READ = 1000;

    record Push(String type, String gameId, ChatMessage message) {}

    private static final class Follower {
        final Subscriber subscriber;
        final @Nullable String invite;

        /** The id of the last message that it was given or refused. Nothing is sent once it has ended. */
        private long last;

        Follower(Subscriber subscriber, @Nullable String invite, long last) {
            this.subscriber = subscriber;
            this.invite = invite;
            this.last = last;
        }

        synchronized long last() {
            return last;
        }

        synchronized void pass(long id, byte @Nullable [] frame) {
            if (id > last && frame != null) {
                subscriber.send(frame);
            }
            last = Math.max(last, id);
        }

        void end() {
            pass(Long.MAX_VALUE, null);
        }
    }

    /** Both maps are guarded by this feed's lock. A subscriber's games are in the order that it followed them. */
    private final Map<Subscriber, Map<String, Follower>> bySubscriber = new HashMap<>();

    private final Map<String, Set<Follower>> byGame = new HashMap<>();
    private final Set<String> due = ConcurrentHashMap.newKeySet();
    private final ChatLog log;
    private final GameQueries games;
    private final Blocks blocks;
    private final Relay relay;
    private final Settings settings;
    private long checkedNanos = System.nanoTime();
    private long prunedNanos = checkedNanos;

    ChatFeed(ChatLog log, GameQueries games, Blocks blocks, Relay relay, Settings settings) {
        super("chat", CHECK_EVERY.dividedBy(4));
        this.log = log;
        this.games = games;
        this.blocks = blocks;
        this.relay = relay;
        this.settings = settings;
        relay.onHint(hint -> {
            if (hint.gameId().startsWith(TOPIC)) {
                wake(hint.gameId().substring(TOPIC.length()));
            }
        });
    }

    /** Call it once a message is committed. */
    void announce(String gameId) {
        wake(gameId);
        relay.announce(TOPIC + gameId);
    }

    @Override
    public Backlog backlog(Game game, @Nullable Actor reader) {
        long last = settings.chat() == Settings.Chat.OFF ? 0 : log.lastId(game.id());
        List<ChatMessage> messages =
                new ArrayList<>(last == 0 ? List.of() : log.before(game, reader, last + 1, BACKLOG));
        Collections.reverse(messages);
        return new Backlog(messages, last);
    }

    @Override
    public synchronized void follow(Subscriber subscriber, Subscription.Request request, Backlog backlog) {
        if (subscriber.isGone() || settings.chat() == Settings.Chat.OFF) {
            return;
        }
        String gameId = request.gameId();
        unfollow(subscriber, gameId);
        Follower follower = new Follower(subscriber, request.invite(), backlog.through());
        Map<String, Follower> followed = bySubscriber.computeIfAbsent(subscriber, any -> new LinkedHashMap<>(2));
        followed.put(gameId, follower);
        byGame.computeIfAbsent(gameId, any -> new LinkedHashSet<>(4)).add(follower);
        relay.watch(TOPIC + gameId, true);
        if (followed.size() > settings.limits().subscriptions()) {
            // The oldest finished game makes way, so that a program needn't unsubscribe from each.
            followed.keySet().stream()
                    .filter(id -> !subscriber.subscriptions().containsKey(id))
                    .findFirst()
                    .ifPresent(id -> unfollow(subscriber, id));
        }
        wake(gameId);
    }

    @Override
    public synchronized void unfollow(Subscriber subscriber, String gameId) {
        Map<String, Follower> followed = bySubscriber.get(subscriber);
        Follower follower = followed == null ? null : followed.remove(gameId);
        if (followed == null || follower == null) {
            return;
        }
        follower.end();
        if (followed.isEmpty()) {
            bySubscriber.remove(subscriber);
        }
        Set<Follower> others = Objects.requireNonNull(byGame.get(gameId));
        others.remove(follower);
        if (others.isEmpty()) {
            byGame.remove(gameId);
            relay.watch(TOPIC + gameId, false);
        }
    }

    @Override
    public synchronized void unsubscribeAll(Subscriber subscriber) {
        List.copyOf(bySubscriber.getOrDefault(subscriber, Map.of()).keySet()).forEach(id -> unfollow(subscriber, id));
    }

    @Override
    protected void round() {
        long now = System.nanoTime();
        if (now - checkedNanos > CHECK_EVERY.toNanos()) {
            checkedNanos = now;
            due.addAll(followedGames());
        }
        Map<String, List<Follower>> followers = new HashMap<>();
        Map<String, Long> known = new HashMap<>();
        for (String gameId : due.stream().limit(GAMES_PER_READ).toList()) {
            due.remove(gameId);
            List<Follower> those = followersOf(gameId);
            followers.put(gameId, those);
            those.forEach(each -> known.merge(gameId, each.last(), Math::min));
        }
        Map<String, List<ChatMessage>> news = known.isEmpty()
                ? Map.of()
                : log.after(known, MESSAGES_PER_READ).stream().collect(Collectors.groupingBy(ChatMessage::gameId));
        if (!news.isEmpty()) {
            // Read after the messages, so that a seat taken before one was sent is known.
            games.summaries(news.keySet()).forEach(stored -> {
                String id = stored.game().id();
                push(stored.game(), news.getOrDefault(id, List.of()), followers.getOrDefault(id, List.of()));
            });
        }
        if (now - prunedNanos > PRUNE_EVERY.toNanos()) {
            prunedNanos = now;
            prune();
        }
        if (!due.isEmpty()) {
            nudge();
        }
    }

    private void push(Game game, List<ChatMessage> messages, List<Follower> followers) {
        // Taken once, so that a socket that signs in meanwhile can't miss the look at its blocks.
        Map<Follower, @Nullable Actor> readers = new HashMap<>();
        followers.forEach(each -> readers.put(each, each.subscriber.actor()));
        List<String> ids = readers.values().stream()
                .filter(Objects::nonNull)
                .map(Actor::id)
                .toList();
        Map<String, Set<String>> blockers = new HashMap<>();
        messages.forEach(each -> blockers.computeIfAbsent(each.player().id(), author -> blocks.against(author, ids)));
        WriteCoalescer.around(() -> messages.forEach(message -> {
            byte[] frame = Frames.frame(new Push("chat", game.id(), message));
            Set<String> deaf = blockers.getOrDefault(message.player().id(), Set.of());
            readers.forEach((follower, reader) -> {
                boolean shown = game.visibleTo(reader, follower.invite)
                        && ChatRoom.readBy(game, reader).contains(message.room())
                        && (reader == null || !deaf.contains(reader.id()));
                follower.pass(message.id(), shown ? frame : null);
            });
        }));
        if (messages.size() == MESSAGES_PER_READ) {
            due.add(game.id());
        }
    }

    private void prune() {
        Set<String> followed = followedGames();
        for (String gameId : followed.isEmpty() ? List.<String>of() : log.closed(followed)) {
            followersOf(gameId).forEach(each -> unfollow(each.subscriber, gameId));
        }
    }

    private synchronized void wake(String gameId) {
        if (byGame.containsKey(gameId)) {
            due.add(gameId);
            nudge();
        }
    }

    private synchronized Set<String> followedGames() {
        return Set.copyOf(byGame.keySet());
    }

    private synchronized List<Follower> followersOf(String gameId) {
        return List.copyOf(byGame.getOrDefault(gameId, Set.of()));
    }
}
