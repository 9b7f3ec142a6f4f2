package dev.hakem.engine.lifecycle.decisions;

import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.GameResult;
import dev.hakem.engine.lifecycle.Status;
import dev.hakem.rules.table.Chair;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** In a compulsory game nobody gains by not playing, whatever the game's type makes of a missed deadline. */
public final class SittingOut {

    private SittingOut() {}

    public static boolean isPunishedIn(Game game) {
        return game.status() == Status.ACTIVE && game.room().isCompulsory();
    }

    /** What a deadline does in such a game. {@code byRules} is what it would do in any other. */
    public static List<Change> atDeadline(Game game, List<Change> byRules, Attendance attendance, Duration absence) {
        Change last = byRules.get(byRules.size() - 1);
        GameResult result = last.game().result();
        // A stand-in may play the first turns of someone who is a little late.
        if (result == null && last.game().timing().elapsed() < absence.toMillis()) {
            return byRules;
        }
        List<Chair> sitters = game.awaited().stream()
                .filter(seat -> forfeits(game, seat, result))
                .toList();
        if (sitters.isEmpty()) {
            return byRules;
        }
        // The others at a larger table keep their game, and the places that its rules give them.
        if (game.seats().size() > 2 && sitters.size() < game.seats().size()) {
            return byRules;
        }
        Chair winner = game.seats().taken().stream()
                .filter(seat -> !sitters.contains(seat) && attendance.hasCome(game, seat))
                .findFirst()
                .orElse(null);
        if (winner != null && result != null && result.winner() == winner) {
            return byRules;
        }
        return List.of(Lifecycle.close(
                game,
                winner == null
                        ? GameResult.voided(GameResult.ABANDONED)
                        : GameResult.won(game.seats(), winner, "forfeited"),
                last.event().at()));
    }

    /** Whether an awaited seat loses: it has never moved, or its waiting would call the game off. */
    static boolean forfeits(Game game, Chair seat, @Nullable GameResult byFlag) {
        boolean calledOff = game.toAct() != null && byFlag != null && byFlag.outcome() == GameResult.Outcome.VOID;
        return isPunishedIn(game) && (game.seats().movesOf(seat) == 0 || calledOff);
    }
}
