package dev.hakem.features.play;

import dev.hakem.engine.commands.IdempotencyKeys;
import dev.hakem.engine.commands.Reply;
import org.springframework.http.ResponseEntity;

/** What the game routes' replies have in common. */
public final class GameReplies {

    private GameReplies() {}

    public static <T> ResponseEntity<T> of(ResponseEntity.BodyBuilder response, Reply reply, T body) {
        return (reply.replayed() ? response.header(IdempotencyKeys.REPLAYED, "true") : response).body(body);
    }
}
