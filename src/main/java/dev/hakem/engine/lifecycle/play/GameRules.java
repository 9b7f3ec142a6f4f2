package dev.hakem.engine.lifecycle.play;

import static java.util.Objects.requireNonNull;

import dev.hakem.platform.json.Json;
import dev.hakem.rules.Chance;
import dev.hakem.rules.table.Chair;
import dev.hakem.rules.table.Onlooker;
import dev.hakem.rules.table.TableGame;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/**
 * A game type, with the types that its JSON is read into.
 *
 * @param runner where its code must be called, and its values read and written
 */
public record GameRules<O, S, M, E>(
        TableGame<O, S, M, E> game, Type options, Type state, Type move, Type effect, RuleRunner runner) {

    private static final ClassValue<List<Type>> SHAPES = new ClassValue<>() {
        @Override
        protected List<Type> computeValue(Class<?> type) {
            return Json.typeArguments(type, TableGame.class);
        }
    };

    public static <O, S, M, E> GameRules<O, S, M, E> of(TableGame<O, S, M, E> game) {
        List<Type> shapes = SHAPES.get(game.getClass());
        return new GameRules<>(game, shapes.get(0), shapes.get(1), shapes.get(2), shapes.get(3), RuleRunner.DIRECT);
    }

    public GameRules<O, S, M, E> runBy(RuleRunner other) {
        return new GameRules<>(game, options, state, move, effect, other);
    }

    public GameRules<?, ?, ?, ?> older(int rulesVersion) {
        return of(requireNonNull(game.olderRules(rulesVersion), "olderRules")).runBy(runner);
    }

    /** {@code requested} is a creator's JSON, or the type's own record. */
    public O checkOptions(Object requested, int players) {
        return game.options(bind(requested), Chair.first(players));
    }

    /** As {@link #checkOptions}, for a game that changes ratings. */
    public O checkRatedOptions(Object requested, int players) {
        return game.options(game.ratedOptions(bind(requested)), Chair.first(players));
    }

    /** As {@link #checkOptions}, for tables that all play one deal. Empty where the type allows none. */
    public Optional<O> sharedDeal(Object requested, int players) {
        return game.sharedDeal(bind(requested)).map(shared -> game.options(shared, Chair.first(players)));
    }

    public boolean isRated(Object checked) {
        return game.rated() && !choosesDeal(checked);
    }

    public boolean choosesDeal(Object checked) {
        return game.choosesDeal(bind(checked));
    }

    @SuppressWarnings("unchecked")
    public Play<O, S, M, E> deal(Object checked, int players, Chance chance) {
        return with(checked, game.deal((O) checked, Chair.first(players), chance));
    }

    @SuppressWarnings("unchecked")
    public Play<O, S, M, E> with(Object checked, Object dealt) {
        return new Play<>(this, (O) checked, (S) requireNonNull(dealt));
    }

    /** Reads the stored JSON of the options and a state. */
    public Play<O, S, M, E> read(String storedOptions, String storedState) {
        return with(Json.read(storedOptions, options), Json.read(storedState, state));
    }

    @SuppressWarnings("unchecked")
    public Object viewOptions(String stored, Onlooker viewer) {
        return game.viewOptions((O) Json.read(stored, options), viewer);
    }

    @SuppressWarnings("unchecked")
    private O bind(Object requested) {
        return (O) (requested instanceof JsonNode json ? Json.bind(json, options) : requested);
    }
}
