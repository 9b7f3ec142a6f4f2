package dev.hakem.engine.commands;

import dev.hakem.platform.limits.Heap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One writer's commands, from their arrival to their answer. It is bounded in number and in bytes. */
final class CommandQueue {
    /** A command under this size is limited by count alone, so that large ones can't shut ordinary games out. */
    private static final long SMALL = 1024;

    private final int size;
    private final Deque<QueuedCommand> arriving = new ArrayDeque<>();
    private List<QueuedCommand> inHand = List.of();
    private long bytes;
    private boolean closed;

    CommandQueue(int size) {
        this.size = size;
    }

    /** False when it is full, or closed. */
    synchronized boolean offer(QueuedCommand queued) {
        long more = largeBytes(queued);
        if (closed || arriving.size() >= size || (more > 0 && bytes > 0 && bytes + more > Heap.QUEUE)) {
            return false;
        }
        arriving.add(queued);
        bytes += more;
        notifyAll();
        return true;
    }

    /** The commands that are still undecided, oldest first, with up to {@code most} new ones. Null at the end. */
    @SuppressWarnings("WaitNotInLoop") // waking early only makes a smaller batch
    synchronized @Nullable List<QueuedCommand> take(int most) throws InterruptedException {
        List<QueuedCommand> next = new ArrayList<>();
        for (QueuedCommand queued : inHand) {
            if (queued.decided) {
                bytes -= largeBytes(queued);
            } else {
                next.add(queued);
            }
        }
        inHand = next;
        if (closed && next.isEmpty() && arriving.isEmpty()) {
            return null;
        }
        int room = Math.min(most, size + most - next.size());
        if (arriving.isEmpty() || room == 0) {
            wait(next.isEmpty() ? 100 : 2);
        }
        while (room-- > 0 && !arriving.isEmpty()) {
            next.add(arriving.remove());
        }
        return next;
    }

    synchronized void close() {
        closed = true;
        notifyAll();
    }

    synchronized int depth() {
        return arriving.size();
    }

    /** What people have sent and is still undecided. */
    synchronized List<QueuedCommand> backlog() {
        return Stream.concat(inHand.stream(), arriving.stream())
                .filter(queued -> !queued.decided && queued.command.actor() != null)
                .toList();
    }

    private static long largeBytes(QueuedCommand queued) {
        return queued.footprint < SMALL ? 0 : queued.footprint;
    }
}
