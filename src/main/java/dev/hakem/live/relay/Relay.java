package dev.hakem.live.relay;

import static java.util.Objects.requireNonNull;

import dev.hakem.engine.commands.Referee;
import dev.hakem.engine.lifecycle.decisions.Change;
import dev.hakem.engine.types.StoredEvent;
import dev.hakem.platform.database.Database;
import dev.hakem.platform.settings.Settings;
import dev.hakem.platform.text.Ids;
import dev.hakem.platform.threads.BackgroundJob;
import dev.hakem.platform.threads.ShutdownOrder;
import dev.hakem.platform.threads.Threads;
import dev.hakem.platform.threads.WriteCoalescer;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/**
 * Tells other nodes that a game has a new version, so that they read the log now rather than at their next check. Hints
 * may be lost. Each node says hello every second: one that can't hear its own hello has a dead link, and one that
 * hears nobody else's has nobody to tell.
 */
@Component
public class Relay extends BackgroundJob {
    private static final Logger LOG = LoggerFactory.getLogger(Relay.class);
    private static final long HELLO_NANOS = TimeUnit.SECONDS.toNanos(1);
    private static final long SILENCE_NANOS = TimeUnit.SECONDS.toNanos(4);

    private interface Links {
        RelayLink open(String channel) throws SQLException;
    }

    private final Channel channel;
    private final String node = Ids.id();

    /** Null where there is nothing to relay through. */
    private final @Nullable Links links;

    private final List<Consumer<RelayNote>> listeners = new CopyOnWriteArrayList<>();
    private final Map<String, RelayNote> unsent = new ConcurrentHashMap<>();
    private final Set<String> watched = ConcurrentHashMap.newKeySet();
    private final Map<String, Boolean> watchChanges = new ConcurrentHashMap<>();
    private volatile @Nullable RelayLink link;
    private volatile long heardSelfNanos;
    private volatile long heardOthersNanos = System.nanoTime() - SILENCE_NANOS;
    private volatile long helloDueNanos = System.nanoTime();
    private long retryNanos = System.nanoTime();
    private @Nullable String linkedTo;
    private boolean down;

    Relay(Settings settings, Database database, Channel channel, Referee referee) {
        super("relay", Duration.ofMillis(250));
        this.channel = channel;
        links = links(settings, database);
        referee.onStored(this::stored);
        onHint(hint -> {
            StoredEvent move = hint.event();
            if (move != null) {
                referee.learn(hint.gameId(), move);
            }
        });
    }

    public void onHint(Consumer<RelayNote> listener) {
        listeners.add(listener);
    }

    /** Tells the nodes that watch a topic to look at it. Its name is a word that no game's id can be. */
    public void announce(String topic) {
        if (hasCompany()) {
            unsent.put(topic, RelayNote.unknown(topic));
            nudge();
        }
    }

    /** A game's id, or another topic. */
    public void watch(String gameId, boolean watching) {
        if (watching ? watched.add(gameId) : watched.remove(gameId)) {
            watchChanges.put(gameId, watching);
            nudge();
        }
    }

    @Override
    protected void round() {
        Collection<RelayNote> hints = take(unsent).values();
        Map<String, Boolean> changes = take(watchChanges);
        long now = System.nanoTime();
        try {
            String name = channel.name();
            if (!Objects.equals(name, linkedTo)) {
                disconnect();
                linkedTo = name;
            }
            RelayLink current = link;
            if (current == null) {
                if (links == null || name == null || now - retryNanos < 0) {
                    return;
                }
                current = connect(links.open(name));
                watched.forEach(gameId -> changes.put(gameId, true));
            } else if (now - heardSelfNanos > SILENCE_NANOS) {
                throw new IOException("it has gone silent");
            }
            current.watch(changes);
            if (now - helloDueNanos >= 0) {
                helloDueNanos = now + HELLO_NANOS;
                current.send(node, List.of());
            }
            if (!hints.isEmpty()) {
                current.send(node, hints);
            }
            down = false;
        } catch (Exception e) {
            if (!down) {
                LOG.warn(
                        "The relay is down, so other nodes' events come from the log every two seconds: {}",
                        e.toString());
            }
            down = true;
            retryNanos = System.nanoTime() + HELLO_NANOS;
            disconnect();
        }
    }

    @Override
    public void stop() {
        super.stop();
        if (link != null) {
            round();
        }
        disconnect();
    }

    @Override
    public int getPhase() {
        return ShutdownOrder.RELAY;
    }

    private void stored(List<Change> changes) {
        if (hasCompany()) {
            for (Change change : changes) {
                unsent.merge(change.game().id(), RelayNote.of(change), RelayNote::merge);
            }
            nudge();
        }
    }

    private boolean hasCompany() {
        return System.nanoTime() - heardOthersNanos < SILENCE_NANOS;
    }

    private RelayLink connect(RelayLink fresh) {
        link = fresh;
        heardSelfNanos = System.nanoTime();
        helloDueNanos = heardSelfNanos - SILENCE_NANOS;
        Threads.named("relay-listener")
                .newThread(() -> {
                    try {
                        fresh.listen(this::hear);
                    } catch (Exception e) {
                        // Closing it fails the next send, which makes a new link.
                        fresh.close();
                    }
                })
                .start();
        return fresh;
    }

    private void hear(String payload) {
        if (payload.startsWith(node)) {
            heardSelfNanos = System.nanoTime();
            return;
        }
        String[] words = payload.split(RelayNote.SEPARATOR, -1);
        if (words.length == 1) {
            if (!hasCompany()) {
                // A newcomer needn't wait a second to learn of this node.
                helloDueNanos = System.nanoTime();
                nudge();
            }
            heardOthersNanos = System.nanoTime();
        }
        WriteCoalescer.around(() -> {
            for (int i = 1; i < words.length; i++) {
                RelayNote.parse(words[i]).ifPresent(hint -> listeners.forEach(listener -> listener.accept(hint)));
            }
        });
    }

    private void disconnect() {
        RelayLink old = link;
        link = null;
        if (old != null) {
            old.close();
        }
    }

    private static <V> Map<String, V> take(Map<String, V> pending) {
        Map<String, V> taken = new HashMap<>();
        pending.keySet().forEach(key -> taken.put(key, requireNonNull(pending.remove(key))));
        return taken;
    }

    private static @Nullable Links links(Settings settings, Database database) {
        String redis = settings.relay().redisUrl();
        String direct = settings.relay().postgresUrl();
        if (redis != null && !redis.isBlank()) {
            RedisAddress address = RedisAddress.of(redis);
            return name -> new RedisLink(address, name);
        }
        if (direct != null && !direct.isBlank()) {
            Database.checkDirectUrl("hakem.relay.postgres-url", direct);
            return name -> new PostgresLink(database, direct, name);
        }
        if (settings.database().transactionPooling()) {
            LOG.warn(
                    "LISTEN doesn't pass a transaction pooler, so other nodes' events come from the log every two seconds."
                            + " With several nodes, set hakem.relay.postgres-url or hakem.relay.redis-url");
            return null;
        }
        return name -> new PostgresLink(database, null, name);
    }
}
