package dev.hakem.features.tournaments;

import dev.hakem.features.tournaments.TournamentState.Entrant;
import dev.hakem.features.tournaments.TournamentState.MatchGame;
import dev.hakem.features.tournaments.formats.Arena;
import dev.hakem.features.tournaments.formats.Match;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Runs a locked arena. Scores are kept as matches end, so a step costs the same however many have been played. */
@Component
record ArenaSteps(TournamentReads reads, TournamentWrites writes) {
    /** Its reply and its results file hold them all. */
    static final int MOST_MATCHES = 50_000;

    /** Whoever has forfeited is paired no more until they come back, or their phone would hand out wins all evening. */
    void score(TournamentState state, List<Match> ended) {
        if (ended.isEmpty()) {
            return;
        }
        Tournament tournament = state.tournament();
        Function<String, Entrant> entrants = state.entrantsById();
        Function<Match, List<MatchGame>> schedule = state.schedule();
        long now = tournament.readAt();
        Map<String, Arena.Tally> tallies = new HashMap<>();
        for (Match match : ended) {
            long startedAt = schedule.apply(match).stream()
                    .mapToLong(MatchGame::startsAt)
                    .reduce(now, Math::min);
            for (String player : match.players()) {
                tallies.put(player, entrants.apply(player).tally().after(match, player, startedAt, now));
                if (match.wasForfeitedBy(player)) {
                    writes.takeOut(tournament.id(), player, TournamentState.Gone.LEFT);
                }
            }
        }
        writes.tally(tournament.id(), tallies);
    }

    /** After a correction, which may make or break a streak. */
    void recount(TournamentState state, List<String> players) {
        String id = state.tournament().id();
        Function<String, Entrant> entrants = state.entrantsById();
        Map<String, Arena.Tally> tallies = new HashMap<>();
        players.forEach(player ->
                tallies.put(player, entrants.apply(player).tally().recounted(reads.matchesOf(id, player), player)));
        writes.tally(id, tallies);
    }

    /** Pairs whoever is free, or ends it. False when there was nothing to do. */
    boolean step(TournamentState state) {
        Tournament tournament = state.tournament();
        List<Match> matches = state.matches();
        int played = matches.isEmpty() ? 0 : matches.get(matches.size() - 1).board() + 1;
        if (tournament.isTimeUp() || played >= MOST_MATCHES) {
            if (matches.stream().allMatch(match -> match.outcome() != null)) {
                writes.finish(tournament.id(), played >= MOST_MATCHES ? Tournament.EndReason.MATCH_LIMIT : null);
                return true;
            }
            // Matches that a pause has held up are played out.
            if (tournament.paused()) {
                writes.pause(tournament.id(), false);
            }
            return tournament.paused();
        }
        if (tournament.paused()) {
            return false;
        }
        List<Match> next =
                Arena.pair(state.field(), state.entrantsById().andThen(Entrant::tally), played, tournament.readAt());
        writes.store(
                tournament.id(),
                next.stream().limit((long) MOST_MATCHES - played).toList());
        return !next.isEmpty();
    }

    /** The times at which it may need a step, though nothing has happened. */
    static Stream<Long> alarms(TournamentState state) {
        Set<String> busy = state.field().busy();
        return Stream.concat(
                Stream.ofNullable(state.tournament().endsAt()),
                state.entrants().stream()
                        .filter(each -> !busy.contains(each.player().id()))
                        .map(each -> each.tally().rematchAt()));
    }
}
