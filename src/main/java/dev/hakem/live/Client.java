package dev.hakem.live;

import static java.util.Objects.requireNonNull;

import dev.hakem.lifecycle.Actor;
import dev.hakem.players.Caller;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import org.apache.tomcat.websocket.WsSession;
import org.jspecify.annotations.Nullable;

/** One open socket, and what the server knows about it. */
final class Client implements Wire.Owner {
    /** A token that this socket has shown, and whose it is. */
    record Identity(String token, Caller caller, Actor actor) {}

    final String address;
    final boolean turkish;
    final Wire wire;
    final Inbox inbox;
    final Map<String, Subscription> subscriptions = new ConcurrentHashMap<>(2);

    volatile @Nullable Identity identity;
    volatile long heardNanos = System.nanoTime();
    volatile long pingedNanos = heardNanos;
    volatile boolean gone;

    /** The parts of a message that is still arriving; only the reading thread touches them. */
    @Nullable
    StringBuilder partial;

    long partialBytes;

    private final Runnable onTooSlow;

    Client(
            WsSession session,
            Arrival arrival,
            long outboxSize,
            Executor blocking,
            Conversation conversation,
            Runnable onTooSlow) {
        this.address = arrival.address();
        this.turkish = arrival.turkish();
        this.onTooSlow = onTooSlow;
        Upgrade upgrade = requireNonNull(arrival.upgrade().get());
        wire = new Wire(session, upgrade.connection(), outboxSize, blocking, this);
        upgrade.writeBy(wire);
        inbox = new Inbox(wire, message -> conversation.answer(this, message));
    }

    @Nullable
    Actor actor() {
        Identity known = identity;
        return known == null ? null : known.actor();
    }

    @Override
    public void roomAgain() {
        inbox.work();
    }

    @Override
    public void tooSlow() {
        onTooSlow.run();
    }
}
