package dev.hakem.lifecycle;

import static java.util.Objects.requireNonNull;

import dev.hakem.json.Json;
import dev.hakem.rules.Bot;
import dev.hakem.rules.Chance;
import dev.hakem.rules.Export;
import dev.hakem.rules.GameType;
import dev.hakem.rules.Hint;
import dev.hakem.rules.Moment;
import dev.hakem.rules.Result;
import dev.hakem.rules.Seat;
import dev.hakem.rules.Shapes;
import dev.hakem.rules.Transcript;
import dev.hakem.rules.Verdict;
import dev.hakem.rules.Viewer;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** A game type with one game's options and state. It lets the rest of the server forget their classes. */
public record Play<O, S, M, E>(GameType<O, S, M, E> type, O options, S state) {

    /** No deadline is further off than this, so that sums of times can't overflow. */
    private static final long HORIZON = Duration.ofDays(36_500).toMillis();

    /** A move or a timeout that the rules accepted. */
    record Step(
            Play<?, ?, ?, ?> play,
            @Nullable Object effect,
            @Nullable Result result) {}

    public static <O, S, M, E> Play<O, S, M, E> of(GameType<O, S, M, E> type, Object options, Object state) {
        return new Play<>(
                type,
                type.shapes().options().cast(options),
                type.shapes().state().cast(state));
    }

    /** Reads the stored JSON of the options and a state. */
    public static <O, S, M, E> Play<O, S, M, E> read(GameType<O, S, M, E> type, String options, String state) {
        return new Play<>(
                type,
                Json.read(options, type.shapes().options()),
                Json.read(state, type.shapes().state()));
    }

    public Play<O, S, M, E> withState(Object other) {
        return of(type, options, other);
    }

    Verdict<S, E> judge(Seat seat, Object move, Moment moment) {
        return type.move(options, state, seat, type.shapes().move().cast(move), moment);
    }

    Step timeout(Moment moment) {
        return step(type.timeout(options, state, moment));
    }

    Step step(Verdict.Accepted<?, ?> accepted) {
        return new Step(withState(requireNonNull(accepted.state())), accepted.effect(), accepted.result());
    }

    long deadline() {
        return withinHorizon(type.deadline(options, state));
    }

    @Nullable
    Long botPause(Bot.Level level, Chance chance) {
        OptionalLong pause = type.bot().orElseThrow().pause(options, state, Seat.GUEST, level, chance);
        return pause.isPresent() ? withinHorizon(pause.getAsLong()) : null;
    }

    public Object botMove(Bot.Level level, Chance chance) {
        return type.bot().orElseThrow().choose(options, state, Seat.GUEST, level, chance);
    }

    public Optional<Hint<M>> hint(Seat seat) {
        return type.hint(options, state, seat);
    }

    public Object rematch(Seat hostWas) {
        return type.rematch(options, state, hostWas);
    }

    /** {@code events} is the whole log of a game that has started. */
    public Optional<Export> export(Game game, List<Event> events, Viewer viewer) {
        Shapes<O, S, M, E> shapes = type.shapes();
        Map<Seat, String> names = new EnumMap<>(Seat.class);
        for (Seat seat : Seat.DUEL) {
            Occupant occupant = game.occupant(seat);
            if (occupant != null && occupant.name() != null) {
                names.put(seat, occupant.name());
            }
        }
        long startedAt = requireNonNull(game.timing().startedAt());
        long credited = 0;
        List<Transcript.Played<M, E>> played = new ArrayList<>();
        for (Event event : events) {
            if (event.kind() == Event.Kind.TIME_CREDITED) {
                credited += requireNonNull(event.detail().millis());
            } else if (event.kind() == Event.Kind.MOVE || event.kind() == Event.Kind.TIMEOUT) {
                played.add(new Transcript.Played<>(
                        event.seat(),
                        shapes.move().cast(event.move()),
                        shapes.effect().cast(event.effect()),
                        event.at() - startedAt - credited));
            }
        }
        S first = shapes.state().cast(requireNonNull(events.get(0).dealt()));
        return type.export(
                options,
                new Transcript<>(
                        game.id(), names, Instant.ofEpochMilli(startedAt), first, played, state, game.result()),
                viewer);
    }

    public Object viewOptions(Viewer viewer) {
        return type.viewOptions(options, viewer);
    }

    public Object viewState(Viewer viewer, long elapsed) {
        return type.viewState(options, state, viewer, elapsed);
    }

    public @Nullable Object viewMove(Seat mover, Object move, Viewer viewer) {
        return type.viewMove(options, mover, type.shapes().move().cast(move), viewer);
    }

    public @Nullable Object viewEffect(@Nullable Seat mover, Object effect, Viewer viewer) {
        return type.viewEffect(options, mover, type.shapes().effect().cast(effect), viewer);
    }

    private static long withinHorizon(long millis) {
        return Math.max(0, Math.min(millis, HORIZON));
    }
}
