package dev.hakem.features.tournaments.formats;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/** An entrant's place. Equals share a rank. */
public record Standing(String playerId, int rank, double points, double tiebreak, Part part) {

    /** How much of the tournament an entrant took part in. */
    public enum Part {
        ALL,
        /** They withdrew before its end, or stayed away from their last match. */
        SOME,
        /** They missed every game that they had. */
        NONE
    }

    /**
     * What an entrant is ranked by, in this order: their result, whether they stayed, and their tiebreak.
     *
     * @param result their points or, in a knockout, how far they got
     */
    record Merit(String playerId, long result, double points, double tiebreak, Part part) {}

    /**
     * The disqualified come last, and just above them those who took no part.
     *
     * @param merits in the order of the seeds, which equals keep
     * @param split orders entrants who are level in all else, as groups of equals
     */
    static List<Standing> ranked(
            List<Merit> merits, Set<String> disqualified, Function<List<String>, List<List<String>>> split) {
        Map<Merit, List<String>> level =
                new TreeMap<>(Comparator.<Merit, Boolean>comparing(each -> disqualified.contains(each.playerId))
                        .thenComparing(each -> each.part == Part.NONE)
                        .thenComparingLong(each -> -each.result)
                        .thenComparing(Merit::part)
                        .thenComparing(Merit::tiebreak, Comparator.reverseOrder()));
        Map<String, Merit> byId = new HashMap<>();
        for (Merit merit : merits) {
            level.computeIfAbsent(merit, any -> new ArrayList<>()).add(merit.playerId);
            byId.put(merit.playerId, merit);
        }
        List<Standing> table = new ArrayList<>();
        for (List<String> tied : level.values()) {
            for (List<String> equals : split.apply(tied)) {
                int rank = table.size() + 1;
                for (String player : equals) {
                    Merit merit = requireNonNull(byId.get(player));
                    table.add(new Standing(player, rank, merit.points, merit.tiebreak, merit.part));
                }
            }
        }
        return table;
    }

    /** For a tournament that nobody won: those who share first place get the lowest that they were sure of. */
    public static List<Standing> undecided(List<Standing> table) {
        int leaders = (int) table.stream().filter(each -> each.rank == 1).count();
        return table.stream()
                .map(each -> each.rank == 1 ? each.at(leaders, each.tiebreak) : each)
                .toList();
    }

    public Standing at(int otherRank, double otherTiebreak) {
        return new Standing(playerId, otherRank, points, otherTiebreak, part);
    }

    /** {@code leftEarly} says whether they withdrew with rounds still to play. */
    static Part partOf(String player, List<Match> history, boolean withdrawn, boolean leftEarly) {
        List<Match> due = history.stream()
                .filter(match -> match.outcome() != null && match.players().size() > 1)
                .toList();
        if (due.stream().allMatch(match -> match.wasMissedBy(player))) {
            return !due.isEmpty() || leftEarly ? Part.NONE : Part.ALL;
        }
        Match last = due.get(due.size() - 1);
        return leftEarly || last.wasMissedBy(player) || (withdrawn && last.wasForfeitedBy(player))
                ? Part.SOME
                : Part.ALL;
    }
}
