package dev.hakem.faults;

import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Strikes once, at an exact step of a writer's transaction, which it knows by what passes on its connection. */
final class TransactionFault {
    private static final String LOCKED = "BEGIN\0";

    /** The events and the commit go in one request, so their answers come together. */
    private static final String COMMITTED = "INSERT 0 [1-9]\\d*\0.*COMMIT\0";

    /** A move, as its event is sent. A batch may take its locks in that same request. */
    private static final String MOVE_SENT = "\"from\\\\*\":";

    private final boolean inRequest;
    private final Pattern step;
    private final Consumer<Proxy.Link> strike;
    private volatile boolean sprung;

    private TransactionFault(boolean inRequest, String step, Consumer<Proxy.Link> strike) {
        this.inRequest = inRequest;
        this.step = Pattern.compile(step, Pattern.DOTALL);
        this.strike = strike;
    }

    /** The batch is decided and sent, but never reaches the database. */
    static TransactionFault losingCommit() {
        return new TransactionFault(true, MOVE_SENT, Proxy.Link::cut);
    }

    /** The batch is committed, and the node never hears so. */
    static TransactionFault losingReplyToCommit() {
        return new TransactionFault(false, COMMITTED, Proxy.Link::cut);
    }

    /** Acts while the node holds its games' locks. */
    static TransactionFault beforeCommit(Runnable action) {
        return new TransactionFault(false, LOCKED, link -> action.run());
    }

    synchronized void inspect(Proxy.Link link, boolean isRequest, Supplier<String> chunk) {
        if (!sprung && isRequest == inRequest && step.matcher(chunk.get()).find()) {
            strike.accept(link);
            sprung = true;
        }
    }

    boolean hasSprung() {
        return sprung;
    }
}
