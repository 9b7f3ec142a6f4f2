package dev.hakem.games.chess.rules;

import io.github.wolfraam.chessgame.board.Board;
import io.github.wolfraam.chessgame.board.Piece;
import io.github.wolfraam.chessgame.board.PieceType;
import io.github.wolfraam.chessgame.board.Side;
import io.github.wolfraam.chessgame.board.Square;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Mating material. The library judges only both sides at once, and misses several bishops on one colour. */
final class Material {
    private Material() {}

    /** Whether these pieces could mate at all, given the opponent's worst play. Where they stand is not considered. */
    static boolean canMate(Board board, Side side) {
        List<PieceType> own = new ArrayList<>();
        List<PieceType> other = new ArrayList<>();
        Set<Integer> bishopColours = new HashSet<>();
        for (Square square : board.getOccupiedSquares()) {
            Piece piece = board.getPiece(square);
            if (piece.side == side && piece.pieceType == PieceType.PAWN) {
                return true;
            }
            if (piece.pieceType != PieceType.KING) {
                (piece.side == side ? own : other).add(piece.pieceType);
            }
            if (piece.pieceType == PieceType.BISHOP) {
                bishopColours.add((square.x + square.y) % 2);
            }
        }
        if (own.isEmpty()) {
            return false;
        }
        // A minor piece mates only a king that is hemmed in by a piece of its own which can't parry the check.
        if (own.equals(List.of(PieceType.KNIGHT))) {
            return other.stream().anyMatch(type -> type != PieceType.QUEEN);
        }
        if (own.stream().allMatch(type -> type == PieceType.BISHOP)) {
            return bishopColours.size() == 2 || other.contains(PieceType.PAWN) || other.contains(PieceType.KNIGHT);
        }
        return true;
    }
}
