package dev.hakem.features.tournaments;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hakem.engine.views.GameView;
import dev.hakem.features.tournaments.formats.Format;
import dev.hakem.features.tournaments.formats.Match;
import dev.hakem.features.tournaments.formats.Outcome;
import dev.hakem.features.tournaments.formats.Standing;
import dev.hakem.platform.json.RawJson;
import dev.hakem.players.identity.Occupant;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.annotation.JsonSerialize;

/**
 * A tournament on the wire. In a list it has no entrants or matches.
 *
 * @param opponents only where it is cut down to one player's part, whose matches name people that its entrants lack
 */
public record TournamentView(
        String id,
        String name,
        String gameType,
        @JsonSerialize(using = RawJson.class) String options,
        String lobby,
        GameView.Visibility visibility,
        @Nullable String invite,
        Format format,
        @Nullable Integer rounds,
        int bestOf,
        int tableSize,
        @Nullable Integer durationSeconds,
        boolean lateJoin,
        int maxEntrants,
        @Nullable Instant startsAt,
        int breakSeconds,
        boolean rated,
        Occupant organiser,
        Tournament.Stage status,
        Tournament.@Nullable CancelReason cancelReason,
        Tournament.@Nullable EndReason endReason,
        boolean paused,
        int round,
        int entrantCount,
        @Nullable List<EntrantView> entrants,
        @Nullable List<MatchView> matches,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<Opponent> opponents,
        Instant createdAt,
        @Nullable Instant endsAt,
        @Nullable Instant finishedAt) {
    /**
     * Its numbers are written without a needless fraction.
     *
     * @param tag null unless another entrant has the same name
     * @param onPodium whether it is finished, and they are in its first three places and played to the end
     */
    public record EntrantView(
            Occupant player,
            @Nullable String tag,
            int rank,
            Number points,
            Number tiebreak,
            boolean withdrawn,
            boolean disqualified,
            @Nullable Integer seed,
            boolean onPodium) {}

    /**
     * One pairing of a round.
     *
     * @param score each player's points from its games or, at a larger table or after a correction, from the match
     * @param places the best first; only for a larger table that is done
     * @param note the organiser's, on a correction
     * @param startsAt of its latest game; null while a pause holds up its next
     */
    public record MatchView(
            int round,
            int board,
            List<String> players,
            List<String> gameIds,
            @Nullable String winner,
            boolean drawn,
            boolean done,
            Outcome.@Nullable How how,
            List<Number> score,
            @Nullable List<List<String>> places,
            @Nullable String note,
            @Nullable Instant startsAt) {}

    /** Whom a player has met, or meets now. */
    public record Opponent(Occupant player, @Nullable String tag, boolean disqualified) {}

    static TournamentView of(TournamentState state) {
        Function<String, TournamentState.Entrant> entrantsById = state.entrantsById();
        Function<Match, List<TournamentState.MatchGame>> schedule = state.schedule();
        Map<String, String> tags = Namesakes.tags(
                state.entrants().stream().map(TournamentState.Entrant::player).toList());
        return of(
                state.tournament(),
                state.standings().stream()
                        .map(standing -> entrant(
                                standing,
                                entrantsById.apply(standing.playerId()),
                                tags.get(standing.playerId()),
                                state.tournament().stage() == Tournament.Stage.FINISHED))
                        .toList(),
                state.matches().stream()
                        .map(match -> match(
                                match,
                                schedule.apply(match),
                                state.noteOn(match),
                                state.tournament().paused()))
                        .toList(),
                null);
    }

    static TournamentView summary(Tournament tournament) {
        return of(tournament, null, null, null);
    }

    static TournamentView of(
            Tournament tournament,
            @Nullable List<EntrantView> entrants,
            @Nullable List<MatchView> matches,
            @Nullable List<Opponent> opponents) {
        Terms terms = tournament.terms();
        return new TournamentView(
                tournament.id(),
                terms.name(),
                terms.gameType(),
                terms.shownOptions(),
                terms.lobby(),
                terms.invite() == null ? GameView.Visibility.PUBLIC : GameView.Visibility.PRIVATE,
                terms.invite(),
                terms.format(),
                tournament.rounds(),
                terms.bestOf(),
                terms.tableSize(),
                terms.durationSeconds(),
                terms.lateJoin(),
                terms.maxEntrants(),
                instant(terms.startsAt()),
                terms.breakSeconds(),
                terms.rated(),
                terms.organiser(),
                tournament.stage(),
                tournament.cancelReason(),
                tournament.endReason(),
                tournament.paused(),
                tournament.round(),
                tournament.entrantCount(),
                entrants,
                matches,
                opponents,
                Instant.ofEpochMilli(tournament.createdAt()),
                instant(tournament.endsAt()),
                instant(tournament.finishedAt()));
    }

    private static EntrantView entrant(
            Standing standing, TournamentState.Entrant entrant, @Nullable String tag, boolean finished) {
        return new EntrantView(
                entrant.player(),
                tag,
                standing.rank(),
                plain(standing.points()),
                plain(standing.tiebreak()),
                entrant.gone() != null,
                entrant.disqualified(),
                entrant.seed(),
                finished && standing.rank() <= 3 && standing.part() == Standing.Part.ALL && !entrant.disqualified());
    }

    private static MatchView match(
            Match match, List<TournamentState.MatchGame> games, @Nullable String note, boolean paused) {
        TournamentState.MatchGame latest = games.isEmpty() ? null : games.get(games.size() - 1);
        Outcome outcome = match.outcome();
        boolean large = match.players().size() > 2;
        ToLongFunction<String> taken = large || note != null
                ? match::pointsOf
                : player -> games.stream()
                        .mapToLong(game -> game.outcome() == null
                                ? 0
                                : game.outcome().pointsOf(game.seats().indexOf(player)))
                        .sum();
        return new MatchView(
                match.round(),
                match.board(),
                match.players(),
                games.stream()
                        .filter(TournamentState.MatchGame::opened)
                        .map(TournamentState.MatchGame::id)
                        .toList(),
                match.winner(),
                outcome != null && outcome.drawn(),
                outcome != null,
                outcome == null ? null : outcome.how(),
                match.players().stream()
                        .map(player -> plain((double) taken.applyAsLong(player) / Outcome.POINT))
                        .toList(),
                large && outcome != null ? match.places() : null,
                note == null || note.isEmpty() ? null : note,
                latest == null || (outcome == null && paused && latest.outcome() != null)
                        ? null
                        : instant(latest.startsAt()));
    }

    private static Number plain(double value) {
        if (value == Math.rint(value)) {
            return (long) value;
        }
        return value;
    }

    private static @Nullable Instant instant(@Nullable Long millis) {
        return millis == null ? null : Instant.ofEpochMilli(millis);
    }
}
