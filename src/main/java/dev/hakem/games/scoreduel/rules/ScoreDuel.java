package dev.hakem.games.scoreduel.rules;

import dev.hakem.rules.Chance;
import dev.hakem.rules.Moment;
import dev.hakem.rules.Text;
import dev.hakem.rules.table.Chair;
import dev.hakem.rules.table.Onlooker;
import dev.hakem.rules.table.Ruling;
import dev.hakem.rules.table.TableGame;
import java.util.List;

/** Relays the progress of a game that runs in the clients, and compares their final scores. */
public final class ScoreDuel implements TableGame<DuelOptions, Scoreboard, Submission, Void> {

    @Override
    public String id() {
        return "score-duel";
    }

    @Override
    public String name() {
        return "Score Duel";
    }

    @Override
    public List<Integer> playerCounts() {
        return List.of(2);
    }

    /** The server can't check the scores. */
    @Override
    public boolean rated() {
        return false;
    }

    @Override
    public Scoreboard deal(DuelOptions options, List<Chair> seats, Chance chance) {
        return Scoreboard.EMPTY;
    }

    @Override
    public Ruling<Scoreboard, Void> move(
            DuelOptions options, Scoreboard board, Chair seat, Submission sent, Moment moment) {
        if (hasFinished(options, board, seat)) {
            return new Ruling.Illegal<>(
                    "already_submitted", new Text("your final score is already in", "son skorunuzu zaten gönderdiniz"));
        }
        if (options.maxScore() != null && sent.claimedScore() > options.maxScore()) {
            return new Ruling.Illegal<>(
                    "score_out_of_range",
                    Text.of(
                            "no score in this game is above %d",
                            "bu oyunda skor en çok %d olabilir", options.maxScore()));
        }
        Scoreboard next = board.after(seat, sent);
        return new Ruling.Accepted<>(next, null, next.complete() ? next.result("scored") : null);
    }

    @Override
    public List<Chair> toAct(DuelOptions options, Scoreboard board) {
        return Chair.first(2).stream()
                .filter(seat -> !hasFinished(options, board, seat))
                .toList();
    }

    @Override
    public boolean hasFinished(DuelOptions options, Scoreboard board, Chair seat) {
        return board.of(seat).finalScore() != null;
    }

    @Override
    public long deadline(DuelOptions options, Scoreboard board) {
        return options.timeLimitSeconds() * 1000L;
    }

    @Override
    public Ruling.Accepted<Scoreboard, Void> timeout(DuelOptions options, Scoreboard board, Moment moment) {
        return new Ruling.Accepted<>(board, null, board.result("timeout"));
    }

    @Override
    public Object viewState(DuelOptions options, Scoreboard board, Onlooker viewer, long elapsed) {
        return board.view();
    }

    @Override
    public Object viewMove(DuelOptions options, Chair mover, Submission sent, Onlooker viewer) {
        return sent;
    }
}
