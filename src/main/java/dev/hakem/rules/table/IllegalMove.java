package dev.hakem.rules.table;

import dev.hakem.rules.Text;

/** What {@link TurnBasedGame#play} throws to refuse a move. It reaches the player as a 422 {@code illegal_move}. */
public final class IllegalMove extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String reason;
    private final transient Text text;

    /** {@code reason} is the code that clients see, such as {@code too_low}. */
    public IllegalMove(String reason, Text text) {
        super(reason, null, false, false);
        this.reason = reason;
        this.text = text;
    }

    public IllegalMove(String reason) {
        this(reason, new Text("that move is not legal here", "bu hamle burada geçerli değil"));
    }

    <S, E> Ruling<S, E> ruling() {
        return new Ruling.Illegal<>(reason, text);
    }
}
