package dev.hakem.features.chat;

import dev.hakem.engine.lifecycle.Game;
import dev.hakem.players.identity.Actor;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The two rooms of a table, and who has which. */
public enum ChatRoom {
    PLAYERS,
    WATCHERS;

    static ChatRoom of(Game game, Actor actor) {
        return game.seatOf(actor.id()) == null ? WATCHERS : PLAYERS;
    }

    /** Someone who isn't signed in may be a player, and so has neither until the game is decided. */
    static Set<ChatRoom> readBy(Game game, @Nullable Actor reader) {
        if (game.result() != null) {
            return Set.of(PLAYERS, WATCHERS);
        }
        return reader == null ? Set.of() : Set.of(of(game, reader));
    }
}
