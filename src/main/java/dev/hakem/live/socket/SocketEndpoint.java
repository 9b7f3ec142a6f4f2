package dev.hakem.live.socket;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.hakem.live.tomcat.FrameWriter;
import dev.hakem.platform.settings.Settings;
import dev.hakem.platform.threads.Threads;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.function.Function;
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
        receive(heard(session), part.asBytes(), part.isLast(), whole -> new String(whole, UTF_8));
    }

    /** Some engines, such as Godot, send their text in binary frames. */
    @Override
    protected void handleBinaryMessage(WebSocketSession session, BinaryMessage part) {
        byte[] bytes = new byte[part.getPayloadLength()];
        part.getPayload().get(bytes);
        receive(heard(session), bytes, part.isLast(), SocketEndpoint::strictly);
    }

    private void receive(Client client, byte[] part, boolean last, Function<byte[], String> decode) {
        client.partialBytes += part.length;
        if (client.partialBytes > limits.messageSize().toBytes()) {
            client.partial = null;
            client.writer.close(
                    FrameWriter.TOO_LARGE,
                    "Over " + limits.messageSize().toBytes() + " bytes (hakem.limits.message-size)");
            return;
        }
        ByteArrayOutputStream parts = client.partial == null && !last ? new ByteArrayOutputStream() : client.partial;
        if (parts != null) {
            parts.writeBytes(part);
        }
        client.partial = last ? null : parts;
        if (last) {
            client.partialBytes = 0;
            client.inbox.add(decode.apply(parts == null ? part : parts.toByteArray()));
        }
    }

    private static String strictly(byte[] message) {
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(message)).toString();
        } catch (CharacterCodingException notText) {
            // It takes its turn, and is refused like any other message that is not JSON.
            return "?";
        }
    }

    @Override
    protected void handlePongMessage(WebSocketSession session, PongMessage pong) {
        Client client = heard(session);
        byte[] payload = new byte[pong.getPayloadLength()];
        pong.getPayload().get(payload);
        client.writer.ponged(payload);
        if (payload.length == 0) {
            client.moves.ponged();
        }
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
