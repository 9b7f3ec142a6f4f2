package dev.hakem.live.feeds;

import dev.hakem.engine.lifecycle.Game;
import dev.hakem.players.identity.Actor;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What {@code subscribe} with {@code chat} adds. It outlasts the subscription to the events, which ends with the game. */
public interface TableTalk extends Topic {
    /** The last messages that a reader may see, of all those up to the id {@code through}. */
    record Backlog(List<?> messages, long through) {}

    /** Reads the database. */
    Backlog backlog(Game game, @Nullable Actor reader);

    /** Pushes what comes after the backlog. */
    void follow(Subscriber subscriber, Subscription.Request request, Backlog backlog);

    void unfollow(Subscriber subscriber, String gameId);
}
