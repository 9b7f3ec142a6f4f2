package dev.hakem.features.tournaments.formats;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a match's finished games come to.
 *
 * @param outcome null where another game is to be played
 * @param firstHosts in that game
 */
public record Series(@Nullable Outcome outcome, boolean firstHosts) {

    /** A knockout match that is level gets up to so many more games, and the first win decides. */
    private static final int EXTRA_GAMES = 2;

    /** A void game is played again once, and then counts as a draw. Whoever has withdrawn loses what is undecided. */
    public static Series of(Match match, List<Outcome> games, Format format, int bestOf, Set<String> withdrawn) {
        int counted = 0;
        int lead = 0;
        boolean replaying = false;
        for (Outcome game : games) {
            replaying = game == Outcome.VOID && !replaying;
            counted += replaying ? 0 : 1;
            lead += game == Outcome.FIRST ? 1 : game == Outcome.SECOND ? -1 : 0;
        }
        boolean knockout = format == Format.KNOCKOUT;
        boolean deserted = games.contains(Outcome.NEITHER);
        boolean firstGone = withdrawn.contains(match.first());
        boolean secondGone = withdrawn.contains(requireNonNull(match.second()));
        Outcome outcome = null;
        if (Math.abs(lead) > Math.max(0, bestOf - counted)) {
            outcome = lead > 0 ? Outcome.FIRST : Outcome.SECOND;
        } else if (!knockout
                && counted > 0
                && !(games.get(games.size() - 1) == Outcome.VOID && (firstGone || secondGone))) {
            outcome = deserted ? Outcome.NEITHER : Outcome.DRAW;
        } else if (firstGone || secondGone) {
            outcome = !firstGone ? Outcome.FIRST : !secondGone ? Outcome.SECOND : Outcome.NEITHER;
        } else if (deserted && lead == 0) {
            outcome = Outcome.NEITHER;
        } else if (deserted || counted >= bestOf + EXTRA_GAMES) {
            outcome = lead < 0 ? Outcome.SECOND : Outcome.FIRST;
        }
        return new Series(outcome, counted % 2 == 0);
    }
}
