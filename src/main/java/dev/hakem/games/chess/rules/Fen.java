package dev.hakem.games.chess.rules;

import static dev.hakem.games.chess.rules.FenField.CASTLING;
import static dev.hakem.games.chess.rules.FenField.EN_PASSANT;
import static dev.hakem.games.chess.rules.FenField.HALFMOVES;
import static dev.hakem.games.chess.rules.FenField.PIECES;
import static dev.hakem.games.chess.rules.FenField.TURN;

import io.github.wolfraam.chessgame.board.Board;
import io.github.wolfraam.chessgame.board.Piece;
import io.github.wolfraam.chessgame.board.PieceType;
import io.github.wolfraam.chessgame.board.Side;
import io.github.wolfraam.chessgame.board.Square;
import io.github.wolfraam.chessgame.move.KingState;
import io.github.wolfraam.chessgame.move.MoveHelper;
import io.github.wolfraam.chessgame.move.castle.CastleMoveType;
import java.util.List;
import java.util.Set;

/** Checks a starting position. The library trusts whatever it is given. */
final class Fen {
    static final String START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

    private Fen() {}

    /** The FEN of a legal, undecided position, as this server writes it. */
    static String checked(String text) {
        String fen = FenSyntax.complete(text);
        String enPassant = EN_PASSANT.in(fen.split(" ", -1));
        Board board = Board.fromFen(fen);
        checkArmy(board, Side.WHITE);
        checkArmy(board, Side.BLACK);
        checkKings(board);
        checkCastling(board);
        if (!enPassant.equals("-")) {
            checkEnPassant(board, Square.fromName(enPassant));
        }
        Position position = Position.of(fen);
        position.ending(1).ifPresent(reason -> {
            FenField cause = reason.equals("fifty_moves") ? HALFMOVES : PIECES;
            cause.require(false, "the game is already over there (%s)", "bu konumda oyun zaten bitmiş (%s)", reason);
        });
        return position.fen();
    }

    private static void checkArmy(Board board, Side side) {
        PIECES.require(
                count(board, PieceType.KING, side) == 1,
                "each side needs exactly one king",
                "her tarafın tam bir şahı olmalı");
        Set<Square> pawns = board.getSquares(Piece.fromPieceTypeAndSide(PieceType.PAWN, side));
        PIECES.require(
                pawns.stream().allMatch(square -> square.y > 0 && square.y < 7),
                "no pawn can stand on the first or the last rank",
                "ilk ya da son yatayda piyon bulunamaz");
        int promoted = Math.max(0, count(board, PieceType.QUEEN, side) - 1);
        for (PieceType paired : List.of(PieceType.ROOK, PieceType.BISHOP, PieceType.KNIGHT)) {
            promoted += Math.max(0, count(board, paired, side) - 2);
        }
        PIECES.require(
                pawns.size() + promoted <= 8,
                "a side has more than eight pawns and promoted pieces",
                "bir tarafın piyonları ve terfi etmiş taşları sekizden fazla");
    }

    private static void checkKings(Board board) {
        MoveHelper moves = new MoveHelper(board);
        TURN.require(
                moves.getKingState(board.getSideToMove().flip(), false) == KingState.NORMAL,
                "the side that is not to move is in check",
                "sırası olmayan tarafın şahı tehdit altında");
        PIECES.require(
                moves.getSquaresAttackingKing(board.getSideToMove()).size() <= 2,
                "no move gives check with more than two pieces",
                "hiçbir hamle ikiden fazla taşla şah çekemez");
    }

    private static void checkCastling(Board board) {
        for (CastleMoveType castling : CastleMoveType.values()) {
            Square home = castling.side == Side.WHITE ? Square.E1 : Square.E8;
            boolean atHome = board.getPiece(home) == Piece.fromPieceTypeAndSide(PieceType.KING, castling.side)
                    && board.getPiece(castling.rookFrom) == castling.rookPiece;
            CASTLING.require(
                    atHome || !board.canCastle(castling),
                    "a castling right needs its king and rook on their first squares",
                    "rok hakkı için şah ve kale başlangıç karelerinde olmalı");
        }
    }

    private static void checkEnPassant(Board board, Square passed) {
        Side mover = board.getSideToMove().flip();
        int forward = mover == Side.WHITE ? 1 : -1;
        EN_PASSANT.require(
                passed.y == (mover == Side.WHITE ? 2 : 5)
                        && board.squareIsEmpty(passed)
                        && board.squareIsEmpty(Square.fromCoordinates(passed.x, passed.y - forward))
                        && board.getPiece(Square.fromCoordinates(passed.x, passed.y + forward))
                                == Piece.fromPieceTypeAndSide(PieceType.PAWN, mover),
                "no pawn has just passed the en-passant square",
                "geçerken alma karesinden az önce bir piyon geçmemiş");
    }

    private static int count(Board board, PieceType type, Side side) {
        return board.getSquares(Piece.fromPieceTypeAndSide(type, side)).size();
    }
}
