package dev.hakem.live.socket;

import dev.hakem.live.tomcat.FrameWriter;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One socket's messages, handled one at a time in the order sent. Nothing is handled while the client is slow to read
 * its replies, and nothing more is read while the inbox is full, so TCP itself holds a greedy client back.
 */
final class Inbox {
    private static final int FULL_CHARS = 32 * 1024;

    /** So that empty messages fill it too. */
    private static final int CHARS_PER_MESSAGE = 64;

    private final FrameWriter writer;
    private final Function<String, CompletableFuture<byte[]>> answer;
    private final Queue<String> messages = new ArrayDeque<>(4);
    private int chars;
    private boolean busy;
    private boolean paused;
    private boolean closed;

    /** {@code answer} must not block or fail. */
    Inbox(FrameWriter writer, Function<String, CompletableFuture<byte[]>> answer) {
        this.writer = writer;
        this.answer = answer;
    }

    void add(String message) {
        synchronized (this) {
            if (closed) {
                return;
            }
            messages.add(message);
            chars += message.length() + CHARS_PER_MESSAGE;
            if (chars > FULL_CHARS && !paused) {
                paused = true;
                writer.pauseReading();
            }
        }
        work();
    }

    /** Handles messages until one has to wait. Whoever ends that wait calls it again. */
    @SuppressWarnings("FutureReturnValueIgnored")
    void work() {
        for (String message = take(); message != null; message = take()) {
            CompletableFuture<byte[]> reply = answer.apply(message);
            if (!reply.isDone()) {
                reply.thenAccept(frame -> {
                    finish(frame);
                    work();
                });
                return;
            }
            finish(reply.join());
        }
    }

    synchronized boolean isIdle() {
        return !busy && messages.isEmpty();
    }

    synchronized void close() {
        closed = true;
        messages.clear();
    }

    private synchronized @Nullable String take() {
        if (busy || messages.isEmpty() || writer.isBackedUp()) {
            return null;
        }
        String message = messages.remove();
        busy = true;
        chars -= message.length() + CHARS_PER_MESSAGE;
        if (paused && chars <= FULL_CHARS / 2) {
            paused = false;
            writer.resumeReading();
        }
        return message;
    }

    private void finish(byte[] frame) {
        if (frame.length > 0) {
            writer.send(frame);
        }
        synchronized (this) {
            busy = false;
        }
    }
}
