package dev.hakem.features.tournaments.formats;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jgrapht.Graph;
import org.jgrapht.alg.matching.SparseEdmondsMaximumCardinalityMatching;
import org.jgrapht.alg.matching.blossom.v5.KolmogorovWeightedPerfectMatching;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;

/** Pairs one Swiss round as the cheapest perfect matching among those who have not met. */
final class Swiss {
    /** Players further apart in the table are tried only if nearer ones leave no pairing. */
    private static final int NEAR = 64;

    // What a pair costs. Each outweighs those below it.
    private static final double THIRD_HOSTING_TOO_MANY = 1e6;
    private static final double HALF_POINT_APART = 1e4;
    private static final double SAME_SEAT_DUE = 100;
    private static final int PLACES_OFF_THE_FOLD = 32;

    /**
     * @param balance games hosted, less games as the guest
     * @param peers how many have the same points
     */
    private record Contender(
            String id, double points, int balance, boolean hostedLast, boolean hadBye, Set<String> met, long peers) {}

    private final int round;

    /** The best first. The vertex after the last stands for the bye. */
    private final List<Contender> table;

    Swiss(Field field, int round) {
        this.round = round;
        ToDoubleFunction<String> points = field.points();
        Map<String, List<Match>> histories = field.histories();
        Map<Double, Long> peers =
                field.remaining().stream().collect(Collectors.groupingBy(points::applyAsDouble, Collectors.counting()));
        table = field.remaining().stream()
                .sorted(Comparator.comparingDouble(points).reversed())
                .map(id -> player(id, points.applyAsDouble(id), requireNonNull(histories.get(id)), peers))
                .toList();
    }

    List<Match> pair() {
        if (table.size() < 2) {
            return List.of();
        }
        for (int reach : List.of(NEAR, table.size())) {
            Graph<Integer, DefaultWeightedEdge> graph = candidates(reach);
            if (new SparseEdmondsMaximumCardinalityMatching<>(graph)
                    .getMatching()
                    .isPerfect()) {
                List<int[]> pairs = new KolmogorovWeightedPerfectMatching<>(graph)
                        .getMatching().getEdges().stream()
                                .map(edge -> new int[] {graph.getEdgeSource(edge), graph.getEdgeTarget(edge)})
                                .sorted(Comparator.comparingInt(
                                        pair -> pair[1] == table.size() ? table.size() : pair[0]))
                                .toList();
                return IntStream.range(0, pairs.size())
                        .mapToObj(board -> match(board, pairs.get(board)[0], pairs.get(board)[1]))
                        .toList();
            }
        }
        return List.of();
    }

    private Graph<Integer, DefaultWeightedEdge> candidates(int reach) {
        int size = table.size();
        Graph<Integer, DefaultWeightedEdge> graph = new SimpleWeightedGraph<>(DefaultWeightedEdge.class);
        IntStream.range(0, size + size % 2).forEach(graph::addVertex);
        for (int upper = 0; upper < size; upper++) {
            Contender player = table.get(upper);
            for (int lower = upper + 1; lower < Math.min(size, upper + reach + 1); lower++) {
                if (!player.met.contains(table.get(lower).id)) {
                    graph.setEdgeWeight(graph.addEdge(upper, lower), cost(player, table.get(lower), lower - upper));
                }
            }
            if (size % 2 == 1 && !player.hadBye) {
                // The bye is like an opponent well below the last, so it goes as low as it can.
                double apart = 2 * (player.points - table.get(size - 1).points) + 2;
                graph.setEdgeWeight(graph.addEdge(upper, size), 4 * HALF_POINT_APART * apart * apart + size - upper);
            }
        }
        return graph;
    }

    /** Among equals, the top half meets the bottom half. */
    private static double cost(Contender upper, Contender lower, int placesApart) {
        double apart = 2 * (upper.points - lower.points);
        int clash = upper.balance * lower.balance > 0 ? Math.min(Math.abs(upper.balance), Math.abs(lower.balance)) : 0;
        long fold = apart == 0 ? Math.min(upper.peers / 2, NEAR / 2) : 1;
        return (clash >= 2 ? THIRD_HOSTING_TOO_MANY : clash * SAME_SEAT_DUE)
                + HALF_POINT_APART * apart * apart
                + (double) Math.min(Math.abs(placesApart - fold), PLACES_OFF_THE_FOLD);
    }

    private Match match(int board, int upperPlace, int lowerPlace) {
        Contender upper = table.get(upperPlace);
        if (lowerPlace == table.size()) {
            return Match.bye(round, board, upper.id);
        }
        Contender lower = table.get(lowerPlace);
        int order = Comparator.comparingInt(Contender::balance)
                .thenComparing(Contender::hostedLast)
                .compare(upper, lower);
        boolean upperHosts = order == 0 ? board % 2 == 0 : order < 0;
        return upperHosts
                ? Match.between(round, board, upper.id, lower.id)
                : Match.between(round, board, lower.id, upper.id);
    }

    private static Contender player(String id, double points, List<Match> history, Map<Double, Long> peers) {
        Set<String> met = new HashSet<>();
        int balance = 0;
        boolean hostedLast = false;
        for (Match match : history) {
            String opponent = match.opponentOf(id);
            if (opponent != null) {
                met.add(opponent);
                hostedLast = match.first().equals(id);
                balance += hostedLast ? 1 : -1;
            }
        }
        return new Contender(
                id, points, balance, hostedLast, met.size() < history.size(), met, peers.getOrDefault(points, 1L));
    }
}
