package dev.hakem.live;

import jakarta.websocket.CloseReason;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.Executor;
import org.apache.tomcat.websocket.WsSession;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The sending side of one socket: a bounded outbox that never makes its caller wait. Tomcat allows one send at a time,
 * and its pings and closes block, so those go to a pool.
 */
final class Wire {
    static final int GOING_AWAY = 1001;
    static final int TOO_LARGE = 1009;
    static final int TOKEN_ENDED = 4001;
    static final int TOO_SLOW = 4008;

    private static final Logger LOG = LoggerFactory.getLogger(Wire.class);

    /** What a wire tells its owner, on any thread. */
    interface Owner {
        /** The outbox has gone back under half full. */
        void roomAgain();

        void tooSlow();
    }

    private final WsSession session;
    private final long limit;
    private final Executor blocking;
    private final Owner owner;
    private final Queue<String> outbox = new ArrayDeque<>(4);
    private long unsent;
    private boolean sending;
    private boolean closed;

    Wire(WsSession session, long limit, Executor blocking, Owner owner) {
        this.session = session;
        this.limit = limit;
        this.blocking = blocking;
        this.owner = owner;
        session.getUserProperties().put("org.apache.tomcat.websocket.BLOCKING_SEND_TIMEOUT", 500L);
    }

    void send(String frame) {
        boolean overflows;
        synchronized (this) {
            if (closed) {
                return;
            }
            // A lone frame always fits, whatever the limit.
            overflows = unsent > 0 && unsent + frame.length() > limit;
            if (!overflows) {
                unsent += frame.length();
                if (sending) {
                    outbox.add(frame);
                    return;
                }
                sending = true;
            }
        }
        if (overflows) {
            owner.tooSlow();
            cut(TOO_SLOW, "Too slow to read (hakem.limits.outbox-size)");
        } else {
            write(frame);
        }
    }

    synchronized boolean isBackedUp() {
        return unsent > limit / 2;
    }

    synchronized boolean isFlushed() {
        return !sending || closed;
    }

    void ping() {
        blocking.execute(() -> {
            try {
                session.getAsyncRemote().sendPing(ByteBuffer.allocate(0));
            } catch (IOException | IllegalStateException e) {
                LOG.debug("A ping failed; silence will close the socket", e);
            }
        });
    }

    void pauseReading() {
        session.suspend();
    }

    void resumeReading() {
        session.resume();
    }

    /** Says goodbye, and gives the client time to answer. */
    void close(int code, String reason) {
        end(code, reason, false);
    }

    /** For a client that won't answer. */
    void cut(int code, String reason) {
        end(code, reason, true);
    }

    private void end(int code, String reason, boolean atOnce) {
        synchronized (this) {
            if (closed) {
                return;
            }
            closed = true;
            outbox.clear();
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

    private void write(String frame) {
        try {
            session.getAsyncRemote().sendText(frame, result -> {
                if (result.isOK()) {
                    written(frame);
                } else {
                    cut(GOING_AWAY, "The connection failed");
                }
            });
        } catch (IllegalStateException gone) {
            cut(GOING_AWAY, "The connection failed");
        }
    }

    private void written(String frame) {
        String next;
        boolean room;
        synchronized (this) {
            room = isBackedUp();
            unsent -= frame.length();
            room &= !isBackedUp();
            next = outbox.poll();
            sending = next != null;
        }
        if (next != null) {
            write(next);
        }
        if (room) {
            owner.roomAgain();
        }
    }
}
