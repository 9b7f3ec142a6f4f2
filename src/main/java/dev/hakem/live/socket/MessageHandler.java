package dev.hakem.live.socket;

import static java.util.Objects.requireNonNull;

import dev.hakem.engine.commands.IdempotencyKeys;
import dev.hakem.engine.commands.Referee;
import dev.hakem.engine.commands.Reply;
import dev.hakem.engine.lifecycle.Receipt;
import dev.hakem.engine.lifecycle.decisions.Command;
import dev.hakem.live.feeds.GameFeeds;
import dev.hakem.live.feeds.LobbyFeed;
import dev.hakem.live.feeds.SocketMessage;
import dev.hakem.live.feeds.Subscriber;
import dev.hakem.live.feeds.Subscription;
import dev.hakem.live.feeds.Topic;
import dev.hakem.live.frames.Frames;
import dev.hakem.live.presence.PresenceWriter;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.json.Words;
import dev.hakem.platform.limits.RateLimits;
import dev.hakem.platform.settings.Settings;
import dev.hakem.platform.threads.Threads;
import dev.hakem.players.auth.Caller;
import dev.hakem.players.auth.Tokens;
import dev.hakem.players.identity.Actor;
import dev.hakem.rules.Text;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Gives each message on a socket its one reply. It never blocks: what reads the database goes to a pool. */
@Component
class MessageHandler implements AutoCloseable {
    private static final long MAX_WAIT_NANOS = TimeUnit.SECONDS.toNanos(4);

    /** Each socket has at most one task here, and a node takes 50,000 sockets. */
    private static final Text CROWDED = new Text(
            "Too many sockets are signing in or subscribing at once: try again",
            "Aynı anda çok fazla soket giriş yapıyor ya da abone oluyor: yeniden deneyin");

    /** A move finishes the sign-in itself, once it is known to be in order. */
    private static final Set<Class<?>> NOT_HELD_FOR_SIGN_IN =
            Set.of(Message.Auth.class, Message.Ping.class, Message.Move.class);

    private final ExecutorService readers = Threads.pool("socket-reads", 6, 50_000);

    private final Referee referee;
    private final PresenceWriter presence;
    private final GameFeeds gameFeeds;
    private final List<Topic> topics;
    private final Map<String, SocketMessage<?>> byType = new LinkedHashMap<>();
    private final Clients clients;
    private final Tokens tokens;
    private final RateLimits rates;
    private final int jsonDepth;

    MessageHandler(
            Referee referee,
            PresenceWriter presence,
            GameFeeds gameFeeds,
            LobbyFeed lobbyFeed,
            List<SocketMessage<?>> ofFeatures,
            List<Topic> topics,
            Clients clients,
            Tokens tokens,
            RateLimits rates,
            Settings settings) {
        this.referee = referee;
        this.presence = presence;
        this.gameFeeds = gameFeeds;
        this.topics = topics;
        this.clients = clients;
        this.tokens = tokens;
        this.rates = rates;
        this.jsonDepth = settings.limits().jsonDepth();
        List<SocketMessage<?>> own = List.of(
                new SocketMessage<>("move", Message.Move.class, (from, move, id) -> move((Client) from, move, id)),
                new SocketMessage<>(
                        "auth",
                        Message.Auth.class,
                        (from, auth, id) -> signIn((Client) from, auth.token()).thenApply(actor -> Frames.ack(id))),
                new SocketMessage<>("subscribe", Message.Subscribe.class, this::subscribe),
                SocketMessage.acknowledged(
                        "unsubscribe",
                        Message.Unsubscribe.class,
                        (from, asked) -> gameFeeds.unsubscribe(from, asked.gameId())),
                SocketMessage.acknowledged(
                        "subscribe_lobby",
                        Message.SubscribeLobby.class,
                        (from, asked) -> lobbyFeed.subscribe(from, asked.lobby(), asked.maxPlayers())),
                SocketMessage.acknowledged(
                        "unsubscribe_lobby",
                        Message.UnsubscribeLobby.class,
                        (from, asked) -> lobbyFeed.unsubscribeAll(from)),
                new SocketMessage<>(
                        "ping",
                        Message.Ping.class,
                        (from, ping, id) -> CompletableFuture.completedFuture(Frames.pong(id, referee.now()))));
        Stream.concat(own.stream(), ofFeatures.stream()).forEach(each -> byType.put(each.type(), each));
    }

    /** The reply's frame, or {@link SocketMessage#ALREADY_SENT}. */
    CompletableFuture<byte[]> answer(Client client, String text) {
        JsonNode id = null;
        CompletableFuture<byte[]> reply;
        try {
            ObjectNode json = Json.parse(text, jsonDepth);
            id = Message.takeId(json);
            reply = answer(client, takeType(json), json, id);
        } catch (RuntimeException e) {
            id = id == null ? Json.salvage(text, "id") : id;
            reply = CompletableFuture.failedFuture(e);
        }
        JsonNode repeated = id;
        return reply.exceptionally(
                failure -> Frames.error(repeated, Refused.from(failure).refusal(), client.language));
    }

    void end(Client client) {
        clients.remove(client);
        client.inbox.close();
        topics.forEach(topic -> topic.unsubscribeAll(client));
    }

    @Override
    public void close() {
        readers.shutdownNow();
    }

    private SocketMessage<?> takeType(ObjectNode json) {
        JsonNode type = json.remove("type");
        SocketMessage<?> known = type != null && type.isString() ? byType.get(Words.fold(type.stringValue())) : null;
        if (known == null) {
            throw Words.noneOf("type", byType.keySet());
        }
        return known;
    }

    private <M> CompletableFuture<byte[]> answer(
            Client client, SocketMessage<M> type, ObjectNode fields, @Nullable JsonNode id) {
        if (type.shape() == Message.Move.class && client.identity == null && client.uncheckedToken == null) {
            throw Refused.unauthenticated();
        }
        M message = Json.bind(fields, type.shape());
        if (clients.isDraining()) {
            throw Refused.shuttingDown();
        }
        // Otherwise a passing failure would make the player a stranger, who is told that their game doesn't exist.
        String token = client.uncheckedToken;
        return token == null || NOT_HELD_FOR_SIGN_IN.contains(type.shape())
                ? type.handler().answer(client, message, id)
                : signIn(client, token).thenCompose(actor -> type.handler().answer(client, message, id));
    }

    private CompletableFuture<byte[]> subscribe(Subscriber from, Message.Subscribe asked, @Nullable JsonNode id) {
        Subscription.Request wish = new Subscription.Request(
                asked.gameId(),
                asked.since(),
                asked.invite(),
                Boolean.TRUE.equals(asked.lean()),
                Boolean.TRUE.equals(asked.presence()),
                Boolean.TRUE.equals(asked.chat()));
        return reading(() -> {
            gameFeeds.subscribe(from, wish, id);
            return SocketMessage.ALREADY_SENT;
        });
    }

    private CompletableFuture<byte[]> move(Client client, Message.Move move, @Nullable JsonNode id) {
        client.moves.check(move);
        String token = client.uncheckedToken;
        CompletableFuture<Reply> stored = token == null
                ? submit(move, requireNonNull(client.actor()))
                : signIn(client, token).thenCompose(actor -> submit(move, actor));
        return stored.handle((reply, failure) -> {
            if (failure != null) {
                client.moves.refused(move, failure);
                throw Refused.from(failure);
            }
            return Frames.moveAck(id, reply);
        });
    }

    private CompletableFuture<Reply> submit(Message.Move move, Actor actor) {
        presence.asked(move.gameId(), actor.id());
        try {
            rates.command(actor.id());
        } catch (Refused tooMany) {
            return CompletableFuture.failedFuture(tooMany);
        }
        Receipt receipt = IdempotencyKeys.receipt("key", move.key(), IdempotencyKeys.MOVE, move.move());
        return referee.submit(move.gameId(), new Command.Move(actor, null, move.move(), receipt, move.seen()));
    }

    private CompletableFuture<Actor> signIn(Client client, String token) {
        return reading(() -> identify(client, token)).handle((actor, failure) -> {
            Refused refused = failure == null ? null : Refused.from(failure);
            client.uncheckedToken =
                    refused != null && Refused.isPassing(refused) && client.identity == null ? token : null;
            if (refused != null) {
                throw refused;
            }
            return actor;
        });
    }

    private Actor identify(Client client, String token) {
        Caller caller = tokens.check(token);
        synchronized (client) {
            Actor before = client.actor();
            if (before != null && !before.id().equals(caller.id())) {
                throw Refused.forbidden("This socket belongs to another player", "Bu soket başka bir oyuncuya ait");
            }
            clients.identify(client, token, caller);
        }
        gameFeeds.signedIn(client);
        return caller.actor();
    }

    private <T> CompletableFuture<T> reading(Supplier<T> work) {
        long queued = System.nanoTime();
        try {
            return CompletableFuture.supplyAsync(
                    () -> {
                        if (System.nanoTime() - queued > MAX_WAIT_NANOS) {
                            throw Refused.crowded(CROWDED);
                        }
                        return work.get();
                    },
                    readers);
        } catch (RejectedExecutionException full) {
            return CompletableFuture.failedFuture(Refused.crowded(CROWDED));
        }
    }
}
