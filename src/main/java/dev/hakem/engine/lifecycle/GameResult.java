package dev.hakem.engine.lifecycle;

import static java.util.Objects.requireNonNull;

import dev.hakem.rules.table.Chair;
import dev.hakem.rules.table.Ending;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How a game ended.
 *
 * @param winner the first seat in first place; null when all share it
 * @param ranks by seat; null where they follow from the rest, with the winner's side first and all others second
 */
public record GameResult(
        Outcome outcome,
        @Nullable Chair winner,
        String reason,
        @Nullable List<Integer> ranks) {

    /** {@code LOSS} is that of all the players together. {@code VOID} counts for nobody. */
    public enum Outcome {
        WIN,
        DRAW,
        LOSS,
        VOID
    }

    /** The reason when absent players were put out. */
    public static final String ABANDONED = "abandoned";

    /** The reason when an organiser who is no admin ruled. That counts in no record. */
    public static final String ORGANISER_CLOSED = "organiser_closed";

    /** A seat's place. Ranks count sides, so teammates share one and two teams are first and second. */
    public record Standing(Chair seat, int rank, @Nullable Integer team) {}

    public static GameResult voided(String reason) {
        return new GameResult(Outcome.VOID, null, reason, null);
    }

    public static GameResult drawn(String reason) {
        return new GameResult(Outcome.DRAW, null, reason, null);
    }

    static GameResult lost(String reason) {
        return new GameResult(Outcome.LOSS, null, reason, null);
    }

    public static GameResult won(Seats seats, Chair by, String reason) {
        Chair first = seats.taken().stream()
                .filter(seat -> seats.sideOf(seat) == seats.sideOf(by))
                .findFirst()
                .orElseThrow();
        return new GameResult(Outcome.WIN, first, reason, null);
    }

    /** By the rules' ending or, without one, because no two sides are left. Null while the game goes on. */
    public static @Nullable GameResult of(Seats seats, @Nullable Ending ending, String reasonIfDeserted) {
        if (ending == null) {
            if (seats.out().isEmpty()) {
                return null;
            }
            long left = sides(seats, seat -> !seats.out().contains(seat));
            if (left == 0) {
                return lost(reasonIfDeserted);
            }
            return left == 1 && sides(seats, seat -> true) > 1 ? ranked(seats, Ending.draw(reasonIfDeserted)) : null;
        }
        return switch (ending.kind()) {
            case VOID -> voided(ending.reason());
            case LOST -> lost(ending.reason());
            case RANKED -> ranked(seats, ending);
        };
    }

    public int rankOf(Seats seats, Chair seat) {
        if (ranks != null) {
            return ranks.get(seat.index());
        }
        return winner == null || seats.sideOf(seat) == seats.sideOf(winner) ? 1 : 2;
    }

    /** The best first; null for a void game. */
    public @Nullable List<Standing> standings(Seats seats) {
        return outcome == Outcome.VOID
                ? null
                : seats.taken().stream()
                        .map(seat -> new Standing(seat, rankOf(seats, seat), seats.teamOf(seat)))
                        .sorted(Comparator.comparingInt(Standing::rank))
                        .toList();
    }

    /** As a game type would have said it. */
    public Ending asEnding(Seats seats) {
        return switch (outcome) {
            case VOID -> Ending.voided(reason);
            case LOSS -> Ending.loss(reason);
            case WIN, DRAW ->
                winner == null && ranks == null
                        ? Ending.draw(reason)
                        : Ending.byScore(seats.taken(), seat -> -rankOf(seats, seat), reason);
        };
    }

    private static GameResult ranked(Seats seats, Ending ending) {
        Map<Integer, Integer> places = new HashMap<>();
        for (Chair seat : seats.taken()) {
            places.merge(seats.sideOf(seat), placeOf(seats, seat, ending), Math::min);
        }
        List<Integer> ranks = seats.taken().stream()
                .map(seat -> requireNonNull(places.get(seats.sideOf(seat))))
                .map(own -> 1
                        + (int) places.values().stream()
                                .filter(other -> other < own)
                                .count())
                .toList();
        boolean level =
                places.size() == 1 ? ending.places().isEmpty() : ranks.stream().allMatch(rank -> rank == 1);
        GameResult plain = level ? drawn(ending.reason()) : won(seats, Chair.at(ranks.indexOf(1)), ending.reason());
        boolean follows = seats.taken().stream().allMatch(seat -> plain.rankOf(seats, seat) == ranks.get(seat.index()));
        return follows ? plain : new GameResult(plain.outcome, plain.winner, plain.reason, ranks);
    }

    /** Lower is better. A side is out once all its seats are, and is then placed by when the last of them went. */
    private static int placeOf(Seats seats, Chair seat, Ending ending) {
        List<List<Chair>> places = ending.places();
        if (seats.taken().stream()
                .allMatch(other ->
                        seats.sideOf(other) != seats.sideOf(seat) || seats.out().contains(other))) {
            return places.size() + seats.out().size() - seats.out().indexOf(seat);
        }
        return IntStream.range(0, places.size())
                .filter(place -> places.get(place).contains(seat))
                .findFirst()
                .orElse(places.size());
    }

    private static long sides(Seats seats, Predicate<Chair> counted) {
        return seats.taken().stream()
                .filter(counted)
                .map(seats::sideOf)
                .distinct()
                .count();
    }
}
