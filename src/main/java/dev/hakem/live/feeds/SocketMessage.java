package dev.hakem.live.feeds;

import dev.hakem.live.frames.Frames;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * One {@code type} of message that a socket takes. A feature adds one by declaring it as a bean.
 *
 * @param shape the record that the message's other fields are read into
 */
public record SocketMessage<M>(String type, Class<M> shape, Handler<M> handler) {

    /** The answer of a handler that has sent the reply itself, because pushes must follow it with none in between. */
    public static final byte[] ALREADY_SENT = {};

    /** Gives the reply's frame, which repeats {@code id}. It must not block, and refuses by throwing. */
    public interface Handler<M> {
        CompletableFuture<byte[]> answer(Subscriber from, M message, @Nullable JsonNode id);
    }

    /** A message that takes effect at once, and is answered with an {@code ack}. */
    public static <M> SocketMessage<M> acknowledged(String type, Class<M> shape, BiConsumer<Subscriber, M> effect) {
        return new SocketMessage<>(type, shape, (from, message, id) -> {
            effect.accept(from, message);
            return CompletableFuture.completedFuture(Frames.ack(id));
        });
    }
}
