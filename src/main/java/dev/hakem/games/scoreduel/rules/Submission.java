package dev.hakem.games.scoreduel.rules;

import static java.util.Objects.requireNonNullElse;

import dev.hakem.platform.json.Json;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import java.util.Comparator;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A move: exactly one of four kinds. None names a seat, so none can reach the opponent's. */
record Submission(
        @Nullable Live liveSubmission,
        @Nullable FinalScore scoreSubmission,
        @Nullable Map<String, Object> gameState,
        @Nullable String move) {

    private static final int GAME_STATE_BYTES = 16 * 1024;
    private static final int MOVE_LENGTH = 64;

    /** The largest whole number that every JSON reader keeps exact. */
    private static final long LARGEST = (1L << 53) - 1;

    record Live(Long score, @Nullable Long round) {
        Live {
            checkCount("score", InvalidInput.required("score", score));
            checkCount("round", round);
        }
    }

    record FinalScore(
            Long score, @Nullable Long roundsWon, @Nullable Long durationMs) {
        /** Worst first. A missing tie-breaker loses to any that is given. */
        static final Comparator<FinalScore> RANK = Comparator.comparing(FinalScore::score)
                .thenComparingLong(each -> requireNonNullElse(each.roundsWon(), -1L))
                .thenComparingLong(each -> -requireNonNullElse(each.durationMs(), Long.MAX_VALUE));

        FinalScore {
            checkCount("score", InvalidInput.required("score", score));
            checkCount("roundsWon", roundsWon);
            checkCount("durationMs", durationMs);
        }
    }

    Submission {
        if (Stream.of(liveSubmission, scoreSubmission, gameState, move)
                        .filter(Objects::nonNull)
                        .count()
                != 1) {
            throw new InvalidInput(
                    "",
                    Text.of(
                            "a move has exactly one of %s",
                            "bir hamlede şunlardan tam biri olmalı: %s",
                            "liveSubmission, scoreSubmission, gameState, move"));
        }
        if (gameState != null && Json.bytes(gameState).length > GAME_STATE_BYTES) {
            throw new InvalidInput(
                    "gameState",
                    Text.of("must be at most %d KiB of JSON", "en çok %d KiB JSON olmalı", GAME_STATE_BYTES / 1024));
        }
        if (move != null && move.codePointCount(0, move.length()) > MOVE_LENGTH) {
            throw new InvalidInput(
                    "move", Text.of("must be at most %d characters", "en çok %d karakter olmalı", MOVE_LENGTH));
        }
    }

    /** The score that it claims; 0 for the kinds that claim none. */
    long claimedScore() {
        if (liveSubmission != null) {
            return liveSubmission.score();
        }
        return scoreSubmission == null ? 0 : scoreSubmission.score();
    }

    static void checkCount(String field, @Nullable Long count) {
        if (count != null && (count < 0 || count > LARGEST)) {
            throw new InvalidInput(field, Text.of("must be from 0 to %d", "0 ile %d arasında olmalı", LARGEST));
        }
    }
}
