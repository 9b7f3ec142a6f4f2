package dev.hakem.features.tournaments.formats;

import java.util.ArrayList;
import java.util.List;

/** Berger's tables: everyone meets once, and hosts as often as not. With an odd number, each has a round off. */
final class RoundRobin {

    private RoundRobin() {}

    static List<Match> pair(Field field, int round) {
        List<String> seeds = field.seeds();
        int circle = Format.ROUND_ROBIN.rounds(seeds.size());
        int centre = (round - 1) * ((circle + 1) / 2) % circle;
        List<Match> matches = new ArrayList<>();
        if (circle < seeds.size()) {
            String fixed = seeds.get(circle);
            String turning = seeds.get(centre);
            matches.add(
                    round % 2 == 1 ? Match.between(round, 0, turning, fixed) : Match.between(round, 0, fixed, turning));
        }
        for (int step = 1; step <= circle / 2; step++) {
            matches.add(Match.between(
                    round,
                    matches.size(),
                    seeds.get((centre + step) % circle),
                    seeds.get(Math.floorMod(centre - step, circle))));
        }
        return matches;
    }
}
