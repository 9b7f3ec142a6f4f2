package dev.hakem.rules.table;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The stored state of a {@link TurnBasedGame}.
 *
 * @param board the game's own part
 * @param turn null while several seats are awaited, and once nobody can move
 * @param began the time of play at which the clock of the turn or phase started
 * @param out the seats that have dropped out
 * @param teams as {@link TableGame#teams} gave them, for bots
 * @param phase null where turns go round the table
 */
public record Turns<B>(
        B board,
        int players,
        @Nullable Chair turn,
        long began,
        List<Chair> out,
        List<Integer> teams,
        @Nullable Phase phase) {
    /** A stored state may have no {@code teams}. */
    public Turns(
            B board,
            int players,
            @Nullable Chair turn,
            long began,
            List<Chair> out,
            @Nullable List<Integer> teams,
            @Nullable Phase phase) {
        this.board = board;
        this.players = players;
        this.turn = turn;
        this.began = began;
        this.out = out;
        this.teams = teams == null ? List.of() : teams;
        this.phase = phase;
    }

    /** Without teams, and with turns that go round the table. */
    public Turns(B board, int players, @Nullable Chair turn, long began, List<Chair> out) {
        this(board, players, turn, began, out, List.of(), null);
    }

    /**
     * Seats that share one clock.
     *
     * @param owing those of them that have not moved since it started, and so miss its deadline
     */
    public record Phase(List<Chair> awaited, List<Chair> owing) {}

    /** The {@code state} on the wire. {@code legalMoves} is empty for a viewer whose move is not awaited. */
    public record View<M>(Object board, @Nullable Chair turn, List<M> legalMoves, List<Chair> out) {}

    /** The effect of a turn that ran out. {@code move} is what was played for the seat; without one, the seat is out. */
    public record Missed<M>(Chair seat, @Nullable M move) {}

    /** The seats that may move now. */
    public List<Chair> awaited() {
        return phase != null ? phase.awaited : turn == null ? List.of() : List.of(turn);
    }

    /** The same turn on another board. */
    public Turns<B> with(B next) {
        return new Turns<>(next, players, turn, began, out, teams, phase);
    }

    List<Chair> owing() {
        return phase == null ? awaited() : phase.owing;
    }

    Turns<B> turnOf(@Nullable Chair seat, long now) {
        return new Turns<>(board, players, seat, now, out, teams, null);
    }

    /** The clock runs on while one of these still owes a move, and none of them is new. */
    Turns<B> awaiting(List<Chair> seats, long now) {
        List<Chair> owing = phase == null || !phase.awaited.containsAll(seats)
                ? List.of()
                : phase.owing.stream().filter(seats::contains).toList();
        return new Turns<>(
                board,
                players,
                seats.size() == 1 ? seats.get(0) : null,
                owing.isEmpty() ? now : began,
                out,
                teams,
                new Phase(seats, owing.isEmpty() ? seats : owing));
    }

    Turns<B> owingNothing(Chair seat) {
        if (phase == null) {
            return this;
        }
        List<Chair> rest = phase.owing.stream().filter(other -> other != seat).toList();
        return new Turns<>(board, players, turn, began, out, teams, new Phase(phase.awaited, rest));
    }

    Turns<B> without(Chair seat) {
        List<Chair> gone = Stream.concat(out.stream(), Stream.of(seat)).toList();
        return new Turns<>(board, players, turn, began, gone, teams, phase).owingNothing(seat);
    }

    /** Equal for partners, and for nobody else. */
    int sideOf(Chair seat) {
        return teams.isEmpty() ? seat.index() : teams.get(seat.index());
    }
}
