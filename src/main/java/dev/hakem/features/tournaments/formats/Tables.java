package dev.hakem.features.tournaments.formats;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Seats one round of a Swiss at tables of any size. No quick method finds the best seating, so it swaps players between
 * tables for as long as that helps, shakes the result, and tries again.
 */
final class Tables {
    /** Outweighs any difference in scores. */
    private static final long MET_BEFORE = 1L << 40;

    private static final int MOST_SHAKES = 2000;

    /** Bounds a round of 512 to a fraction of a second. */
    private static final long MOST_SWAPS_WEIGHED = 6_000_000;

    /** What it costs to seat two places together. */
    private final long[][] cost;

    /** By place. */
    private final int[] tableOf;

    /** By place and table, its cost with all the others who sit there. */
    private final long[][] costAt;

    private long total;
    private long weighed;

    private Tables(long[][] cost, int[] tableOf, int tables) {
        this.cost = cost;
        this.tableOf = tableOf;
        costAt = new long[cost.length][tables];
        for (int place = 0; place < cost.length; place++) {
            for (int other = 0; other < cost.length; other++) {
                costAt[place][tableOf[other]] += cost[place][other];
            }
        }
    }

    static List<Match> pair(Field field, int round) {
        List<String> order = new ArrayList<>(field.pairingOrder());
        List<Integer> sizes = sizes(order.size(), field.tableSizes());
        if (sizes.isEmpty()) {
            return List.of();
        }
        Function<String, List<Match>> histories = field.histories();
        List<String> lowestFirst = new ArrayList<>(order);
        Collections.reverse(lowestFirst);
        List<String> byes = lowestFirst.stream()
                .sorted(Comparator.comparingLong(player -> histories.apply(player).stream()
                        .filter(match -> match.wasGivenTo(player))
                        .count()))
                .limit((long) order.size()
                        - sizes.stream().mapToInt(Integer::intValue).sum())
                .toList();
        order.removeAll(byes);

        int[] tableOf =
                new Tables(costs(field, order), firstSeating(sizes, round), sizes.size()).best(new Random(round));
        Map<Integer, List<String>> tables = new LinkedHashMap<>();
        for (int place = 0; place < order.size(); place++) {
            tables.computeIfAbsent(tableOf[place], any -> new ArrayList<>()).add(order.get(place));
        }
        List<Match> matches = new ArrayList<>();
        for (List<String> table : tables.values()) {
            String host = Collections.min(
                    table,
                    Comparator.comparingLong(player -> histories.apply(player).stream()
                            .filter(match -> match.wasPlayedBy(player)
                                    && match.players().get(0).equals(player))
                            .count()));
            Collections.rotate(table, -table.indexOf(host));
            matches.add(new Match(round, matches.size(), List.copyOf(table), null));
        }
        byes.forEach(player -> matches.add(Match.bye(round, matches.size(), player)));
        return matches;
    }

    /** The largest first. They seat as many as can be, at as few tables as can be, and are as even as can be. */
    static List<Integer> sizes(int players, List<Integer> allowed) {
        Comparator<List<Integer>> better = Comparator.<List<Integer>>comparingInt(List::size)
                .thenComparingInt(
                        sizes -> sizes.stream().mapToInt(size -> size * size).sum());
        TreeMap<Integer, List<Integer>> bySeated = new TreeMap<>(Map.of(0, List.of()));
        for (int seated = 1; seated <= players; seated++) {
            for (int size : allowed) {
                List<Integer> rest = bySeated.get(seated - size);
                if (rest != null) {
                    bySeated.merge(
                            seated,
                            Stream.concat(rest.stream(), Stream.of(size)).toList(),
                            (one, other) -> better.compare(one, other) <= 0 ? one : other);
                }
            }
        }
        return bySeated.lastEntry().getValue().stream()
                .sorted(Comparator.reverseOrder())
                .toList();
    }

    /** Neighbours in the table sit together, but the first round deals the top seeds out. */
    private static int[] firstSeating(List<Integer> sizes, int round) {
        IntStream tables = round == 1
                ? IntStream.range(0, sizes.get(0))
                        .flatMap(seat -> IntStream.range(0, sizes.size()).filter(table -> seat < sizes.get(table)))
                : IntStream.range(0, sizes.size())
                        .flatMap(table -> IntStream.range(0, sizes.get(table)).map(seat -> table));
        return tables.toArray();
    }

    private static long[][] costs(Field field, List<String> order) {
        long[] points = order.stream().mapToLong(field.points()).toArray();
        long[][] cost = new long[points.length][points.length];
        Map<String, Integer> places = new HashMap<>();
        for (int place = 0; place < points.length; place++) {
            places.put(order.get(place), place);
            for (int other = 0; other < points.length; other++) {
                long hundredths = 100 * (points[place] - points[other]) / Outcome.POINT;
                cost[place][other] = hundredths * hundredths;
            }
        }
        for (Match match : field.matches()) {
            int[] met = match.players().stream()
                    .filter(player -> places.containsKey(player) && match.wasPlayedBy(player))
                    .mapToInt(player -> requireNonNull(places.get(player)))
                    .toArray();
            for (int place : met) {
                for (int other : met) {
                    cost[place][other] += place == other ? 0 : MET_BEFORE;
                }
            }
        }
        return cost;
    }

    private int[] best(Random random) {
        descend();
        int[] best = tableOf.clone();
        long least = total;
        for (int shake = 0; shake < MOST_SHAKES && weighed < MOST_SWAPS_WEIGHED; shake++) {
            for (int swaps = 2 + random.nextInt(3); swaps > 0; swaps--) {
                swap(random.nextInt(cost.length), random.nextInt(cost.length));
            }
            descend();
            if (total < least) {
                least = total;
                best = tableOf.clone();
            }
        }
        return best;
    }

    private void descend() {
        long before;
        do {
            before = total;
            for (int one = 0; one < cost.length; one++) {
                for (int other = one + 1; other < cost.length; other++) {
                    if (change(one, other) < 0) {
                        swap(one, other);
                    }
                }
            }
            weighed += (long) cost.length * cost.length / 2;
        } while (total < before && weighed < 2 * MOST_SWAPS_WEIGHED);
    }

    private long change(int one, int other) {
        int here = tableOf[one];
        int there = tableOf[other];
        return here == there
                ? 0
                : costAt[one][there]
                        + costAt[other][here]
                        - costAt[one][here]
                        - costAt[other][there]
                        - 2 * cost[one][other];
    }

    private void swap(int one, int other) {
        int here = tableOf[one];
        int there = tableOf[other];
        total += change(one, other);
        for (int place = 0; place < cost.length; place++) {
            long difference = cost[other][place] - cost[one][place];
            costAt[place][here] += difference;
            costAt[place][there] -= difference;
        }
        tableOf[one] = there;
        tableOf[other] = here;
    }
}
