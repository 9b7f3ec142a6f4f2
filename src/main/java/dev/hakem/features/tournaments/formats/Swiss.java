package dev.hakem.features.tournaments.formats;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Pairs one round of a Swiss of two at a table, by FIDE's basic rules (C.04.1), as the cheapest perfect matching. */
final class Swiss {
    /** Players further apart in the table are tried only if nearer ones leave no pairing, or break a rule of colour. */
    private static final int NEAR = 64;

    // What a pair costs. Each outweighs those below it.
    private static final double PAIRED_BEFORE = 1e9;
    private static final double COLOUR_BREACH = 1e8;
    private static final double HALF_POINT_APART = 1e4;
    private static final double SAME_SEAT_DUE = 100;
    private static final int PLACES_OFF_THE_FOLD = 32;

    /**
     * @param halves their score, in half points
     * @param met whom they have played
     * @param paired those, and whom they were to play in a game that was forfeited
     * @param peers how many have the same score
     */
    private record Contender(
            String id,
            long halves,
            Colours colours,
            int due,
            int breachesAsHost,
            int breachesAsGuest,
            boolean hadFreePoint,
            Set<String> met,
            Set<String> paired,
            long peers) {}

    private final int round;
    private final int roundsLeft;

    /** The best first. */
    private final List<Contender> table;

    Swiss(Field field, int round) {
        this.round = round;
        roundsLeft = Math.max(1, field.rounds() - round + 1);
        ToLongFunction<String> points = field.points();
        Function<String, List<Match>> histories = field.histories();
        Map<Long, Long> peers =
                field.remaining().stream().collect(Collectors.groupingBy(points::applyAsLong, Collectors.counting()));
        table = field.pairingOrder().stream()
                .map(id -> contender(id, points.applyAsLong(id), histories.apply(id), peers))
                .toList();
    }

    List<Match> pair() {
        if (table.size() < 2) {
            return List.of();
        }
        List<Matchings.Pair> pairs = (table.size() <= Lookahead.MOST_PLACES ? lookingAhead() : cheapest())
                .stream()
                        .sorted(Comparator.comparing(pair -> pair.lower() == table.size()))
                        .toList();
        return IntStream.range(0, pairs.size())
                .mapToObj(board -> match(board, pairs.get(board)))
                .toList();
    }

    /** Two whose game was forfeited are paired again only to save a round. */
    private List<Matchings.Pair> lookingAhead() {
        Lookahead.Plan fresh = Lookahead.plan(table.size(), roundsLeft, (upper, lower) -> cost(upper, lower, false));
        if (fresh.rounds() == roundsLeft || table.stream().allMatch(each -> each.met.equals(each.paired))) {
            return fresh.pairs();
        }
        Lookahead.Plan any = Lookahead.plan(table.size(), roundsLeft, (upper, lower) -> cost(upper, lower, true));
        return (any.rounds() > fresh.rounds() ? any : fresh).pairs();
    }

    private List<Matchings.Pair> cheapest() {
        Matchings.Costs fresh = (upper, lower) -> cost(upper, lower, false);
        List<Matchings.Pair> pairs = Matchings.cheapest(table.size(), NEAR, fresh);
        if (table.size() > NEAR
                && (pairs.isEmpty()
                        || pairs.stream().anyMatch(pair -> fresh.of(pair.upper(), pair.lower()) >= COLOUR_BREACH))) {
            pairs = Matchings.cheapest(table.size(), table.size(), fresh);
        }
        return pairs.isEmpty()
                ? Matchings.cheapest(table.size(), table.size(), (upper, lower) -> cost(upper, lower, true))
                : pairs;
    }

    private double cost(int upperPlace, int lowerPlace, boolean mayPairAgain) {
        Contender upper = table.get(upperPlace);
        if (lowerPlace == table.size()) {
            // The bye is like an opponent well below the last, so it goes as low as it can.
            double apart = upper.halves - table.get(lowerPlace - 1).halves + 2.0;
            return upper.hadFreePoint
                    ? Double.POSITIVE_INFINITY
                    : 4 * HALF_POINT_APART * apart * apart
                            + Math.min(lowerPlace - upperPlace, 16) * PLACES_OFF_THE_FOLD;
        }
        Contender lower = table.get(lowerPlace);
        boolean again = upper.paired.contains(lower.id);
        if (again && (!mayPairAgain || upper.met.contains(lower.id))) {
            return Double.POSITIVE_INFINITY;
        }
        int breaches =
                Math.min(upper.breachesAsHost + lower.breachesAsGuest, upper.breachesAsGuest + lower.breachesAsHost);
        double apart = (double) (upper.halves - lower.halves);
        int clash = upper.due * lower.due > 0 ? Math.min(Math.abs(upper.due), Math.abs(lower.due)) : 0;
        // Among equals, the top half meets the bottom half.
        long fold = apart == 0 ? Math.min(upper.peers / 2, NEAR / 2) : 1;
        return (again ? PAIRED_BEFORE : 0)
                + breaches * COLOUR_BREACH
                + HALF_POINT_APART * apart * apart
                + clash * SAME_SEAT_DUE
                + (double) Math.min(Math.abs(lowerPlace - upperPlace - fold), PLACES_OFF_THE_FOLD);
    }

    private Match match(int board, Matchings.Pair pair) {
        Contender upper = table.get(pair.upper());
        if (pair.lower() == table.size()) {
            return Match.bye(round, board, upper.id);
        }
        Contender lower = table.get(pair.lower());
        return upper.colours.hosts(lower.colours, board)
                ? Match.between(round, board, upper.id, lower.id)
                : Match.between(round, board, lower.id, upper.id);
    }

    private static Contender contender(String id, long points, List<Match> history, Map<Long, Long> peers) {
        Set<String> met = new HashSet<>();
        Set<String> paired = new HashSet<>();
        for (Match match : history) {
            paired.addAll(match.opponentsOf(id));
            if (match.wasPlayedBy(id)) {
                met.addAll(match.opponentsOf(id));
            }
        }
        Colours colours = Colours.of(id, history);
        return new Contender(
                id,
                2 * points / Outcome.POINT,
                colours,
                colours.due(),
                colours.breaches(1),
                colours.breaches(-1),
                history.stream().anyMatch(match -> match.wasGivenTo(id)),
                met,
                paired,
                peers.getOrDefault(points, 1L));
    }
}
