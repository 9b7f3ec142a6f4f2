package dev.hakem.bench.report;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What one scenario measured.
 *
 * @param headline the figure that the chart shows
 * @param runs each contender's figures, run by run
 */
public record Measurements(
        String title,
        String conditions,
        String date,
        Metric headline,
        Map<String, List<Map<Metric, Double>>> runs,
        List<Ratio> ratios) {
    /** One contender's median over another's. */
    public record Ratio(Metric metric, String of, String to) {}

    /** A figure across the runs. */
    record Spread(double median, double least, double most) {}

    Optional<Spread> spread(String contender, Metric metric) {
        double[] values = runs.getOrDefault(contender, List.of()).stream()
                .filter(run -> run.containsKey(metric))
                .mapToDouble(run -> requireNonNull(run.get(metric)))
                .sorted()
                .toArray();
        int count = values.length;
        return count == 0
                ? Optional.empty()
                : Optional.of(
                        new Spread((values[(count - 1) / 2] + values[count / 2]) / 2, values[0], values[count - 1]));
    }

    Optional<Double> value(Ratio ratio) {
        return spread(ratio.of(), ratio.metric())
                .flatMap(of -> spread(ratio.to(), ratio.metric()).map(to -> of.median() / to.median()));
    }
}
