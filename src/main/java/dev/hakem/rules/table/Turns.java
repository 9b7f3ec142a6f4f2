package dev.hakem.rules.table;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The stored state of a {@link TurnBasedGame}.
 *
 * @param board the game's own part
 * @param turn null once nobody can move
 * @param began the time of play at which the turn began
 * @param out the seats that have dropped out
 * @param teams as {@link TableGame#teams} gave them, for bots
 */
public record Turns<B>(B board, int players, @Nullable Chair turn, long began, List<Chair> out, List<Integer> teams) {

    /** A stored state may have no {@code teams}. */
    public Turns(
            B board, int players, @Nullable Chair turn, long began, List<Chair> out, @Nullable List<Integer> teams) {
        this.board = board;
        this.players = players;
        this.turn = turn;
        this.began = began;
        this.out = out;
        this.teams = teams == null ? List.of() : teams;
    }

    /** Without teams. */
    public Turns(B board, int players, @Nullable Chair turn, long began, List<Chair> out) {
        this(board, players, turn, began, out, List.of());
    }

    /** The {@code state} on the wire. {@code legalMoves} is empty for all but the seat whose turn it is. */
    public record View<M>(Object board, @Nullable Chair turn, List<M> legalMoves, List<Chair> out) {}

    /** The effect of a turn that ran out. {@code move} is what was played for the seat; without one, the seat is out. */
    public record Missed<M>(Chair seat, @Nullable M move) {}

    /** The same turn on another board. */
    public Turns<B> with(B next) {
        return new Turns<>(next, players, turn, began, out, teams);
    }

    Turns<B> turnOf(@Nullable Chair seat, long now) {
        return new Turns<>(board, players, seat, now, out, teams);
    }

    Turns<B> without(Chair seat) {
        return new Turns<>(
                board,
                players,
                turn,
                began,
                Stream.concat(out.stream(), Stream.of(seat)).toList(),
                teams);
    }

    /** Equal for partners, and for nobody else. */
    int sideOf(Chair seat) {
        return teams.isEmpty() ? seat.index() : teams.get(seat.index());
    }
}
