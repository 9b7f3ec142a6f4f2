package dev.hakem.games.chess.rules;

import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;

/** The six fields of a FEN, so that a refusal can name the one at fault. */
@SuppressWarnings("ImmutableEnumChecker")
enum FenField {
    PIECES(1, "piece placement", "taşların dizilişi"),
    TURN(2, "side to move", "hamle sırası"),
    CASTLING(3, "castling rights", "rok hakları"),
    EN_PASSANT(4, "en passant square", "geçerken alma karesi"),
    HALFMOVES(5, "halfmove clock", "yarım hamle sayacı"),
    MOVE_NUMBER(6, "fullmove number", "hamle numarası");

    private final int number;
    private final Text title;

    FenField(int number, String english, String turkish) {
        this.number = number;
        title = new Text(english, turkish);
    }

    /** This field's text among the words of a FEN. */
    String in(String[] words) {
        require(
                words.length >= number && !words[number - 1].isEmpty(),
                "it is missing; a FEN looks like %s",
                "eksik; örnek bir FEN: %s",
                Fen.START);
        return words[number - 1];
    }

    void require(boolean holds, String english, String turkish, Object... arguments) {
        if (!holds) {
            throw new InvalidInput(
                    "fen",
                    Text.of(
                            "field %d (%s): %s",
                            "%d. alan (%s): %s", number, title, Text.of(english, turkish, arguments)));
        }
    }
}
