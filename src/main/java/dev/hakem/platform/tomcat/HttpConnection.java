package dev.hakem.platform.tomcat;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.http.ErrorReplies;
import dev.hakem.platform.http.RouteNames;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.languages.Languages;
import dev.hakem.platform.limits.RequestThreads;
import dev.hakem.rules.Text;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.apache.tomcat.util.net.AbstractEndpoint.Handler.SocketState;
import org.apache.tomcat.util.net.NioChannel;
import org.apache.tomcat.util.net.NioEndpoint;
import org.apache.tomcat.util.net.SocketEvent;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Takes a connection through its requests, one at a time: gathers one, waits for a place on its route, has Tomcat serve
 * it, and sends the reply. Only the serving holds a thread. All of it happens under the socket's lock.
 */
final class HttpConnection extends BufferedSocket implements RequestThreads.Waiter {
    private static final Logger LOG = LoggerFactory.getLogger(HttpConnection.class);

    // Tomcat's buffers, for a connection with TLS and without, and the steps in which it keeps a reply.
    private static final int PLAIN_BYTES = 18 * 1024;
    private static final int SECURE_BYTES = 80 * 1024;
    private static final int REPLY_STEP = 64 * 1024;

    /** A client that sends all of a refused body before it reads must still get its 413. */
    private static final long MOST_DISCARDED = 32 << 20;

    private static final String TOO_MANY = """
            HTTP/1.1 429 \r
            Retry-After: %s\r
            Content-Type: application/json\r
            Content-Length: %s\r
            Access-Control-Allow-Origin: *\r
            Access-Control-Expose-Headers: Retry-After\r
            Connection: close\r
            \r
            %s""";

    private static final Text NO_ROOM = new Text(
            "So many requests are unfinished that the server's heap has no room for this one: send it again",
            "Bitmemiş istekler sunucunun belleğinde buna yer bırakmadı: yeniden gönderin");

    /** What all of a connector's connections work with. */
    record Shared(
            WaitingConnections waiting,
            RequestThreads threads,
            RouteNames routes,
            Languages languages,
            int longestHead,
            long largestBody) {}

    private enum Phase {
        GATHERING,
        IN_LINE,
        SERVING,
        SENDING,
        /** To close with input unread would reset the connection, and the client could lose its reply. */
        DISCARDING
    }

    private final Shared shared;
    private final Function<SocketEvent, SocketState> tomcat;
    /** Tomcat may close a socket without its lock. */
    private final AtomicInteger bytesInService = new AtomicInteger();

    private Phase phase = Phase.GATHERING;
    private @Nullable IncomingRequest request;
    private boolean used;
    private boolean last;
    private boolean broken;
    private long discarded;

    HttpConnection(NioChannel channel, NioEndpoint endpoint, Shared shared, HttpProtocol protocol) {
        super(channel, endpoint);
        this.shared = shared;
        tomcat = event -> protocol.serve(this, event);
    }

    void accepted() {
        hold(0);
    }

    /** Tomcat only looks at whether the answer is {@code CLOSED}. */
    SocketState on(SocketEvent event) {
        String agreed = getNegotiatedProtocol();
        if (!isUpgraded() && agreed != null && !agreed.isEmpty() && !agreed.equals("http/1.1")) {
            upgrade();
            shared.waiting.release(this);
        }
        if (isUpgraded()) {
            return tomcat.apply(event);
        }
        boolean ordinary =
                event == SocketEvent.OPEN_READ || event == SocketEvent.OPEN_WRITE || event == SocketEvent.TIMEOUT;
        if (phase == Phase.SERVING) {
            serve(event);
        } else if (!ordinary) {
            close();
        }
        advance();
        return isClosed() ? SocketState.CLOSED : SocketState.LONG;
    }

    @Override
    public void admit(RequestThreads.Place place) {
        resume(() -> place.use(this::start));
    }

    @Override
    public void giveUp() {
        long seconds = RequestThreads.LONGEST_WAIT.toSeconds();
        resume(() -> turnAway(Text.of(
                "This route serves %d requests at once, and this one has waited %d s for its turn: send it again",
                "Bu adres aynı anda %d isteğe bakar ve bu istek sırasını %d sn bekledi: yeniden gönderin",
                shared.threads.perRoute(),
                seconds)));
    }

    /** Closes it, unless another thread is at work on it. */
    void evict() {
        if (getLock().tryLock()) {
            try {
                if (shared.waiting.has(this)) {
                    if (request != null) {
                        turnAway(NO_ROOM);
                    }
                    close();
                }
            } finally {
                getLock().unlock();
            }
        }
    }

    @Override
    protected void doClose() {
        shared.waiting.release(this);
        endService();
        request = null;
        super.doClose();
    }

    private void resume(Runnable step) {
        Runnable locked = () -> {
            getLock().lock();
            try {
                step.run();
                advance();
            } finally {
                getLock().unlock();
            }
        };
        // A server that has stopped has none, and has closed its connections.
        Executor threads = getEndpoint().getExecutor();
        try {
            if (threads != null) {
                threads.execute(locked);
            }
        } catch (RejectedExecutionException stopping) {
            close();
        }
    }

    /** Goes on until it has to wait. */
    private void advance() {
        try {
            boolean more = true;
            while (more && !isClosed() && !isUpgraded()) {
                more = switch (phase) {
                    case GATHERING -> gather();
                    case SENDING -> send();
                    case DISCARDING -> discard();
                    case IN_LINE, SERVING -> false;
                };
            }
        } catch (IOException gone) {
            close();
        } catch (RuntimeException failure) {
            if (!isClosed()) {
                LOG.error("A connection failed", failure);
            }
            close();
        }
    }

    private boolean gather() throws IOException {
        ByteBuffer input = arrived();
        if (input == null) {
            NioEndpoint endpoint = (NioEndpoint) getEndpoint();
            awaitInput(used && request == null ? endpoint.getKeepAliveTimeout() : endpoint.getConnectionTimeout());
            hold(request == null ? 0 : request.heapBytes());
            return false;
        }
        if (request == null) {
            request = new IncomingRequest(shared.longestHead, shared.largestBody);
            // The time that it was idle must not count against the request.
            shared.waiting.release(this);
        }
        IncomingRequest incoming = request;
        int before = incoming.heapBytes();
        incoming.take(input);
        if (incoming.takeExpectation()) {
            write("HTTP/1.1 100 \r\n\r\n");
        }
        if (incoming.isOver()) {
            phase = Phase.IN_LINE;
            RequestThreads.Place place = shared.threads.enter(shared.routes.of(incoming.requestLine()), this);
            if (place == null) {
                hold(incoming.heapBytes());
            } else {
                place.use(this::start);
            }
        } else if (incoming.heapBytes() > before) {
            hold(incoming.heapBytes());
        }
        return true;
    }

    private void start() {
        IncomingRequest whole = request;
        if (whole == null) {
            return;
        }
        shared.waiting.release(this);
        if (!shared.waiting.startServing(whole.heapBytes())) {
            turnAway(NO_ROOM);
            return;
        }
        bytesInService.set(whole.heapBytes());
        broken = whole.isBroken();
        used = true;
        request = null;
        phase = Phase.SERVING;
        give(whole.bytes());
        serve(SocketEvent.OPEN_READ);
    }

    /** A request that waits without a thread comes back here with each of its events. */
    private void serve(SocketEvent event) {
        SocketState state = tomcat.apply(event);
        if (isUpgraded()) {
            endService();
            if (state == SocketState.CLOSED) {
                close();
            }
        } else if (state == SocketState.CLOSED || wantsMore()) {
            // Tomcat keeps its processor if it thinks that the request is unfinished.
            last = state == SocketState.CLOSED || broken || getCurrentProcessor() != null;
            getEndpoint().getHandler().release(this);
            endService();
            phase = Phase.SENDING;
        }
    }

    private void endService() {
        shared.waiting.stopServing(bytesInService.getAndSet(0));
        dropGiven();
    }

    private boolean send() throws IOException {
        if (flush(false)) {
            registerWriteInterest();
            hold(written() + REPLY_STEP);
            return false;
        }
        shared.waiting.release(this);
        if (!last) {
            phase = Phase.GATHERING;
        } else if (broken) {
            getSocket().getIOChannel().shutdownOutput();
            phase = Phase.DISCARDING;
        } else {
            close();
        }
        return true;
    }

    private boolean discard() throws IOException {
        ByteBuffer input = arrived();
        if (input == null) {
            awaitInput(getEndpoint().getConnectionTimeout());
            hold(0);
            return false;
        }
        discarded += input.remaining();
        input.position(input.limit());
        if (discarded > MOST_DISCARDED) {
            close();
        }
        return true;
    }

    /** Written here, since Tomcat's buffers and threads are what is short. It tells no origin anything private. */
    private void turnAway(Text why) {
        IncomingRequest refused = request;
        if (refused == null) {
            return;
        }
        shared.waiting.countTurnedAway();
        request = null;
        broken = refused.isBroken();
        last = true;
        phase = Phase.SENDING;
        Refused busy = Refused.crowded(why);
        String json = Json.write(ErrorReplies.body(busy.refusal(), shared.languages.preferred(refused.language())));
        try {
            write(TOO_MANY.formatted(busy.retryAfterSeconds(), json.getBytes(UTF_8).length, json));
        } catch (IOException gone) {
            close();
        }
    }

    private void write(String text) throws IOException {
        write(false, ByteBuffer.wrap(text.getBytes(UTF_8)));
        flush(false);
    }

    private void hold(long bytes) {
        shared.waiting.hold(this, (getEndpoint().isSSLEnabled() ? SECURE_BYTES : PLAIN_BYTES) + bytes);
    }
}
