package dev.hakem.engine.lifecycle;

import static java.util.Objects.requireNonNullElse;

import dev.hakem.rules.table.Chair;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A game's times, in milliseconds. Those that end in "At" count from the epoch; the others are times of play, which
 * stand still during an outage and once the game is decided.
 *
 * @param elapsed the time of play at {@code updatedAt}
 * @param due when the deadline falls, or the room expires
 * @param botDues by seat, when its bot moves next; empty while no bot has a move to make
 * @param outage how much of the server's running total of outages this game has accounted for
 * @param awaitedAt when a seat last came to be awaited. Null unless the game is active, and for good once it has been slow
 * @param misses by seat; empty until a deadline has passed, and once the game is decided
 * @param stalled whether its rules have failed at its deadline, so that it waits for a fix
 */
public record Timing(
        long createdAt,
        @Nullable Long startedAt,
        long updatedAt,
        @Nullable Long finishedAt,
        long elapsed,
        @Nullable Long due,
        List<@Nullable Long> botDues,
        long outage,
        @Nullable Long awaitedAt,
        List<Miss> misses,
        boolean stalled) {

    /** The timeout that last passed while a seat was awaited. */
    public record Miss(int version, long at) {
        public static final Miss NONE = new Miss(0, 0);
    }

    /** A game is slow once its deadline has been further off than this. */
    public static final long SLOW_MILLIS = Duration.ofHours(3).toMillis();

    /** Whether an active game is slow. */
    public boolean isSlow() {
        return awaitedAt == null;
    }

    long elapsedAt(long at) {
        return elapsed + at - updatedAt;
    }

    public Miss missOf(Chair seat) {
        return misses.isEmpty() ? Miss.NONE : misses.get(seat.index());
    }

    public @Nullable Long deadlineAt() {
        return due == null ? null : updatedAt + due - elapsed;
    }

    /** The earliest. */
    @Nullable
    public Long botDue() {
        Long first = null;
        for (Long due : botDues) {
            first = first == null || (due != null && due < first) ? due : first;
        }
        return first;
    }

    /** The seats whose bots are due to move by then. */
    public List<Chair> botsDueAt(long at) {
        return Chair.first(botDues.size()).stream()
                .filter(seat -> requireNonNullElse(botDues.get(seat.index()), Long.MAX_VALUE) <= elapsedAt(at))
                .toList();
    }

    public @Nullable Long botMovesAt() {
        Long botDue = botDue();
        return botDue == null ? null : updatedAt + botDue - elapsed;
    }
}
