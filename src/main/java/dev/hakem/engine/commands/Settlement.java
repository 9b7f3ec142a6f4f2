package dev.hakem.engine.commands;

import dev.hakem.engine.lifecycle.Game;
import dev.hakem.platform.database.Pipeline;
import java.sql.SQLException;
import java.util.List;

/** A bean with work to do exactly once for each game, in the transaction that makes it {@code finished}. */
public interface Settlement {

    /**
     * Void games are among them. If it throws, nothing is stored and the games are tried again. Lock rows in the order
     * of their keys, since other nodes settle at the same time.
     */
    default void settle(Pipeline transaction, List<Game> finished) throws SQLException {}

    /** Likewise, in the transaction that starts them. Each is at the version of its start. */
    default void started(Pipeline transaction, List<Game> games) throws SQLException {}

    /** Likewise, with every step of a batch, in order. A plain move of a live game must cost it no statement. */
    default void stepped(Pipeline transaction, List<Transition> steps) throws SQLException {}
}
