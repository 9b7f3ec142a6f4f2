package dev.hakem.games.tripdraft.rules;

import static java.util.Objects.requireNonNull;

import dev.hakem.rules.table.Chair;
import dev.hakem.rules.table.Ending;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A draft's state.
 *
 * @param pool the places that nobody has picked
 * @param turn null when both players are done
 * @param picks the turns taken so far
 */
record Draft(
        List<Place> pool,
        Drafter host,
        Drafter guest,
        Chair first,
        @Nullable Chair turn,
        int picks,
        long turnBegan) {
    private static final int BALLOON_BONUS = 2;

    /**
     * One player's side of the draft.
     *
     * @param missed how many of their turns in a row have just run out; null for none, and in the first rules' games
     */
    record Drafter(Trip trip, boolean done, @Nullable Integer missed) {
        int score() {
            return trip.score().intValue()
                    + (trip.startPoint() == null ? 0 : trip.startPoint().score().intValue())
                    + (trip.has(Category.FIXED_TIME, trip.balloonDay()) ? BALLOON_BONUS : 0);
        }

        Optional<Place> holding(String id) {
            return trip.stop(id)
                    .or(() -> Optional.ofNullable(trip.startPoint())
                            .filter(hotel -> hotel.id().equals(id)));
        }

        Stream<Pick> picksOf(Place place) {
            if (place.category() == Category.EXCLUDED) {
                return trip.startPoint() == null ? Stream.of(Pick.start(place)) : Stream.empty();
            }
            return trip.daysOpenTo(place).mapToObj(day -> Pick.stop(place, day));
        }

        Drafter after(Pick pick, Place place) {
            return new Drafter(pick.day() == null ? trip.startingAt(place) : trip.with(place, pick.day()), done, null);
        }

        /** The pool only shrinks, so a player with no legal pick now never has one again. */
        private Drafter facing(List<Place> pool) {
            return new Drafter(
                    trip,
                    done
                            || pool.stream()
                                    .allMatch(place -> picksOf(place).findAny().isEmpty()),
                    missed);
        }

        private int misses() {
            return missed == null ? 0 : missed;
        }

        private TripView view(int missLimit) {
            return new TripView(trip.startPoint(), trip.timetable(), score(), done, missLimit == 1 ? null : misses());
        }
    }

    record TripView(
            @Nullable Place startPoint,
            List<Itinerary.Day> days,
            int score,
            boolean done,
            @Nullable Integer missed) {}

    record Trips(TripView host, TripView guest) {}

    record View(@Nullable Chair turn, List<Place> pool, Trips trips, int missLimit) {}

    static Draft start(DraftOptions options, List<Place> pool) {
        Drafter fresh = new Drafter(Trip.empty(options.days(), options.maxPerDay()), false, null);
        return new Draft(pool, fresh, fresh, options.firstPick(), options.firstPick(), 0, 0);
    }

    Drafter of(Chair seat) {
        return seat == Chair.HOST ? host : guest;
    }

    /** A place of this game, picked or not. */
    Optional<Place> find(String id) {
        return pool.stream()
                .filter(place -> place.id().equals(id))
                .findFirst()
                .or(() -> host.holding(id))
                .or(() -> guest.holding(id));
    }

    /** Applies a legal move of the player whose turn it is. */
    Draft after(Pick pick, long elapsed) {
        Chair seat = requireNonNull(turn);
        String id = pick.target();
        Drafter mover =
                id == null ? new Drafter(of(seat).trip(), true, null) : of(seat).after(pick, find(id).orElseThrow());
        return afterTurn(
                mover, pool.stream().filter(place -> !place.id().equals(id)).toList(), elapsed);
    }

    /** Applies a turn that ran out. It is skipped, unless it makes {@code missLimit} in a row. */
    Draft afterMiss(int missLimit, long elapsed) {
        if (missLimit == 1) {
            return after(Pick.PASS, elapsed);
        }
        Drafter late = of(requireNonNull(turn));
        int missed = late.misses() + 1;
        return afterTurn(new Drafter(late.trip(), missed >= missLimit, missed), pool, elapsed);
    }

    private Draft afterTurn(Drafter mover, List<Place> left, long elapsed) {
        Drafter nextHost = (turn == Chair.HOST ? mover : host).facing(left);
        Drafter nextGuest = (turn == Chair.GUEST ? mover : guest).facing(left);
        return new Draft(
                left, nextHost, nextGuest, first, nextTurn(nextHost.done(), nextGuest.done()), picks + 1, elapsed);
    }

    int lead(Chair seat) {
        return of(seat).score() - of(seat.other()).score();
    }

    /** Null while somebody is still drafting. */
    @Nullable
    Ending result() {
        if (turn != null) {
            return null;
        }
        int lead = lead(Chair.HOST);
        return lead == 0 ? Ending.draw("scored") : Ending.win(lead > 0 ? Chair.HOST : Chair.GUEST, "scored");
    }

    View view(int missLimit) {
        return new View(turn, pool, new Trips(host.view(missLimit), guest.view(missLimit)), missLimit);
    }

    /** One pick for the first player, then two each; once one is done, every turn is the other's. */
    private @Nullable Chair nextTurn(boolean hostDone, boolean guestDone) {
        if (hostDone) {
            return guestDone ? null : Chair.GUEST;
        }
        if (guestDone) {
            return Chair.HOST;
        }
        return picks % 4 < 2 ? first.other() : first;
    }
}
