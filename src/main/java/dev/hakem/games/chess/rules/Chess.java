package dev.hakem.games.chess.rules;

import static java.util.Objects.requireNonNullElse;

import dev.hakem.games.chess.rules.ChessMove.Effect;
import dev.hakem.games.chess.rules.ChessOptions.HostColor;
import dev.hakem.games.chess.rules.ChessState.Clocks;
import dev.hakem.rules.Chance;
import dev.hakem.rules.Export;
import dev.hakem.rules.Moment;
import dev.hakem.rules.Text;
import dev.hakem.rules.table.Chair;
import dev.hakem.rules.table.Ending;
import dev.hakem.rules.table.Onlooker;
import dev.hakem.rules.table.Ruling;
import dev.hakem.rules.table.TableBot;
import dev.hakem.rules.table.TableGame;
import dev.hakem.rules.table.TableTranscript;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Chess. Draws by repetition and by the fifty-move rule need no claim. */
public final class Chess implements TableGame<ChessOptions, ChessState, ChessMove, Effect> {
    @Override
    public String id() {
        return "chess";
    }

    @Override
    public String name() {
        return "Chess";
    }

    @Override
    public List<Integer> playerCounts() {
        return List.of(2);
    }

    @Override
    public ChessOptions options(ChessOptions requested, List<Chair> seats) {
        String fen = requested.fen() == null ? null : Fen.checked(requested.fen());
        return new ChessOptions(
                requested.baseSeconds(),
                requested.incrementSeconds(),
                requested.hostColor(),
                fen,
                requested.daysPerMove());
    }

    @Override
    public ChessState deal(ChessOptions options, List<Chair> seats, Chance chance) {
        Chair white = switch (options.hostColor()) {
            case WHITE -> Chair.HOST;
            case BLACK -> Chair.GUEST;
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
    public Ruling<ChessState, Effect> move(
            ChessOptions options, ChessState state, Chair seat, ChessMove move, Moment moment) {
        if (seat != state.turn()) {
            return new Ruling.OutOfTurn<>();
        }
        if (!state.legalMoves().contains(move.uci())) {
            return refusal(state, move);
        }
        Position.PlayedMove step = Position.play(state.fen(), move.uci());
        Position position = step.position();
        List<Long> seen = new ArrayList<>(position.fresh() ? List.of() : state.seen());
        seen.add(position.fingerprint());
        Ending result = position.ending(Collections.frequency(seen, position.fingerprint()))
                .map(reason -> reason.equals("checkmate") ? Ending.win(seat, reason) : Ending.draw(reason))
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
        return new Ruling.Accepted<>(next, new Effect(step.san()), result);
    }

    @Override
    public List<Chair> toAct(ChessOptions options, ChessState state) {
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
    public Ruling.Accepted<ChessState, Effect> timeout(ChessOptions options, ChessState state, Moment moment) {
        Ending result;
        if (state.plies() < 2) {
            result = Ending.voided("aborted");
        } else if (Position.of(state.fen()).waitingSideCanMate()) {
            result = Ending.win(state.turn().other(), "timeout");
        } else {
            result = Ending.draw("timeout");
        }
        return new Ruling.Accepted<>(state.stoppedAt(state.flagFalls()), null, result);
    }

    @Override
    public Object viewState(ChessOptions options, ChessState state, Onlooker viewer, long elapsed) {
        return state.viewAt(elapsed);
    }

    @Override
    public Object viewMove(ChessOptions options, Chair mover, ChessMove move, Onlooker viewer) {
        return move;
    }

    @Override
    public Object viewEffect(ChessOptions options, @Nullable Chair mover, Effect effect, Onlooker viewer) {
        return effect;
    }

    @Override
    public ChessOptions rematch(ChessOptions options, ChessState last, Chair hostWas) {
        HostColor color = last.white() == hostWas ? HostColor.BLACK : HostColor.WHITE;
        return new ChessOptions(
                options.baseSeconds(), options.incrementSeconds(), color, options.fen(), options.daysPerMove());
    }

    @Override
    public Optional<TableBot<ChessOptions, ChessState, ChessMove>> bot() {
        return Optional.of(new ChessBot());
    }

    @Override
    public Optional<Export> export(
            ChessOptions options, TableTranscript<ChessState, ChessMove, Effect> transcript, Onlooker viewer) {
        return Optional.of(new Export("application/x-chess-pgn", "pgn", Pgn.write(options, transcript)));
    }

    private static Ruling<ChessState, Effect> refusal(ChessState state, ChessMove move) {
        if (state.legalMoves().contains(move.uci() + "q")) {
            return new Ruling.Illegal<>(
                    "promotion_required",
                    new Text(
                            "the pawn reaches the last rank, so promotion must be q, r, b or n",
                            "piyon son yataya ulaşıyor; promotion q, r, b ya da n olmalı"));
        }
        return new Ruling.Illegal<>(
                "illegal", Text.of("%s is not a legal move here", "%s bu konumda geçerli bir hamle değil", move.uci()));
    }
}
