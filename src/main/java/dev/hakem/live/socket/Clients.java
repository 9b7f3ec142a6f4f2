package dev.hakem.live.socket;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.hakem.engine.storage.Heartbeat;
import dev.hakem.live.feeds.PlayerFeed;
import dev.hakem.live.tomcat.FrameWriter;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.settings.Settings;
import dev.hakem.platform.threads.BackgroundJob;
import dev.hakem.platform.threads.ShutdownOrder;
import dev.hakem.platform.threads.Threads;
import dev.hakem.players.accounts.PlayersChanged;
import dev.hakem.players.auth.Caller;
import dev.hakem.players.auth.Tokens;
import dev.hakem.players.identity.Actor;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** This node's open sockets. It pings them, drops the silent and the signed-out, and sends all elsewhere when the node stops or is cut off. */
@Component
class Clients extends BackgroundJob {
    private static final Duration DRAIN_LIMIT = Duration.ofSeconds(5);

    private final Set<Client> all = ConcurrentHashMap.newKeySet();

    private final Map<String, Integer> perAddress = new ConcurrentHashMap<>();
    private final Set<String> changedPlayers = ConcurrentHashMap.newKeySet();
    private final Set<String> changedIssuers = ConcurrentHashMap.newKeySet();
    private final Tokens tokens;
    private final PlayerFeed players;
    private final Heartbeat storage;
    private final Settings.Socket heartbeat;
    private volatile boolean draining;

    Clients(Tokens tokens, PlayerFeed players, Heartbeat storage, Settings settings, MeterRegistry meters) {
        super("sockets", Duration.ofMillis(500));
        this.tokens = tokens;
        this.players = players;
        this.storage = storage;
        this.heartbeat = settings.socket();
        Gauge.builder("hakem.sockets", all::size).description("Open sockets").register(meters);
    }

    int from(String address) {
        return perAddress.getOrDefault(address, 0);
    }

    boolean isDraining() {
        return draining;
    }

    void add(Client client) {
        all.add(client);
        perAddress.merge(client.address, 1, Integer::sum);
    }

    void identify(Client client, String token, Caller caller) {
        Actor before = client.actor();
        if (before != null && before.admin() && !caller.isAdmin()) {
            // A former admin may be watching private games.
            signOut(client);
        }
        client.identity = new Client.Identity(token, caller, caller.actor());
        players.update(client);
    }

    void remove(Client client) {
        client.gone = true;
        if (all.remove(client)) {
            perAddress.computeIfPresent(client.address, (address, count) -> count == 1 ? null : count - 1);
        }
        players.update(client);
    }

    @EventListener
    void checkTokensAgain(PlayersChanged changed) {
        changedPlayers.addAll(changed.players().keySet());
        changedIssuers.addAll(changed.players().keySet());
        nudge();
    }

    @Override
    protected void round() {
        if (storage.isCutOff()) {
            // Left open, they would show nothing new while their players' clocks ran on another node.
            for (Client client : all) {
                client.inbox.close();
                client.writer.close(FrameWriter.GOING_AWAY, "The database is unavailable");
            }
            return;
        }
        long nanos = System.nanoTime();
        Instant now = Instant.now();
        Set<String> issuers = Set.copyOf(changedIssuers);
        changedIssuers.removeAll(issuers);
        for (Client client : all) {
            Client.Identity identity = client.identity;
            if (identity != null && identity.caller().dependsOn(issuers)) {
                changedPlayers.add(identity.caller().id());
            }
            if (nanos - client.heardNanos > heartbeat.silenceLimit().toNanos()) {
                client.writer.cut(FrameWriter.GOING_AWAY, "Silent for too long");
            } else if (identity != null && identity.caller().expiresAt().isBefore(now)) {
                signOut(client);
            } else if (client.moves.takePing()
                    || nanos - client.pingedNanos > heartbeat.pingInterval().toNanos()) {
                client.pingedNanos = nanos;
                client.unansweredNanos = requireNonNullElse(client.unansweredNanos, nanos);
                client.writer.ping();
            }
        }
        for (String playerId : List.copyOf(changedPlayers)) {
            changedPlayers.remove(playerId);
            try {
                players.of(playerId).forEach(socket -> checkToken((Client) socket));
            } catch (RuntimeException unanswered) {
                changedPlayers.add(playerId);
                // An outside provider's outage must not hold up the other players' checks.
                if (!(unanswered instanceof Refused)) {
                    throw unanswered;
                }
            }
        }
    }

    private void checkToken(Client client) {
        Client.Identity shown = requireNonNull(client.identity);
        Caller caller = null;
        try {
            caller = tokens.check(shown.token());
        } catch (Refused ended) {
            if (ended.refusal().httpStatus() >= 500) {
                throw ended;
            }
        }
        synchronized (client) {
            if (!shown.equals(client.identity)) {
                return;
            }
            if (caller == null) {
                signOut(client);
            } else {
                identify(client, shown.token(), caller);
            }
        }
    }

    private static void signOut(Client client) {
        client.inbox.close();
        client.writer.close(FrameWriter.TOKEN_ENDED, "The token is no longer valid");
    }

    /** Each socket is closed once what it had sent has been answered. */
    @Override
    public void stop() {
        draining = true;
        super.stop();
        long end = System.nanoTime() + DRAIN_LIMIT.toNanos();
        while (!all.isEmpty() && System.nanoTime() < end) {
            boolean lastCall = end - System.nanoTime() < TimeUnit.SECONDS.toNanos(1);
            for (Client client : all) {
                if (lastCall || (client.inbox.isIdle() && client.writer.isFlushed())) {
                    client.writer.close(FrameWriter.GOING_AWAY, "The server is shutting down");
                }
            }
            Threads.pause(Duration.ofMillis(10));
        }
    }

    @Override
    public int getPhase() {
        return ShutdownOrder.SOCKETS;
    }
}
