package dev.hakem.engine.lifecycle;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.hakem.engine.lifecycle.play.Play;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.json.StoredValues;
import dev.hakem.platform.refusal.NoAnswer;
import dev.hakem.rules.Moment;
import dev.hakem.rules.table.Ruling;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Rebuilds a game from its log, by putting each move and timeout to the rules again. Any disagreement is a {@link RulesChanged}. */
public final class Replay {
    private Replay() {}

    /** {@code any} is any version of the game, for what never changes in it. */
    public static Game first(Game any, Event created) {
        Play<?, ?, ?, ?> play = any.play();
        Object dealt = created.dealt();
        return Game.created(
                any.room(),
                any.seats().players(),
                play == null || dealt == null ? null : play.withState(dealt),
                created);
    }

    public static Game after(Game game, Event event) {
        Play<?, ?, ?, ?> play = game.play();
        return game.after(
                event, play == null || !event.changesState() ? play : play.withState(stateAfter(game, play, event)));
    }

    /** Throws unless a fold of the whole log has led to the state that was stored with it. */
    public static void checkState(Game replayed, String storedState) {
        Play<?, ?, ?, ?> play = replayed.play();
        if (play == null
                || !StoredValues.agree(storedState, play.state(), play.rules().state())) {
            throw new RulesChanged(replayed, replayed.version(), "they give another state", null);
        }
    }

    private static Object stateAfter(Game game, Play<?, ?, ?, ?> play, Event event) {
        if (event.kind() == Event.Kind.STARTED) {
            return requireNonNull(event.dealt());
        }
        Moment moment = game.moment(event.at());
        Ruling<?, ?> ruling;
        try {
            ruling = switch (event.kind()) {
                case MOVE -> play.judge(requireNonNull(event.seat()), requireNonNull(event.move()), moment);
                case TIMEOUT -> play.timeout(moment);
                default -> play.dropOut(requireNonNull(event.seat()), moment);
            };
        } catch (NoAnswer saysNothingOfTheRules) {
            throw saysNothingOfTheRules;
        } catch (RuntimeException e) {
            throw new RulesChanged(game, event.version(), "they fail", e);
        }
        if (!(ruling instanceof Ruling.Accepted<?, ?> accepted)) {
            throw new RulesChanged(game, event.version(), "they refuse the move", null);
        }
        if (!sameEffect(event.effect(), accepted.effect(), play.rules().effect())) {
            throw new RulesChanged(game, event.version(), "they give another effect", null);
        }
        Seats seats = game.seats().without(event.detail().out());
        if (!Objects.equals(
                places(event.detail().result(), seats), places(GameResult.of(seats, accepted.ending(), ""), seats))) {
            throw new RulesChanged(game, event.version(), "they give another result", null);
        }
        return accepted.state();
    }

    private static boolean sameEffect(@Nullable Object stored, @Nullable Object replayed, Type shape) {
        return Objects.equals(stored, replayed)
                || (stored != null && replayed != null && StoredValues.agree(Json.writeTerse(stored), replayed, shape));
    }

    /** What the rules have decided of a result. Its other parts are the server's, which may word them otherwise by now. */
    private static @Nullable List<GameResult.Standing> places(@Nullable GameResult result, Seats seats) {
        return result == null ? null : requireNonNullElse(result.standings(seats), List.of());
    }
}
