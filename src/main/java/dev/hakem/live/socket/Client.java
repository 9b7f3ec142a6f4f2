package dev.hakem.live.socket;

import static java.util.Objects.requireNonNull;

import dev.hakem.live.feeds.Subscriber;
import dev.hakem.live.feeds.Subscription;
import dev.hakem.live.tomcat.FrameWriter;
import dev.hakem.live.tomcat.UpgradeHandler;
import dev.hakem.platform.languages.Language;
import dev.hakem.players.auth.Caller;
import dev.hakem.players.identity.Actor;
import java.io.ByteArrayOutputStream;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.web.socket.WebSocketSession;

/** One open socket, and what the server knows about it. */
final class Client implements Subscriber, FrameWriter.Owner {
    /** A token that this socket has shown, and whose it is. */
    record Identity(String token, Caller caller, Actor actor) {}

    final String address;
    final Language language;
    final FrameWriter writer;
    final Inbox inbox;
    final MoveOrder moves = new MoveOrder();
    private final Map<String, Subscription> subscriptions = new ConcurrentHashMap<>(2);

    volatile @Nullable Identity identity;

    /** The token of a first sign-in that was told to try again. */
    volatile @Nullable String uncheckedToken;

    volatile long heardNanos = System.nanoTime();
    volatile long pingedNanos = heardNanos;
    volatile boolean gone;

    /** The first ping that nothing has followed. */
    volatile @Nullable Long unansweredNanos;

    /** The parts of a message that is still arriving; only the reading thread touches them. */
    @Nullable
    ByteArrayOutputStream partial;

    long partialBytes;

    private final Runnable onTooSlow;

    Client(
            WebSocketSession session,
            HandshakeResult handshake,
            long outboxSize,
            Executor blocking,
            MessageHandler handler,
            Runnable onTooSlow) {
        this.address = handshake.address();
        this.language = handshake.language();
        this.onTooSlow = onTooSlow;
        UpgradeHandler upgrade = requireNonNull(handshake.upgrade().get());
        writer = upgrade.openWriter(session, outboxSize, blocking, this);
        inbox = new Inbox(writer, message -> handler.answer(this, message));
    }

    @Override
    public void send(byte[] frame) {
        writer.send(frame);
    }

    @Override
    public void sendLatest(String topic, byte[] frame) {
        writer.sendLatest(topic, frame);
    }

    @Override
    public void dropLatest(String topic) {
        writer.dropLatest(topic);
    }

    @Override
    public Map<String, Subscription> subscriptions() {
        return subscriptions;
    }

    @Override
    public long silentMillis() {
        Long since = unansweredNanos;
        return since == null ? 0 : TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - since);
    }

    @Override
    public boolean isGone() {
        return gone;
    }

    @Override
    public @Nullable Actor actor() {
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
