package dev.hakem.features.tournaments;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.hakem.features.tournaments.formats.Arena;
import dev.hakem.features.tournaments.formats.Field;
import dev.hakem.features.tournaments.formats.Match;
import dev.hakem.features.tournaments.formats.Outcome;
import dev.hakem.features.tournaments.formats.Standing;
import dev.hakem.players.identity.Occupant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A tournament with what has happened in it. An arena may have been read with only its open and its latest matches.
 *
 * @param entrants in the order of their seeds, or else of their joining
 * @param notes of the matches that have been corrected, by round and board
 */
record TournamentState(
        Tournament tournament,
        List<Entrant> entrants,
        List<Match> matches,
        List<MatchGame> games,
        Map<List<Integer>, String> notes) {
    /** Why an entrant is no longer playing. One who was banned or erased has left. */
    enum Gone {
        LEFT,
        REMOVED
    }

    /** A place that was given under other tie-break rules, and stands. */
    record FinalPlace(int rank, double tiebreak) {}

    /** {@code seed} is null before the start. */
    record Entrant(
            Occupant player,
            @Nullable Integer seed,
            @Nullable Gone gone,
            boolean disqualified,
            Arena.Tally tally,
            @Nullable FinalPlace finalPlace) {}

    /**
     * One game of a match. It is planned first, and opened second.
     *
     * @param number from 1; {@link #RECALLED} once it has been taken back before its start
     * @param seats its players, the host first
     * @param putOut those who have gone, and whom the game has been told of
     * @param outcome by its seats
     */
    record MatchGame(
            String id,
            int round,
            int board,
            int number,
            List<String> seats,
            List<String> putOut,
            long startsAt,
            boolean opened,
            @Nullable Outcome outcome) {
        static final int RECALLED = 0;
    }

    Field field() {
        return field(matches);
    }

    /** As it would be with other matches. */
    Field field(List<Match> played) {
        return new Field(
                entrants.stream().map(each -> each.player().id()).toList(),
                ids(each -> each.gone() != null),
                ids(Entrant::disqualified),
                played,
                requireNonNullElse(tournament.rounds(), 0),
                tournament.terms().tableSizes());
    }

    /** The best first. */
    List<Standing> standings() {
        Function<String, Entrant> byId = entrantsById();
        List<Standing> table = tournament.isArena()
                ? Arena.standings(field(), byId.andThen(Entrant::tally))
                : tournament.terms().format().standings(field());
        if (entrants.stream().anyMatch(each -> each.finalPlace() != null)) {
            return table.stream()
                    .map(each -> {
                        FinalPlace place =
                                requireNonNull(byId.apply(each.playerId()).finalPlace());
                        return each.at(place.rank(), place.tiebreak());
                    })
                    .sorted(Comparator.comparingInt(Standing::rank)
                            .thenComparingInt(each ->
                                    requireNonNull(byId.apply(each.playerId()).seed())))
                    .toList();
        }
        boolean nobodyWon = tournament.stage() == Tournament.Stage.CANCELLED
                || (tournament.isOver() && table.stream().allMatch(each -> each.part() == Standing.Part.NONE));
        return nobodyWon ? Standing.undecided(table) : table;
    }

    @Nullable
    String noteOn(Match match) {
        return notes.get(List.of(match.round(), match.board()));
    }

    Set<String> removed() {
        return ids(each -> each.gone() == Gone.REMOVED);
    }

    private Set<String> ids(Predicate<Entrant> which) {
        return entrants.stream().filter(which).map(each -> each.player().id()).collect(Collectors.toSet());
    }

    /** Finds an entrant by their id. */
    Function<String, Entrant> entrantsById() {
        Map<String, Entrant> byId =
                entrants.stream().collect(Collectors.toMap(each -> each.player().id(), Function.identity()));
        return id -> requireNonNull(byId.get(id));
    }

    /** Finds a match's games, in order. */
    Function<Match, List<MatchGame>> schedule() {
        Map<List<Integer>, List<MatchGame>> byMatch = games.stream()
                .filter(game -> game.number() != MatchGame.RECALLED)
                .collect(Collectors.groupingBy(game -> List.of(game.round(), game.board())));
        return match -> byMatch.getOrDefault(List.of(match.round(), match.board()), List.of());
    }
}
