package dev.hakem.features.tournaments.formats;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jgrapht.Graph;
import org.jgrapht.alg.matching.SparseEdmondsMaximumCardinalityMatching;
import org.jgrapht.alg.matching.blossom.v5.KolmogorovWeightedPerfectMatching;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;

/** Pairs places in a table, numbered from 0, at the least cost in all. */
final class Matchings {
    /** What it costs to pair two places; infinite where they may not be. */
    interface Costs {
        double of(int upper, int lower);
    }

    /** With an odd number of places, the one after the last stands for going unpaired. */
    record Pair(int upper, int lower) {}

    private Matchings() {}

    /** By their upper places, among those who are at most {@code reach} apart. Empty where not all can be paired. */
    static List<Pair> cheapest(int places, int reach, Costs costs) {
        Graph<Integer, DefaultWeightedEdge> graph = new SimpleWeightedGraph<>(DefaultWeightedEdge.class);
        int vertices = places + places % 2;
        IntStream.range(0, vertices).forEach(graph::addVertex);
        for (int upper = 0; upper < places; upper++) {
            for (int lower = upper + 1; lower < vertices; lower++) {
                double cost =
                        lower - upper <= reach || lower == places ? costs.of(upper, lower) : Double.POSITIVE_INFINITY;
                if (Double.isFinite(cost)) {
                    graph.setEdgeWeight(graph.addEdge(upper, lower), cost);
                }
            }
        }
        if (!new SparseEdmondsMaximumCardinalityMatching<>(graph).getMatching().isPerfect()) {
            return List.of();
        }
        return new KolmogorovWeightedPerfectMatching<>(graph)
                .getMatching().getEdges().stream()
                        .map(edge -> new Pair(graph.getEdgeSource(edge), graph.getEdgeTarget(edge)))
                        .sorted(Comparator.comparingInt(Pair::upper))
                        .toList();
    }
}
