package dev.hakem.features.tournaments.formats;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/**
 * A tournament as its format sees it.
 *
 * @param seeds the entrants' ids, the top seed first
 */
public record Field(List<String> seeds, Set<String> withdrawn, Set<String> disqualified, List<Match> matches) {

    public Field(List<String> seeds, Set<String> withdrawn, List<Match> matches) {
        this(seeds, withdrawn, Set.of(), matches);
    }

    List<String> remaining() {
        return seeds.stream().filter(player -> !withdrawn.contains(player)).toList();
    }

    /** Each entrant's matches, in the order of the rounds. */
    Map<String, List<Match>> histories() {
        Map<String, List<Match>> histories = new HashMap<>();
        seeds.forEach(player -> histories.put(player, new ArrayList<>()));
        matches.forEach(match -> match.players()
                .forEach(player -> requireNonNull(histories.get(player)).add(match)));
        return histories;
    }

    ToDoubleFunction<String> points() {
        Map<String, Double> points = new HashMap<>();
        matches.forEach(
                match -> match.players().forEach(player -> points.merge(player, match.pointsOf(player), Double::sum)));
        return player -> points.getOrDefault(player, 0.0);
    }
}
