package dev.hakem.live.feeds;

import dev.hakem.players.identity.Actor;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Whoever the feeds send frames to. */
public interface Subscriber {
    /** Null for a spectator who has not signed in. */
    @Nullable
    Actor actor();

    /** Never blocks. */
    void send(byte[] frame);

    /** For a frame that the topic's next one replaces. It goes when nothing else waits, unless it is replaced first. */
    void sendLatest(String topic, byte[] frame);

    void dropLatest(String topic);

    /** Its subscriptions by game id, which {@link GameFeeds} keeps. The map is safe for several threads. */
    Map<String, Subscription> subscriptions();

    boolean isGone();

    /** For how long it has left a ping unanswered; 0 while it is known to be there. */
    long silentMillis();
}
