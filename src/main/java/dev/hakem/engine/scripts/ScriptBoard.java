package dev.hakem.engine.scripts;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.hakem.platform.json.JsonText;
import dev.hakem.rules.table.Chair;
import dev.hakem.rules.table.Ending;
import java.lang.ref.SoftReference;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.annotation.JsonDeserialize;

/** A package's board. Only what is marked is stored and compared. */
public final class ScriptBoard {
    /** An ending as the sandbox gives it. */
    record Places(List<List<Chair>> places, String reason) {
        Ending ending() {
            return places.size() == 1 ? Ending.win(places.get(0), reason) : Ending.ranked(places, reason);
        }
    }

    record Standing(@Nullable Places ending, @Nullable List<Chair> toAct, List<Chair> finished) {}

    /**
     * What the call that made a board has said of it, so that it needn't be asked.
     *
     * @param moves by seat, for some seats
     * @param views by seat or {@code spectator}, for some viewers, and as decided as {@code standing} says
     */
    record Facts(
            Standing standing,
            Map<String, List<JsonNode>> moves,

            @JsonDeserialize(contentUsing = JsonText.AsWritten.class)
            Map<String, JsonText> views) {}

    @JsonProperty
    final JsonText board;

    @JsonProperty
    final int players;

    /** When it was made, which is what {@code Date} says to the functions that only look at it. */
    @JsonProperty
    final long at;

    /** The time of the move or deadline that is being judged on it. */
    final long now;

    /** Whether it is a bot's trial, which nobody is shown. */
    final boolean imagined;

    /** The heap's budgets don't count these, so they must be free to go. */
    private final SoftReference<@Nullable Facts> facts;

    @JsonCreator
    ScriptBoard(
            @JsonProperty("board") JsonText board, @JsonProperty("players") int players, @JsonProperty("at") long at) {
        this(board, players, at, at, false, null);
    }

    ScriptBoard(JsonText board, int players, long at, long now, boolean imagined, @Nullable Facts facts) {
        this.board = board;
        this.players = players;
        this.at = at;
        this.now = now;
        this.imagined = imagined;
        this.facts = new SoftReference<>(facts);
    }

    /** When it was made. */
    public long at() {
        return at;
    }

    @Nullable
    Facts facts() {
        return facts.get();
    }

    ScriptBoard judgedAt(long time) {
        return new ScriptBoard(board, players, at, time, imagined, facts());
    }

    ScriptBoard imagine() {
        return new ScriptBoard(board, players, at, now, true, facts());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ScriptBoard same
                && at == same.at
                && players == same.players
                && board.equals(same.board);
    }

    @Override
    public int hashCode() {
        return Objects.hash(board, players, at);
    }
}
