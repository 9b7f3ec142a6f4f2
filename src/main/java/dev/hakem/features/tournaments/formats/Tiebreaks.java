package dev.hakem.features.tournaments.formats;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;

/** The tables of a Swiss and a round robin, by FIDE's tie-break rules (C.07, as of March 2026). */
final class Tiebreaks {
    private static final long DRAW = Outcome.POINT / 2;

    private final Field field;
    private final Function<String, List<Match>> histories;
    private final ToLongFunction<String> points;

    private Tiebreaks(Field field) {
        this.field = field;
        histories = field.histories();
        points = field.points();
    }

    static List<Standing> ofSwiss(Field field) {
        Tiebreaks tiebreaks = new Tiebreaks(field);
        Map<String, Long> adjusted = field.seeds().stream().collect(Collectors.toMap(id -> id, tiebreaks::adjusted));
        return tiebreaks.table(player -> tiebreaks.buchholz(player, id -> requireNonNull(adjusted.get(id))), true);
    }

    /** Its pairings are fixed, so a forfeit counts as a game. */
    static List<Standing> ofRoundRobin(Field field) {
        Tiebreaks tiebreaks = new Tiebreaks(field);
        return tiebreaks.table(tiebreaks::sonnebornBerger, false);
    }

    /** A tiebreak is in parts of a point's square, so that it is exact. */
    private List<Standing> table(ToLongFunction<String> tiebreak, boolean swiss) {
        List<Standing.Merit> merits = new ArrayList<>();
        for (String player : field.seeds()) {
            List<Match> history = histories.apply(player);
            boolean withdrawn = field.withdrawn().contains(player);
            int lastRound =
                    history.isEmpty() ? 0 : history.get(history.size() - 1).round();
            long own = points.applyAsLong(player);
            merits.add(new Standing.Merit(
                    player,
                    own,
                    (double) own / Outcome.POINT,
                    (double) tiebreak.applyAsLong(player) / (Outcome.POINT * Outcome.POINT),
                    Standing.partOf(player, history, withdrawn, swiss && withdrawn && lastRound < field.rounds())));
        }
        return Standing.ranked(merits, field.disqualified(), tied -> byEncounters(tied, swiss));
    }

    /** A score as opponents count it: each round after the player's going, in which they were not paired, is a draw. */
    private long adjusted(String player) {
        List<Match> history = histories.apply(player);
        int lastThere = history.stream()
                .filter(match -> !match.wasMissedBy(player))
                .mapToInt(Match::round)
                .max()
                .orElse(0);
        long forfeited =
                history.stream().filter(match -> match.round() > lastThere).count();
        return points.applyAsLong(player) + DRAW * (field.round() - lastThere - forfeited);
    }

    /**
     * A round that was not played counts as one against an opponent with the player's own score, but no more than the
     * real opponent's or, where there was none, a draw in every round. A larger table gives its opponents' mean.
     */
    private long buchholz(String player, ToLongFunction<String> adjusted) {
        List<Match> history = histories.apply(player);
        long own = points.applyAsLong(player) * Outcome.POINT;
        long unopposed = Math.min(own, DRAW * field.round() * Outcome.POINT);
        long sum = unopposed * (field.round() - history.size());
        for (Match match : history) {
            if (match.outcome() != null) {
                List<String> opponents = match.opponentsOf(player);
                if (opponents.isEmpty()) {
                    sum += unopposed;
                } else {
                    long theirs = opponents.stream().mapToLong(adjusted).sum() * Outcome.POINT / opponents.size();
                    sum += match.wasPlayedBy(player) ? theirs : Math.min(own, theirs);
                }
            }
        }
        return sum;
    }

    private long sonnebornBerger(String player) {
        return histories.apply(player).stream()
                .filter(match -> match.outcome() != null)
                .mapToLong(match -> match.pointsOf(player)
                        * match.opponentsOf(player).stream().mapToLong(points).sum())
                .sum();
    }

    /**
     * By the games among the tied. Where some have not met, only a lead that no missing game could undo counts. Any who
     * are then still level are tried again among themselves.
     */
    private List<List<String>> byEncounters(List<String> tied, boolean playedOnly) {
        if (tied.size() == 1) {
            return List.of(tied);
        }
        Set<String> among = new HashSet<>(tied);
        List<Encounters> table = tied.stream()
                .map(player -> encounters(player, among, playedOnly))
                .sorted(Comparator.comparingLong(Encounters::taken).reversed())
                .toList();
        boolean allMet = table.stream().allMatch(each -> each.taken == each.atBest);
        List<List<String>> groups = new ArrayList<>();
        int from = 0;
        for (int next = 1; next < table.size(); next++) {
            long lead = table.get(next - 1).taken;
            if (table.subList(next, table.size()).stream().allMatch(each -> each.atBest < lead)) {
                groups.add(names(table.subList(from, next), tied));
                from = next;
            } else if (!allMet) {
                break;
            }
        }
        groups.add(names(table.subList(from, table.size()), tied));
        return groups.size() == 1
                ? groups
                : groups.stream()
                        .flatMap(group -> byEncounters(group, playedOnly).stream())
                        .toList();
    }

    /** {@code atBest} is with a win against each whom they have not met. */
    private record Encounters(String player, long taken, long atBest) {}

    /** Several meetings with one opponent count as their mean. */
    private Encounters encounters(String player, Set<String> among, boolean playedOnly) {
        Map<String, List<Long>> results = new HashMap<>();
        for (Match match : histories.apply(player)) {
            for (String other : match.outcome() == null ? List.<String>of() : match.opponentsOf(player)) {
                if (among.contains(other) && !(playedOnly && (match.wasMissedBy(player) || match.wasMissedBy(other)))) {
                    results.computeIfAbsent(other, any -> new ArrayList<>()).add(match.takenFrom(other, player));
                }
            }
        }
        long taken = results.values().stream()
                .mapToLong(each -> each.stream().mapToLong(Long::longValue).sum() / each.size())
                .sum();
        return new Encounters(player, taken, taken + Outcome.POINT * (among.size() - 1 - results.size()));
    }

    private static List<String> names(List<Encounters> some, List<String> inOrder) {
        Set<String> wanted = some.stream().map(Encounters::player).collect(Collectors.toSet());
        return inOrder.stream().filter(wanted::contains).toList();
    }
}
