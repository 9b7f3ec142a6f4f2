package dev.hakem.features.matchmaking;

import static java.util.Objects.requireNonNull;

import dev.hakem.engine.creation.GameCreator;
import dev.hakem.engine.creation.GameSetup;
import dev.hakem.engine.lifecycle.Receipt;
import dev.hakem.engine.types.GameTypes;
import dev.hakem.engine.types.InstalledType;
import dev.hakem.features.matchmaking.Pairings.Pairing;
import dev.hakem.live.feeds.PlayerFeed;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.refusal.Refusal;
import dev.hakem.platform.settings.Settings;
import dev.hakem.platform.threads.BackgroundJob;
import dev.hakem.platform.threads.Threads;
import dev.hakem.players.identity.Occupant;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Pairs tickets and creates their games. Every node runs one, and any can carry on where another died. */
@Component
class Matchmaker extends BackgroundJob {
    private static final Logger LOG = LoggerFactory.getLogger(Matchmaker.class);

    /** Creating a game waits for a deal and a commit, so a few are under way at once. */
    private static final int OPENERS = 8;

    private final Tickets tickets;
    private final Pairings pairings;
    private final GameCreator creator;
    private final GameTypes types;
    private final PlayerFeed connected;
    private final long tidyEveryNanos;
    private final ExecutorService openers = Threads.pool("match-openers", OPENERS, OPENERS);
    private final Semaphore freeOpeners = new Semaphore(OPENERS);
    private final AtomicReference<CountDownLatch> nextRound = new AtomicReference<>(new CountDownLatch(1));
    private long tidiedNanos = System.nanoTime();

    Matchmaker(
            Tickets tickets,
            Pairings pairings,
            GameCreator creator,
            GameTypes types,
            PlayerFeed connected,
            Settings settings) {
        super("matchmaker", Duration.ofMillis(500));
        this.tickets = tickets;
        this.pairings = pairings;
        this.creator = creator;
        this.types = types;
        this.connected = connected;
        tidyEveryNanos = settings.matchmaking().ticketTtl().toNanos() / 12;
    }

    /** Waits for a round that starts after now. A crowd shares one, so it costs one transaction. */
    void awaitRound(Duration atMost) {
        CountDownLatch round = requireNonNull(nextRound.get());
        nudge();
        try {
            if (!round.await(atMost.toMillis(), TimeUnit.MILLISECONDS)) {
                LOG.debug("A seeker is answered before the round that may pair them");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    protected void round() {
        CountDownLatch round = requireNonNull(nextRound.getAndSet(new CountDownLatch(1)));
        try {
            pairings.pairWaiting();
        } finally {
            round.countDown();
        }
        for (Pairing pairing : pairings.take(freeOpeners.availablePermits())) {
            freeOpeners.acquireUninterruptibly();
            openers.execute(() -> {
                try {
                    open(pairing);
                } catch (RuntimeException failure) {
                    LOG.warn(
                            "A pairing is left for a later attempt: {}",
                            Refused.from(failure).getMessage());
                } finally {
                    freeOpeners.release();
                    nudge();
                }
            });
        }
        if (System.nanoTime() - tidiedNanos > tidyEveryNanos) {
            tidiedNanos = System.nanoTime();
            tickets.renew(connected.players()::contains);
            tickets.dropSpent();
        }
    }

    @Override
    public void stop() {
        super.stop();
        if (!Threads.drain(openers)) {
            LOG.warn("Stopping with pairings under way, which any node will take over");
        }
    }

    private void open(Pairing pairing) {
        Pool pool = pairing.pool();
        List<Occupant> players = pairing.players();
        try {
            InstalledType type = types.named(pool.gameType());
            creator.open(new GameSetup(type, players.get(0))
                    .options(pool.options() == null ? Json.object() : Json.read(pool.options(), JsonNode.class))
                    .room(pool.lobby(), false, null)
                    .matchedWith(players.subList(1, players.size()))
                    .rated(type.rated())
                    .once(new Receipt(pairing.key(), 0)));
        } catch (RuntimeException failure) {
            Refusal refusal = Refused.from(failure).refusal();
            switch (refusal.code()) {
                case "unavailable", "rate_limited" -> pairings.postpone(pairing);
                case "banned", "unauthenticated", "too_many_games" -> pairings.dissolve(pairing);
                default -> {
                    LOG.error(
                            "A match of {} can't be dealt: {}",
                            pool.gameType(),
                            refusal.message().english());
                    pairings.close(pairing);
                }
            }
            return;
        }
        pairings.close(pairing);
    }
}
