package dev.hakem.features.tournaments;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.hakem.features.tournaments.TournamentView.EntrantView;
import dev.hakem.features.tournaments.TournamentView.MatchView;
import dev.hakem.features.tournaments.formats.Format;
import dev.hakem.platform.json.Words;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;

/** A tournament's standings as CSV, with each entrant's opponents and result in each round, and what decided it. */
record ResultsFile(TournamentView tournament, Separator separator) {

    /** Where the decimal mark is a comma, as in Turkey, a spreadsheet starts a new cell at each semicolon. */
    enum Separator {
        COMMA,
        SEMICOLON
    }

    /** Where a spreadsheet, with either separator, would take what follows for a formula. Full-width forms count. */
    private static final Pattern FORMULA = Pattern.compile("(?<=^|[;,])(?=[\\s\\p{Z}]*[=+\\-@＝＋－＠])");

    private static final Pattern NOT_IN_A_FILE_NAME = Pattern.compile("[\\s\\\\/:*?\"<>|]+");

    String name() {
        String name =
                NOT_IN_A_FILE_NAME.matcher(tournament.name()).replaceAll(" ").replaceAll("^[ .]+|[ .]+$", "");
        return (name.isEmpty() ? tournament.id() : name) + ".csv";
    }

    String text() {
        List<EntrantView> entrants = requireNonNull(tournament.entrants());
        Map<String, String> names = new HashMap<>();
        for (EntrantView each : entrants) {
            String name = requireNonNullElse(each.player().name(), "") + (each.tag() == null ? "" : " #" + each.tag());
            names.put(each.player().id(), FORMULA.matcher(name).replaceAll("'"));
        }
        // An arena's columns are each player's own first game, their second, and so on.
        Map<String, Map<Integer, MatchView>> played = new HashMap<>();
        for (MatchView match : requireNonNull(tournament.matches())) {
            for (String player : match.players()) {
                Map<Integer, MatchView> own = played.computeIfAbsent(player, any -> new HashMap<>());
                own.put(tournament.format() == Format.ARENA ? own.size() + 1 : match.round(), match);
            }
        }
        int rounds = played.values().stream().mapToInt(Map::size).reduce(tournament.round(), Math::max);

        List<Object> header = new ArrayList<>(List.of("rank", "name", "points", "tiebreak", "withdrawn", "id"));
        List<Object> hows = new ArrayList<>();
        for (int round = 1; round <= rounds; round++) {
            header.addAll(List.of("opponent " + round, "result " + round));
            hows.add("how " + round);
        }
        // Without the mark, Excel reads the file in the computer's own code page.
        StringBuilder file = new StringBuilder("\uFEFF").append(line(header, hows, "disqualified"));
        for (EntrantView entrant : entrants) {
            String id = entrant.player().id();
            List<Object> row = new ArrayList<>(List.of(
                    entrant.rank(),
                    names.getOrDefault(id, ""),
                    number(entrant.points()),
                    number(entrant.tiebreak()),
                    entrant.withdrawn(),
                    id));
            hows.clear();
            for (int round = 1; round <= rounds; round++) {
                MatchView match = played.getOrDefault(id, Map.of()).get(round);
                row.add(
                        match == null
                                ? ""
                                : match.players().stream()
                                        .filter(other -> !other.equals(id))
                                        .map(names::get)
                                        .collect(Collectors.joining(" / ")));
                row.add(match == null || !match.done() ? "" : result(match, id));
                hows.add(match == null || match.how() == null ? "" : Words.of(match.how()));
            }
            file.append(line(row, hows, entrant.disqualified()));
        }
        return file.toString();
    }

    /** At a larger table, the points that it gave. */
    private String result(MatchView match, String player) {
        if (match.players().size() > 2) {
            return number(match.score().get(match.players().indexOf(player)));
        }
        if (match.winner() != null) {
            return match.players().size() == 1 ? "bye" : match.winner().equals(player) ? "win" : "loss";
        }
        return match.drawn() ? "draw" : "loss";
    }

    private String number(Number value) {
        String plain = BigDecimal.valueOf(value.doubleValue())
                .setScale(4, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
        return separator == Separator.COMMA ? plain : plain.replace('.', ',');
    }

    private String line(List<Object> first, List<Object> hows, Object last) {
        List<Object> cells = new ArrayList<>(first);
        cells.addAll(hows);
        cells.add(last);
        return CSVFormat.RFC4180
                        .builder()
                        .setDelimiter(separator == Separator.COMMA ? ',' : ';')
                        .get()
                        .format(cells.toArray())
                + "\r\n";
    }
}
