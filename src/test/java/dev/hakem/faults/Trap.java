package dev.hakem.faults;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Strikes once, at an exact step of a writer's transaction, which it knows by PostgreSQL's replies. */
final class Trap {
    private static final String WRITTEN = "INSERT 0 ";
    private static final String COMMITTED = "COMMIT\0";

    private final boolean afterCommit;
    private final Consumer<Proxy.Link> strike;
    private final Set<Proxy.Link> writing = new HashSet<>();
    private volatile boolean sprung;

    private Trap(boolean afterCommit, Consumer<Proxy.Link> strike) {
        this.afterCommit = afterCommit;
        this.strike = strike;
    }

    /** The batch is written, but its commit never reaches the database. */
    static Trap losingCommit() {
        return new Trap(false, Proxy.Link::cutAtNextRequest);
    }

    /** The batch is committed, and the node never hears so. */
    static Trap losingReplyToCommit() {
        return new Trap(true, Proxy.Link::cut);
    }

    /** Acts while the node holds its games' locks. */
    static Trap beforeCommit(Runnable action) {
        return new Trap(false, link -> action.run());
    }

    synchronized void inspect(Proxy.Link link, Supplier<String> reply) {
        if (sprung) {
            return;
        }
        String text = reply.get();
        if (text.contains(WRITTEN)) {
            writing.add(link);
        }
        if (writing.contains(link) && text.contains(COMMITTED) == afterCommit) {
            strike.accept(link);
            sprung = true;
        }
    }

    boolean hasSprung() {
        return sprung;
    }
}
