package dev.hakem.features.tournaments;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.hakem.engine.creation.Deals;
import dev.hakem.features.notices.NewNotice;
import dev.hakem.features.notices.NoticeKind;
import dev.hakem.features.notices.Notices;
import dev.hakem.features.tournaments.formats.Field;
import dev.hakem.features.tournaments.formats.Format;
import dev.hakem.features.tournaments.formats.Match;
import java.util.List;
import org.springframework.stereotype.Component;

/** Takes a locked tournament as far as its results allow. It only writes rows, so a crash undoes a step whole. */
@Component
record Rounds(
        TournamentReads reads, TournamentWrites writes, OpenMatches openMatches, ArenaSteps arenas, Notices notices) {
    /** It needs enough entrants for a game. */
    void start(Tournament tournament) {
        writes.start(
                tournament,
                tournament.isArena()
                        ? null
                        : requireNonNullElse(
                                tournament.rounds(), tournament.terms().format().rounds(tournament.entrantCount())));
    }

    /** Returns it as it then stands. */
    TournamentState advance(String id) {
        writes.markCounted(id);
        Tournament tournament = reads.find(id).orElseThrow();
        if (tournament.stage() == Tournament.Stage.WAITING && dueAt(tournament) <= tournament.readAt()) {
            if (tournament.terms().startsAt() == null) {
                writes.cancel(id, Tournament.CancelReason.EXPIRED);
            } else if (tournament.entrantCount() < tournament.terms().fewestEntrants()) {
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
        if ((deals == Deals.ONE_A_ROUND && !tournament.isArena())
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
        OpenMatches.Progress progress = openMatches.playOn(state);
        if (tournament.isArena()) {
            arenas.score(state, progress.ended());
            return progress.changed() || arenas.step(state);
        }
        if (state.matches().stream().anyMatch(match -> match.outcome() == null)) {
            return progress.changed();
        }
        if (tournament.round() >= requireNonNull(tournament.rounds())) {
            writes.finish(tournament.id(), null);
            return true;
        }
        if (tournament.paused()) {
            return false;
        }
        Field field = state.field();
        List<Match> next = tournament.terms().format().pair(field, tournament.round() + 1);
        if (next.isEmpty()) {
            boolean enough = tournament.terms().format() == Format.SWISS
                    && field.remaining().size() >= tournament.terms().fewestEntrants();
            writes.finish(
                    tournament.id(), enough ? Tournament.EndReason.NO_PAIRING : Tournament.EndReason.TOO_FEW_PLAYERS);
        }
        writes.store(tournament.id(), next);
        notices.add(next.stream()
                .flatMap(match -> match.players().stream()
                        .map(player -> NewNotice.to(player, NoticeKind.TOURNAMENT_ROUND)
                                .with("tournamentId", tournament.id())
                                .with("round", match.round())
                                .with("bye", match.players().size() == 1)))
                .toList());
        return true;
    }
}
