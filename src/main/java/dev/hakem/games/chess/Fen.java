package dev.hakem.games.chess;

import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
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
import java.util.regex.Pattern;

/** Checks a starting position. The library trusts whatever it is given. */
final class Fen {
    static final String START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

    private static final Pattern SHAPE = Pattern.compile(
            "(?:[1-8pnbrqkPNBRQK]{1,8}/){7}[1-8pnbrqkPNBRQK]{1,8} [wb] (?:-|(?=[KQkq])K?Q?k?q?) (?:-|[a-h][36]) \\d{1,4} [1-9]\\d{0,3}");

    private Fen() {}

    /** The FEN of a legal, undecided position, as this server writes it. */
    static String checked(String text) {
        String fen = text.strip().replaceAll("\\s+", " ");
        require(
                SHAPE.matcher(fen).matches(),
                "must be a FEN of six fields, such as " + START,
                "altı alanlı bir FEN olmalı, örneğin " + START);
        String[] fields = fen.split(" ", -1);
        for (String rank : fields[0].split("/", -1)) {
            int squares = rank.chars().map(c -> c <= '8' ? c - '0' : 1).sum();
            require(squares == 8, "every rank must have eight squares", "her yatayda sekiz kare olmalı");
        }
        Board board = Board.fromFen(fen);
        checkArmy(board, Side.WHITE);
        checkArmy(board, Side.BLACK);
        checkKings(board);
        checkCastling(board);
        if (!fields[3].equals("-")) {
            checkEnPassant(board, Square.fromName(fields[3]));
        }
        Position position = Position.of(fen);
        position.ending(1).ifPresent(reason -> {
            throw new InvalidInput(
                    "fen", Text.of("the game is already over there (%s)", "bu konumda oyun zaten bitmiş (%s)", reason));
        });
        return position.fen();
    }

    private static void checkArmy(Board board, Side side) {
        require(
                count(board, PieceType.KING, side) == 1,
                "each side needs exactly one king",
                "her tarafın tam bir şahı olmalı");
        Set<Square> pawns = board.getSquares(Piece.fromPieceTypeAndSide(PieceType.PAWN, side));
        require(
                pawns.stream().allMatch(square -> square.y > 0 && square.y < 7),
                "no pawn can stand on the first or the last rank",
                "ilk ya da son yatayda piyon bulunamaz");
        int promoted = Math.max(0, count(board, PieceType.QUEEN, side) - 1);
        for (PieceType paired : List.of(PieceType.ROOK, PieceType.BISHOP, PieceType.KNIGHT)) {
            promoted += Math.max(0, count(board, paired, side) - 2);
        }
        require(
                pawns.size() + promoted <= 8,
                "a side has more than eight pawns and promoted pieces",
                "bir tarafın piyonları ve terfi etmiş taşları sekizden fazla");
    }

    private static void checkKings(Board board) {
        MoveHelper moves = new MoveHelper(board);
        require(
                moves.getKingState(board.getSideToMove().flip(), false) == KingState.NORMAL,
                "the side that is not to move is in check",
                "sırası olmayan tarafın şahı tehdit altında");
        require(
                moves.getSquaresAttackingKing(board.getSideToMove()).size() <= 2,
                "no move gives check with more than two pieces",
                "hiçbir hamle ikiden fazla taşla şah çekemez");
    }

    private static void checkCastling(Board board) {
        for (CastleMoveType castling : CastleMoveType.values()) {
            Square home = castling.side == Side.WHITE ? Square.E1 : Square.E8;
            boolean atHome = board.getPiece(home) == Piece.fromPieceTypeAndSide(PieceType.KING, castling.side)
                    && board.getPiece(castling.rookFrom) == castling.rookPiece;
            require(
                    atHome || !board.canCastle(castling),
                    "a castling right needs its king and rook on their first squares",
                    "rok hakkı için şah ve kale başlangıç karelerinde olmalı");
        }
    }

    private static void checkEnPassant(Board board, Square passed) {
        Side mover = board.getSideToMove().flip();
        int forward = mover == Side.WHITE ? 1 : -1;
        require(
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

    private static void require(boolean holds, String english, String turkish) {
        if (!holds) {
            throw new InvalidInput("fen", new Text(english, turkish));
        }
    }
}
