package dev.hakem.features.tournaments.formats;

import java.util.ArrayList;
import java.util.List;

/**
 * The seats that a player has had in the games that they played: +1 as the host, which is White, and -1 as the guest.
 *
 * @param seats the latest first
 */
record Colours(List<Integer> seats) {

    static Colours of(String player, List<Match> history) {
        List<Integer> seats = new ArrayList<>();
        history.stream()
                .filter(match -> match.wasPlayedBy(player))
                .forEach(match -> seats.add(0, match.players().get(0).equals(player) ? 1 : -1));
        return new Colours(seats);
    }

    private int balance() {
        return seats.stream().mapToInt(Integer::intValue).sum();
    }

    /** How many of FIDE's two limits the next seat would break: a third running, and a difference of three. */
    int breaches(int seat) {
        boolean third = seats.size() >= 2 && seats.get(0) == seat && seats.get(1) == seat;
        return (third ? 1 : 0) + (balance() * seat >= 2 ? 1 : 0);
    }

    /** The seat that the player is due, times how badly: 1 to alternate, and more to even out. 0 before any game. */
    int due() {
        int balance = balance();
        return seats.isEmpty() ? 0 : balance == 0 ? -seats.get(0) : -balance - Integer.signum(balance);
    }

    /** Whether this player, who is the higher in the table, hosts. Where nothing else decides, the boards take turns. */
    boolean hosts(Colours lower, int board) {
        int breaches = breaches(1) + lower.breaches(-1) - breaches(-1) - lower.breaches(1);
        if (breaches != 0) {
            return breaches < 0;
        }
        if (due() != lower.due()) {
            return due() > lower.due();
        }
        for (int ago = 0; ago < Math.min(seats.size(), lower.seats.size()); ago++) {
            if (!seats.get(ago).equals(lower.seats.get(ago))) {
                return seats.get(ago) < 0;
            }
        }
        return due() == 0 ? board % 2 == 0 : due() > 0;
    }
}
