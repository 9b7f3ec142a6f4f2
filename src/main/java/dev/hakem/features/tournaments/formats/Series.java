package dev.hakem.features.tournaments.formats;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * What a match's finished games come to.
 *
 * @param outcome null where another game is to be played
 * @param seats the players of that game, the host first
 */
public record Series(@Nullable Outcome outcome, List<String> seats) {

    /** A knockout match that is level gets up to so many more games, and the first win decides. */
    private static final int EXTRA_GAMES = 2;

    /**
     * A void game is played again once, and then counts as a draw. Whoever has withdrawn loses what is undecided.
     *
     * @param games in the order of the match's players
     */
    public static Series of(Match match, List<Outcome> games, Format format, int bestOf, Field field) {
        return match.players().size() > 2
                ? atTable(match.players(), games, field)
                : ofTwo(match.players(), games, format == Format.KNOCKOUT, bestOf, field.withdrawn());
    }

    /** Those who remain play, if the type takes their number. Otherwise all are seated, and the others are put out. */
    private static Series atTable(List<String> players, List<Outcome> games, Field field) {
        List<String> remaining = players.stream()
                .filter(player -> !field.withdrawn().contains(player))
                .toList();
        Outcome outcome = games.stream().filter(Outcome::counts).findFirst().orElse(null);
        if (outcome == null && remaining.size() < 2) {
            outcome = Outcome.walkover(players.size(), at -> !remaining.contains(players.get(at)));
        } else if (outcome == null && games.size() > 1) {
            outcome = level(remaining.size()).among(players, remaining, Set.of());
        }
        return new Series(outcome, field.tableSizes().contains(remaining.size()) ? remaining : players);
    }

    private static Series ofTwo(
            List<String> players, List<Outcome> games, boolean knockout, int bestOf, Set<String> withdrawn) {
        int counted = 0;
        int lead = 0;
        boolean replaying = false;
        for (Outcome game : games) {
            replaying = !game.counts() && !replaying;
            counted += replaying ? 0 : 1;
            lead += Long.signum(game.pointsOf(0) - game.pointsOf(1));
        }
        Outcome last = games.isEmpty() ? Outcome.VOID : games.get(games.size() - 1);
        boolean deserted = last.how() == Outcome.How.DOUBLE_FORFEIT;
        IntPredicate gone = at -> withdrawn.contains(players.get(at));
        boolean anyGone = gone.test(0) || gone.test(1);
        Outcome outcome = null;
        if (Math.abs(lead) > Math.max(0, bestOf - counted)) {
            outcome = wonBy(lead > 0 ? 0 : 1, last.counts() ? last.how() : Outcome.How.PLAYED, games);
        } else if (!knockout && counted > 0 && (last.counts() || !anyGone)) {
            outcome = last.counts() ? last : level(2);
        } else if (anyGone) {
            outcome = gone.test(0) && gone.test(1)
                    ? Outcome.walkover(2, gone)
                    : wonBy(gone.test(0) ? 1 : 0, Outcome.How.FORFEIT, games);
        } else if (deserted && lead == 0) {
            outcome = last;
        } else if (deserted || counted >= bestOf + EXTRA_GAMES) {
            outcome = wonBy(lead < 0 ? 1 : 0, last.how(), games);
        }
        return new Series(outcome, counted % 2 == 0 ? players : List.of(players.get(1), players.get(0)));
    }

    /** The loser was absent if they took part in none of its games. */
    private static Outcome wonBy(int winner, Outcome.How how, List<Outcome> games) {
        boolean forfeit = how == Outcome.How.FORFEIT || how == Outcome.How.DOUBLE_FORFEIT;
        if (forfeit
                && games.stream()
                        .filter(Outcome::counts)
                        .allMatch(game -> game.absent().contains(1 - winner))) {
            return Outcome.walkover(2, at -> at != winner);
        }
        return (winner == 0 ? Outcome.FIRST : Outcome.SECOND).by(forfeit ? Outcome.How.FORFEIT : how);
    }

    private static Outcome level(int players) {
        return new Outcome(Outcome.How.RULED, Collections.nCopies(players, 1), List.of(), List.of());
    }
}
