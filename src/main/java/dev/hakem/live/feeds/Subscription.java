package dev.hakem.live.feeds;

import dev.hakem.engine.views.GameView;
import dev.hakem.live.frames.ChangeFrames;
import dev.hakem.live.frames.Frames;
import dev.hakem.live.frames.ViewFrames;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One socket's place in one game's events. Its feed's lock guards it. */
public final class Subscription {
    /** What a client asks for. {@code since} is the last version that it has. */
    public record Request(
            String gameId,
            @Nullable Long since,
            @Nullable String invite,
            boolean lean,
            boolean presence,
            boolean chat) {}

    final Subscriber subscriber;
    final GameFeed feed;

    /** The last version that the client has, or will have with its snapshot. Nothing is sent until that is chosen. */
    int version = Integer.MAX_VALUE;

    /** Events that came while the snapshot was being put together; null once it has been sent. */
    @Nullable
    List<byte[]> heldBack = new ArrayList<>();

    /** Whom it is counted as in the game's audience; null before its snapshot, and once it has ended. */
    @Nullable
    String countedAs;

    /** What the client was last told of the audience; null unless it asked. */
    Frames.@Nullable Presence presence;

    private final boolean lean;

    /** The game that the last event left a lean client with. Without it, the next event brings the whole game. */
    private Supplier<@Nullable GameView> shown = () -> null;

    Subscription(Subscriber subscriber, GameFeed feed, boolean lean) {
        this.subscriber = subscriber;
        this.feed = feed;
        this.lean = lean;
    }

    /** The frame must then be sent, since the next may build on it. */
    byte[] frameOf(ChangeFrames change) {
        ViewFrames frames = change.seenBy(subscriber.actor());
        if (!lean) {
            return frames.whole();
        }
        GameView before = shown.get();
        shown = frames.shown();
        return frames.from(before);
    }
}
