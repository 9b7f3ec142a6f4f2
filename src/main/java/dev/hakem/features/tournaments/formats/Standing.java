package dev.hakem.features.tournaments.formats;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleBinaryOperator;
import java.util.function.ToDoubleFunction;

/** An entrant's place. Equals share a rank. */
public record Standing(String playerId, int rank, double points, double tiebreak) {

    /** By points, and then by the sum of what {@code worth} makes of each opponent's points and the points taken from them. */
    static List<Standing> byPoints(Field field, DoubleBinaryOperator worth) {
        ToDoubleFunction<String> points = field.points();
        Map<String, Double> tiebreaks = new HashMap<>();
        for (Match match : field.matches()) {
            for (String player : match.players()) {
                String opponent = match.opponentOf(player);
                if (opponent != null && match.outcome() != null) {
                    tiebreaks.merge(
                            player,
                            worth.applyAsDouble(points.applyAsDouble(opponent), match.pointsOf(player)),
                            Double::sum);
                }
            }
        }
        ToDoubleFunction<String> tiebreak = player -> tiebreaks.getOrDefault(player, 0.0);
        return ranked(
                field,
                Comparator.comparingDouble(points).thenComparingDouble(tiebreak).reversed(),
                tiebreak);
    }

    /** Equals stay in the order of their seeds. */
    static List<Standing> ranked(Field field, Comparator<String> byResults, ToDoubleFunction<String> tiebreak) {
        Comparator<String> bestFirst = Comparator.<String, Boolean>comparing(field.disqualified()::contains)
                .thenComparing(byResults);
        ToDoubleFunction<String> points = field.points();
        List<Standing> table = new ArrayList<>();
        for (String player : field.seeds().stream().sorted(bestFirst).toList()) {
            Standing above = table.isEmpty() ? null : table.get(table.size() - 1);
            int rank = above != null && bestFirst.compare(above.playerId, player) == 0 ? above.rank : table.size() + 1;
            table.add(new Standing(player, rank, points.applyAsDouble(player), tiebreak.applyAsDouble(player)));
        }
        return table;
    }
}
