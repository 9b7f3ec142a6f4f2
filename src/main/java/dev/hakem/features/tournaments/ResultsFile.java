package dev.hakem.features.tournaments;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;

/** A tournament's standings as CSV, with each entrant's opponent and result in each round. */
final class ResultsFile {

    /** What a spreadsheet would take for the start of a formula, their full-width forms included. */
    private static final Pattern FORMULA = Pattern.compile("[\\s\\p{Z}]*[=+\\-@＝＋－＠]");

    private ResultsFile() {}

    static String of(TournamentView tournament) {
        List<TournamentView.EntrantView> entrants = requireNonNull(tournament.entrants());
        Map<String, String> names = new HashMap<>();
        entrants.forEach(each -> names.put(
                each.player().id(),
                asText(requireNonNullElse(each.player().name(), "") + (each.tag() == null ? "" : " #" + each.tag()))));
        Map<String, TournamentView.MatchView> played = new HashMap<>();
        requireNonNull(tournament.matches())
                .forEach(match -> match.players().forEach(player -> played.put(match.round() + player, match)));

        List<Object> header = new ArrayList<>(List.of("rank", "name", "points", "tiebreak", "withdrawn", "id"));
        for (int round = 1; round <= tournament.round(); round++) {
            header.addAll(List.of("opponent " + round, "result " + round));
        }
        header.add("disqualified");
        // Without the mark, Excel reads the file in the computer's own code page.
        StringBuilder file = new StringBuilder("\uFEFF").append(line(header));
        for (TournamentView.EntrantView entrant : entrants) {
            String id = entrant.player().id();
            List<Object> row = new ArrayList<>(List.of(
                    entrant.rank(),
                    names.getOrDefault(id, ""),
                    entrant.points(),
                    entrant.tiebreak(),
                    entrant.withdrawn(),
                    id));
            for (int round = 1; round <= tournament.round(); round++) {
                TournamentView.MatchView match = played.get(round + id);
                row.add(
                        match == null
                                ? ""
                                : match.players().stream()
                                        .filter(other -> !other.equals(id))
                                        .map(names::get)
                                        .collect(Collectors.joining()));
                row.add(match == null || !match.done() ? "" : result(match, id));
            }
            row.add(entrant.disqualified());
            file.append(line(row));
        }
        return file.toString();
    }

    private static String result(TournamentView.MatchView match, String player) {
        if (match.winner() != null) {
            return match.players().size() == 1 ? "bye" : match.winner().equals(player) ? "win" : "loss";
        }
        return match.drawn() ? "draw" : "loss";
    }

    /** Where the decimal mark is a comma, as in Turkey, a spreadsheet starts a new cell at each semicolon. */
    private static String asText(String name) {
        return Stream.of(name.split(";", -1))
                .map(part -> FORMULA.matcher(part).lookingAt() ? "'" + part : part)
                .collect(Collectors.joining(";"));
    }

    private static String line(List<Object> cells) {
        return CSVFormat.RFC4180.format(cells.toArray()) + "\r\n";
    }
}
