package dev.hakem.engine.commands;

import static java.util.Objects.requireNonNull;

import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.Status;
import dev.hakem.engine.lifecycle.decisions.Attendance;
import dev.hakem.engine.lifecycle.decisions.Change;
import dev.hakem.engine.lifecycle.decisions.Command;
import dev.hakem.engine.lifecycle.decisions.Deadlines;
import dev.hakem.engine.lifecycle.decisions.Now;
import dev.hakem.engine.lifecycle.decisions.SittingOut;
import dev.hakem.engine.lifecycle.play.RuleRunner;
import dev.hakem.engine.storage.BatchReads;
import dev.hakem.engine.storage.EncodedChange;
import dev.hakem.engine.storage.NodeBacklogs;
import dev.hakem.engine.storage.PresenceRows;
import dev.hakem.platform.errors.Refused;
import dev.hakem.rules.Text;
import java.sql.SQLException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Lets time take effect in a batch's games: outages are credited, then deadlines applied. */
final class DueEvents {
    /** How often in a row a type may fail to apply a deadline before its game is ended as void. */
    private static final int MAX_FAILURES = 3;

    /** How long past its deadline a game waits for a node that has its rules, and can read it. */
    private static final Duration WAIT_FOR_RULES = Duration.ofDays(1);

    private static final Duration WAIT_FOR_BOT = Duration.ofMinutes(10);
    private static final Logger LOG = LoggerFactory.getLogger(DueEvents.class);

    private final BatchReads reads;
    private final BatchGames games;
    private final StateLimit stateLimit;
    private final Duration absence;
    private @Nullable NodeBacklogs otherNodes;

    DueEvents(BatchReads reads, BatchGames games, StateLimit stateLimit, Duration absence) {
        this.absence = absence;
        this.reads = reads;
        this.games = games;
        this.stateLimit = stateLimit;
    }

    /** During a deploy, a retry may reach a node that has them. */
    static Refused noRulesHere() {
        return Refused.unavailable(new Text(
                "This server lacks the game's type, or that version of its rules",
                "Bu sunucuda oyunun türü ya da kurallarının o sürümü yok"));
    }

    /** False while a deadline that has passed can't be applied yet. */
    boolean apply(QueuedCommand queued, CachedGame cached, Now now) throws SQLException {
        record(cached, Deadlines.creditOutage(cached.game, now));
        Game game = cached.game;
        long overdue = Deadlines.overdueBy(game, now);
        if (overdue < 0) {
            return true;
        }
        boolean closing = queued.command instanceof Command.Finish finish && finish.forcesClose(game);
        boolean active = game.status() == Status.ACTIVE;
        if (game.needsRulesAtDeadline() && game.play() == null) {
            if (overdue > WAIT_FOR_RULES.toMillis()) {
                abandon(cached, now, "no node has been able to play it for a day", null);
            } else if (!closing && !(queued.command instanceof Command.Tick)) {
                throw noRulesHere();
            }
            return true;
        }
        if (active && Deadlines.waitsForBot(game)) {
            if (queued.command instanceof Command.Tick) {
                if (overdue > WAIT_FOR_BOT.toMillis()) {
                    abandon(cached, now, "its bot has not had a turn", null);
                }
                return true;
            }
            if (queued.command instanceof Command.BotFailed) {
                return true;
            }
            record(cached, Deadlines.creditBotsWait(game, Long.MAX_VALUE, now));
            return Deadlines.overdueBy(cached.game, now) < 0;
        }
        if (!game.isScheduled()
                && otherNodes()
                        .mayHoldCommand(game.id(), requireNonNull(game.timing().deadlineAt()))) {
            return false;
        }
        timeOut(queued, cached, now, closing);
        return true;
    }

    private NodeBacklogs otherNodes() throws SQLException {
        otherNodes = otherNodes == null ? reads.otherNodes() : otherNodes;
        return otherNodes;
    }

    private void timeOut(QueuedCommand queued, CachedGame cached, Now now, boolean closing) throws SQLException {
        Game game = cached.game;
        Attendance attendance =
                SittingOut.isPunishedIn(game) ? PresenceRows.attendance(reads.connection(), game.id()) : null;
        RuleRunner runner = game.needsRulesAtDeadline() ? game.runner() : RuleRunner.INLINE;
        try {
            EncodedChange change =
                    queued.resultOf("deadline", game, runner, RuleRunner.Purpose.DEADLINE, cached.footprint(), () -> {
                        Change byRules = requireNonNull(Deadlines.next(game, now));
                        return EncodedChange.of(
                                attendance == null
                                        ? byRules
                                        : SittingOut.atDeadline(game, byRules, attendance, absence));
                    });
            stateLimit.check(change, cached.stateBytes);
            games.record(cached, change);
            cached.failures = 0;
        } catch (QueuedCommand.CallPending pending) {
            throw pending;
        } catch (Throwable failure) {
            if (closing) {
                LOG.warn("Game {} is being force-closed past a deadline that its type can't apply", game.id());
            } else if (Refused.isPassing(failure) || ++cached.failures < MAX_FAILURES) {
                throw failure;
            } else {
                abandon(cached, now, "its type keeps failing", failure);
            }
        }
    }

    private void abandon(CachedGame cached, Now now, String why, @Nullable Throwable failure) {
        LOG.error(
                "Game {} of {} is ended as void: {}",
                cached.game.id(),
                cached.game.room().gameType(),
                why,
                failure);
        record(cached, Deadlines.abandon(cached.game, now));
    }

    private void record(CachedGame cached, @Nullable Change change) {
        if (change != null) {
            games.record(cached, EncodedChange.of(change));
        }
    }
}
