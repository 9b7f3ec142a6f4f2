package dev.hakem.features.tournaments;

import static java.util.Objects.requireNonNull;

import dev.hakem.features.tournaments.TournamentState.MatchGame;
import dev.hakem.features.tournaments.formats.Field;
import dev.hakem.features.tournaments.formats.Match;
import dev.hakem.features.tournaments.formats.Outcome;
import dev.hakem.features.tournaments.formats.Series;
import dev.hakem.platform.text.Ids;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.springframework.stereotype.Component;

/** Takes each open match of a locked tournament a step on, whatever its format. */
@Component
record OpenMatches(TournamentWrites writes) {
    record Progress(List<Match> ended, boolean changed) {}

    /**
     * Ends each match that has no game under way, or gives it its next. A game can't be put off, so one that must not
     * start as it was planned is taken back, and planned again.
     */
    Progress playOn(TournamentState state) {
        Tournament tournament = state.tournament();
        Terms terms = tournament.terms();
        Field field = state.field();
        Set<String> removed = state.removed();
        Function<Match, List<MatchGame>> schedule = state.schedule();
        long startsAt = tournament.readAt() + 1000L * terms.breakSeconds();
        List<Match> ended = new ArrayList<>();
        List<MatchGame> planned = new ArrayList<>();
        List<String> unwanted = new ArrayList<>();
        for (Match match : state.matches()) {
            if (match.outcome() != null) {
                continue;
            }
            List<MatchGame> games = schedule.apply(match);
            // A larger table plays on when one of it is removed, who then scores nothing.
            Set<String> barred = match.players().size() > 2 ? removed : Set.of();
            List<Outcome> outcomes = games.stream()
                    .filter(game -> game.outcome() != null)
                    .map(game -> requireNonNull(game.outcome()).among(match.players(), game.seats(), barred))
                    .toList();
            Series series = Series.of(match, outcomes, terms.format(), terms.bestOf(), field);
            if (outcomes.size() < games.size()) {
                MatchGame next = games.get(games.size() - 1);
                boolean shrunk = next.seats().size() > 2
                        && (series.outcome() != null || !series.seats().equals(next.seats()));
                if (next.startsAt() > tournament.readAt() && (tournament.paused() || shrunk)) {
                    unwanted.add(next.id());
                }
            } else if (series.outcome() != null) {
                ended.add(match.ended(series.outcome()));
            } else if (!tournament.paused()) {
                planned.add(new MatchGame(
                        Ids.id(),
                        match.round(),
                        match.board(),
                        games.size() + 1,
                        series.seats(),
                        List.of(),
                        startsAt,
                        false,
                        null));
            }
        }
        writes.store(tournament.id(), ended);
        writes.plan(tournament.id(), planned);
        return new Progress(ended, writes.recall(unwanted) || !ended.isEmpty() || !planned.isEmpty());
    }
}
