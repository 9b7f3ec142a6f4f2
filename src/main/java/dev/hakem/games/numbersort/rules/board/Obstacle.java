package dev.hakem.games.numbersort.rules.board;

import dev.hakem.rules.Text;

/** Why a step is illegal, in the order checked. */
public enum Obstacle {
    NO_SUCH_TUBE,
    SAME_TUBE,
    EMPTY_TUBE,
    TUBE_FULL,
    PIECE_TOO_LARGE;

    public Text message() {
        return switch (this) {
            case NO_SUCH_TUBE -> new Text("there is no such tube", "böyle bir tüp yok");
            case SAME_TUBE -> new Text("a piece must go to another tube", "taş başka bir tüpe gitmeli");
            case EMPTY_TUBE -> new Text("that tube has no piece to take", "o tüpte alınacak taş yok");
            case TUBE_FULL -> new Text("the target tube is full", "hedef tüp dolu");
            case PIECE_TOO_LARGE ->
                new Text("a piece can't land on a smaller one", "bir taş daha küçük bir taşın üstüne konamaz");
        };
    }
}
