package dev.hakem.live;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One socket's place in one game's events. Its channel's lock guards it. */
final class Subscription {
    final Client client;
    final Channel channel;

    /** The last version that the client has, or will have with its snapshot. Nothing is sent until that is chosen. */
    int version = Integer.MAX_VALUE;

    /** Events that came while the snapshot was being put together; null once it has been sent. */
    @Nullable
    List<byte[]> heldBack = new ArrayList<>();

    Subscription(Client client, Channel channel) {
        this.client = client;
        this.channel = channel;
    }
}
