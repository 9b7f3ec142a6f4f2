package dev.hakem.rules;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A game that has started, as far as it has gone.
 *
 * @param names lacks the seats whose accounts were erased
 * @param first the state as it was dealt
 */
public record Transcript<S, M, E>(
        String gameId,
        Map<Seat, String> names,
        Instant startedAt,
        S first,
        List<Played<M, E>> moves,
        @Nullable Result result) {

    /** One accepted move. */
    public record Played<M, E>(Seat seat, M move, @Nullable E effect) {}
}
