package dev.hakem.features.tournaments;

import dev.hakem.platform.text.Ids;
import dev.hakem.players.identity.Actor;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Reads a whole tournament once for all who ask at the same time. */
@Component
class TournamentSnapshots implements AutoCloseable {
    private final TournamentReads reads;
    private final RequestBatcher<String, Optional<TournamentSnapshot>> batches;

    TournamentSnapshots(TournamentReads reads) {
        this.reads = reads;
        batches = new RequestBatcher<>(
                "tournament-reads", (id, askers) -> reads.state(id).map(TournamentSnapshot::new));
    }

    /** It fails with the same 404 whether it is missing or private. */
    CompletableFuture<TournamentSnapshot> visible(String id, @Nullable Actor actor, @Nullable String invite) {
        if (!Ids.plausible(id)) {
            throw TournamentReads.noSuchTournament();
        }
        return batches.add(id, id)
                .thenApply(found -> found.filter(snapshot -> (actor != null && snapshot.entrant(actor.id()) != null)
                                || reads.isVisible(snapshot.tournament, actor, invite))
                        .orElseThrow(TournamentReads::noSuchTournament));
    }

    @Override
    public void close() {
        batches.close();
    }
}
