package dev.hakem.live.feeds;

import static java.util.Objects.requireNonNull;

import dev.hakem.engine.commands.Reply;
import dev.hakem.engine.lifecycle.Event;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.Status;
import dev.hakem.engine.lifecycle.decisions.Change;
import dev.hakem.engine.types.StoredEvent;
import dev.hakem.engine.views.Views;
import dev.hakem.live.frames.ChangeFrames;
import dev.hakem.live.frames.Frames;
import dev.hakem.live.frames.ViewFrames;
import dev.hakem.live.presence.Audiences;
import dev.hakem.live.presence.PresenceWriter;
import dev.hakem.platform.threads.WriteCoalescer;
import dev.hakem.players.identity.Actor;
import dev.hakem.players.identity.Occupant;
import java.lang.ref.WeakReference;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The subscribers of one game on this node. It passes on each version once and in order, whether it came from this
 * node's referee or from the log. A plugin's frames are made on its own threads, so a version may be passed on later
 * than it is taken.
 */
final class GameFeed {
    /** Each holds a whole state. Further versions are left to the log. */
    private static final int MAX_AHEAD = 32;

    /** With more subscribers than this, the watchers' sockets are written by another thread. */
    private static final int CROWD = 32;

    private record Made(Game game, long footprint, ChangeFrames frames) {
        boolean reseats() {
            return game.timing().startedAt() == null || frames.kind() == Event.Kind.STARTED;
        }
    }

    final String gameId;

    private final Set<Subscription> subscriptions = new LinkedHashSet<>(4);
    private final Consumer<GameFeed> onProgress;
    private final PresenceWriter presence;

    /** The last version passed on, without its play; null until the first subscriber has read the game. */
    private @Nullable Game game;

    /** Its play, from which the log's next event is replayed. */
    private final HeldGame whole;

    /** Its frames, for the mover's reply that follows at once. They must not take room after that. */
    private WeakReference<@Nullable ChangeFrames> frames = new WeakReference<>(null);

    /** The highest version that is passed on, or on its way to be. */
    private int taken;

    /** The highest version known to be stored. */
    private int heard;

    /** {@code onProgress} is called, with no lock held, when a plugin's frames have been sent. */
    GameFeed(String gameId, AtomicLong heldBytes, PresenceWriter presence, Consumer<GameFeed> onProgress) {
        this.presence = presence;
        this.gameId = gameId;
        this.whole = new HeldGame(heldBytes);
        this.onProgress = onProgress;
    }

    synchronized Subscription add(Subscriber subscriber, boolean lean) {
        Subscription subscription = new Subscription(subscriber, this, lean);
        subscriptions.add(subscription);
        return subscription;
    }

    /** True when that was the last one. */
    synchronized boolean remove(Subscription subscription) {
        subscriptions.remove(subscription);
        countAs(subscription, null);
        if (subscriptions.isEmpty()) {
            whole.release();
        }
        return subscriptions.isEmpty();
    }

    /** Chooses a subscriber's snapshot: the game that it read, unless the feed is past that. Null asks for a new read. */
    synchronized @Nullable Game snapshotFor(Subscription subscription, Game read, long footprint) {
        if (game == null) {
            reach(read, footprint);
        }
        heard = Math.max(heard, read.version());
        Game snapshot = requireNonNull(game).version() > read.version() ? whole.get() : read;
        subscription.version = snapshot == null ? Integer.MAX_VALUE : snapshot.version();
        return snapshot;
    }

    /** Counts a subscription in the audience, as its player if they have a seat. */
    synchronized void count(Subscription subscription, Game at) {
        Actor actor = subscription.subscriber.actor();
        if (subscriptions.contains(subscription)) {
            countAs(subscription, actor != null && at.seatOf(actor.id()) != null ? actor.id() : PresenceWriter.WATCHER);
        }
    }

    synchronized void recount(Subscription subscription) {
        if (game != null && subscription.countedAs != null) {
            count(subscription, game);
        }
    }

    synchronized boolean wantsPresence() {
        return subscriptions.stream().anyMatch(each -> each.presence != null);
    }

    synchronized void show(Audiences.Audience audience) {
        Frames.Presence now = audience.at(requireNonNull(game).seats());
        byte[] frame = null;
        for (Subscription each : subscriptions) {
            if (each.presence != null && !each.presence.equals(now)) {
                each.presence = now;
                frame = frame == null ? Frames.presence(gameId, now) : frame;
                each.subscriber.send(frame);
            }
        }
    }

    synchronized void begin(Subscription subscription, byte[] snapshot, Frames.@Nullable Presence shown) {
        subscription.presence = shown;
        subscription.subscriber.send(snapshot);
        recount(subscription);
        requireNonNull(subscription.heldBack).forEach(subscription.subscriber::send);
        subscription.heldBack = null;
    }

    /** Takes a change that this node has stored. */
    void offer(Change change) {
        hear(change.game().version());
        take(change.game(), change.game().version(), 0, shown -> new Change(change.event(), shown, change.footprint()));
    }

    /** Takes events from the log, of which some may have been taken meanwhile. */
    void follow(List<StoredEvent> events) {
        hear(events.get(events.size() - 1).version());
        for (StoredEvent event : events) {
            Game before = whole();
            if (before == null) {
                return;
            }
            take(before, event.version(), event.length(), shown -> replay(shown, event));
        }
    }

    synchronized @Nullable ViewFrames pushed(Reply reply, Actor mover) {
        ChangeFrames last = frames.get();
        return last == null ? null : last.madeFor(reply, mover);
    }

    synchronized void hear(int version) {
        heard = Math.max(heard, version);
    }

    synchronized boolean isBehind() {
        return readAfter() != null && heard > taken;
    }

    /** The version to read the log after; null before the first snapshot, while frames are being made, and once it has ended. */
    synchronized @Nullable Integer readAfter() {
        return game == null || taken > game.version() || subscriptions.isEmpty() ? null : taken;
    }

    /** Null when there has been no room for it. */
    synchronized @Nullable Game whole() {
        return whole.get();
    }

    /** Gives it back its play. With null, which says that it can't be rebuilt, it goes on without. */
    synchronized void restore(@Nullable Game rebuilt) {
        if (game != null && whole.get() == null && (rebuilt == null || game.version() == rebuilt.version())) {
            hold(rebuilt == null ? game : rebuilt);
        }
    }

    synchronized int size() {
        return subscriptions.size();
    }

    /** The subscriptions that have nothing more to wait for. */
    synchronized List<Subscription> over() {
        return game == null || game.status() != Status.FINISHED
                ? List.of()
                : subscriptions.stream().filter(each -> each.heldBack == null).toList();
    }

    synchronized void rename(Map<String, Occupant> players) {
        Game kept = whole.get();
        if (kept != null && players.keySet().stream().anyMatch(id -> kept.seatOf(id) != null)) {
            hold(kept.renamed(players));
        }
        game = game == null ? null : game.renamed(players);
    }

    /** {@code change} is given {@code source}, or that without its play, where the type's code may run. */
    @SuppressWarnings("FutureReturnValueIgnored")
    private void take(Game source, int version, long bytes, Function<Game, Change> change) {
        CompletableFuture<Made> making;
        synchronized (this) {
            if (game == null || version != taken + 1 || taken - game.version() >= MAX_AHEAD) {
                return;
            }
            if (source.runner().isDirect()) {
                if (taken == game.version()) {
                    Change next = change.apply(source);
                    pass(new Made(next.game(), next.footprint(), new ChangeFrames(next)));
                }
                return;
            }
            taken = version;
            making = Views.soon(source, bytes, shown -> {
                        Change next = change.apply(shown);
                        return new Made(next.game(), next.footprint(), new ChangeFrames(next).prepare());
                    })
                    .whenComplete((made, failure) -> finish(version, made));
        }
        making.thenRun(() -> onProgress.accept(this));
    }

    private synchronized void finish(int version, @Nullable Made made) {
        int passed = requireNonNull(game).version();
        if (made != null && version == passed + 1) {
            pass(made);
        } else if (version > passed) {
            // The log will bring it again.
            taken = passed;
        }
    }

    private void pass(Made made) {
        reach(made.game(), made.footprint());
        frames = new WeakReference<>(made.frames());
        if (made.reseats()) {
            subscriptions.forEach(this::recount);
        }
        if (subscriptions.size() <= CROWD) {
            subscriptions.forEach(each -> send(each, made));
            return;
        }
        Predicate<Subscription> watcher = each -> PresenceWriter.WATCHER.equals(each.countedAs);
        subscriptions.stream().filter(watcher.negate()).forEach(each -> send(each, made));
        WriteCoalescer.elsewhere(() -> subscriptions.stream().filter(watcher).forEach(each -> send(each, made)));
    }

    private static void send(Subscription subscription, Made made) {
        int version = made.game().version();
        if (subscription.version < version) {
            subscription.version = version;
            byte[] frame = subscription.frameOf(made.frames());
            if (subscription.heldBack == null) {
                subscription.subscriber.send(frame);
            } else {
                subscription.heldBack.add(frame);
            }
        }
    }

    private void countAs(Subscription subscription, @Nullable String player) {
        String before = subscription.countedAs;
        subscription.countedAs = player;
        if (player != null && !player.equals(before)) {
            presence.arrived(gameId, player);
        }
        if (before != null && !before.equals(player)) {
            presence.left(gameId, before, subscription.subscriber.silentMillis());
        }
    }

    private void reach(Game next, long footprint) {
        game = next.withoutPlay();
        if (!subscriptions.isEmpty()) {
            whole.set(next, footprint);
        }
        taken = Math.max(taken, next.version());
    }

    /** A feed that has ended may still be called, and must take up no room again. */
    private void hold(Game same) {
        if (!subscriptions.isEmpty()) {
            whole.replace(same);
        }
    }

    private Change replay(Game shown, StoredEvent stored) {
        Game bare;
        Game kept;
        long footprint;
        synchronized (this) {
            bare = requireNonNull(game);
            kept = whole.get();
            footprint = whole.footprint();
        }
        if (kept == null || stored.version() != bare.version() + 1) {
            throw new IllegalStateException("Version " + stored.version() + " must be read again");
        }
        return LoggedChanges.after(bare.with(shown.play() == null ? null : kept.play()), footprint, stored);
    }
}
