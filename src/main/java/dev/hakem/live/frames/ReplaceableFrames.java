package dev.hakem.live.frames;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One socket's frames that a newer one on the same topic replaces. Its writer's lock guards it.
 *
 * <p>A write is done once the kernel has it, and kernels and proxies hold megabytes, behind which a game's frames would
 * wait. So a large frame is followed by a numbered ping, and the next is held until its pong shows that it was read.
 */
public final class ReplaceableFrames {

    private static final int LARGE_BYTES = 8 * 1024;

    private final Map<String, byte[]> waiting = new LinkedHashMap<>(2);
    private byte number;
    private boolean unread;
    private boolean answersPings;

    public void put(String topic, byte[] frame) {
        waiting.put(topic, frame);
    }

    public void remove(String topic) {
        waiting.remove(topic);
    }

    public boolean isReady() {
        return !unread && !waiting.isEmpty();
    }

    /** Only when {@link #isReady}. Any {@link #ping} must follow it. */
    public byte[] take() {
        Iterator<byte[]> oldest = waiting.values().iterator();
        byte[] frame = oldest.next();
        oldest.remove();
        if (frame.length > LARGE_BYTES) {
            unread = true;
            number++;
        }
        return frame;
    }

    /** Null unless a pong is awaited. */
    public byte @Nullable [] ping() {
        return unread ? new byte[] {(byte) 0x89, 1, number} : null;
    }

    /** The ping is repeated, since a client may answer only its latest. One that answers none must not be left stale. */
    public byte @Nullable [] atHeartbeat() {
        unread &= answersPings;
        return ping();
    }

    public void ponged(byte[] payload) {
        answersPings = true;
        unread &= payload.length != 1 || payload[0] != number;
    }
}
