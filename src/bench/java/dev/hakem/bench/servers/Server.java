package dev.hakem.bench.servers;

import dev.hakem.bench.load.Match;
import dev.hakem.bench.load.Script;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** A running server that games can be played on. */
public interface Server {
    /** The sum of some games' versions in a database, and how many transactions wrote their moves. */
    record Stored(long versions, long commits) {}

    /** A game that was played to its end, and the last version that its players saw. */
    record Played(String id, int version) {}

    /** Two players who play one whole game after another. */
    interface Table extends Closeable {
        Played play(Script script) throws IOException;

        @Override
        default void close() throws IOException {}
    }

    Table table() throws IOException;

    /** Deletes the moves of ended games, so that packing them falls in no other run. */
    void discard(List<String> gameIds);

    /** Waits until these finished games are packed, if this server packs games. */
    default void awaitPacked(List<String> gameIds) {}

    /** Starts fresh games, and connects their players and spectators. */
    List<Match> open(Workload work) throws IOException;

    /** Ends games whose sockets have been closed, and discards their moves. */
    void end(List<Match> matches);

    /** Empty if this server stores nothing. */
    Optional<Stored> stored(List<String> gameIds);

    String database();

    /** Its processes, the main one first. */
    List<Program> programs();
}
