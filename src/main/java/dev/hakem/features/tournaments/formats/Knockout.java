package dev.hakem.features.tournaments.formats;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** A fixed bracket, in which the top seeds get the byes and meet as late as they can. */
final class Knockout {

    private Knockout() {}

    static List<Match> pair(Field field, int round) {
        Map<Integer, List<String>> boards = new TreeMap<>();
        if (round == 1) {
            List<Integer> bracket = bracket(Format.KNOCKOUT.rounds(field.seeds().size()));
            for (int place = 0; place < bracket.size(); place++) {
                if (bracket.get(place) < field.seeds().size()) {
                    boards.computeIfAbsent(place / 2, any -> new ArrayList<>())
                            .add(field.seeds().get(bracket.get(place)));
                }
            }
        }
        for (Match match : field.matches()) {
            String winner = match.winner();
            if (match.round() == round - 1
                    && winner != null
                    && !field.withdrawn().contains(winner)) {
                boards.computeIfAbsent(match.board() / 2, any -> new ArrayList<>())
                        .add(winner);
            }
        }
        List<Match> matches = new ArrayList<>();
        boards.forEach((board, players) -> {
            players.sort(Comparator.comparingInt(field.seeds()::indexOf));
            matches.add(
                    players.size() == 1
                            ? Match.bye(round, board, players.get(0))
                            : Match.between(round, board, players.get(0), players.get(1)));
        });
        return matches;
    }

    /** Those who are still in share first place. */
    static List<Standing> standings(Field field) {
        int rounds = Format.KNOCKOUT.rounds(Math.max(2, field.seeds().size()));
        Function<String, List<Match>> histories = field.histories();
        List<Standing.Merit> merits = new ArrayList<>();
        for (String player : field.seeds()) {
            List<Match> history = histories.apply(player);
            long won = history.stream()
                    .filter(match -> player.equals(match.winner()))
                    .count();
            boolean lost =
                    history.stream().anyMatch(match -> match.outcome() != null && !player.equals(match.winner()));
            boolean withdrawn = field.withdrawn().contains(player);
            merits.add(new Standing.Merit(
                    player,
                    lost || withdrawn ? won : rounds,
                    (double) won,
                    0,
                    Standing.partOf(player, history, withdrawn, withdrawn && !lost && won < rounds)));
        }
        return Standing.ranked(merits, field.disqualified(), List::of);
    }

    /** The seed, from 0, at each place: 0 7 3 4 1 6 2 5 for three rounds. */
    private static List<Integer> bracket(int rounds) {
        return rounds == 0
                ? List.of(0)
                : bracket(rounds - 1).stream()
                        .flatMap(seed -> Stream.of(seed, (1 << rounds) - 1 - seed))
                        .toList();
    }
}
