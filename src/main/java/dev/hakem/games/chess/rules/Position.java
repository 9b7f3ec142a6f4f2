package dev.hakem.games.chess.rules;

import io.github.wolfraam.chessgame.board.Board;
import io.github.wolfraam.chessgame.board.Piece;
import io.github.wolfraam.chessgame.board.PieceType;
import io.github.wolfraam.chessgame.board.Side;
import io.github.wolfraam.chessgame.board.Square;
import io.github.wolfraam.chessgame.move.KingState;
import io.github.wolfraam.chessgame.move.Move;
import io.github.wolfraam.chessgame.move.MoveHelper;
import io.github.wolfraam.chessgame.move.TargetHelper;
import io.github.wolfraam.chessgame.notation.LanguageSettings;
import io.github.wolfraam.chessgame.notation.NotationHelper;
import io.github.wolfraam.chessgame.notation.NotationMapping;
import io.github.wolfraam.chessgame.notation.NotationType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A position, with the library's move generation and notation. Its board is not thread-safe, so none is shared. */
final class Position {
    private static final NotationMapping ENGLISH = LanguageSettings.getNotationMapping("en");

    private final Board board;
    private final List<String> legalMoves;
    private final String fen;
    private final boolean check;

    private Position(Board board) {
        this.board = board;
        check = new MoveHelper(board).getKingState(board.getSideToMove(), false) != KingState.NORMAL;
        List<Move> moves = legalMoves(board, check);
        // The library's order changes from one JVM to the next.
        legalMoves = moves.stream().map(Position::uci).sorted().toList();
        String[] fields = board.getFen().split(" ", -1);
        // The library names a square after every double push, which would make equal positions look different.
        if (moves.stream().noneMatch(move -> board.isEnPassant(move.from, move.to))) {
            fields[3] = "-";
        }
        fen = String.join(" ", fields);
    }

    /** The library plays each move to see whether it exposes the king. Most pieces stand where none of theirs could. */
    private static List<Move> legalMoves(Board board, boolean check) {
        Side side = board.getSideToMove();
        Square king = board.getSquares(Piece.fromPieceTypeAndSide(PieceType.KING, side))
                .iterator()
                .next();
        List<Move> moves = new ArrayList<>(48);
        for (Square from : board.getOccupiedSquares()) {
            Piece piece = board.getPiece(from);
            if (piece.side != side) {
                continue;
            }
            // A pawn in the other half of the board may promote, or take in passing.
            boolean advanced = piece.pieceType == PieceType.PAWN && (side == Side.WHITE) == (from.y > 3);
            if (check || advanced || from.equals(king) || mayBePinned(board, from, king)) {
                moves.addAll(new MoveHelper(board).getLegalMoves(from));
            } else {
                new TargetHelper(board).getTargets(from).forEach(to -> moves.add(new Move(from, to)));
            }
        }
        return moves;
    }

    /** Whether it is on a line from its king, and the next piece beyond it is the opponent's. */
    private static boolean mayBePinned(Board board, Square square, Square king) {
        int across = square.x - king.x;
        int up = square.y - king.y;
        if (across != 0 && up != 0 && Math.abs(across) != Math.abs(up)) {
            return false;
        }
        int dx = Integer.signum(across);
        int dy = Integer.signum(up);
        for (int x = square.x + dx, y = square.y + dy; x >= 0 && x < 8 && y >= 0 && y < 8; x += dx, y += dy) {
            Piece beyond = board.getPiece(Square.fromCoordinates(x, y));
            if (beyond != null) {
                return beyond.side != board.getSideToMove();
            }
        }
        return false;
    }

    /** A legal move's notation, and where it leads. */
    record PlayedMove(String san, Position position) {}

    /** The FEN must be sound: see {@link Fen#checked}. */
    static Position of(String fen) {
        return new Position(Board.fromFen(fen));
    }

    /** The move must be one of that position's {@link #legalMoves}. */
    static PlayedMove play(String fen, String uci) {
        Board board = Board.fromFen(fen);
        Move move = move(board, uci);
        String san = new NotationHelper().getMoveNotation(ENGLISH, board, NotationType.SAN, move);
        board.playMove(move.from, move.to, move.promotion, false);
        return new PlayedMove(san, new Position(board));
    }

    static Move move(Board board, String uci) {
        return new NotationHelper().getMove(ENGLISH, board, NotationType.UCI, uci);
    }

    String fen() {
        return fen;
    }

    List<String> legalMoves() {
        return legalMoves;
    }

    boolean whiteToMove() {
        return board.getSideToMove() == Side.WHITE;
    }

    boolean check() {
        return check;
    }

    /** Whether the last move was a capture or a pawn's, so that no earlier position can come back. */
    boolean fresh() {
        return fen.split(" ", -1)[4].equals("0");
    }

    /** 64-bit FNV-1a over the FEN without its counters: equal for positions that count as a repetition. */
    long fingerprint() {
        int end = fen.lastIndexOf(' ', fen.lastIndexOf(' ') - 1);
        long hash = 0xcbf29ce484222325L;
        for (int i = 0; i < end; i++) {
            hash = (hash ^ fen.charAt(i)) * 0x100000001b3L;
        }
        return hash;
    }

    /** The reason why the game ends here, when this position is on the board for the given time. */
    Optional<String> ending(int occurrences) {
        if (legalMoves.isEmpty()) {
            return Optional.of(check() ? "checkmate" : "stalemate");
        }
        if (!Material.canMate(board, Side.WHITE) && !Material.canMate(board, Side.BLACK)) {
            return Optional.of("insufficient_material");
        }
        if (occurrences >= 3) {
            return Optional.of("repetition");
        }
        return board.isDrawFiftyMoveRule() ? Optional.of("fifty_moves") : Optional.empty();
    }

    boolean waitingSideCanMate() {
        return Material.canMate(board, board.getSideToMove().flip());
    }

    private static String uci(Move move) {
        return move.from.name + move.to.name + letter(move.promotion);
    }

    private static String letter(@Nullable PieceType promotion) {
        if (promotion == null) {
            return "";
        }
        return switch (promotion) {
            case QUEEN -> "q";
            case ROOK -> "r";
            case BISHOP -> "b";
            case KNIGHT -> "n";
            case PAWN, KING -> throw new IllegalArgumentException("No pawn becomes a " + promotion);
        };
    }
}
