package dev.hakem.engine.lifecycle.decisions;

import static java.util.Objects.requireNonNull;

import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.Seats;
import dev.hakem.engine.lifecycle.Status;
import dev.hakem.players.identity.Actor;
import dev.hakem.players.identity.Occupant;
import dev.hakem.rules.table.Chair;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Who has been following a game, and so who is absent from it. Times are milliseconds from the epoch.
 *
 * @param sightings by player id
 * @param resumedAt when the server last came back, or gained a node. No absence counts from before it
 * @param asOf when the slowest node last said what it knows
 */
public record Attendance(Map<String, Sighting> sightings, long resumedAt, long asOf) {

    /** {@code at} is the player's last request about the game, or the end of their last subscription. */
    public record Sighting(boolean online, boolean hasSubscribed, long at) {}

    private static final Sighting NEVER = new Sighting(false, false, 0);

    /**
     * When each seat is absent if nothing changes. A seat that would never be is left out. In a group's rematch that has yet to
     * start, it is the host who is awaited.
     */
    public Map<Chair, Long> absentAt(Game game, Duration absence) {
        Map<Chair, Long> times = new EnumMap<>(Chair.class);
        if (game.status() == Status.WAITING
                && game.room().rematchOf() != null
                && game.room().isLarge()) {
            Sighting host = sightings.getOrDefault(game.host().id(), NEVER);
            long since = Math.max(Math.max(game.timing().createdAt(), resumedAt), host.at());
            return host.online() ? times : Map.of(Chair.HOST, since + absence.toMillis());
        }
        Long awaitedAt = game.timing().awaitedAt();
        if (awaitedAt == null) {
            return times;
        }
        for (Chair seat : game.awaited()) {
            String player = requireNonNull(game.occupant(seat)).id();
            Sighting last = sightings.getOrDefault(player, NEVER);
            boolean expected = last.hasSubscribed() || game.room().isCompulsory();
            if (expected
                    && !last.online()
                    && Occupant.isPerson(player)
                    && !game.seats().out().contains(seat)) {
                // Whoever has been away since before a turn that they missed gets no new minute with each later one.
                long since = last.at() < game.timing().missOf(seat).at()
                        ? requireNonNull(game.timing().startedAt())
                        : awaitedAt;
                times.put(seat, Math.max(Math.max(since, resumedAt), last.at()) + absence.toMillis());
            }
        }
        return times;
    }

    /** The claimant's opponents who are absent by then. With no claimant, every seat that is, and with them any that never came. */
    public List<Chair> absent(Game game, @Nullable Actor claimant, Duration absence, long at) {
        Seats seats = game.seats();
        Chair own = claimant == null ? null : seats.of(claimant.id());
        List<Chair> absent = absentAt(game, absence).entrySet().stream()
                .filter(each -> each.getValue() <= at)
                .map(Map.Entry::getKey)
                .filter(seat -> own == null || seats.sideOf(seat) != seats.sideOf(own))
                .toList();
        return claimant != null || absent.isEmpty()
                ? absent
                : seats.taken().stream()
                        .filter(seat -> absent.contains(seat) || !hasCome(game, seat))
                        .toList();
    }

    /** A crash of the database forgets sightings, but not moves. */
    boolean hasCome(Game game, Chair seat) {
        return game.seats().movesOf(seat) > 0
                || sightings.containsKey(requireNonNull(game.occupant(seat)).id());
    }
}
