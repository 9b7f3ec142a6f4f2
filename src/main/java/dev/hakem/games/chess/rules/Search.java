package dev.hakem.games.chess.rules;

import dev.hakem.rules.Chance;
import dev.hakem.rules.table.ThinkingTime;
import io.github.wolfraam.chessgame.board.Board;
import io.github.wolfraam.chessgame.board.Piece;
import io.github.wolfraam.chessgame.board.PieceType;
import io.github.wolfraam.chessgame.board.Side;
import io.github.wolfraam.chessgame.board.Square;
import io.github.wolfraam.chessgame.move.KingState;
import io.github.wolfraam.chessgame.move.Move;
import io.github.wolfraam.chessgame.move.MoveHelper;
import io.github.wolfraam.chessgame.move.TargetHelper;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Alpha-beta, deepened one ply at a time until its budget of positions, or its time, is spent. Scores are in centipawns. */
final class Search {
    private static final int MATE = 100_000;
    private static final int INFINITE = 2 * MATE;

    /**
     * @param followsCaptures whether an exchange is played out past the last ply
     * @param noise the most that chance adds to a move's score
     */
    record Style(int plies, boolean followsCaptures, int noise, int positions) {}

    /** @param settled the score of a move that ends the game or repeats a position */
    private record RootMove(
            String uci, Move move, int noise, @Nullable Integer settled) {}

    private final ChessState state;
    private final Style style;
    private final Board board;
    private final MoveHelper rules;
    private final ThinkingTime time = new ThinkingTime();
    private int budget;

    Search(ChessState state, Style style, int budget) {
        this.state = state;
        this.style = style;
        this.budget = budget;
        board = Board.fromFen(state.fen());
        rules = new MoveHelper(board);
    }

    String best(Chance chance) {
        List<RootMove> candidates = new ArrayList<>();
        for (String uci : chance.shuffled(state.legalMoves())) {
            candidates.add(new RootMove(uci, Position.move(board, uci), chance.below(style.noise()), settled(uci)));
        }
        candidates.sort(Comparator.comparingInt(each -> -promise(each.move())));
        for (int plies = 1; plies <= style.plies() && budget > 0; plies++) {
            int best = -INFINITE;
            for (RootMove each : List.copyOf(candidates)) {
                int score = each.noise()
                        + (each.settled() != null
                                ? each.settled()
                                : after(each.move(), plies - 1, best - each.noise(), INFINITE));
                if (budget <= 0) {
                    break;
                }
                // The last round's best goes first, so even an unfinished round can only improve on it.
                if (score > best) {
                    best = score;
                    candidates.remove(each);
                    candidates.add(0, each);
                }
            }
        }
        return candidates.get(0).uci();
    }

    private @Nullable Integer settled(String uci) {
        Position next = Position.play(state.fen(), uci).position();
        if (next.legalMoves().isEmpty() && next.check()) {
            return MATE + style.plies() + style.noise();
        }
        return next.ending(1).isPresent() || state.seen().contains(next.fingerprint()) ? 0 : null;
    }

    /** The mover's score after a move; {@code -INFINITE} if it leaves their king in check. */
    private int after(Move move, int plies, int alpha, int beta) {
        budget = budget % 64 == 0 && !time.remains() ? 0 : budget - 1;
        Side mover = board.getSideToMove();
        return board.playMoveAndRollBack(
                move.from, move.to, move.promotion, () -> inCheck(mover) ? -INFINITE : -score(plies, -beta, -alpha));
    }

    private int score(int plies, int alpha, int beta) {
        boolean capturesOnly = plies <= 0;
        int best = capturesOnly ? Evaluation.of(board) : -INFINITE;
        if (capturesOnly && !style.followsCaptures()) {
            return best;
        }
        for (Move move : best >= beta ? List.<Move>of() : moves(capturesOnly)) {
            best = Math.max(best, after(move, plies - 1, Math.max(alpha, best), beta));
            if (best >= beta || budget <= 0) {
                break;
            }
        }
        if (best == -INFINITE) {
            return inCheck(board.getSideToMove()) ? -MATE - plies : 0;
        }
        return best;
    }

    /** Likeliest first, and not yet tested for check. Castling and under-promotion are weighed at the root alone. */
    private List<Move> moves(boolean capturesOnly) {
        List<Move> moves = new ArrayList<>();
        TargetHelper targets = new TargetHelper(board);
        for (Square from : board.getOccupiedSquares()) {
            Piece piece = board.getPiece(from);
            if (piece.side != board.getSideToMove()) {
                continue;
            }
            for (Square to : targets.getTargets(from)) {
                boolean promotes = piece.pieceType == PieceType.PAWN && (to.y == 0 || to.y == 7);
                boolean castles = piece.pieceType == PieceType.KING && Math.abs(from.x - to.x) == 2;
                if (!castles && (!capturesOnly || promotes || !board.squareIsEmpty(to))) {
                    moves.add(new Move(from, to, promotes ? PieceType.QUEEN : null));
                }
            }
        }
        moves.sort(Comparator.comparingInt(move -> -promise(move)));
        return moves;
    }

    /** The dearest victim first, taken by the cheapest piece. */
    private int promise(Move move) {
        Piece victim = board.getPiece(move.to);
        int gain = (victim == null ? 0 : Evaluation.worth(victim.pieceType))
                + (move.promotion == null ? 0 : Evaluation.worth(move.promotion));
        return gain == 0 ? 0 : 10 * gain - Evaluation.worth(board.getPiece(move.from).pieceType);
    }

    private boolean inCheck(Side side) {
        return rules.getKingState(side, false) != KingState.NORMAL;
    }
}
