package dev.hakem.live.feeds;

/** Something that sockets subscribe to. Every such bean is told when a socket has closed. */
public interface Topic {
    void unsubscribeAll(Subscriber subscriber);
}
