package dev.hakem.features.tournaments;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.hakem.engine.creation.Deals;
import dev.hakem.features.tournaments.formats.Match;
import dev.hakem.features.tournaments.formats.Outcome;
import dev.hakem.features.tournaments.formats.Series;
import dev.hakem.platform.text.Ids;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.springframework.stereotype.Component;

/** Takes a locked tournament as far as its results allow. It only writes rows, so a crash undoes a step whole. */
@Component
record Rounds(TournamentReads reads, TournamentWrites writes) {
    /** It needs two entrants or more. */
    void start(Tournament tournament) {
        writes.start(
                tournament,
                requireNonNullElse(
                        tournament.rounds(), tournament.terms().format().rounds(tournament.entrantCount())));
    }

    /** Returns it as it then stands. */
    TournamentState advance(String id) {
        writes.markCounted(id);
        Tournament tournament = reads.find(id).orElseThrow();
        if (tournament.stage() == Tournament.Stage.WAITING && dueAt(tournament) <= tournament.readAt()) {
            if (tournament.terms().startsAt() == null) {
                writes.cancel(id, Tournament.CancelReason.EXPIRED);
            } else if (tournament.entrantCount() < 2) {
                writes.cancel(id, Tournament.CancelReason.TOO_FEW_PLAYERS);
            } else {
                start(tournament);
            }
        }
        if (!tournament.isOver()) {
            writes.noteDepartures(id);
        }
        TournamentState state = read(id);
        while (state.tournament().stage() == Tournament.Stage.ACTIVE && step(state)) {
            state = read(id);
        }
        Deals deals = tournament.terms().deals();
        if (deals == Deals.ONE_A_ROUND
                || (deals == Deals.ONE_FOR_ALL && state.tournament().isOver())) {
            writes.unveil(id);
        }
        return state;
    }

    /** When one that waits starts by itself, or is given up. */
    static long dueAt(Tournament tournament) {
        return requireNonNullElse(
                tournament.terms().startsAt(), tournament.createdAt() + TournamentWrites.LONGEST_WAIT.toMillis());
    }

    private TournamentState read(String id) {
        return reads.state(reads.find(id).orElseThrow());
    }

    /** False when there was nothing to do. */
    private boolean step(TournamentState state) {
        Tournament tournament = state.tournament();
        List<Match> open = state.matches().stream()
                .filter(match -> match.outcome() == null)
                .toList();
        if (!open.isEmpty()) {
            return playOn(state, open);
        }
        boolean roundsLeft = tournament.round() < requireNonNull(tournament.rounds());
        if (roundsLeft && tournament.paused()) {
            return false;
        }
        List<Match> next =
                roundsLeft ? tournament.terms().format().pair(state.field(), tournament.round() + 1) : List.of();
        if (next.isEmpty()) {
            writes.finish(tournament.id());
        }
        writes.store(tournament.id(), next);
        return true;
    }

    /** Ends each match that has no game under way, or gives it its next. */
    private boolean playOn(TournamentState state, List<Match> open) {
        Tournament tournament = state.tournament();
        Terms terms = tournament.terms();
        Set<String> withdrawn = state.field().withdrawn();
        Function<Match, List<TournamentState.MatchGame>> schedule = state.schedule();
        long startsAt = tournament.readAt() + 1000L * terms.breakSeconds();
        List<Match> ended = new ArrayList<>();
        List<TournamentState.MatchGame> planned = new ArrayList<>();
        for (Match match : open) {
            List<TournamentState.MatchGame> games = schedule.apply(match);
            if (games.stream().allMatch(game -> game.outcome() != null)) {
                List<Outcome> outcomes = games.stream()
                        .map(game -> requireNonNull(game.outcome()))
                        .toList();
                Series series = Series.of(match, outcomes, terms.format(), terms.bestOf(), withdrawn);
                if (series.outcome() == null) {
                    planned.add(new TournamentState.MatchGame(
                            Ids.id(),
                            match.round(),
                            match.board(),
                            games.size() + 1,
                            series.firstHosts(),
                            startsAt,
                            false,
                            null));
                } else {
                    ended.add(match.ended(series.outcome()));
                }
            }
        }
        writes.store(tournament.id(), ended);
        writes.plan(tournament.id(), planned);
        return !ended.isEmpty() || !planned.isEmpty();
    }
}
