package dev.hakem.features.tournaments;

import dev.hakem.features.tournaments.Tournament.Stage;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.http.RequestBodies;
import dev.hakem.platform.limits.RateLimits;
import dev.hakem.platform.refusal.Refusal;
import dev.hakem.players.audit.AuditLog;
import dev.hakem.players.auth.Caller;
import dev.hakem.players.auth.OpenToKeys;
import dev.hakem.rules.Text;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** What entrants and organisers do to a tournament. Each action is performed under its lock, and is safe to repeat. */
@RestController
record TournamentActionRoutes(
        TournamentReads reads,
        TournamentWrites writes,
        Rounds rounds,
        Corrections corrections,
        TournamentActions actions,
        AuditLog audit,
        RateLimits rates) {
    record EntryRequest(@Nullable String invite) {}

    @PostMapping("/api/tournaments/{id}/join")
    TournamentView join(
            Caller caller,
            @PathVariable String id,
            @RequestBody EntryRequest body,
            @RequestParam @Nullable String invite) {
        return change(caller, id, body.invite() == null ? invite : body.invite(), tournament -> {
            TournamentReads.Entry entry = reads.entry(id, caller.id()).orElse(null);
            if (entry != null && entry.playing()) {
                return false;
            }
            if (!tournament.takesEntrants()) {
                throw tournament.stage() == Stage.ACTIVE && tournament.terms().lateJoin()
                        ? TournamentRefusals.transition(
                                tournament,
                                Stage.WAITING,
                                new Text(
                                        "The tournament's last games have been paired",
                                        "Turnuvanın son oyunları eşleştirildi"))
                        : TournamentRefusals.transition(tournament, Stage.WAITING);
            }
            if (entry != null && entry.disqualified()) {
                throw Refused.forbidden(
                        "The organiser has removed you from this tournament", "Düzenleyici sizi bu turnuvadan çıkardı");
            }
            if (entry == null && tournament.entrantCount() >= tournament.terms().maxEntrants()) {
                throw new Refused(Refusal.of(
                        409,
                        "tournament_full",
                        "This tournament has its %d entrants",
                        "Bu turnuvanın %d kişilik kontenjanı doldu",
                        tournament.terms().maxEntrants()));
            }
            writes.enter(id, caller.id());
            return true;
        });
    }

    @PostMapping("/api/tournaments/{id}/leave")
    TournamentView leave(
            Caller caller,
            @PathVariable String id,
            @RequestBody EntryRequest body,
            @RequestParam @Nullable String invite) {
        return change(caller, id, body.invite() == null ? invite : body.invite(), tournament -> {
            boolean playing = !tournament.isOver() && reads.isEntered(id, caller.id());
            if (playing) {
                writes.takeOut(id, caller.id(), TournamentState.Gone.LEFT);
                writes.noteDepartures(id);
            }
            return playing;
        });
    }

    @PostMapping("/api/tournaments/{id}/start")
    @OpenToKeys
    TournamentView start(Caller caller, @PathVariable String id, @RequestBody RequestBodies.Empty body) {
        return organise(caller, id, "start_tournament", tournament -> {
            if (tournament.stage() == Stage.ACTIVE) {
                return false;
            }
            require(tournament, Stage.WAITING);
            if (tournament.entrantCount() < tournament.terms().fewestEntrants()) {
                throw new Refused(Refusal.of(
                        409,
                        "too_few_players",
                        "This tournament needs %d entrants",
                        "Bu turnuva için en az %d kişi gerekli",
                        tournament.terms().fewestEntrants()));
            }
            rounds.start(tournament);
            return true;
        });
    }

    @PostMapping("/api/tournaments/{id}/cancel")
    @OpenToKeys
    TournamentView cancel(Caller caller, @PathVariable String id, @RequestBody RequestBodies.Empty body) {
        return organise(caller, id, "cancel_tournament", tournament -> {
            if (tournament.stage() == Stage.FINISHED) {
                throw TournamentRefusals.transition(tournament, Stage.CANCELLED);
            }
            if (!tournament.isOver()) {
                writes.cancel(id, Tournament.CancelReason.CALLED_OFF);
            }
            return !tournament.isOver();
        });
    }

    @PostMapping("/api/tournaments/{id}/pause")
    @OpenToKeys
    TournamentView pause(Caller caller, @PathVariable String id, @RequestBody RequestBodies.Empty body) {
        return organise(caller, id, "pause_tournament", tournament -> setPaused(tournament, true));
    }

    @PostMapping("/api/tournaments/{id}/resume")
    @OpenToKeys
    TournamentView resume(Caller caller, @PathVariable String id, @RequestBody RequestBodies.Empty body) {
        return organise(caller, id, "resume_tournament", tournament -> setPaused(tournament, false));
    }

    @DeleteMapping("/api/tournaments/{id}/entrants/{playerId}")
    @OpenToKeys
    TournamentView remove(Caller caller, @PathVariable String id, @PathVariable String playerId) {
        return organise(caller, id, "remove_entrant", tournament -> {
            TournamentState state = reads.state(tournament);
            if (state.entrants().stream()
                    .noneMatch(each -> each.player().id().equals(playerId) && !each.disqualified())) {
                return false;
            }
            if (tournament.isOver()) {
                throw TournamentRefusals.transition(tournament, Stage.ACTIVE);
            }
            if (!caller.isAdmin()
                    && state.matches().stream()
                            .anyMatch(match -> match.outcome() == null
                                    && match.players().containsAll(List.of(caller.id(), playerId)))) {
                throw TournamentRefusals.ownGame();
            }
            writes.takeOut(id, playerId, TournamentState.Gone.REMOVED);
            return true;
        });
    }

    @PostMapping("/api/tournaments/{id}/results")
    @OpenToKeys
    TournamentView correct(Caller caller, @PathVariable String id, @RequestBody Corrections.Correction body) {
        corrections.check(body);
        return organise(caller, id, "correct_result", tournament -> corrections.apply(tournament, caller, body));
    }

    private boolean setPaused(Tournament tournament, boolean paused) {
        require(tournament, Stage.ACTIVE);
        writes.pause(tournament.id(), paused);
        return tournament.paused() != paused;
    }

    private TournamentView organise(Caller caller, String id, String logged, Predicate<Tournament> action) {
        return change(caller, id, null, tournament -> {
            if (!tournament.isRunBy(caller.actor())) {
                throw Refused.forbidden(
                        "Only its organiser or an admin may do this",
                        "Bunu yalnızca turnuvayı düzenleyen ya da bir yönetici yapabilir");
            }
            boolean changed = action.test(tournament);
            if (changed && caller.isAdmin()) {
                audit.record(caller, logged, id, tournament.terms().name());
            }
            return changed;
        });
    }

    private TournamentView change(Caller caller, String id, @Nullable String invite, Predicate<Tournament> action) {
        rates.command(caller.id());
        return actions.perform(id, tournament -> {
            if (!reads.isVisible(tournament, caller.actor(), invite)) {
                throw TournamentRefusals.noSuchTournament();
            }
            return action.test(tournament);
        });
    }

    private static void require(Tournament tournament, Stage from) {
        if (tournament.stage() != from) {
            throw TournamentRefusals.transition(tournament, Stage.ACTIVE);
        }
    }
}
