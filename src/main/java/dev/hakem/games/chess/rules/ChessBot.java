package dev.hakem.games.chess.rules;

import dev.hakem.rules.Bot;
import dev.hakem.rules.Chance;
import dev.hakem.rules.table.Chair;
import dev.hakem.rules.table.TableBot;
import java.util.OptionalLong;

/** A modest opponent. Its effort is counted in positions, so it plays the same on any machine that has time for them. */
final class ChessBot implements TableBot<ChessOptions, ChessState, ChessMove> {

    /** Short of time, it looks at this many positions for each millisecond left on its clock. */
    private static final int POSITIONS_PER_MILLI = 1;

    @Override
    public OptionalLong pause(ChessOptions options, ChessState state, Chair seat, Bot.Level level, Chance chance) {
        if (state.turn() != seat || state.legalMoves().isEmpty()) {
            return OptionalLong.empty();
        }
        return OptionalLong.of(Math.min(300 + chance.below(600), state.clocks().of(seat) / 60));
    }

    @Override
    public ChessMove choose(ChessOptions options, ChessState state, Chair seat, Bot.Level level, Chance chance) {
        Search.Style style = switch (level) {
            case EASY -> new Search.Style(1, false, 150, 1_000);
            case MEDIUM -> new Search.Style(2, true, 20, 15_000);
            case HARD -> new Search.Style(8, true, 4, 60_000);
        };
        long affordable = state.clocks().of(seat) * POSITIONS_PER_MILLI;
        return ChessMove.of(new Search(state, style, (int) Math.min(style.positions(), affordable)).best(chance));
    }
}
