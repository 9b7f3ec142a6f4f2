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
    private final RequestBatcher<String, Optional<TournamentSnapshot>> whole;
    private final RequestBatcher<String, Optional<TournamentSnapshot>> recent;

    TournamentSnapshots(TournamentReads reads) {
        this.reads = reads;
        whole = batcher("tournament-reads", TournamentReads.ALL);
        recent = batcher("tournament-follows", TournamentReads.RECENT);
    }

    CompletableFuture<TournamentSnapshot> whole(String id, @Nullable Actor actor, @Nullable String invite) {
        return visible(whole, id, actor, invite);
    }

    /** With only the latest of an arena's matches. */
    CompletableFuture<TournamentSnapshot> recent(String id, @Nullable Actor actor, @Nullable String invite) {
        return visible(recent, id, actor, invite);
    }

    private RequestBatcher<String, Optional<TournamentSnapshot>> batcher(String name, int latest) {
        return new RequestBatcher<>(
                name, (id, askers) -> reads.state(id, latest).map(TournamentSnapshot::new));
    }

    /** It fails with the same 404 whether it is missing or private. */
    private CompletableFuture<TournamentSnapshot> visible(
            RequestBatcher<String, Optional<TournamentSnapshot>> batches,
            String id,
            @Nullable Actor actor,
            @Nullable String invite) {
        if (!Ids.plausible(id)) {
            throw TournamentRefusals.noSuchTournament();
        }
        return batches.add(id, id)
                .thenApply(found -> found.filter(snapshot -> (actor != null && snapshot.entrant(actor.id()) != null)
                                || reads.isVisible(snapshot.tournament, actor, invite))
                        .orElseThrow(TournamentRefusals::noSuchTournament));
    }

    @Override
    public void close() {
        whole.close();
        recent.close();
    }
}
