package dev.hakem.features.tournaments;

import static java.util.Objects.requireNonNull;

import dev.hakem.features.tournaments.TournamentView.EntrantView;
import dev.hakem.features.tournaments.TournamentView.MatchView;
import dev.hakem.live.frames.Frames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A tournament as it was read once, for any number of viewers. */
final class TournamentSnapshot {
    private static final int TOP = 10;

    private record Push(String type, TournamentView tournament) {}

    final Tournament tournament;
    final TournamentView whole;
    final boolean roundIsOver;
    private final List<EntrantView> top;
    private final Map<String, EntrantView> entrants = new HashMap<>();
    private final Map<String, List<MatchView>> matches = new HashMap<>();
    private byte @Nullable [] wholeFrame;

    TournamentSnapshot(TournamentState state) {
        tournament = state.tournament();
        whole = TournamentView.of(state);
        roundIsOver = state.matches().stream().allMatch(match -> match.outcome() != null);
        top = requireNonNull(whole.entrants()).stream().limit(TOP).toList();
        whole.entrants().forEach(each -> entrants.put(each.player().id(), each));
        for (MatchView match : requireNonNull(whole.matches())) {
            match.players()
                    .forEach(id -> matches.computeIfAbsent(id, any -> new ArrayList<>())
                            .add(match));
        }
    }

    boolean isOlderThan(TournamentSnapshot other) {
        return tournament.version() == other.tournament.version()
                ? tournament.readAt() < other.tournament.readAt()
                : tournament.version() < other.tournament.version();
    }

    @Nullable
    EntrantView entrant(@Nullable String playerId) {
        return entrants.get(playerId);
    }

    /** The top ten, and the player's own row and matches. */
    TournamentView mine(@Nullable String playerId) {
        List<EntrantView> rows = new ArrayList<>(top);
        EntrantView own = entrant(playerId);
        if (own != null && !rows.contains(own)) {
            rows.add(own);
        }
        List<MatchView> played = matches.getOrDefault(playerId, List.of());
        return TournamentView.of(
                tournament,
                rows,
                played,
                played.stream()
                        .flatMap(match -> match.players().stream())
                        .filter(id -> !id.equals(playerId))
                        .distinct()
                        .map(id -> requireNonNull(entrants.get(id)))
                        .map(each -> new TournamentView.Opponent(each.player(), each.tag(), each.disqualified()))
                        .toList());
    }

    synchronized byte[] wholeFrame() {
        if (wholeFrame == null) {
            wholeFrame = frame(whole);
        }
        return wholeFrame;
    }

    static byte[] frame(TournamentView view) {
        return Frames.frame(new Push("tournament", view));
    }
}
