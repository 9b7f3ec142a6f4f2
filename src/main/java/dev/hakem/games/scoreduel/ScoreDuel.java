package dev.hakem.games.scoreduel;

import dev.hakem.rules.Chance;
import dev.hakem.rules.GameType;
import dev.hakem.rules.Moment;
import dev.hakem.rules.Seat;
import dev.hakem.rules.Shapes;
import dev.hakem.rules.Text;
import dev.hakem.rules.Verdict;
import dev.hakem.rules.Viewer;
import java.util.List;

/** Relays the progress of a game that runs in the clients, and compares their final scores. */
public final class ScoreDuel implements GameType<DuelOptions, Scoreboard, Submission, Void> {

    @Override
    public String id() {
        return "score-duel";
    }

    @Override
    public String name() {
        return "Score Duel";
    }

    @Override
    public Shapes<DuelOptions, Scoreboard, Submission, Void> shapes() {
        return new Shapes<>(DuelOptions.class, Scoreboard.class, Submission.class, Void.class);
    }

    /** The server can't check the scores. */
    @Override
    public boolean rated() {
        return false;
    }

    @Override
    public DuelOptions options(DuelOptions requested, List<Seat> seats) {
        return requested;
    }

    @Override
    public Scoreboard deal(DuelOptions options, List<Seat> seats, Chance chance) {
        return Scoreboard.EMPTY;
    }

    @Override
    public Verdict<Scoreboard, Void> move(
            DuelOptions options, Scoreboard board, Seat seat, Submission sent, Moment moment) {
        if (board.of(seat).finalScore() != null) {
            return new Verdict.Illegal<>(
                    "already_submitted", new Text("your final score is already in", "son skorunuzu zaten gönderdiniz"));
        }
        if (options.maxScore() != null && sent.claimedScore() > options.maxScore()) {
            return new Verdict.Illegal<>(
                    "score_out_of_range",
                    Text.of(
                            "no score in this game is above %d",
                            "bu oyunda skor en çok %d olabilir", options.maxScore()));
        }
        Scoreboard next = board.after(seat, sent);
        return new Verdict.Accepted<>(next, null, next.complete() ? next.result("scored") : null);
    }

    @Override
    public List<Seat> toAct(DuelOptions options, Scoreboard board) {
        return Seat.DUEL.stream()
                .filter(seat -> board.of(seat).finalScore() == null)
                .toList();
    }

    @Override
    public long deadline(DuelOptions options, Scoreboard board) {
        return options.timeLimitSeconds() * 1000L;
    }

    @Override
    public Verdict.Accepted<Scoreboard, Void> timeout(DuelOptions options, Scoreboard board, Moment moment) {
        return new Verdict.Accepted<>(board, null, board.result("timeout"));
    }

    @Override
    public Object viewState(DuelOptions options, Scoreboard board, Viewer viewer, long elapsed) {
        return board.view();
    }

    @Override
    public Object viewMove(DuelOptions options, Seat mover, Submission sent, Viewer viewer) {
        return sent;
    }
}
