package dev.hakem.features.tournaments.formats;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;

/**
 * A tournament as its format sees it.
 *
 * @param seeds the entrants' ids, the top seed first
 * @param matches in the order of the rounds
 * @param rounds how many are planned
 * @param tableSizes the numbers that may sit at one table, the smallest first
 */
public record Field(
        List<String> seeds,
        Set<String> withdrawn,
        Set<String> disqualified,
        List<Match> matches,
        int rounds,
        List<Integer> tableSizes) {

    public static final List<Integer> DUELS = List.of(2);

    public Field(List<String> seeds, Set<String> withdrawn, List<Match> matches, int rounds) {
        this(seeds, withdrawn, Set.of(), matches, rounds, DUELS);
    }

    public List<String> remaining() {
        return seeds.stream().filter(player -> !withdrawn.contains(player)).toList();
    }

    /** Those who are in a match that is not done. */
    public Set<String> busy() {
        return matches.stream()
                .filter(match -> match.outcome() == null)
                .flatMap(match -> match.players().stream())
                .collect(Collectors.toSet());
    }

    /** The latest that has been paired. */
    int round() {
        return matches.isEmpty() ? 0 : matches.get(matches.size() - 1).round();
    }

    /** Finds an entrant's matches, in order. */
    Function<String, List<Match>> histories() {
        Map<String, List<Match>> histories = new HashMap<>();
        matches.forEach(match -> match.players()
                .forEach(player -> histories
                        .computeIfAbsent(player, any -> new ArrayList<>())
                        .add(match)));
        return player -> histories.getOrDefault(player, List.of());
    }

    /** In parts of {@link Outcome#POINT}. */
    ToLongFunction<String> points() {
        Map<String, Long> points = new HashMap<>();
        matches.forEach(
                match -> match.players().forEach(player -> points.merge(player, match.pointsOf(player), Long::sum)));
        return player -> points.getOrDefault(player, 0L);
    }

    /** Those who remain, by their points and then their seeds. */
    List<String> pairingOrder() {
        return remaining().stream()
                .sorted(Comparator.comparingLong(points()).reversed())
                .toList();
    }
}
