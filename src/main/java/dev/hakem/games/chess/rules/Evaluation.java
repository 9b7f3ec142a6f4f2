package dev.hakem.games.chess.rules;

import io.github.wolfraam.chessgame.board.Board;
import io.github.wolfraam.chessgame.board.Piece;
import io.github.wolfraam.chessgame.board.PieceType;
import io.github.wolfraam.chessgame.board.Side;
import io.github.wolfraam.chessgame.board.Square;

/** What the bot thinks of a position without looking ahead: material, the centre, and where the kings belong. */
final class Evaluation {
    /** With no more pieces than this on the board, kings come out and pawns run. */
    private static final int ENDGAME_PIECES = 12;

    private Evaluation() {}

    /** Centipawns, for the side to move. */
    static int of(Board board) {
        boolean endgame = board.getOccupiedSquares().size() <= ENDGAME_PIECES;
        int lead = 0;
        for (Square square : board.getOccupiedSquares()) {
            Piece piece = board.getPiece(square);
            int value = worth(piece.pieceType) + placement(piece, square, endgame);
            lead += piece.side == board.getSideToMove() ? value : -value;
        }
        if (endgame && Math.abs(lead) > worth(PieceType.BISHOP)) {
            // The winning side's king has to help with the mate.
            Square white = board.getSquares(Piece.WHITE_KING).iterator().next();
            Square black = board.getSquares(Piece.BLACK_KING).iterator().next();
            lead += Integer.signum(lead) * 8 * (14 - Math.abs(white.x - black.x) - Math.abs(white.y - black.y));
        }
        return lead;
    }

    static int worth(PieceType type) {
        return switch (type) {
            case PAWN -> 100;
            case KNIGHT -> 300;
            case BISHOP -> 320;
            case ROOK -> 500;
            case QUEEN -> 900;
            case KING -> 0;
        };
    }

    private static int placement(Piece piece, Square square, boolean endgame) {
        int fromSide = Math.min(square.x, 7 - square.x);
        int central = fromSide + Math.min(square.y, 7 - square.y);
        int rank = piece.side == Side.WHITE ? square.y : 7 - square.y;
        return switch (piece.pieceType) {
            case PAWN -> endgame ? 3 * rank * rank : (rank - 1) * (fromSide == 3 ? 12 : fromSide);
            case KNIGHT -> 8 * central;
            case BISHOP -> 4 * central + (rank == 0 ? -10 : 0);
            case ROOK -> 2 * fromSide;
            case QUEEN -> central;
            case KING -> endgame ? 12 * central : -20 * rank + (square.x == 2 || square.x == 6 ? 30 : 0);
        };
    }
}
