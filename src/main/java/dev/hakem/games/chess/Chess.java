package dev.hakem.games.chess;

import static java.util.Objects.requireNonNullElse;

import dev.hakem.games.chess.ChessMove.Effect;
import dev.hakem.games.chess.ChessOptions.HostColor;
import dev.hakem.games.chess.ChessState.Clocks;
import dev.hakem.rules.Bot;
import dev.hakem.rules.Chance;
import dev.hakem.rules.Export;
import dev.hakem.rules.GameType;
import dev.hakem.rules.Moment;
import dev.hakem.rules.Result;
import dev.hakem.rules.Seat;
import dev.hakem.rules.Shapes;
import dev.hakem.rules.Text;
import dev.hakem.rules.Transcript;
import dev.hakem.rules.Verdict;
import dev.hakem.rules.Viewer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Chess. Draws by repetition and by the fifty-move rule need no claim. */
public final class Chess implements GameType<ChessOptions, ChessState, ChessMove, Effect> {

    @Override
    public String id() {
        return "chess";
    }

    @Override
    public String name() {
        return "Chess";
    }

    @Override
    public Shapes<ChessOptions, ChessState, ChessMove, Effect> shapes() {
        return new Shapes<>(ChessOptions.class, ChessState.class, ChessMove.class, Effect.class);
    }

    @Override
    public ChessOptions options(ChessOptions requested, List<Seat> seats) {
        String fen = requested.fen() == null ? null : Fen.checked(requested.fen());
        return new ChessOptions(
                requested.baseSeconds(),
                requested.incrementSeconds(),
                requested.hostColor(),
                fen,
                requested.daysPerMove());
    }

    @Override
    public ChessState deal(ChessOptions options, List<Seat> seats, Chance chance) {
        Seat white = switch (options.hostColor()) {
            case WHITE -> Seat.HOST;
            case BLACK -> Seat.GUEST;
            case RANDOM -> chance.pick(seats);
        };
        Position start = Position.of(requireNonNullElse(options.fen(), Fen.START));
        long base = options.startingMillis();
        return new ChessState(
                start.fen(),
                white,
                start.whiteToMove() ? white : white.other(),
                start.check(),
                start.legalMoves(),
                List.of(start.fingerprint()),
                0,
                new Clocks(base, base),
                0);
    }

    @Override
    public Verdict<ChessState, Effect> move(
            ChessOptions options, ChessState state, Seat seat, ChessMove move, Moment moment) {
        if (seat != state.turn()) {
            return new Verdict.OutOfTurn<>();
        }
        if (!state.legalMoves().contains(move.uci())) {
            return refusal(state, move);
        }
        Position.Step step = Position.play(state.fen(), move.uci());
        Position position = step.position();
        List<Long> seen = new ArrayList<>(position.fresh() ? List.of() : state.seen());
        seen.add(position.fingerprint());
        Result result = position.ending(Collections.frequency(seen, position.fingerprint()))
                .map(reason -> reason.equals("checkmate") ? Result.win(seat, reason) : Result.draw(reason))
                .orElse(null);
        Clocks clocks = state.clocksAt(moment.elapsed());
        ChessState next = new ChessState(
                position.fen(),
                state.white(),
                seat.other(),
                position.check(),
                result == null ? position.legalMoves() : List.of(),
                List.copyOf(seen),
                state.plies() + 1,
                clocks.plus(seat, options.addedMillis(clocks.of(seat))),
                moment.elapsed());
        return new Verdict.Accepted<>(next, new Effect(step.san()), result);
    }

    @Override
    public List<Seat> toAct(ChessOptions options, ChessState state) {
        return List.of(state.turn());
    }

    @Override
    public boolean choosesDeal(ChessOptions options) {
        return options.fen() != null;
    }

    @Override
    public long deadline(ChessOptions options, ChessState state) {
        return state.flagFalls();
    }

    @Override
    public Verdict.Accepted<ChessState, Effect> timeout(ChessOptions options, ChessState state, Moment moment) {
        Result result;
        if (state.plies() < 2) {
            result = Result.voided("aborted");
        } else if (Position.of(state.fen()).waitingSideCanMate()) {
            result = Result.win(state.turn().other(), "timeout");
        } else {
            result = Result.draw("timeout");
        }
        return new Verdict.Accepted<>(state.stoppedAt(state.flagFalls()), null, result);
    }

    @Override
    public Object viewState(ChessOptions options, ChessState state, Viewer viewer, long elapsed) {
        return state.viewAt(elapsed);
    }

    @Override
    public Object viewMove(ChessOptions options, Seat mover, ChessMove move, Viewer viewer) {
        return move;
    }

    @Override
    public Object viewEffect(ChessOptions options, @Nullable Seat mover, Effect effect, Viewer viewer) {
        return effect;
    }

    @Override
    public ChessOptions rematch(ChessOptions options, ChessState last, Seat hostWas) {
        HostColor color = last.white() == hostWas ? HostColor.BLACK : HostColor.WHITE;
        return new ChessOptions(
                options.baseSeconds(), options.incrementSeconds(), color, options.fen(), options.daysPerMove());
    }

    @Override
    public Optional<Bot<ChessOptions, ChessState, ChessMove>> bot() {
        return Optional.of(new ChessBot());
    }

    @Override
    public Optional<Export> export(
            ChessOptions options, Transcript<ChessState, ChessMove, Effect> transcript, Viewer viewer) {
        return Optional.of(new Export("application/x-chess-pgn", "pgn", Pgn.write(options, transcript)));
    }

    private static Verdict<ChessState, Effect> refusal(ChessState state, ChessMove move) {
        if (state.legalMoves().contains(move.uci() + "q")) {
            return new Verdict.Illegal<>(
                    "promotion_required",
                    new Text(
                            "the pawn reaches the last rank, so promotion must be q, r, b or n",
                            "piyon son yataya ulaşıyor; promotion q, r, b ya da n olmalı"));
        }
        return new Verdict.Illegal<>(
                "illegal", Text.of("%s is not a legal move here", "%s bu konumda geçerli bir hamle değil", move.uci()));
    }
}
