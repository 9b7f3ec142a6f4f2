package dev.hakem.live.relay;

import static java.util.Objects.requireNonNullElseGet;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.JedisPubSub;
import redis.clients.jedis.Pipeline;
import redis.clients.jedis.exceptions.JedisAccessControlException;
import redis.clients.jedis.exceptions.JedisException;

/** Hints through Redis or Valkey. Each game has a channel, so a node hears only of moves in the games that it watches. */
final class RedisLink implements RelayLink {
    private static final Logger LOG = LoggerFactory.getLogger(RedisLink.class);

    private final String everyNode;
    private final String gamePrefix;
    private final Jedis listening;
    private final Jedis sending;
    private final CompletableFuture<JedisPubSub> subscribed = new CompletableFuture<>();

    /** Jedis would connect again by itself, with no password and nobody listening. */
    private volatile boolean closed;

    /** The listener's thread meets it, and the next send reports it. */
    private volatile @Nullable JedisException refusal;

    RedisLink(RedisAddress address, String channel) {
        everyNode = channel + ":nodes";
        gamePrefix = channel + ":game:";
        listening = new Jedis(address.server(), address.config());
        try {
            sending = new Jedis(address.server(), address.config());
        } catch (JedisException e) {
            listening.close();
            throw e;
        }
    }

    @Override
    public void listen(Consumer<String> payloads) {
        try {
            subscribe(payloads);
        } catch (JedisAccessControlException e) {
            refusal = new JedisException("the Redis user needs the rights +subscribe +unsubscribe +publish &hakem:* ("
                    + e.getMessage() + ")");
            subscribed.completeExceptionally(refusal);
            throw e;
        }
    }

    private void subscribe(Consumer<String> payloads) {
        listening.subscribe(
                new JedisPubSub() {
                    @Override
                    public void onSubscribe(String channel, int count) {
                        subscribed.complete(this);
                        if (channel.startsWith(gamePrefix)) {
                            // A move may have been made before this subscription took hold.
                            payloads.accept("-" + RelayNote.SEPARATOR
                                    + RelayNote.unknown(channel.substring(gamePrefix.length()))
                                            .word());
                        }
                    }

                    @Override
                    public void onMessage(String channel, String payload) {
                        payloads.accept(payload);
                    }
                },
                everyNode);
    }

    @Override
    public void send(String node, Collection<RelayNote> hints) {
        pubSub();
        if (hints.isEmpty()) {
            // Outside the pipeline, which keeps a refusal to itself.
            sending.publish(everyNode, node);
        }
        try (Pipeline pipeline = sending.pipelined()) {
            for (RelayNote hint : hints) {
                pipeline.publish(
                        hint.newStatus() ? everyNode : gamePrefix + hint.gameId(),
                        node + RelayNote.SEPARATOR + hint.word());
            }
        }
    }

    @Override
    public void watch(Map<String, Boolean> changes) {
        String[] begun = channels(changes, true);
        String[] ceased = channels(changes, false);
        if (begun.length > 0) {
            pubSub().subscribe(begun);
        }
        if (ceased.length > 0) {
            pubSub().unsubscribe(ceased);
        }
    }

    @Override
    public void close() {
        closed = true;
        for (Jedis connection : List.of(listening, sending)) {
            try {
                connection.close();
            } catch (JedisException e) {
                LOG.debug("A dead connection would not close", e);
            }
        }
    }

    private JedisPubSub pubSub() {
        if (closed) {
            throw requireNonNullElseGet(refusal, () -> new JedisException("the connection has ended"));
        }
        return subscribed
                .orTimeout(RedisAddress.TIMEOUT_MILLIS, TimeUnit.MILLISECONDS)
                .join();
    }

    private String[] channels(Map<String, Boolean> changes, boolean watching) {
        return changes.entrySet().stream()
                .filter(change -> change.getValue() == watching)
                .map(change -> gamePrefix + change.getKey())
                .toArray(String[]::new);
    }
}
