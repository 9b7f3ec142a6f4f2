package dev.hakem.engine.creation;

import dev.hakem.rules.table.TableGame;
import java.util.Optional;
import java.util.function.IntFunction;

/** A bean that deals for one game type from what its pure rules can't reach, such as a table or a stock. */
public interface Dealer {

    String gameType();

    /**
     * What a dealer makes of a game's options.
     *
     * @param options as the game stores them
     * @param deal gives the first state for so many players, or empty to leave it to {@link TableGame#deal}
     */
    record Admitted(Object options, IntFunction<Optional<Object>> deal) {}

    /**
     * It throws if the checked options name something unlisted and that is not allowed. It and the deal run on the
     * caller's thread, so they may read the database but must not search.
     */
    Admitted admit(Object options, boolean mayDealUnlisted);
}
