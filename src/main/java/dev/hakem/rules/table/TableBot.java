package dev.hakem.rules.table;

import dev.hakem.rules.Bot;
import dev.hakem.rules.Chance;
import java.util.OptionalLong;

/** A computer player, for any seat. It is handed the whole state, so playing fair is up to it. */
public interface TableBot<O, S, M> {

    /**
     * The milliseconds that it takes over its next move; empty while it has none to make. Quick and deterministic, like
     * the rules. A pause that has begun is not restarted by other seats' moves.
     */
    OptionalLong pause(O options, S state, Chair seat, Bot.Level level, Chance chance);

    /**
     * A legal move. It is given up after two seconds, and the third failure in a row voids the game. A search should stop
     * with its {@link ThinkingTime}.
     */
    M choose(O options, S state, Chair seat, Bot.Level level, Chance chance);
}
