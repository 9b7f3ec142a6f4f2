package dev.hakem.features.tournaments;

import dev.hakem.features.tournaments.formats.Format;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Decides what one subscriber to a tournament is sent, and how soon. */
final class PushPacer {
    /** The pace of whole tournaments, so that a large one goes out less often. */
    private static final long BYTES_PER_SECOND = 256 * 1024;

    /**
     * Past this much in a round, each push of other people's news waits three times as long as the last. So a phone stays
     * under 100 kB, however many tables report.
     */
    private static final long PROMPT_BYTES = 24_000;

    private static final long FIRST_REST = TimeUnit.SECONDS.toNanos(2);

    /** People may be gathering for days. */
    private static final long LONGEST_REST_BEFORE_START = TimeUnit.SECONDS.toNanos(10);

    /** What an entrant must hear of at once, with their matches. */
    private record OwnStatus(
            @Nullable String playerId, boolean paused, boolean roundIsOver, boolean playing, boolean disqualified) {}

    private final boolean mine;
    private @Nullable TournamentSnapshot seen;
    private @Nullable TournamentView sent;
    private @Nullable OwnStatus own;
    private long sentNanos;
    private long rest;
    private long spent;

    /** The tournament, status and round that {@link #spent} is of. */
    private List<Object> period = List.of();

    /** {@code earlier} is the same socket's last. A phone subscribes afresh on each page, and that must not renew its allowance. */
    PushPacer(boolean mine, @Nullable PushPacer earlier) {
        this.mine = mine;
        if (mine && earlier != null) {
            period = earlier.period;
            spent = earlier.spent;
            rest = earlier.rest;
        }
    }

    /** The frame to send now, if any. Whatever is held back comes from a later call. */
    byte @Nullable [] next(TournamentSnapshot snapshot, @Nullable String playerId, long nanos) {
        boolean resting = nanos - sentNanos < rest;
        return mine ? nextOwn(snapshot, playerId, nanos, resting) : nextWhole(snapshot, nanos, resting);
    }

    private byte @Nullable [] nextWhole(TournamentSnapshot snapshot, long nanos, boolean resting) {
        if (seen != null && (resting || snapshot.equals(seen))) {
            return null;
        }
        byte[] frame = snapshot.wholeFrame();
        seen = snapshot;
        sentNanos = nanos;
        rest = TimeUnit.SECONDS.toNanos(frame.length) / BYTES_PER_SECOND;
        return frame;
    }

    private byte @Nullable [] nextOwn(
            TournamentSnapshot snapshot, @Nullable String playerId, long nanos, boolean resting) {
        if (snapshot.equals(seen) && own != null && Objects.equals(own.playerId, playerId)) {
            return null;
        }
        TournamentView view = snapshot.mine(playerId);
        TournamentView.EntrantView row = snapshot.entrant(playerId);
        OwnStatus now = new OwnStatus(
                playerId,
                view.paused(),
                snapshot.roundIsOver,
                row != null && !row.withdrawn(),
                row != null && row.disqualified());
        List<Object> current = List.of(view.id(), view.status(), view.round(), arenaBoard(view));
        boolean newRound = !current.equals(period);
        boolean urgent =
                sent == null || newRound || !now.equals(own) || !Objects.equals(sent.matches(), view.matches());
        if (resting && !urgent) {
            return null;
        }
        seen = snapshot;
        own = now;
        if (view.equals(sent)) {
            return null;
        }
        byte[] frame = TournamentSnapshot.frame(view);
        sent = view;
        period = current;
        sentNanos = nanos;
        spent = (newRound ? 0 : spent) + frame.length;
        if (spent < PROMPT_BYTES) {
            rest = 0;
        } else if (!urgent || rest == 0) {
            rest = Math.max(FIRST_REST, 3 * rest);
            rest = view.round() == 0 ? Math.min(rest, LONGEST_REST_BEFORE_START) : rest;
        }
        return frame;
    }

    /** In an arena, each of the player's own matches is their round. */
    private static int arenaBoard(TournamentView view) {
        List<TournamentView.MatchView> own = view.matches();
        return view.format() != Format.ARENA || own == null || own.isEmpty()
                ? -1
                : own.get(own.size() - 1).board();
    }
}
