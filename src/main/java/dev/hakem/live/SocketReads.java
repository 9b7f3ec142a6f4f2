package dev.hakem.live;

import dev.hakem.platform.Threads;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.apache.coyote.Processor;
import org.apache.coyote.http11.Http11NioProtocol;
import org.apache.tomcat.util.net.NioChannel;
import org.apache.tomcat.util.net.NioEndpoint;
import org.apache.tomcat.util.net.SocketEvent;
import org.apache.tomcat.util.net.SocketWrapperBase;
import org.jspecify.annotations.Nullable;

/**
 * Tomcat's HTTP connector, with one thread that reads all sockets. Reading a message takes less time than waking a pool
 * thread for it would. Public, since Tomcat constructs it.
 */
public final class SocketReads extends Http11NioProtocol {

    public SocketReads() {
        super(new Endpoint());
    }

    private static final class Endpoint extends NioEndpoint {
        /** A flood, or a pong that can't be written, may hold the reader. The pool then takes the other sockets. */
        private static final long STUCK_NANOS = TimeUnit.MILLISECONDS.toNanos(10);

        /** A socket is queued at most once, so the sockets' own limit bounds the queue. */
        private final ThreadPoolExecutor reader = Threads.pool("socket-reader", 1, Integer.MAX_VALUE);

        private @Nullable Future<?> watch;
        private volatile boolean reading;
        private volatile long beganNanos;

        @Override
        public void startInternal() throws Exception {
            super.startInternal();
            watch = getUtilityExecutor().scheduleWithFixedDelay(this::rescue, 50, 50, TimeUnit.MILLISECONDS);
        }

        @Override
        public void stopInternal() {
            if (watch != null) {
                watch.cancel(false);
            }
            super.stopInternal();
        }

        @Override
        public boolean processSocket(SocketWrapperBase<NioChannel> socket, SocketEvent event, boolean dispatch) {
            boolean message = event == SocketEvent.OPEN_READ
                    && socket.getCurrentProcessor() instanceof Processor processor
                    && processor.isUpgrade();
            if (!dispatch || !message || isStuck()) {
                return super.processSocket(socket, event, dispatch);
            }
            reader.execute(new Read(socket));
            return true;
        }

        private boolean isStuck() {
            return reading && System.nanoTime() - beganNanos > STUCK_NANOS;
        }

        /** Hands the pool what was queued just before the reader got stuck. */
        private void rescue() {
            while (isStuck() && reader.getQueue().poll() instanceof Read read) {
                super.processSocket(read.socket, SocketEvent.OPEN_READ, true);
            }
        }

        private final class Read implements Runnable {
            final SocketWrapperBase<NioChannel> socket;

            Read(SocketWrapperBase<NioChannel> socket) {
                this.socket = socket;
            }

            @Override
            public void run() {
                beganNanos = System.nanoTime();
                reading = true;
                try {
                    Endpoint.super.processSocket(socket, SocketEvent.OPEN_READ, false);
                } finally {
                    reading = false;
                }
            }
        }
    }
}
