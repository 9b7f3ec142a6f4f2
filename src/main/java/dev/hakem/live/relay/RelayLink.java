package dev.hakem.live.relay;

import java.util.Collection;
import java.util.Map;
import java.util.function.Consumer;

/** One connection to whatever carries hints between nodes. Any failure ends it, and the relay makes another. */
interface RelayLink extends AutoCloseable {

    /** Hands over each payload that any node sends, this one included, until the link ends. */
    void listen(Consumer<String> payloads) throws Exception;

    /** Sends hints; with none, it still tells every node that this one is there. */
    void send(String node, Collection<RelayNote> hints) throws Exception;

    /** Says which games this node has begun (true) or ceased to watch. A link may ignore it and deliver all. */
    default void watch(Map<String, Boolean> changes) {}

    @Override
    void close();
}
