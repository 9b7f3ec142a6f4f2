package dev.hakem.features.tournaments;

import dev.hakem.live.feeds.GameFeeds;
import dev.hakem.live.feeds.Subscriber;
import dev.hakem.live.feeds.Topic;
import dev.hakem.platform.settings.Settings;
import dev.hakem.platform.threads.BackgroundJob;
import dev.hakem.players.accounts.PlayersChanged;
import dev.hakem.players.identity.Actor;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Pushes a tournament to its subscribers after it changes. It goes by the database alone, so it works across nodes. */
@Component
class TournamentFeed extends BackgroundJob implements Topic {
    /** One tournament's subscribers here, and its latest snapshot. Its own lock guards it. */
    private static final class FollowedTournament {
        final Map<Subscriber, PushPacer> followers = new HashMap<>();
        TournamentSnapshot snapshot;
        long version;
        volatile boolean renamed;

        FollowedTournament(TournamentSnapshot first) {
            snapshot = first;
        }
    }

    private final Map<String, FollowedTournament> followed = new ConcurrentHashMap<>();
    private final Map<Subscriber, Set<String>> bySubscriber = new ConcurrentHashMap<>();
    private final Map<Subscriber, PushPacer> lastMine = new ConcurrentHashMap<>();
    private final JdbcClient jdbc;
    private final TournamentReads reads;
    private final TournamentSnapshots snapshots;
    private final int limit;

    TournamentFeed(JdbcClient jdbc, TournamentReads reads, TournamentSnapshots snapshots, Settings settings) {
        super("tournament-feed", Duration.ofMillis(200));
        this.jdbc = jdbc;
        this.reads = reads;
        this.snapshots = snapshots;
        limit = settings.limits().subscriptions();
    }

    /**
     * Sends {@code ack} and then the tournament, once it has been read. It never blocks.
     *
     * @param mine whether the subscriber wants only the top of the table and their own part
     */
    CompletableFuture<Void> subscribe(
            Subscriber subscriber, String id, @Nullable String invite, boolean mine, byte[] ack) {
        Set<String> own = bySubscriber.getOrDefault(subscriber, Set.of());
        if (own.size() >= limit && !own.contains(id)) {
            throw GameFeeds.tooManySubscriptions(limit);
        }
        return snapshots.recent(id, subscriber.actor(), invite).thenAccept(snapshot -> {
            bySubscriber
                    .computeIfAbsent(subscriber, any -> ConcurrentHashMap.newKeySet())
                    .add(id);
            followed.compute(id, (any, before) -> {
                FollowedTournament feed = before == null ? new FollowedTournament(snapshot) : before;
                synchronized (feed) {
                    take(feed, snapshot);
                    PushPacer follower = new PushPacer(mine, lastMine.get(subscriber));
                    if (mine) {
                        lastMine.put(subscriber, follower);
                    }
                    feed.followers.put(subscriber, follower);
                    subscriber.dropLatest(id);
                    subscriber.send(ack);
                    offer(feed.snapshot, subscriber, follower);
                }
                return feed;
            });
            if (subscriber.isGone()) {
                unsubscribeAll(subscriber);
            }
        });
    }

    void unsubscribe(Subscriber subscriber, String id) {
        bySubscriber.computeIfPresent(subscriber, (any, own) -> own.remove(id) && own.isEmpty() ? null : own);
        followed.computeIfPresent(id, (any, feed) -> {
            synchronized (feed) {
                feed.followers.remove(subscriber);
                subscriber.dropLatest(id);
                return feed.followers.isEmpty() ? null : feed;
            }
        });
    }

    @Override
    public void unsubscribeAll(Subscriber subscriber) {
        lastMine.remove(subscriber);
        bySubscriber.getOrDefault(subscriber, Set.of()).forEach(id -> unsubscribe(subscriber, id));
    }

    /** A new name, a ban or an erasure changes what is shown, and no version. */
    @EventListener(PlayersChanged.class)
    void readAgain() {
        followed.values().forEach(feed -> feed.renamed = true);
    }

    @Override
    protected void round() {
        if (followed.isEmpty()) {
            return;
        }
        Map<String, Long> versions = new HashMap<>();
        jdbc.sql("select id, version from tournaments where id = any(?)")
                .param(followed.keySet().toArray(String[]::new))
                .query(row -> {
                    versions.put(row.getString(1), row.getLong(2));
                });
        followed.forEach((id, feed) -> {
            if (isStale(feed, versions.getOrDefault(id, 0L))) {
                feed.renamed = false;
                reads.state(id, TournamentReads.RECENT).ifPresent(state -> take(feed, new TournamentSnapshot(state)));
            }
            synchronized (feed) {
                feed.followers.forEach((subscriber, follower) -> offer(feed.snapshot, subscriber, follower));
            }
        });
    }

    private static boolean isStale(FollowedTournament feed, long version) {
        synchronized (feed) {
            return feed.renamed || version > feed.version;
        }
    }

    /** A snapshot that shows nothing new is dropped, so that followers can tell news by a snapshot's identity. */
    private static void take(FollowedTournament feed, TournamentSnapshot next) {
        synchronized (feed) {
            long version = next.tournament.version();
            if (version >= feed.version
                    && !next.isOlderThan(feed.snapshot)
                    && !next.whole.equals(feed.snapshot.whole)) {
                feed.snapshot = next;
            }
            feed.version = Math.max(feed.version, version);
        }
    }

    private static void offer(TournamentSnapshot snapshot, Subscriber subscriber, PushPacer follower) {
        Actor actor = subscriber.actor();
        byte[] frame = follower.next(snapshot, actor == null ? null : actor.id(), System.nanoTime());
        if (frame != null) {
            subscriber.sendLatest(snapshot.tournament.id(), frame);
        }
    }
}
