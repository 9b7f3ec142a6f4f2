package dev.hakem.features.tournaments;

import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.text.Ids;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Performs the actions that have gathered for a tournament in turn, in one transaction under its lock. */
@Component
class TournamentActions implements AutoCloseable {
    private static final class QueuedAction {
        final Predicate<Tournament> change;

        @Nullable
        Refused refused;

        QueuedAction(Predicate<Tournament> change) {
            this.change = change;
        }
    }

    private final RequestBatcher<QueuedAction, TournamentView> batches;
    private final TournamentReads reads;
    private final TournamentWrites writes;
    private final Rounds rounds;

    TournamentActions(
            TournamentReads reads,
            TournamentWrites writes,
            Rounds rounds,
            Director director,
            TransactionTemplate transactions) {
        this.reads = reads;
        this.writes = writes;
        this.rounds = rounds;
        batches = new RequestBatcher<>("tournament-actions", (id, actions) -> {
            TournamentState state = transactions.execute(status -> doAll(id, actions));
            director.nudge();
            return TournamentView.of(state);
        });
    }

    /**
     * What follows from it is in the reply, and the games are the director's.
     *
     * @param change says whether it changed anything. It must refuse before it writes, since others share its transaction
     */
    TournamentView perform(String id, Predicate<Tournament> change) {
        if (!Ids.plausible(id)) {
            throw TournamentRefusals.noSuchTournament();
        }
        QueuedAction action = new QueuedAction(change);
        TournamentView after = RequestBatcher.await(batches.add(id, action));
        if (action.refused != null) {
            throw action.refused;
        }
        return after;
    }

    @Override
    public void close() {
        batches.close();
    }

    private TournamentState doAll(String id, List<QueuedAction> actions) {
        Tournament tournament = reads.lock(id).orElseThrow(TournamentRefusals::noSuchTournament);
        boolean changed = false;
        for (QueuedAction action : actions) {
            try {
                if (action.change.test(tournament)) {
                    changed = true;
                    tournament = reads.find(id).orElseThrow();
                }
            } catch (Refused refused) {
                action.refused = refused;
            }
        }
        if (!changed) {
            return reads.state(tournament, TournamentReads.RECENT);
        }
        writes.changed(id, tournament.readAt());
        TournamentState state = rounds.advance(id);
        return tournament.isArena() ? reads.state(state.tournament(), TournamentReads.RECENT) : state;
    }
}
