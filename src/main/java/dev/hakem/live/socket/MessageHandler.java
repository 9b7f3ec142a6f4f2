package dev.hakem.live.socket;

import static java.util.Objects.requireNonNull;

import dev.hakem.json.Json;
import dev.hakem.lifecycle.Actor;
import dev.hakem.lifecycle.Receipt;
import dev.hakem.lifecycle.decisions.Command;
import dev.hakem.live.feeds.GameFeeds;
import dev.hakem.live.feeds.LobbyFeed;
import dev.hakem.live.feeds.Subscription;
import dev.hakem.live.frames.Frames;
import dev.hakem.live.presence.PresenceWriter;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.limits.RateLimits;
import dev.hakem.platform.settings.Settings;
import dev.hakem.platform.threads.Threads;
import dev.hakem.players.auth.Caller;
import dev.hakem.players.auth.Tokens;
import dev.hakem.referee.commands.IdempotencyKeys;
import dev.hakem.referee.commands.Referee;
import dev.hakem.referee.commands.Reply;
import dev.hakem.tournaments.api.TournamentFeed;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Gives each message on a socket its one reply. It never blocks: what reads the database goes to a pool. */
@Component
class MessageHandler implements AutoCloseable {
    private static final long MAX_WAIT_NANOS = TimeUnit.SECONDS.toNanos(4);

    /** Each socket has at most one task here, and a node takes 50,000 sockets. */
    private final ExecutorService readers = Threads.pool("socket-reads", 6, 50_000);

    private final Referee referee;
    private final PresenceWriter presence;
    private final GameFeeds gameFeeds;
    private final LobbyFeed lobbyFeed;
    private final TournamentFeed tournaments;
    private final Clients clients;
    private final Tokens tokens;
    private final RateLimits rates;
    private final int jsonDepth;

    MessageHandler(
            Referee referee,
            PresenceWriter presence,
            GameFeeds gameFeeds,
            LobbyFeed lobbyFeed,
            TournamentFeed tournaments,
            Clients clients,
            Tokens tokens,
            RateLimits rates,
            Settings settings) {
        this.referee = referee;
        this.presence = presence;
        this.gameFeeds = gameFeeds;
        this.lobbyFeed = lobbyFeed;
        this.tournaments = tournaments;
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
        gameFeeds.unsubscribeAll(client);
        tournaments.unsubscribeAll(client);
        lobbyFeed.unsubscribe(client);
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
            client.moves.check(move);
            return submit(move, requireNonNull(client.actor())).handle((reply, failure) -> {
                if (failure != null) {
                    client.moves.refused(move, failure);
                    throw Refused.from(failure);
                }
                return Frames.moveAck(id, reply);
            });
        } else if (message instanceof Message.Auth auth) {
            return reading(() -> {
                signIn(client, auth.token());
                return Frames.ack(id);
            });
        } else if (message instanceof Message.Subscribe subscribe) {
            return reading(() -> {
                gameFeeds.subscribe(
                        client,
                        new Subscription.Wish(
                                subscribe.gameId(),
                                subscribe.since(),
                                subscribe.invite(),
                                Boolean.TRUE.equals(subscribe.lean()),
                                Boolean.TRUE.equals(subscribe.presence())),
                        id);
                return Inbox.ALREADY_SENT;
            });
        } else if (message instanceof Message.SubscribeTournament subscribe) {
            boolean mine = subscribe.view() == Message.SubscribeTournament.View.MINE;
            return tournaments
                    .subscribe(client, subscribe.tournamentId(), subscribe.invite(), mine, Frames.ack(id))
                    .thenApply(sent -> Inbox.ALREADY_SENT);
        } else if (message instanceof Message.UnsubscribeTournament unsubscribe) {
            tournaments.unsubscribe(client, unsubscribe.tournamentId());
        } else if (message instanceof Message.Ping) {
            return CompletableFuture.completedFuture(Frames.pong(id, referee.now()));
        } else if (message instanceof Message.Unsubscribe unsubscribe) {
            gameFeeds.unsubscribe(client, unsubscribe.gameId());
        } else if (message instanceof Message.SubscribeLobby subscribe) {
            lobbyFeed.subscribe(client, subscribe.lobby(), subscribe.maxPlayers());
        } else {
            lobbyFeed.unsubscribe(client);
        }
        return CompletableFuture.completedFuture(Frames.ack(id));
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

    private void signIn(Client client, String token) {
        Caller caller = tokens.check(token);
        synchronized (client) {
            Actor before = client.actor();
            if (before != null && !before.id().equals(caller.id())) {
                throw Refused.forbidden("This socket belongs to another player", "Bu soket başka bir oyuncuya ait");
            }
            clients.identify(client, token, caller);
        }
        gameFeeds.signedIn(client);
    }

    private CompletableFuture<byte[]> reading(Supplier<byte[]> work) {
        long queued = System.nanoTime();
        try {
            return CompletableFuture.supplyAsync(
                    () -> {
                        if (System.nanoTime() - queued > MAX_WAIT_NANOS) {
                            throw Refused.databaseUnavailable();
                        }
                        return work.get();
                    },
                    readers);
        } catch (RejectedExecutionException full) {
            throw Refused.databaseUnavailable();
        }
    }
}
