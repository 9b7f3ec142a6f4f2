package dev.hakem.games.numbersort.rules.level;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.hakem.games.numbersort.rules.solver.SearchResult;
import dev.hakem.rules.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * A level as its author wrote it.
 *
 * @param reference its id, or else its position in the file from 1
 * @param level null when there are problems
 * @param listed false when the file keeps it from players, as a saved page of the admins' list may
 */
public record LevelDraft(Object reference, @Nullable Level level, boolean listed, List<Problem> problems) {

    public static final Text STARTS_SOLVED =
            new Text("the level is already solved at the start", "bölüm daha başlangıçta çözülmüş");

    public static LevelDraft read(JsonNode written, int position) {
        LevelDraft draft = readUnfinished(written, position);
        Level level = draft.level;
        if (level == null || !level.puzzle().solved(level.puzzle().start())) {
            return draft;
        }
        Problem solved =
                new Problem(draft.reference, level.goal() == null ? "targetPieceCount" : "goal", STARTS_SOLVED);
        return new LevelDraft(draft.reference, null, draft.listed, List.of(solved));
    }

    /** For an editor, where a level may start solved, as an empty one does. */
    public static LevelDraft readUnfinished(JsonNode written, int position) {
        return new LevelReader(position).read(written);
    }

    /** Why this well-formed level is refused, after a search that found no solution. */
    public Problem unproved(SearchResult answer) {
        Level wellFormed = requireNonNull(level);
        if (answer.finding() != SearchResult.Finding.UNSOLVABLE) {
            return new Problem(
                    reference,
                    "tubes",
                    new Text(
                            "the search budget ran out before a solution was found, so the level is not proved either way;"
                                    + " try fewer pieces or more free room",
                            "çözüm bulunamadan arama bütçesi tükendi, yani bölümün çözülüp çözülemediği kanıtlanamadı;"
                                    + " daha az taş ya da daha çok boş yer deneyin"));
        }
        int fewest = wellFormed.puzzle().fewestPieces();
        Integer target = wellFormed.targetPieceCount();
        if (fewest > requireNonNullElse(target, wellFormed.tubes().size())) {
            return new Problem(
                    reference,
                    target == null ? "goal" : "targetPieceCount",
                    Text.of(
                            "the level can't be solved: its values never merge into fewer than %d pieces",
                            "bölüm çözülemez: değerleri %d taştan daha aza birleşemez", fewest));
        }
        return new Problem(
                reference,
                "tubes",
                new Text(
                        "the level can't be solved: no sequence of moves reaches the goal",
                        "bölüm çözülemez: hiçbir hamle dizisi hedefe ulaşmıyor"));
    }
}
