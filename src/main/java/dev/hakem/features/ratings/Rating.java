package dev.hakem.features.ratings;

import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** A Glicko-2 rating, after Mark Glickman's "Example of the Glicko-2 system". The symbols' names are his. */
record Rating(double rating, double deviation, double volatility) {
    static final Rating START = new Rating(1500, 350, 0.06);

    private static final double TAU = 0.5;
    private static final double SCALE = 173.7178;
    private static final double TOLERANCE = 0.000001;

    /** One game: a score of 1, 0.5 or 0 against an opponent as rated before it. */
    record Score(Rating opponent, double score) {}

    /** The rating after periods with no game, which leave it less certain. */
    Rating afterIdle(int periods) {
        double grown = Math.hypot(deviation, SCALE * volatility * Math.sqrt(periods));
        return new Rating(rating, Math.min(grown, START.deviation), volatility);
    }

    /** The rating after a period with at least one game. */
    Rating after(List<Score> period) {
        double information = 0;
        double surprise = 0;
        for (Score game : period) {
            double theirPhi = game.opponent.deviation / SCALE;
            double g = 1 / Math.sqrt(1 + 3 * theirPhi * theirPhi / (Math.PI * Math.PI));
            double expected = 1 / (1 + Math.exp(-g * (rating - game.opponent.rating) / SCALE));
            // A certain result would carry no information, and the variance below would be infinite.
            information += g * g * Math.max(expected * (1 - expected), 1e-12);
            surprise += g * (game.score - expected);
        }
        double phi = deviation / SCALE;
        double sigma = nextVolatility(phi, 1 / information, surprise / information);
        double nextPhi = 1 / Math.sqrt(1 / (phi * phi + sigma * sigma) + information);
        return new Rating(
                rating + SCALE * nextPhi * nextPhi * surprise, Math.min(SCALE * nextPhi, START.deviation), sigma);
    }

    /** The Illinois method, on the logarithm of the volatility's square. */
    private double nextVolatility(double phi, double variance, double delta) {
        double start = Math.log(volatility * volatility);
        double spread = phi * phi + variance;
        DoubleUnaryOperator f = x -> {
            double total = spread + Math.exp(x);
            return Math.exp(x) * (delta * delta - total) / (2 * total * total) - (x - start) / (TAU * TAU);
        };
        double a = start;
        double b;
        if (delta * delta > spread) {
            b = Math.log(delta * delta - spread);
        } else {
            b = start - TAU;
            while (f.applyAsDouble(b) < 0) {
                b -= TAU;
            }
        }
        double atA = f.applyAsDouble(a);
        double atB = f.applyAsDouble(b);
        while (Math.abs(b - a) > TOLERANCE) {
            double c = a + (a - b) * atA / (atB - atA);
            double atC = f.applyAsDouble(c);
            if (atC * atB <= 0) {
                a = b;
                atA = atB;
            } else {
                atA /= 2;
            }
            b = c;
            atB = atC;
        }
        return Math.exp(a / 2);
    }
}
