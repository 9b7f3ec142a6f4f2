package dev.hakem.live.tomcat;

import dev.hakem.live.frames.ReplaceableFrames;
import dev.hakem.platform.threads.WriteCoalescer;
import jakarta.websocket.CloseReason;
import java.nio.ByteBuffer;
import java.nio.channels.CompletionHandler;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.apache.tomcat.util.net.SocketEvent;
import org.apache.tomcat.util.net.SocketWrapperBase;
import org.apache.tomcat.util.net.SocketWrapperBase.BlockingMode;
import org.apache.tomcat.util.net.SocketWrapperBase.CompletionState;
import org.apache.tomcat.websocket.WsSession;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The sending side of one socket: a bounded outbox that never makes its caller wait.
 *
 * <p>Tomcat's own remote endpoint encodes a message for each socket, writes one at a time and completes each on another
 * thread. So {@code Frames} are shared between sockets, and handed to the connection as many at once as are waiting.
 * The connection allows one write at a time, which keeps Tomcat's own pongs and closes from cutting into a frame.
 */
public final class FrameWriter implements CompletionHandler<Long, Integer> {
    public static final int GOING_AWAY = 1001;
    public static final int TOO_LARGE = 1009;
    public static final int TOKEN_ENDED = 4001;
    static final int TOO_SLOW = 4008;

    private static final Logger LOG = LoggerFactory.getLogger(FrameWriter.class);

    private static final byte[] PING = {(byte) 0x89, 0};
    private static final int MAX_WRITE_BYTES = 64 * 1024;
    private static final long WRITE_TIMEOUT_SECONDS = 60;

    /** What a writer tells its owner, on any thread. */
    public interface Owner {
        /** The outbox has gone back under half full. */
        void roomAgain();

        void tooSlow();
    }

    private final WsSession session;
    private final SocketWrapperBase<?> connection;
    private final long limit;
    private final Executor blocking;
    private final Owner owner;
    private final Queue<byte[]> outbox = new ArrayDeque<>(4);
    private final ReplaceableFrames latest = new ReplaceableFrames();
    private long unsent;

    /** Whether the write under way is of a replaceable frame. Those are no part of {@link #unsent}. */
    private boolean uncounted;

    private boolean sending;
    private boolean closed;
    private @Nullable Thread reader;

    FrameWriter(WsSession session, SocketWrapperBase<?> connection, long limit, Executor blocking, Owner owner) {
        this.session = session;
        this.connection = connection;
        this.limit = limit;
        this.blocking = blocking;
        this.owner = owner;
        session.getUserProperties().put("org.apache.tomcat.websocket.BLOCKING_SEND_TIMEOUT", 2000L);
    }

    public void send(byte[] frame) {
        boolean overflows;
        boolean large;
        synchronized (this) {
            if (closed) {
                return;
            }
            // A lone frame always fits, whatever the limit.
            overflows = unsent > 0 && unsent + frame.length > limit;
            unsent += frame.length;
            outbox.add(frame);
            large = unsent > Math.min(MAX_WRITE_BYTES, limit / 4);
            if (!overflows && (sending || (outbox.size() > 1 && !large))) {
                return;
            }
        }
        if (overflows) {
            owner.tooSlow();
            cut(TOO_SLOW, "Too slow to read (hakem.limits.outbox-size)");
        } else if (large) {
            // What the server itself holds back must not make the client look slow.
            flush();
        } else {
            WriteCoalescer.write(this::flush);
        }
    }

    public void sendLatest(String topic, byte[] frame) {
        synchronized (this) {
            latest.put(topic, frame);
        }
        WriteCoalescer.write(this::flush);
    }

    public synchronized void dropLatest(String topic) {
        latest.remove(topic);
    }

    public void ping() {
        byte[] numbered;
        synchronized (this) {
            numbered = latest.atHeartbeat();
        }
        send(PING);
        if (numbered != null) {
            send(numbered);
        }
    }

    public void ponged(byte[] payload) {
        synchronized (this) {
            latest.ponged(payload);
        }
        WriteCoalescer.write(this::flush);
    }

    public synchronized boolean isBackedUp() {
        return unsent > limit / 2;
    }

    public synchronized boolean isFlushed() {
        return unsent == 0 || closed;
    }

    /** What is being read may be the client's goodbye. Tomcat answers that at once, and no message may follow. */
    synchronized void beginRead() {
        reader = Thread.currentThread();
    }

    void endRead() {
        synchronized (this) {
            reader = null;
            if (outbox.isEmpty() && !latest.isReady()) {
                return;
            }
        }
        flush();
    }

    /** Drops what is unsent. False if that had been done already. */
    public synchronized boolean shut() {
        boolean wasOpen = !closed;
        closed = true;
        outbox.clear();
        return wasOpen;
    }

    public void pauseReading() {
        session.suspend();
    }

    public void resumeReading() {
        session.resume();
        // If that came just as Tomcat was pausing, messages are left in its buffer, where no selector sees them.
        connection.processSocket(SocketEvent.OPEN_READ, true);
    }

    /** Says goodbye, and gives the client time to answer. */
    public void close(int code, String reason) {
        end(code, reason, false);
    }

    /** For a client that won't answer. */
    public void cut(int code, String reason) {
        end(code, reason, true);
    }

    /** A write that had to wait for the client is done. */
    @Override
    public void completed(Long unused, Integer bytes) {
        write(next(bytes), BlockingMode.NON_BLOCK);
    }

    @Override
    public void failed(Throwable failure, Integer bytes) {
        cut(GOING_AWAY, "The connection failed");
    }

    private void flush() {
        synchronized (this) {
            if (sending || (reader != null && !reader.equals(Thread.currentThread()))) {
                return;
            }
            sending = true;
        }
        write(next(0), BlockingMode.NON_BLOCK);
    }

    private void write(@Nullable ByteBuffer first, BlockingMode mode) {
        try {
            for (ByteBuffer bytes = first; bytes != null; bytes = next(bytes.limit())) {
                CompletionState state = connection.write(
                        mode,
                        WRITE_TIMEOUT_SECONDS,
                        TimeUnit.SECONDS,
                        bytes.limit(),
                        SocketWrapperBase.COMPLETE_WRITE,
                        this,
                        bytes);
                if (state == CompletionState.NOT_DONE) {
                    // Tomcat is writing a pong or a close of its own.
                    ByteBuffer again = bytes;
                    blocking.execute(() -> write(again, BlockingMode.SEMI_BLOCK));
                }
                if (state != CompletionState.INLINE) {
                    return;
                }
            }
        } catch (RuntimeException gone) {
            failed(gone, 0);
        }
    }

    /** Accounts for what has been written, and takes what to write next; null ends this turn at sending. */
    private @Nullable ByteBuffer next(int written) {
        List<byte[]> frames = new ArrayList<>(2);
        int length = 0;
        boolean room;
        synchronized (this) {
            room = isBackedUp();
            unsent -= uncounted ? 0 : written;
            room &= !isBackedUp();
            while (length < MAX_WRITE_BYTES && !outbox.isEmpty()) {
                length += outbox.element().length;
                frames.add(outbox.remove());
            }
            uncounted = length == 0 && !closed && latest.isReady();
            if (uncounted) {
                frames.add(latest.take());
                byte[] ping = latest.ping();
                if (ping != null) {
                    unsent += ping.length;
                    outbox.add(ping);
                }
            }
            sending = !frames.isEmpty();
        }
        if (room) {
            blocking.execute(owner::roomAgain);
        }
        if (frames.size() <= 1) {
            return frames.isEmpty() ? null : ByteBuffer.wrap(frames.get(0));
        }
        ByteBuffer joined = ByteBuffer.allocate(length);
        frames.forEach(joined::put);
        return joined.flip();
    }

    /** Tomcat's close blocks, so it goes to a pool. */
    private void end(int code, String reason, boolean atOnce) {
        if (!shut()) {
            return;
        }
        blocking.execute(() -> {
            try {
                CloseReason why = new CloseReason(CloseReason.CloseCodes.getCloseCode(code), reason);
                session.doClose(why, why, atOnce);
            } catch (IllegalStateException e) {
                LOG.debug("A socket was gone before it was closed", e);
            }
        });
    }
}
