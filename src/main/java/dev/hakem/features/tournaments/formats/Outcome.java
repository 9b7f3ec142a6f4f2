package dev.hakem.features.tournaments.formats;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * How a match, or one of its games, ended. Its players are known by their index. It is stored as JSON.
 *
 * @param ranks by player, and lower is better. Empty for a void game
 * @param teams by player; empty where everyone plays for themselves
 * @param absent those who took no part. They score nothing
 */
public record Outcome(How how, List<Integer> ranks, List<Integer> teams, List<Integer> absent) {
    /** What decided it. */
    public enum How {
        PLAYED,
        FORFEIT,
        DOUBLE_FORFEIT,
        BYE,
        RULED
    }

    /** One point. Half of it divides by any number of opponents up to fifteen, so scores are exact. */
    public static final long POINT = 720_720;

    public static final Outcome FIRST = played(1, 2);
    public static final Outcome SECOND = played(2, 1);
    public static final Outcome DRAW = played(1, 1);
    public static final Outcome VOID = played();
    static final Outcome BYE = new Outcome(How.BYE, List.of(1), List.of(), List.of());

    public static Outcome played(Integer... ranks) {
        return new Outcome(How.PLAYED, List.of(ranks), List.of(), List.of());
    }

    /** With no play, since at most one of the players is there. */
    public static Outcome walkover(int players, IntPredicate away) {
        List<Integer> absent = IntStream.range(0, players).filter(away).boxed().toList();
        return new Outcome(
                absent.size() == players ? How.DOUBLE_FORFEIT : How.FORFEIT,
                IntStream.range(0, players)
                        .mapToObj(player -> absent.contains(player) ? 2 : 1)
                        .toList(),
                List.of(),
                absent);
    }

    public Outcome by(How other) {
        return new Outcome(other, ranks, teams, absent);
    }

    /** False of a void game. */
    public boolean counts() {
        return !ranks.isEmpty();
    }

    /**
     * A game's outcome, for its match's players. Whoever had no seat, or is barred, is absent. A side that is all absent
     * comes last.
     */
    public Outcome among(List<String> players, List<String> seated, Set<String> barred) {
        if (!counts()) {
            return this;
        }
        List<Integer> seats = players.stream().map(seated::indexOf).toList();
        List<Integer> everyone = IntStream.range(0, players.size()).boxed().toList();
        List<Integer> away = everyone.stream()
                .filter(at -> seats.get(at) < 0 || absent.contains(seats.get(at)) || barred.contains(players.get(at)))
                .toList();
        List<Integer> sides = everyone.stream()
                .map(at -> teams.isEmpty() || seats.get(at) < 0 ? -1 - at : teams.get(seats.get(at)))
                .toList();
        Set<Integer> present = everyone.stream()
                .filter(at -> !away.contains(at))
                .map(sides::get)
                .collect(Collectors.toSet());
        return new Outcome(
                how,
                everyone.stream()
                        .map(at -> present.contains(sides.get(at)) ? ranks.get(seats.get(at)) : players.size() + 1)
                        .toList(),
                teams.isEmpty() ? teams : sides,
                away);
    }

    /** Everyone who is not on the player's side. */
    List<Integer> opponentsOf(int player) {
        List<Integer> opponents = new ArrayList<>(ranks.size());
        for (int other = 0; other < ranks.size(); other++) {
            if (other != player && (teams.isEmpty() || !teams.get(other).equals(teams.get(player)))) {
                opponents.add(other);
            }
        }
        return opponents;
    }

    /** The share of their opponents that the player outranked, with a half for each equal. */
    public long pointsOf(int player) {
        if (!counts() || absent.contains(player)) {
            return 0;
        }
        List<Integer> opponents = opponentsOf(player);
        if (opponents.isEmpty()) {
            return how == How.BYE ? POINT : POINT / 2;
        }
        long halves = 0;
        for (int other : opponents) {
            halves += 1 + Integer.signum(ranks.get(other) - ranks.get(player));
        }
        return halves * (POINT / 2) / opponents.size();
    }

    /** Whether the player and an opponent both took part. FIDE's rules call every other round unplayed. */
    boolean playedBy(int player) {
        return !absent.contains(player) && !absent.containsAll(opponentsOf(player));
    }

    /** Whether all took part, and share one place. */
    public boolean drawn() {
        return ranks.size() > 1 && absent.isEmpty() && Set.copyOf(ranks).size() == 1;
    }
}
