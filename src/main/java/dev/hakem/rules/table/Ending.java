package dev.hakem.rules.table;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.function.ToLongFunction;

/**
 * How the rules end a game. The server makes the standings from it: a team takes its best member's place, seats that are
 * not named share the next place, and those that have dropped out come last. All in first place win, unless that is everyone.
 *
 * @param places the best first; equals share a place
 * @param reason the code that clients see, such as {@code solved}
 */
public record Ending(Kind kind, List<List<Chair>> places, String reason) {

    /** {@code LOST} is a game that everyone lost together. {@code VOID} counts for nobody. */
    public enum Kind {
        RANKED,
        LOST,
        VOID
    }

    public Ending {
        requireNonNull(kind);
        requireNonNull(reason);
        places = places.stream().map(List::copyOf).toList();
    }

    public static Ending ranked(List<List<Chair>> places, String reason) {
        return new Ending(Kind.RANKED, places, reason);
    }

    /** The highest score first. */
    public static Ending byScore(List<Chair> seats, ToLongFunction<Chair> score, String reason) {
        TreeMap<Long, List<Chair>> byScore = new TreeMap<>(Comparator.reverseOrder());
        seats.forEach(seat -> byScore.computeIfAbsent(score.applyAsLong(seat), any -> new ArrayList<>())
                .add(seat));
        return ranked(List.copyOf(byScore.values()), reason);
    }

    public static Ending win(Chair winner, String reason) {
        return ranked(List.of(List.of(winner)), reason);
    }

    /** They share the first place, as a secret team does. */
    public static Ending win(List<Chair> winners, String reason) {
        return winners.isEmpty() ? loss(reason) : ranked(List.of(winners), reason);
    }

    public static Ending draw(String reason) {
        return ranked(List.of(), reason);
    }

    public static Ending loss(String reason) {
        return new Ending(Kind.LOST, List.of(), reason);
    }

    public static Ending voided(String reason) {
        return new Ending(Kind.VOID, List.of(), reason);
    }
}
