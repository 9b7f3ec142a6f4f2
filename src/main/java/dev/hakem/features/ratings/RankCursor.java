package dev.hakem.features.ratings;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hakem.platform.http.Page;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.text.Ids;
import dev.hakem.rules.InvalidInput;
import java.util.Base64;
import java.util.List;
import tools.jackson.core.JacksonException;

/**
 * Where a leaderboard's next page begins.
 *
 * @param rank the last rank shown
 * @param after what the row of that rank is sorted by
 */
record RankCursor(Snapshot snapshot, int rank, SortKey after) {

    /**
     * Which changes the first page saw: those of transactions before {@code next}, except the ones still running.
     *
     * @param settledBefore in milliseconds. Every older change counts as seen, since a database that was restored from a
     *     dump has rows from another server's transactions
     */
    record Snapshot(long settledBefore, long next, List<Long> running) {
        Snapshot {
            running = List.copyOf(InvalidInput.required("running", running));
        }
    }

    record SortKey(int group, double rating, long wins, long losses, String playerId) {
        static final SortKey TOP = new SortKey(0, Double.MAX_VALUE, 0, 0, "-");

        SortKey {
            if (!Ids.plausible(InvalidInput.required("playerId", playerId))) {
                throw Page.unknownCursor();
            }
        }
    }

    RankCursor {
        InvalidInput.required("snapshot", snapshot);
        InvalidInput.required("after", after);
    }

    static RankCursor parse(String text) {
        try {
            return Json.bind(Json.parse(Base64.getUrlDecoder().decode(text), Json.DEFAULT_DEPTH), RankCursor.class);
        } catch (InvalidInput | IllegalArgumentException | JacksonException e) {
            throw Page.unknownCursor();
        }
    }

    String text() {
        return Base64.getUrlEncoder()
                .withoutPadding()
                .encodeToString(Json.write(this).getBytes(UTF_8));
    }
}
