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
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Lets time take effect in a batch's games: outages are credited, then deadlines applied. */
final class DueEvents {
    /** How often in a row a type may fail to apply a deadline before its game waits for a fix. */
    private static final int MAX_FAILURES = 3;

    /** Stand-ins that only pass would otherwise play a deserted game for ever. */
    private static final int MAX_TIMEOUTS_IN_A_ROW = 500;

    /** How long past its deadline a game waits for rules that can play it. */
    private static final Duration WAIT_FOR_RULES = Duration.ofDays(1);

    /** Rules that hang or crash are costly to ask again. */
    private static final Duration RETRY_STALLED = Duration.ofMinutes(5);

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
        // An upgrade goes first, since it may be the fix that this deadline needs.
        if (overdue < 0 || queued.command instanceof Command.Upgrade) {
            return true;
        }
        boolean closing = queued.command instanceof Command.Finish finish && finish.forcesClose(game);
        boolean active = game.status() == Status.ACTIVE;
        boolean stalled = game.timing().stalled();
        if (stalled && !closing && endsIt(queued.command)) {
            record(cached, Deadlines.abandon(game, now));
            return true;
        }
        if (game.needsRulesAtDeadline() && (game.play() == null || (stalled && now.at() < cached.retryAt))) {
            if (overdue > WAIT_FOR_RULES.toMillis()) {
                abandon(cached, now, "no node has been able to play it for a day", null);
            } else if (!closing && !(queued.command instanceof Command.Tick)) {
                throw stalled ? waitsForAFix() : noRulesHere();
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
        if (game.version() > MAX_TIMEOUTS_IN_A_ROW
                && !cached.uncommitted
                && reads.timeoutsInARow(game.id()) >= MAX_TIMEOUTS_IN_A_ROW) {
            record(cached, Deadlines.desert(game, now));
            return true;
        }
        return timeOut(queued, cached, now, closing);
    }

    /** Nobody loses a game that its rules have failed, however they leave it. */
    private static boolean endsIt(Command command) {
        return command instanceof Command.Finish
                || command instanceof Command.Claim
                || command instanceof Command.Forfeit
                || command instanceof Command.CallOff;
    }

    private static Refused waitsForAFix() {
        return Refused.unavailable(
                new Text(
                        "The game's rules have failed at its deadline, so it waits for a fix. Any of its players may end it as void, with {\"reason\": \"cancel\"}",
                        "Oyunun kuralları süre dolunca hata verdi; oyun düzeltme bekliyor. Her oyuncu {\"reason\": \"cancel\"} ile oyunu geçersiz sayarak bitirebilir"));
    }

    private NodeBacklogs otherNodes() throws SQLException {
        otherNodes = otherNodes == null ? reads.otherNodes() : otherNodes;
        return otherNodes;
    }

    private boolean timeOut(QueuedCommand queued, CachedGame cached, Now now, boolean closing) throws SQLException {
        Game game = cached.game;
        Attendance attendance =
                SittingOut.isPunishedIn(game) ? PresenceRows.attendance(reads.connection(), game.id()) : null;
        RuleRunner runner = game.needsRulesAtDeadline() ? game.runner() : RuleRunner.DIRECT;
        try {
            List<EncodedChange> changes =
                    queued.resultOf("deadline", game, runner, RuleRunner.Purpose.DEADLINE, cached.footprint(), () -> {
                        List<Change> byRules = Deadlines.next(game, now);
                        return EncodedChange.ofAll(
                                game,
                                attendance == null
                                        ? byRules
                                        : SittingOut.atDeadline(game, byRules, attendance, absence));
                    });
            if (changes == null) {
                return false;
            }
            changes.forEach(change -> stateLimit.check(change, cached.stateBytes));
            changes.forEach(change -> games.record(cached, change));
            cached.failures = 0;
        } catch (Throwable failure) {
            if (closing) {
                LOG.warn("Game {} is being force-closed past a deadline that its type can't apply", game.id());
            } else if (Refused.isPassing(failure) || (!game.timing().stalled() && ++cached.failures < MAX_FAILURES)) {
                throw failure;
            } else if (game.status() == Status.ACTIVE) {
                stall(cached, now, failure);
                return apply(queued, cached, now);
            } else {
                abandon(cached, now, "its type keeps failing", failure);
            }
        }
        return true;
    }

    private void stall(CachedGame cached, Now now, Throwable failure) {
        Game game = cached.game;
        cached.failures = 0;
        cached.retryAt = now.at() + RETRY_STALLED.toMillis();
        if (!game.timing().stalled()) {
            LOG.error(
                    "Game {} of {} waits for a fix: its rules fail at its deadline",
                    game.id(),
                    game.room().gameType(),
                    failure);
            record(cached, Deadlines.stall(game, now));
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
            games.record(cached, EncodedChange.of(cached.game, change));
        }
    }
}
