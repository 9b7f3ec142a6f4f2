package dev.hakem.features.tournaments.formats;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Pairs whoever is free, and keeps each entrant's score as their games end. Its matches are all of round 1. */
public final class Arena {
    private static final int NEAR = 8;
    private static final double REMATCH = 1e8;
    private static final double PASSED_OVER = 1e6;

    /** Two who have only each other wait for someone else for a tenth as long as their last game took, up to this. */
    private static final long LONGEST_WAIT_MILLIS = 30_000;

    /**
     * What an entrant's matches have come to. It is stored as JSON, and times are milliseconds from the epoch.
     *
     * @param streak the wins since their last other result
     * @param games those that they did not miss
     * @param balance games hosted, less games as the guest
     * @param rematchAt when they may meet their last opponent again, while other games are under way
     */
    public record Tally(
            int points,
            int wins,
            int streak,
            int games,
            int balance,
            @Nullable String lastOpponent,
            long freeAt,
            long rematchAt) {
        public static final Tally NONE = new Tally(0, 0, 0, 0, 0, null, 0, 0);

        /** A win is 2 points and a draw 1, doubled after two wins in a row. */
        public Tally after(Match match, String player, long startedAt, long endedAt) {
            int worth = (int) (2 * match.pointsOf(player) / Outcome.POINT);
            int seat = match.players().indexOf(player);
            return new Tally(
                    points + worth * (streak >= 2 ? 2 : 1),
                    wins + worth / 2,
                    worth == 2 ? streak + 1 : 0,
                    games + (match.wasMissedBy(player) ? 0 : 1),
                    balance + (seat == 0 ? 1 : -1),
                    match.players().get(1 - seat),
                    endedAt,
                    endedAt + Math.min(LONGEST_WAIT_MILLIS, (endedAt - startedAt) / 10));
        }

        /** Counted afresh from all the player's matches, in order. */
        public Tally recounted(List<Match> matches, String player) {
            Tally tally = NONE;
            for (Match match : matches) {
                tally = tally.after(match, player, freeAt, freeAt);
            }
            return tally;
        }
    }

    private Arena() {}

    /** By points, and then by wins. */
    public static List<Standing> standings(Field field, Function<String, Tally> tallies) {
        return Standing.ranked(
                field.seeds().stream()
                        .map(player -> {
                            Tally tally = tallies.apply(player);
                            return new Standing.Merit(
                                    player,
                                    tally.points,
                                    tally.points,
                                    tally.wins,
                                    tally.games == 0 ? Standing.Part.NONE : Standing.Part.ALL);
                        })
                        .toList(),
                field.disqualified(),
                List::of);
    }

    /**
     * Of an odd number, one of those who came free last goes on waiting.
     *
     * @param field with at least the matches that are under way
     */
    public static List<Match> pair(Field field, Function<String, Tally> tallies, int firstBoard, long now) {
        Set<String> busy = field.busy();
        List<String> table =
                standings(field, tallies).stream().map(Standing::playerId).toList();
        int[] places = IntStream.range(0, table.size())
                .filter(place ->
                        !busy.contains(table.get(place)) && !field.withdrawn().contains(table.get(place)))
                .toArray();
        List<String> free = Arrays.stream(places).mapToObj(table::get).toList();
        if (free.size() < 2) {
            return List.of();
        }
        List<Tally> own = free.stream().map(tallies).toList();
        long latest = own.stream().mapToLong(Tally::freeAt).max().orElseThrow();
        Predicate<Matchings.Pair> rematch = pair -> free.get(pair.lower()).equals(own.get(pair.upper()).lastOpponent)
                || free.get(pair.upper()).equals(own.get(pair.lower()).lastOpponent);
        List<Matchings.Pair> pairs = Matchings.cheapest(
                free.size(),
                NEAR,
                (upper, lower) -> lower == free.size()
                        ? (own.get(upper).freeAt == latest ? 0 : PASSED_OVER) + lower - upper
                        : (rematch.test(new Matchings.Pair(upper, lower)) ? REMATCH : 0)
                                + Math.pow(places[lower] - places[upper], 2));

        List<Match> matches = new ArrayList<>();
        for (Matchings.Pair pair : pairs) {
            if (pair.lower() == free.size()) {
                continue;
            }
            Tally upper = own.get(pair.upper());
            Tally lower = own.get(pair.lower());
            if (!rematch.test(pair) || busy.isEmpty() || Math.min(upper.rematchAt, lower.rematchAt) <= now) {
                List<String> players = new ArrayList<>(List.of(free.get(pair.upper()), free.get(pair.lower())));
                Collections.rotate(players, upper.balance <= lower.balance ? 0 : 1);
                matches.add(new Match(1, firstBoard + matches.size(), List.copyOf(players), null));
            }
        }
        return matches;
    }
}
