package dev.hakem.features.tournaments.formats;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Pairs a small Swiss round so that as many of the later ones as can be stay possible. A set of places is a bit mask. */
final class Lookahead {
    /** Twelve can be paired in 10,395 ways, and fourteen in 135,135. */
    static final int MOST_PLACES = 12;

    /** Bounds the search for one number of rounds to a fraction of a second. */
    private static final int MOST_STEPS = 3_000_000;

    /** {@code rounds} can be played, this one included. */
    record Plan(List<Matchings.Pair> pairs, int rounds) {}

    private record Candidate(List<Matchings.Pair> pairs, double cost) {}

    private final Matchings.Costs costs;
    private final int everyone;

    /** By place, those whom it may still meet. */
    private final int[] open;

    private final List<Candidate> candidates = new ArrayList<>();
    private int steps;

    private Lookahead(int places, Matchings.Costs costs) {
        this.costs = costs;
        open = new int[places + places % 2];
        everyone = (1 << open.length) - 1;
        for (int upper = 0; upper < open.length; upper++) {
            for (int lower = upper + 1; lower < open.length; lower++) {
                if (Double.isFinite(costs.of(upper, lower))) {
                    toggle(upper, lower);
                }
            }
        }
    }

    /** The cheapest of the pairings that leave the most of {@code wanted} rounds. */
    static Plan plan(int places, int wanted, Matchings.Costs costs) {
        Lookahead search = new Lookahead(places, costs);
        search.list(search.everyone, new ArrayList<>(), 0);
        search.candidates.sort(Comparator.comparingDouble(Candidate::cost));
        for (int rounds = Math.min(wanted, search.mostRounds()); rounds > 0; rounds--) {
            search.steps = 0;
            for (Candidate candidate : search.candidates) {
                candidate.pairs.forEach(pair -> search.toggle(pair.upper(), pair.lower()));
                boolean possible = search.canPlay(rounds - 1);
                candidate.pairs.forEach(pair -> search.toggle(pair.upper(), pair.lower()));
                if (possible) {
                    return new Plan(candidate.pairs, rounds);
                }
            }
        }
        return new Plan(List.of(), 0);
    }

    private void list(int unpaired, List<Matchings.Pair> pairs, double cost) {
        if (unpaired == 0) {
            candidates.add(new Candidate(List.copyOf(pairs), cost));
            return;
        }
        int upper = Integer.numberOfTrailingZeros(unpaired);
        for (int others = open[upper] & unpaired; others != 0; others &= others - 1) {
            int lower = Integer.numberOfTrailingZeros(others);
            pairs.add(new Matchings.Pair(upper, lower));
            list(unpaired ^ (1 << upper) ^ (1 << lower), pairs, cost + costs.of(upper, lower));
            pairs.remove(pairs.size() - 1);
        }
    }

    /** An upper bound: in every round, someone of any odd group meets someone outside it. */
    private int mostRounds() {
        int most = open.length;
        for (int group = 1; group < everyone / 2 + 1; group++) {
            if (Integer.bitCount(group) % 2 == 1) {
                int outward = 0;
                for (int rest = group; rest != 0; rest &= rest - 1) {
                    outward += Integer.bitCount(open[Integer.numberOfTrailingZeros(rest)] & ~group);
                }
                most = Math.min(most, outward);
            }
        }
        return Math.min(most, Integer.bitCount(open[open.length - 1]));
    }

    private boolean canPlay(int rounds) {
        if (rounds == 0) {
            return true;
        }
        steps += rounds > 1 ? everyone / 16 : 1;
        return steps < MOST_STEPS && (rounds == 1 || mostRounds() >= rounds) && canFinish(everyone, rounds);
    }

    /** Whether a round can be completed, and then the rest of {@code rounds} be played. */
    private boolean canFinish(int unpaired, int rounds) {
        if (unpaired == 0) {
            return canPlay(rounds - 1);
        }
        int upper = Integer.numberOfTrailingZeros(unpaired);
        for (int others = open[upper] & unpaired; others != 0 && ++steps < MOST_STEPS; others &= others - 1) {
            int lower = Integer.numberOfTrailingZeros(others);
            toggle(upper, lower);
            boolean possible = canFinish(unpaired ^ (1 << upper) ^ (1 << lower), rounds);
            toggle(upper, lower);
            if (possible) {
                return true;
            }
        }
        return false;
    }

    private void toggle(int one, int other) {
        open[one] ^= 1 << other;
        open[other] ^= 1 << one;
    }
}
