package dev.hakem.engine.creation;

import dev.hakem.rules.table.TableGame;
import java.util.Optional;

/** A bean that deals for one game type from what its pure rules can't reach, such as a table or a stock. */
public interface Dealer {

    String gameType();

    /**
     * These checked options as a game stores them. It throws if they name something unlisted and that is not allowed.
     * It runs on the caller's thread.
     */
    Object admit(Object options, boolean mayDealUnlisted);

    /**
     * The first state for these admitted options, or empty to leave it to {@link TableGame#deal}. It runs on the caller's
     * thread, so it may read the database but must not search.
     */
    Optional<Object> deal(Object options, int players);
}
