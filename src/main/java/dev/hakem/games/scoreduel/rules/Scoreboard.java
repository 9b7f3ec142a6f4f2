package dev.hakem.games.scoreduel.rules;

import dev.hakem.games.scoreduel.rules.Submission.FinalScore;
import dev.hakem.games.scoreduel.rules.Submission.Live;
import dev.hakem.rules.table.Chair;
import dev.hakem.rules.table.Ending;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The latest of each kind of move, for each seat. */
record Scoreboard(SeatProgress host, SeatProgress guest) {
    static final Scoreboard EMPTY =
            new Scoreboard(new SeatProgress(null, null, null, null), new SeatProgress(null, null, null, null));

    record SeatProgress(
            @Nullable Live live,
            @Nullable FinalScore finalScore,
            @Nullable Map<String, Object> gameState,
            @Nullable String lastMove) {
        SeatProgress after(Submission sent) {
            return new SeatProgress(
                    sent.liveSubmission() != null ? sent.liveSubmission() : live,
                    sent.scoreSubmission() != null ? sent.scoreSubmission() : finalScore,
                    sent.gameState() != null ? sent.gameState() : gameState,
                    sent.move() != null ? sent.move() : lastMove);
        }

        /** A map, because no record's component can be called {@code final}. */
        Map<String, @Nullable Object> view() {
            Map<String, @Nullable Object> view = new LinkedHashMap<>();
            view.put("live", live);
            view.put("final", finalScore);
            view.put("gameState", gameState);
            view.put("lastMove", lastMove);
            return view;
        }
    }

    record BySeat(Object host, Object guest) {}

    record View(BySeat seats) {}

    SeatProgress of(Chair seat) {
        return seat == Chair.HOST ? host : guest;
    }

    Scoreboard after(Chair seat, Submission sent) {
        return seat == Chair.HOST ? new Scoreboard(host.after(sent), guest) : new Scoreboard(host, guest.after(sent));
    }

    boolean complete() {
        return host.finalScore() != null && guest.finalScore() != null;
    }

    /** Any final score beats none. */
    Ending result(String reason) {
        int lead = Objects.compare(host.finalScore(), guest.finalScore(), Comparator.nullsFirst(FinalScore.RANK));
        return lead == 0 ? Ending.draw(reason) : Ending.win(lead > 0 ? Chair.HOST : Chair.GUEST, reason);
    }

    View view() {
        return new View(new BySeat(host.view(), guest.view()));
    }
}
