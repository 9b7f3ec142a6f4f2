package dev.hakem.rules.table;

import static java.util.Objects.requireNonNull;

import dev.hakem.rules.Bot;
import dev.hakem.rules.Chance;
import dev.hakem.rules.Moment;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The bot that a {@link TurnBasedGame} gets from its legal moves. */
record TurnBot<O extends TurnClock, B, M>(TurnBasedGame<O, B, M> game) implements TableBot<O, Turns<B>, M> {

    /** The moves that the hard bot plays in all its trial games together, and the most in one. */
    private static final int TRIAL_MOVES = 20_000;

    private static final int TRIAL_LENGTH = 200;

    /** The boards on which a move is tried for a win in one. */
    private static final int GUESSES = 32;

    @Override
    public OptionalLong pause(O options, Turns<B> state, Chair seat, Bot.Level level, Chance chance) {
        return state.awaited().contains(seat) && game.canChoose(state.board(), seat)
                ? OptionalLong.of(600L + chance.below(600))
                : OptionalLong.empty();
    }

    @Override
    public M choose(O options, Turns<B> state, Chair seat, Bot.Level level, Chance chance) {
        return game.choose(state, seat, game.listed(state.board(), seat), level, chance);
    }

    M lookAhead(Turns<B> state, Chair seat, List<M> legalMoves, Bot.Level level, Chance chance) {
        if (legalMoves.isEmpty()) {
            throw new IllegalStateException(
                    "A game that doesn't list its moves needs a choose() of its own, or no bot");
        }
        List<M> moves = chance.shuffled(legalMoves);
        if (level == Bot.Level.EASY || moves.size() == 1) {
            return moves.get(0);
        }
        boolean guesses = game.lookalike(state, seat, chance) != null;
        if (!guesses && Secrecy.isKeptBy(game)) {
            return moves.get(0);
        }
        Supplier<Turns<B>> world = () -> guesses ? requireNonNull(game.lookalike(state, seat, chance)) : state;
        Moment moment = new Moment(state.began(), chance);
        ThinkingTime time = new ThinkingTime();
        int tries = guesses ? Math.max(1, Math.min(GUESSES, TRIAL_MOVES / moves.size())) : 1;
        int[] wins = new int[moves.size()];
        for (int left = tries; left > 0 && time.remains(); left--) {
            Turns<B> board = world.get();
            for (int i = 0; i < moves.size() && time.remains(); i++) {
                wins[i] += worth(game.unlessRefused(board, seat, moves.get(i), moment), seat) > 0 ? 1 : 0;
            }
        }
        int best = best(moves, i -> wins[i]);
        return level == Bot.Level.MEDIUM || wins[best] == tries
                ? moves.get(best)
                : bestInTrials(world, seat, moves, moment, time);
    }

    private M bestInTrials(Supplier<Turns<B>> world, Chair seat, List<M> moves, Moment moment, ThinkingTime time) {
        double[] worth = new double[moves.size()];
        int[] trials = new int[moves.size()];
        for (int i = 0, left = TRIAL_MOVES; left > 0 && time.remains(); i = (i + 1) % moves.size()) {
            var trial = game.unlessRefused(world.get(), seat, moves.get(i), moment);
            int length = 1;
            for (; trial != null && trial.ending() == null && length < TRIAL_LENGTH && time.remains(); length++) {
                Turns<B> state = trial.state();
                Chair turn = state.awaited().get(0);
                trial = game.unlessRefused(state, turn, moment.chance().pick(game.listed(state.board(), turn)), moment);
            }
            worth[i] += worth(trial, seat);
            trials[i]++;
            left -= length;
        }
        return moves.get(best(moves, i -> trials[i] == 0 ? -2 : worth[i] / trials[i]));
    }

    /** The index of the first of the best. */
    private static int best(List<?> moves, ToDoubleFunction<Integer> worth) {
        return IntStream.range(0, moves.size())
                .boxed()
                .max(Comparator.comparingDouble(worth))
                .orElseThrow();
    }

    /** 1 for a win, the seat's own or a partner's, -1 for a loss, and otherwise 0, as for a move that was refused. */
    private static int worth(Ruling.@Nullable Accepted<? extends Turns<?>, ?> after, Chair seat) {
        if (after == null) {
            return 0;
        }
        Ending ending = after.ending();
        if (ending == null || ending.places().isEmpty()) {
            return ending != null && ending.kind() == Ending.Kind.LOST ? -1 : 0;
        }
        Turns<?> state = after.state();
        List<Integer> first =
                ending.places().get(0).stream().map(state::sideOf).distinct().toList();
        boolean level = first.size() > 1
                && Chair.first(state.players()).stream().map(state::sideOf).allMatch(first::contains);
        return level ? 0 : first.contains(state.sideOf(seat)) ? 1 : -1;
    }
}
