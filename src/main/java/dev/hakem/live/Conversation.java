package dev.hakem.live;

import static java.util.Objects.requireNonNull;

import dev.hakem.json.Json;
import dev.hakem.lifecycle.Actor;
import dev.hakem.lifecycle.Command;
import dev.hakem.lifecycle.Receipt;
import dev.hakem.platform.RateLimits;
import dev.hakem.platform.Refused;
import dev.hakem.platform.Settings;
import dev.hakem.platform.Threads;
import dev.hakem.players.Caller;
import dev.hakem.players.Tokens;
import dev.hakem.referee.Keys;
import dev.hakem.referee.Referee;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Gives each message on a socket its one reply. It never blocks: what reads the database goes to a pool. */
@Component
class Conversation implements AutoCloseable {
    private static final long MAX_WAIT_NANOS = TimeUnit.SECONDS.toNanos(4);

    /** Each socket has at most one task here, so the sockets' own limit bounds the queue. */
    private final ExecutorService readers = Threads.pool("socket-reads", 6, Integer.MAX_VALUE);

    private final Referee referee;
    private final Channels channels;
    private final Lobbies lobbies;
    private final Clients clients;
    private final Tokens tokens;
    private final RateLimits rates;
    private final int jsonDepth;

    Conversation(
            Referee referee,
            Channels channels,
            Lobbies lobbies,
            Clients clients,
            Tokens tokens,
            RateLimits rates,
            Settings settings) {
        this.referee = referee;
        this.channels = channels;
        this.lobbies = lobbies;
        this.clients = clients;
        this.tokens = tokens;
        this.rates = rates;
        this.jsonDepth = settings.limits().jsonDepth();
    }

    /** The reply's frame, or {@link Inbox#ALREADY_SENT}. */
    CompletableFuture<byte[]> answer(Client client, String text) {
        JsonNode id = null;
        CompletableFuture<byte[]> reply;
        try {
            ObjectNode json = Json.parse(text, jsonDepth);
            id = Message.takeId(json);
            Message.Type type = Message.takeType(json);
            if (type == Message.Type.MOVE && client.identity == null) {
                throw Refused.unauthenticated();
            }
            reply = answer(client, Json.bind(json, type.shape()), id);
        } catch (RuntimeException e) {
            id = id == null ? Json.salvage(text, "id") : id;
            reply = CompletableFuture.failedFuture(e);
        }
        JsonNode repeated = id;
        return reply.exceptionally(
                failure -> Frames.error(repeated, Refused.from(failure).refusal(), client.turkish));
    }

    void end(Client client) {
        clients.remove(client);
        client.inbox.close();
        channels.unsubscribeAll(client);
        lobbies.unsubscribe(client);
    }

    @Override
    public void close() {
        readers.shutdownNow();
    }

    private CompletableFuture<byte[]> answer(Client client, Message message, @Nullable JsonNode id) {
        if (clients.isDraining()) {
            throw Refused.shuttingDown();
        }
        if (message instanceof Message.Move move) {
            Actor actor = requireNonNull(client.actor());
            rates.command(actor.id());
            Receipt receipt = Keys.receipt("key", move.key(), Keys.MOVE, move.move());
            return referee.submit(move.gameId(), new Command.Move(actor, move.move(), receipt))
                    .thenApply(reply -> Frames.moveAck(id, reply));
        } else if (message instanceof Message.Auth auth) {
            return reading(() -> {
                signIn(client, auth.token());
                return Frames.ack(id);
            });
        } else if (message instanceof Message.Subscribe subscribe) {
            return reading(() -> {
                channels.subscribe(client, subscribe, id);
                return Inbox.ALREADY_SENT;
            });
        } else if (message instanceof Message.Ping) {
            return CompletableFuture.completedFuture(Frames.pong(id, referee.now()));
        } else if (message instanceof Message.Unsubscribe unsubscribe) {
            channels.unsubscribe(client, unsubscribe.gameId());
        } else if (message instanceof Message.SubscribeLobby subscribe) {
            lobbies.subscribe(client, subscribe.lobby());
        } else {
            lobbies.unsubscribe(client);
        }
        return CompletableFuture.completedFuture(Frames.ack(id));
    }

    private void signIn(Client client, String token) {
        Caller caller = tokens.check(token);
        synchronized (client) {
            Actor before = client.actor();
            if (before != null && !before.id().equals(caller.id())) {
                throw Refused.forbidden("This socket belongs to another player", "Bu soket başka bir oyuncuya ait");
            }
            clients.identify(client, token, caller);
        }
    }

    private CompletableFuture<byte[]> reading(Supplier<byte[]> work) {
        long queued = System.nanoTime();
        return CompletableFuture.supplyAsync(
                () -> {
                    if (System.nanoTime() - queued > MAX_WAIT_NANOS) {
                        throw Refused.databaseUnavailable();
                    }
                    return work.get();
                },
                readers);
    }
}
