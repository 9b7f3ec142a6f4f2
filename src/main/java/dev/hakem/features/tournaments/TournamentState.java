package dev.hakem.features.tournaments;

import static java.util.Objects.requireNonNull;

import dev.hakem.features.tournaments.formats.Field;
import dev.hakem.features.tournaments.formats.Match;
import dev.hakem.features.tournaments.formats.Outcome;
import dev.hakem.players.identity.Occupant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A tournament with all that has happened in it. The entrants are in the order of their seeds, or else of their joining. */
record TournamentState(Tournament tournament, List<Entrant> entrants, List<Match> matches, List<MatchGame> games) {
    /** Why an entrant is no longer playing. One who was banned or erased has left. */
    enum Gone {
        LEFT,
        REMOVED
    }

    /** {@code seed} is null before the start. */
    record Entrant(
            Occupant player,
            @Nullable Integer seed,
            @Nullable Gone gone,
            boolean disqualified) {}

    /** One game of a match, numbered from 1. It is planned first, and opened second. */
    record MatchGame(
            String id,
            int round,
            int board,
            int number,
            boolean firstHosts,
            long startsAt,
            boolean opened,
            @Nullable Outcome outcome) {}

    Field field() {
        return new Field(
                entrants.stream().map(each -> each.player().id()).toList(),
                ids(each -> each.gone() != null),
                ids(Entrant::disqualified),
                matches);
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
        Map<List<Integer>, List<MatchGame>> byMatch =
                games.stream().collect(Collectors.groupingBy(game -> List.of(game.round(), game.board())));
        return match -> byMatch.getOrDefault(List.of(match.round(), match.board()), List.of());
    }
}
