package dev.hakem.features.tournaments.formats;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Two entrants who meet in a round, or one with a bye.
 *
 * @param board from 0. In a knockout it is the place in the bracket
 * @param first hosts the first game. In a knockout it is the higher seed
 * @param outcome null while it is being played
 */
public record Match(
        int round,
        int board,
        String first,
        @Nullable String second,
        @Nullable Outcome outcome) {

    static Match between(int round, int board, String first, String second) {
        return new Match(round, board, first, second, null);
    }

    static Match bye(int round, int board, String player) {
        return new Match(round, board, player, null, Outcome.FIRST);
    }

    public Match ended(Outcome how) {
        return new Match(round, board, first, second, how);
    }

    public List<String> players() {
        return second == null ? List.of(first) : List.of(first, second);
    }

    public @Nullable String winner() {
        return outcome == Outcome.FIRST ? first : outcome == Outcome.SECOND ? second : null;
    }

    double pointsOf(String player) {
        return outcome == Outcome.DRAW ? 0.5 : player.equals(winner()) ? 1 : 0;
    }

    @Nullable
    String opponentOf(String player) {
        return player.equals(first) ? second : first;
    }
}
