package dev.hakem.features.tournaments.formats;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The entrants who meet at one table, or one with a bye.
 *
 * @param board from 0. In a knockout it is the place in the bracket
 * @param players as they sit in the first game. In a knockout the higher seed is first
 * @param outcome null while it is being played
 */
public record Match(
        int round,
        int board,
        List<String> players,
        @Nullable Outcome outcome) {

    static Match between(int round, int board, String first, String second) {
        return new Match(round, board, List.of(first, second), null);
    }

    static Match bye(int round, int board, String player) {
        return new Match(round, board, List.of(player), Outcome.BYE);
    }

    public Match ended(Outcome how) {
        return new Match(round, board, players, how);
    }

    /** The first of those in first place; null where all share it, or nobody came. */
    public @Nullable String winner() {
        if (outcome == null || outcome.drawn()) {
            return null;
        }
        int first = outcome.ranks().indexOf(Collections.min(outcome.ranks()));
        for (int at = first; at < players.size(); at++) {
            if (outcome.ranks().get(at).equals(outcome.ranks().get(first))
                    && !outcome.absent().contains(at)) {
                return players.get(at);
            }
        }
        return null;
    }

    /** The best first. It must be done. */
    public List<List<String>> places() {
        List<Integer> ranks = requireNonNull(outcome).ranks();
        return List.copyOf(players.stream()
                .collect(Collectors.groupingBy(
                        player -> ranks.get(players.indexOf(player)), TreeMap::new, Collectors.toList()))
                .values());
    }

    /** In parts of {@link Outcome#POINT}. */
    public long pointsOf(String player) {
        return outcome == null ? 0 : outcome.pointsOf(players.indexOf(player));
    }

    /** Whether the player lost it by staying away, or by going. */
    public boolean wasForfeitedBy(String player) {
        return wasMissedBy(player)
                || (outcome != null && outcome.how() == Outcome.How.FORFEIT && pointsOf(player) == 0);
    }

    boolean wasMissedBy(String player) {
        return outcome != null && outcome.absent().contains(players.indexOf(player));
    }

    boolean wasPlayedBy(String player) {
        return outcome != null && outcome.playedBy(players.indexOf(player));
    }

    /** By a bye, or because no opponent came. */
    boolean wasGivenTo(String player) {
        return outcome != null && !wasMissedBy(player) && !wasPlayedBy(player);
    }

    /** It must be done. */
    List<String> opponentsOf(String player) {
        return requireNonNull(outcome).opponentsOf(players.indexOf(player)).stream()
                .map(players::get)
                .toList();
    }

    /** What the player would have scored with that opponent alone. It must be done. */
    long takenFrom(String opponent, String player) {
        List<Integer> ranks = requireNonNull(outcome).ranks();
        int order = Integer.signum(ranks.get(players.indexOf(opponent)) - ranks.get(players.indexOf(player)));
        return wasMissedBy(player) ? 0 : (1 + order) * (Outcome.POINT / 2);
    }
}
