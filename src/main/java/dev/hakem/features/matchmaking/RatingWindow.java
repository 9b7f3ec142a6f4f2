package dev.hakem.features.matchmaking;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Who may meet whom: players this close in rating to the one who gathers them, and further for each second of that one's wait. */
record RatingWindow(int width, int perSecond) {

    /** A waiting ticket. Lower places came earlier. {@code blocked} has those in the queue whom its player has blocked. */
    record Seeker(String playerId, long place, double rating, double waitedSeconds, Set<String> blocked) {
        boolean avoids(Seeker other) {
            return blocked.contains(other.playerId) || other.blocked.contains(playerId);
        }
    }

    private static final Comparator<Seeker> BY_PLACE = Comparator.comparingLong(Seeker::place);

    /**
     * In order of arrival, each takes the nearest in rating within reach, and the earliest among equals, if they are enough
     * for a table. Each table is in order of arrival.
     */
    List<List<Seeker>> gather(List<Seeker> queue, int players) {
        List<Seeker> inOrder = queue.stream().sorted(BY_PLACE).toList();
        TreeMap<Double, Set<Seeker>> free = new TreeMap<>();
        inOrder.forEach(seeker -> free.computeIfAbsent(seeker.rating, rating -> new LinkedHashSet<>())
                .add(seeker));
        List<List<Seeker>> tables = new ArrayList<>();
        for (Seeker first : inOrder) {
            if (!free.getOrDefault(first.rating, Set.of()).contains(first)) {
                continue;
            }
            List<Seeker> table = new ArrayList<>(List.of(first));
            Stream.concat(
                            nearest(free.headMap(first.rating, false).descendingMap(), first, players),
                            nearest(free.tailMap(first.rating, true), first, players))
                    .filter(other ->
                            !other.equals(first) && gap(first, other) <= width + perSecond * first.waitedSeconds)
                    .sorted(Comparator.<Seeker>comparingDouble(other -> gap(first, other))
                            .thenComparing(BY_PLACE))
                    .forEachOrdered(other -> {
                        if (table.size() < players && table.stream().noneMatch(other::avoids)) {
                            table.add(other);
                        }
                    });
            if (table.size() == players) {
                table.sort(BY_PLACE);
                table.forEach(seeker -> free.computeIfPresent(
                        seeker.rating, (rating, equals) -> equals.remove(seeker) && equals.isEmpty() ? null : equals));
                tables.add(table);
            }
        }
        return tables;
    }

    private static Stream<Seeker> nearest(Map<Double, Set<Seeker>> outwards, Seeker first, int players) {
        // Twice as many as are needed, since some of them may avoid each other.
        int most = 2 * players;
        List<Seeker> found = new ArrayList<>();
        for (Iterator<Set<Seeker>> equals = outwards.values().iterator(); equals.hasNext() && found.size() < most; ) {
            equals.next().stream()
                    .filter(other -> !other.avoids(first))
                    .limit(most)
                    .forEach(found::add);
        }
        return found.stream();
    }

    private static double gap(Seeker one, Seeker other) {
        return Math.abs(one.rating - other.rating);
    }
}
