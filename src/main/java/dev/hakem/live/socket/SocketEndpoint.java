package dev.hakem.live.socket;

import static java.util.Objects.requireNonNull;

import dev.hakem.live.tomcat.FrameWriter;
import dev.hakem.platform.settings.Settings;
import dev.hakem.platform.threads.Threads;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.concurrent.ThreadPoolExecutor;
import org.springframework.stereotype.Component;
import org.springframework.web.socket.BinaryMessage;
import org.springframework.web.socket.CloseStatus;
import org.springframework.web.socket.PongMessage;
import org.springframework.web.socket.TextMessage;
import org.springframework.web.socket.WebSocketSession;
import org.springframework.web.socket.handler.AbstractWebSocketHandler;

/** {@code /ws}. Tomcat allocates each socket's buffer up front, so it is kept small and messages come in parts. */
@Component
class SocketEndpoint extends AbstractWebSocketHandler implements AutoCloseable {
    private static final String CLIENT = "client";

    /** A few tasks for each of a node's 50,000 sockets. None may be lost, so past that their callers run them. */
    private final ThreadPoolExecutor blocking = Threads.pool("socket-closes", 8, 200_000);

    private final MessageHandler handler;
    private final Clients clients;
    private final Settings.Limits limits;
    private final Counter dropped;

    SocketEndpoint(MessageHandler handler, Clients clients, Settings settings, MeterRegistry meters) {
        blocking.setRejectedExecutionHandler(new ThreadPoolExecutor.CallerRunsPolicy());
        this.handler = handler;
        this.clients = clients;
        this.limits = settings.limits();
        dropped = Counter.builder("hakem.dropped.readers")
                .description("Sockets closed for reading too slowly")
                .register(meters);
    }

    @Override
    public boolean supportsPartialMessages() {
        return true;
    }

    @Override
    public void afterConnectionEstablished(WebSocketSession session) {

        HandshakeResult handshake =
                (HandshakeResult) requireNonNull(session.getAttributes().get(HandshakeResult.ATTRIBUTE));
        Client client =
                new Client(session, handshake, limits.outboxSize().toBytes(), blocking, handler, dropped::increment);
        session.getAttributes().put(CLIENT, client);
        clients.add(client);
    }

    @Override
    protected void handleTextMessage(WebSocketSession session, TextMessage part) {
        receive(heard(session), part.getPayload(), part.getPayloadLength(), part.isLast());
    }

    private void receive(Client client, String part, int bytes, boolean last) {
        client.partialBytes += bytes;
        if (client.partialBytes > limits.messageSize().toBytes()) {
            client.partial = null;
            client.writer.close(
                    FrameWriter.TOO_LARGE,
                    "Over " + limits.messageSize().toBytes() + " bytes (hakem.limits.message-size)");
        } else if (!last) {
            client.partial = (client.partial == null ? new StringBuilder() : client.partial).append(part);
        } else {
            String message =
                    client.partial == null ? part : client.partial.append(part).toString();
            client.partial = null;
            client.partialBytes = 0;
            client.inbox.add(message);
        }
    }

    @Override
    protected void handleBinaryMessage(WebSocketSession session, BinaryMessage part) {
        // It takes its turn, and is refused like any other message that is not JSON.
        receive(heard(session), "?", part.getPayloadLength(), part.isLast());
    }

    @Override
    protected void handlePongMessage(WebSocketSession session, PongMessage pong) {
        heard(session).moves.ponged();
    }

    @Override
    public void afterConnectionClosed(WebSocketSession session, CloseStatus status) {
        Client client = clientOf(session);
        client.writer.shut();
        blocking.execute(() -> handler.end(client));
    }

    @Override
    public void close() {
        blocking.shutdownNow();
    }

    private static Client heard(WebSocketSession session) {
        Client client = clientOf(session);
        client.heardNanos = System.nanoTime();
        client.unansweredNanos = null;
        return client;
    }

    private static Client clientOf(WebSocketSession session) {
        return (Client) requireNonNull(session.getAttributes().get(CLIENT));
    }
}
