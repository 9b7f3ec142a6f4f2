package dev.hakem.engine.lifecycle;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.hakem.engine.lifecycle.play.Play;
import dev.hakem.players.identity.Occupant;
import dev.hakem.rules.Bot;
import dev.hakem.rules.Chance;
import dev.hakem.rules.table.Chair;
import dev.hakem.rules.table.Turns;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What an event makes of a game. */
final class Fold {

    private Fold() {}

    static Game step(Game game, Event event, @Nullable Play<?, ?, ?, ?> next) {
        if (event.version() != game.version() + 1 || !game.status().mayBecome(event.status())) {
            throw new IllegalStateException(
                    "Event " + event.version() + " can't follow version " + game.version() + " of game " + game.id());
        }
        Seats seats = seats(game.seats(), event);
        boolean active = event.status() == Status.ACTIVE;
        // The rules are asked only when their state is new, so that other events need none.
        Play<?, ?, ?, ?> fresh = active && (event.kind() == Event.Kind.STARTED || event.changesState()) ? next : null;
        List<Chair> toAct = !active ? List.of() : fresh == null ? game.toAct() : toAct(fresh, seats);
        return new Game(
                game.room(),
                active ? seats : seats.atRest(),
                event.version(),
                event.status(),
                next,
                toAct,
                active ? drawOffer(game, event) : null,
                game.result() != null ? game.result() : event.detail().result(),
                timing(game, event, seats, toAct, fresh));
    }

    private static Seats seats(Seats seats, Event event) {
        Chair seat = event.seat();
        Event.Detail detail = event.detail();
        Occupant arrival = detail.bot() == null ? event.player() : Occupant.bot(detail.bot());
        return switch (event.kind()) {
            case JOINED -> seats.seating(requireNonNull(seat), requireNonNull(arrival));
            case LEFT ->
                (detail.barred() == null
                                ? seats
                                : seats.barring(requireNonNull(arrival).id()))
                        .with(requireNonNull(seat), null);
            case STARTED ->
                (seat == null ? seats : seats.with(seat, arrival))
                        .closedUp(requireNonNullElse(detail.teams(), List.of()));
            case MOVE -> seats.afterMove(requireNonNull(seat)).without(detail.out());
            default -> seats.without(detail.out());
        };
    }

    private static @Nullable List<Chair> toAct(Play<?, ?, ?, ?> play, Seats seats) {
        List<Chair> named = play.toAct();
        if (named == null) {
            return null;
        }
        List<Chair> awaited = new ArrayList<>(named.size());
        for (Chair seat : Chair.first(seats.size())) {
            if (named.contains(seat) && !seats.out().contains(seat)) {
                awaited.add(seat);
            }
        }
        return Collections.unmodifiableList(awaited);
    }

    private static @Nullable Chair drawOffer(Game game, Event event) {
        if (event.kind() == Event.Kind.DRAW) {
            return event.detail().action() == DrawAction.OFFER ? event.seat() : null;
        }
        return event.kind() == Event.Kind.MOVE && event.seat() != game.drawOffer() ? null : game.drawOffer();
    }

    private static Timing timing(
            Game game, Event event, Seats seats, @Nullable List<Chair> toAct, @Nullable Play<?, ?, ?, ?> fresh) {
        Timing timing = game.timing();
        Event.Detail detail = event.detail();
        long elapsed = game.status() == Status.ACTIVE
                ? timing.elapsedAt(event.at()) - requireNonNullElse(detail.millis(), 0L)
                : timing.elapsed();
        Long due = timing.due();
        List<@Nullable Long> botDues = timing.botDues();
        if (event.status() == Status.WAITING) {
            // A room expires when it always would have.
            due = requireNonNull(timing.deadlineAt()) - event.at();
        } else if (event.status() != Status.ACTIVE) {
            due = null;
            botDues = List.of();
        } else if (fresh != null) {
            due = fresh.deadline();
            botDues = seats.hasBot() ? botDues(game, event, seats, fresh, elapsed) : botDues;
        }
        return new Timing(
                timing.createdAt(),
                event.kind() == Event.Kind.STARTED ? Long.valueOf(event.at()) : timing.startedAt(),
                event.at(),
                event.status() == Status.FINISHED ? event.at() : null,
                elapsed,
                due,
                botDues,
                requireNonNullElse(detail.outage(), timing.outage()),
                due == null || due - elapsed > Timing.SLOW_MILLIS ? null : awaitedAt(game, event, toAct),
                event.status() == Status.ACTIVE ? misses(game, event) : List.of(),
                event.kind() == Event.Kind.STALLED || (timing.stalled() && event.kind() == Event.Kind.TIME_CREDITED));
    }

    private static List<Timing.Miss> misses(Game game, Event event) {
        if (event.kind() != Event.Kind.TIMEOUT) {
            return game.timing().misses();
        }
        // Of several who share a clock, some may have moved in time.
        Chair only = event.effect() instanceof Turns.Missed<?> missed ? missed.seat() : null;
        return game.seats().taken().stream()
                .map(seat -> game.awaited().contains(seat) && (only == null || only == seat)
                        ? new Timing.Miss(event.version(), event.at())
                        : game.timing().missOf(seat))
                .toList();
    }

    private static @Nullable Long awaitedAt(Game game, Event event, @Nullable List<Chair> toAct) {
        Long before = game.timing().awaitedAt();
        boolean newSeat = toAct != null && game.toAct() != null && !game.toAct().containsAll(toAct);
        return event.kind() == Event.Kind.STARTED || (before != null && newSeat) ? Long.valueOf(event.at()) : before;
    }

    private static List<@Nullable Long> botDues(
            Game game, Event event, Seats seats, Play<?, ?, ?, ?> play, long elapsed) {
        List<@Nullable Long> before = game.timing().botDues();
        List<@Nullable Long> dues = new ArrayList<>();
        Chance chance = game.room().chance("pause", event.version());
        for (Chair seat : Chair.first(seats.size())) {
            Bot.Level level = requireNonNull(seats.at(seat)).botLevel();
            Long pause = level == null || seats.out().contains(seat) ? null : play.botPause(seat, level, chance);
            boolean moved = event.kind() == Event.Kind.MOVE && event.seat() == seat;
            Long begun = moved || before.isEmpty() ? null : before.get(seat.index());
            dues.add(pause == null ? null : requireNonNullElse(begun, elapsed + pause));
        }
        return dues.stream().allMatch(Objects::isNull) ? List.of() : Collections.unmodifiableList(dues);
    }
}
