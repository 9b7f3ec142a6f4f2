package dev.hakem.contract;

import dev.hakem.engine.lifecycle.decisions.Change;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.json.Words;
import dev.hakem.rules.Bot;
import dev.hakem.rules.Chance;
import dev.hakem.rules.table.Chair;
import dev.hakem.rules.table.Onlooker;
import dev.hakem.rules.table.TurnBasedGame;
import dev.hakem.rules.table.TurnClock;
import dev.hakem.rules.table.Turns;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * Looks for secrets that a {@link TurnBasedGame} lets out. Two states that a seat can't tell apart must give it the same
 * view, legal moves, guess and bot's choice. Such pairs come from the game's own {@code guess}, and from games in which the
 * seat has been shown exactly the same so far.
 */
public final class LeakCheck<O extends TurnClock, B, M> {
    /** Games soon differ in what they show. */
    private static final int EARLY_VERSIONS = 20;

    /** In one game. A hard bot is slow. */
    private static final int BOTS_ASKED = 2;

    private final TurnBasedGame<O, B, M> type;

    /** By a hash of all that one seat has been shown. */
    private final Map<Long, B> boards = new HashMap<>();

    private final boolean asksBots;
    private int botsAsked;

    /** The default bots need not be asked: they are as fair as the guess is. */
    public LeakCheck(TurnBasedGame<O, B, M> type, boolean asksBots) {
        this.asksBots = asksBots;
        this.type = type;
    }

    /** Throws a {@link BrokenPromise} at the first leak in this game. */
    @SuppressWarnings("unchecked")
    public void check(List<Change> game, int number) {
        Map<Chair, Long> shown = new HashMap<>();
        botsAsked = 0;
        for (Change change : game) {
            int version = change.game().version();
            if (change.game().timing().startedAt() == null || change.game().result() != null) {
                continue;
            }
            O options = (O) change.game().playable().options();
            Turns<B> state = (Turns<B>) change.game().playable().state();
            for (Chair seat : change.game().seats().taken()) {
                String place = type.id() + ", game " + number + ", version " + version;
                compare(options, state, type.lookalike(state, seat, new Chance(place)), seat, place);
                if (version <= EARLY_VERSIONS) {
                    String sight = Json.write(StorageCheck.sight(change, new Onlooker(seat, false)));
                    long hash = new Chance(seat + " of " + state.players() + shown.get(seat) + sight).nextLong();
                    shown.put(seat, hash);
                    B earlier = boards.putIfAbsent(hash, state.board());
                    compare(options, state, earlier == null ? null : state.with(earlier), seat, place);
                }
            }
        }
    }

    private void compare(O options, Turns<B> state, @Nullable Turns<B> twin, Chair seat, String place) {
        if (twin == null || twin.equals(state)) {
            return;
        }
        Pair<B> pair = new Pair<>(state, twin, place + ": two states that " + Words.of(seat) + " can't tell apart");
        Function<Turns<B>, Turns.View<?>> view =
                each -> (Turns.View<?>) type.viewState(options, each, new Onlooker(seat, false), each.began());
        pair.mustAgree("its view", view.andThen(Turns.View::board));
        pair.mustAgree("its legal moves", view.andThen(Turns.View::legalMoves));
        pair.mustAgree("its guess", each -> type.lookalike(each, seat, new Chance("guess")));
        boolean moves = state.awaited().contains(seat) && !state.out().contains(seat);
        if (asksBots && moves && type.bot().isPresent() && botsAsked++ < BOTS_ASKED) {
            for (Bot.Level level : Bot.Level.values()) {
                pair.mustAgree(
                        "its bot's choice at the level " + Words.of(level),
                        each -> type.bot().orElseThrow().choose(options, each, seat, level, new Chance("bot")));
            }
        }
    }

    private record Pair<B>(Turns<B> one, Turns<B> other, String name) {

        /** What differs by itself from one call to the next, as a bot that watches the clock may, shows no leak. */
        void mustAgree(String what, Function<Turns<B>, ? extends @Nullable Object> result) {
            Function<Turns<B>, JsonNode> json = state -> Json.tree(result.apply(state));
            JsonNode first = json.apply(one);
            JsonNode second = json.apply(other);
            if (!first.equals(second) && first.equals(json.apply(one)) && second.equals(json.apply(other))) {
                throw new BrokenPromise(
                        BrokenPromise.Kind.LEAK,
                        name + " differ in " + what + ", which so depends on something hidden\n"
                                + Json.write(one.board()) + " gives " + first + "\n" + Json.write(other.board())
                                + " gives "
                                + second);
            }
        }
    }
}
