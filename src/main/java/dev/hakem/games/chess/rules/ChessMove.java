package dev.hakem.games.chess.rules;

import dev.hakem.platform.json.Words;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Castling is the king's move of two squares. */
record ChessMove(String from, String to, @Nullable Promotion promotion) {
    private static final Pattern SQUARE = Pattern.compile("[a-h][1-8]");

    enum Promotion {
        Q,
        R,
        B,
        N
    }

    /** What a move did, in standard algebraic notation. */
    record Effect(String san) {}

    ChessMove {
        from = square("from", from);
        to = square("to", to);
    }

    /** Reads {@code e2e4} or {@code e7e8q}. */
    static ChessMove of(String uci) {
        Promotion promotion = uci.length() > 4 ? Words.parse("promotion", uci.substring(4), Promotion.class) : null;
        return new ChessMove(uci.substring(0, 2), uci.substring(2, 4), promotion);
    }

    String uci() {
        return from + to + (promotion == null ? "" : Words.of(promotion));
    }

    private static String square(String field, @Nullable String name) {
        String folded = Words.fold(InvalidInput.required(field, name));
        if (!SQUARE.matcher(folded).matches()) {
            throw new InvalidInput(
                    field, new Text("must be a square from a1 to h8", "a1 ile h8 arasında bir kare olmalı"));
        }
        return folded;
    }
}
