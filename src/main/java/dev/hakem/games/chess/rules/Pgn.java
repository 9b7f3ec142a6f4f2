package dev.hakem.games.chess.rules;

import static java.util.Objects.requireNonNull;

import dev.hakem.games.chess.rules.ChessMove.Effect;
import dev.hakem.rules.table.Chair;
import dev.hakem.rules.table.Ending;
import dev.hakem.rules.table.TableTranscript;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes PGN. The library's exporter numbers moves wrongly after a start from FEN, and uses the default charset. */
final class Pgn {
    private static final int LINE = 79;
    private static final DateTimeFormatter DATE =
            DateTimeFormatter.ofPattern("uuuu.MM.dd", Locale.ROOT).withZone(ZoneOffset.UTC);

    private Pgn() {}

    static String write(ChessOptions options, TableTranscript<ChessState, ChessMove, Effect> game) {
        Chair white = game.first().white();
        String score = score(game.ending(), white);
        Map<String, String> tags = new LinkedHashMap<>();
        tags.put("Event", "Hakem game " + game.gameId());
        tags.put("Site", "?");
        tags.put("Date", DATE.format(game.startedAt()));
        tags.put("Round", "-");
        tags.put("White", game.names().getOrDefault(white, "?"));
        tags.put("Black", game.names().getOrDefault(white.other(), "?"));
        tags.put("Result", score);
        if (!game.first().fen().equals(Fen.START)) {
            tags.put("SetUp", "1");
            tags.put("FEN", game.first().fen());
        }
        tags.put("Termination", termination(game.ending()));
        tags.put(
                "TimeControl",
                options.daysPerMove() == null
                        ? options.baseSeconds() + "+" + options.incrementSeconds()
                        : "1/" + options.startingMillis() / 1000);

        StringBuilder out = new StringBuilder();
        tags.forEach((tag, value) ->
                out.append('[').append(tag).append(" \"").append(escape(value)).append("\"]\n"));
        return out.append('\n')
                .append(wrap(movetext(game, score)))
                .append("\n\n")
                .toString();
    }

    private static List<String> movetext(TableTranscript<ChessState, ChessMove, Effect> game, String score) {
        String fen = game.first().fen();
        int number = Integer.parseInt(fen.substring(fen.lastIndexOf(' ') + 1));
        List<String> words = new ArrayList<>();
        for (TableTranscript.Played<ChessMove, Effect> played : game.played()) {
            if (played.move() == null) {
                continue;
            }
            String san = requireNonNull(played.effect()).san();
            if (played.seat() == game.first().white()) {
                words.add(number + ". " + san);
            } else {
                words.add(words.isEmpty() ? number + "... " + san : san);
                number++;
            }
        }
        words.add(score);
        return words;
    }

    private static String wrap(List<String> words) {
        StringBuilder out = new StringBuilder();
        int lineStart = 0;
        for (String word : words) {
            if (out.length() - lineStart + 1 + word.length() > LINE) {
                lineStart = out.append('\n').length();
            } else if (!out.isEmpty()) {
                out.append(' ');
            }
            out.append(word);
        }
        return out.toString();
    }

    private static String score(@Nullable Ending result, Chair white) {
        if (result == null || result.kind() == Ending.Kind.VOID) {
            return "*";
        }
        if (result.places().isEmpty()) {
            return "1/2-1/2";
        }
        return result.places().get(0).contains(white) ? "1-0" : "0-1";
    }

    static String termination(@Nullable Ending result) {
        if (result == null) {
            return "unterminated";
        }
        return switch (result.reason()) {
            case "timeout" -> "time forfeit";
            case "aborted", "abandoned", "cancelled", "forfeited" -> "abandoned";
            case "admin_closed", "organiser_closed" -> "adjudication";
            case "error" -> "emergency";
            default -> "normal";
        };
    }

    /** A tag's value can't end its string or its line. */
    private static String escape(String value) {
        return value.replace("\\", "\\\\").replace("\"", "\\\"").replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " ");
    }
}
