package dev.hakem.engine.lifecycle;

import dev.hakem.players.identity.Occupant;
import dev.hakem.rules.table.Chair;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Who sits where.
 *
 * @param players by seat. A waiting room has null in its free seats, and a game that has started has none free
 * @param moves how many each seat has made; empty unless the game is active
 * @param teams each seat's team; empty without teams, and before the start
 * @param out the seats that have dropped out, the earliest first. A duel ends instead
 * @param barred the players whose seats the host has freed, or who have declined theirs, and who may not join again
 */
public record Seats(
        List<@Nullable Occupant> players,
        List<Integer> moves,
        List<Integer> teams,
        List<Chair> out,
        List<String> barred) {

    static Seats room(List<@Nullable Occupant> first, int size) {
        List<@Nullable Occupant> players = new ArrayList<>(first);
        players.addAll(Collections.nCopies(size - first.size(), null));
        return new Seats(Collections.unmodifiableList(players), List.of(), List.of(), List.of(), List.of());
    }

    public int size() {
        return players.size();
    }

    public @Nullable Occupant at(Chair seat) {
        return seat.index() < players.size() ? players.get(seat.index()) : null;
    }

    /** As others are shown them: a bot's second seat is "Easy Bot 2". Seats never change after the start, so nor do the names. */
    public @Nullable Occupant shownAt(Chair seat) {
        Occupant player = at(seat);
        if (player == null || Occupant.isPerson(player.id())) {
            return player;
        }
        long earlier = players.subList(0, seat.index()).stream()
                .filter(other -> other != null && other.id().equals(player.id()))
                .count();
        return earlier == 0 ? player : new Occupant(player.id(), player.name() + " " + (earlier + 1));
    }

    /** The player's first seat. Only a bot can have several. */
    public @Nullable Chair of(@Nullable String playerId) {
        for (int i = 0; i < players.size(); i++) {
            Occupant player = players.get(i);
            if (player != null && player.id().equals(playerId)) {
                return Chair.at(i);
            }
        }
        return null;
    }

    public List<Chair> taken() {
        return Chair.first(size()).stream().filter(seat -> at(seat) != null).toList();
    }

    public @Nullable Chair lowestFree() {
        return Chair.first(size()).stream()
                .filter(seat -> at(seat) == null)
                .findFirst()
                .orElse(null);
    }

    public List<Occupant> people() {
        return players.stream()
                .filter(player -> player != null && Occupant.isPerson(player.id()))
                .map(Objects::requireNonNull)
                .toList();
    }

    public boolean hasBot() {
        for (Occupant player : players) {
            if (player != null && !Occupant.isPerson(player.id())) {
                return true;
            }
        }
        return false;
    }

    public int movesOf(Chair seat) {
        return moves.isEmpty() ? 0 : moves.get(seat.index());
    }

    public @Nullable Integer teamOf(Chair seat) {
        return teams.isEmpty() ? null : teams.get(seat.index());
    }

    /** Equal for teammates, and for nobody else. */
    public int sideOf(Chair seat) {
        return teams.isEmpty() ? seat.index() : teams.get(seat.index());
    }

    /** Whether the game goes on without a seat that leaves it, or might. */
    public boolean outlastsAPlayer() {
        return size() > 2 || !teams.isEmpty();
    }

    Seats with(Chair seat, @Nullable Occupant player) {
        List<@Nullable Occupant> next = new ArrayList<>(players);
        next.set(seat.index(), player);
        return new Seats(Collections.unmodifiableList(next), moves, teams, out, barred);
    }

    /** A person who had another seat gives it up. */
    Seats seating(Chair seat, Occupant player) {
        Chair former = Occupant.isPerson(player.id()) ? of(player.id()) : null;
        return (former == null ? this : with(former, null)).with(seat, player);
    }

    Seats barring(String playerId) {
        return new Seats(
                players,
                moves,
                teams,
                out,
                Stream.concat(barred.stream(), Stream.of(playerId)).toList());
    }

    Seats closedUp(List<Integer> sides) {
        List<@Nullable Occupant> seated =
                players.stream().filter(Objects::nonNull).toList();
        return new Seats(seated, Collections.nCopies(seated.size(), 0), sides, out, barred);
    }

    Seats afterMove(Chair seat) {
        Integer[] next = moves.toArray(new Integer[0]);
        next[seat.index()]++;
        return new Seats(players, List.of(next), teams, out, barred);
    }

    public Seats without(@Nullable Chair seat) {
        return seat == null
                ? this
                : new Seats(
                        players,
                        moves,
                        teams,
                        Stream.concat(out.stream(), Stream.of(seat)).toList(),
                        barred);
    }

    Seats atRest() {
        return new Seats(players, List.of(), teams, out, barred);
    }

    Seats renamed(Map<String, Occupant> names) {
        List<@Nullable Occupant> next = new ArrayList<>(players);
        next.replaceAll(player -> player == null ? null : names.getOrDefault(player.id(), player));
        return new Seats(Collections.unmodifiableList(next), moves, teams, out, barred);
    }
}
