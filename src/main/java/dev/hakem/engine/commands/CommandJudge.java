package dev.hakem.engine.commands;

import static java.util.Objects.requireNonNull;

import dev.hakem.engine.lifecycle.Arrangement;
import dev.hakem.engine.lifecycle.Event;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.Receipt;
import dev.hakem.engine.lifecycle.decisions.Attendance;
import dev.hakem.engine.lifecycle.decisions.Command;
import dev.hakem.engine.lifecycle.decisions.Decision;
import dev.hakem.engine.lifecycle.decisions.GameRefusals;
import dev.hakem.engine.lifecycle.decisions.Lifecycle;
import dev.hakem.engine.lifecycle.decisions.Now;
import dev.hakem.engine.lifecycle.decisions.Rights;
import dev.hakem.engine.lifecycle.play.RuleRunner;
import dev.hakem.engine.lifecycle.play.RuleRunner.Purpose;
import dev.hakem.engine.storage.BatchReads;
import dev.hakem.engine.storage.BatchWrites;
import dev.hakem.engine.storage.EncodedChange;
import dev.hakem.engine.storage.OpenedRoom;
import dev.hakem.engine.storage.PresenceRows;
import dev.hakem.engine.types.StoredEvent;
import dev.hakem.engine.types.StoredGame;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.refusal.Refusal;
import dev.hakem.players.identity.Actor;
import dev.hakem.rules.table.Chair;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;

/** Decides one command of a batch: rights, then time, then the idempotency key, then the lifecycle. */
final class CommandJudge {
    /** A decision, with the JSON of its changes. */
    private record Judged(Decision decision, List<EncodedChange> changes) {}

    private record Created(String options, List<EncodedChange> changes, long at) {}

    private final Batch.Context context;
    private final BatchReads reads;
    private final BatchGames games;
    private final Seating seating;
    private final DueEvents due;
    private final StateLimit stateLimit;

    CommandJudge(Batch.Context context, BatchReads reads, BatchGames games, Seating seating) {
        this.context = context;
        this.reads = reads;
        this.games = games;
        this.seating = seating;
        stateLimit = new StateLimit(context.limits().stateSize().toBytes());
        due = new DueEvents(reads, games, stateLimit, context.limits().absence());
    }

    /**
     * Null when the command must wait for its game's type, another transaction or another node. A type's failure is its own
     * command's answer, and nobody else's.
     */
    @Nullable
    CommandOutcome decide(QueuedCommand queued) throws SQLException {
        queued.calling = false;
        if (!seating.isReady(queued.command)) {
            return null;
        }
        Now now = games.timeOf(queued);
        try {
            if (queued.command instanceof Command.Create create) {
                return create(queued, create, now);
            }
            CachedGame cached = games.get(queued.gameId);
            return cached == null ? CommandOutcome.of(queued, GameRefusals.NO_SUCH_GAME) : decide(queued, cached, now);
        } catch (SQLException notTheGamesFault) {
            throw notTheGamesFault;
        } catch (Throwable failure) {
            return CommandOutcome.of(queued, Refused.from(failure, queued.gameId));
        }
    }

    private @Nullable CommandOutcome decide(QueuedCommand queued, CachedGame cached, Now now) throws SQLException {
        Command command = queued.command;
        Refusal denied = Rights.check(cached.game, command);
        if (denied != null) {
            List<Chair> absent = Rights.standsInForHost(cached.game, command)
                    ? absentees(cached.game, command.actor(), now)
                    : List.of();
            if (absent == null) {
                return null;
            }
            if (!absent.contains(Chair.HOST)) {
                return CommandOutcome.of(queued, denied);
            }
        }
        if (!read(queued, cached)) {
            return null;
        }
        if (!due.apply(queued, cached, now)) {
            // The sweeper will be back anyway.
            return command instanceof Command.Tick && !queued.calling
                    ? CommandOutcome.of(queued, reply(cached, null, false))
                    : null;
        }
        Game game = cached.game;
        boolean needsRules = Lifecycle.needsRules(game, command);
        if (needsRules && game.play() == null) {
            throw withoutRules(game);
        }
        Event original = original(queued, cached);
        if (queued.calling) {
            return null;
        }
        if (original != null) {
            return replay(queued, requireNonNull(original.receipt()).requestHash(), reply(cached, original, true));
        }
        List<Chair> absent = command instanceof Command.Claim ? absentees(game, command.actor(), now) : List.of();
        if (absent == null) {
            return null;
        }
        Command complete = command instanceof Command.Claim ? new Command.Claim(command.actor(), absent) : command;
        Judged judged = queued.resultOf(
                "judge",
                game,
                needsRules ? game.runner() : RuleRunner.DIRECT,
                Purpose.COMMAND,
                cached.footprint(),
                () -> {
                    Decision decision = context.lifecycle().decide(game, complete, now);
                    return new Judged(decision, EncodedChange.ofAll(game, decision.changes()));
                });
        if (judged == null) {
            return null;
        }
        if (judged.decision() instanceof Decision.Denied refused) {
            return CommandOutcome.of(queued, refused.refusal());
        }
        EncodedChange change =
                judged.changes().isEmpty() ? null : judged.changes().get(0);
        if (change == null || !DrawOffers.allow(change, reads, games)) {
            return CommandOutcome.of(queued, reply(cached, null, false));
        }
        // Changing seats opens no further game.
        boolean seated =
                command instanceof Command.Join join && game.seatOf(join.actor().id()) != null;
        Refusal noSeat = seated ? null : seating.check(command, cached.game);
        if (noSeat != null) {
            return CommandOutcome.of(queued, noSeat);
        }
        judged.changes().forEach(each -> stateLimit.check(each, cached.stateBytes));
        judged.changes().forEach(each -> games.record(cached, each));
        if (!seated) {
            seating.seat(command, cached.game);
        }
        if (command instanceof Command.Finish finish && finish.forcesClose(cached.game)) {
            BatchWrites.audit(reads.connection(), finish.actor().id(), "force_close", queued.gameId, finish.note());
        }
        return CommandOutcome.of(queued, reply(cached, change.event(), false));
    }

    private @Nullable CommandOutcome create(QueuedCommand queued, Command.Create command, Now now) throws SQLException {
        Seating.Made before = seating.createdWith(command.receipt());
        if (before != null) {
            // Its creator reads it again, so that no type's code runs here.
            return replay(queued, before.requestHash(), new Reply(before.game(), null, true, 0));
        }
        Created created = queued.resultOf(
                "create",
                command,
                command.play().rules().runner(),
                Purpose.COMMAND,
                0,
                () -> new Created(
                        Json.write(command.play().options()),
                        EncodedChange.ofAll(null, context.lifecycle().create(command, now)),
                        now.at()));
        if (created == null) {
            return null;
        }
        Refusal refusal = seating.check(
                command, created.changes().get(created.changes().size() - 1).game());
        if (refusal != null) {
            return CommandOutcome.of(queued, refusal);
        }
        EncodedChange first = created.changes().get(0);
        stateLimit.check(first, 0);
        CachedGame cached = games.open(new OpenedRoom(command, created.options(), created.at()), first.game());
        created.changes().forEach(change -> games.record(cached, change));
        seating.seat(command, cached.game);
        Arrangement arranged = command.room().arrangement();
        if (arranged != null && arranged.by() != null && !arranged.compulsory()) {
            BatchWrites.audit(reads.connection(), arranged.by(), "arrange_game", queued.gameId, null);
        }
        return CommandOutcome.of(queued, reply(cached, first.event(), false));
    }

    /** Null until every node has said who was there when the command arrived. */
    private @Nullable List<Chair> absentees(Game game, @Nullable Actor claimant, Now now) throws SQLException {
        Attendance attendance = PresenceRows.attendance(reads.connection(), game.id());
        List<Chair> absent = attendance.absent(game, claimant, context.limits().absence(), now.arrivedAt());
        return absent.isEmpty() || attendance.asOf() >= now.arrivedAt() ? absent : null;
    }

    /** False until it is read. A game whose type takes too long over that goes on without its play. */
    private static boolean read(QueuedCommand queued, CachedGame cached) {
        StoredGame unread = cached.unread;
        if (unread == null) {
            return true;
        }
        try {
            Game read =
                    queued.resultOf("read", unread, unread.runner(), Purpose.COMMAND, cached.footprint(), unread::read);
            if (read == null) {
                return false;
            }
            cached.game = read;
        } catch (CompletionException failure) {
            if (Refused.isPassing(failure) && !queued.jumpsTheLine()) {
                throw failure;
            }
        }
        cached.unread = null;
        return true;
    }

    private Refused withoutRules(Game game) throws SQLException {
        return context.types().of(game.room(), reads.connection()) == null
                ? DueEvents.noRulesHere()
                : Refused.from(
                        new IllegalStateException("The type " + game.room().gameType() + " can't read the game"),
                        game.id());
    }

    /** The event that this player's idempotency key has made before, in this batch or an earlier one. */
    private @Nullable Event original(QueuedCommand queued, CachedGame cached) throws SQLException {
        Receipt receipt = queued.command.receipt();
        if (receipt == null) {
            return null;
        }
        String playerId = requireNonNull(queued.command.actor()).id();
        if (!cached.keys.mayHold(playerId + receipt.key())) {
            return null;
        }
        Optional<Event> inBatch = games.eventsOf(queued.gameId)
                .filter(event -> event.receipt() != null
                        && event.receipt().key().equals(receipt.key())
                        && requireNonNull(event.player()).id().equals(playerId))
                .findFirst();
        if (inBatch.isPresent()) {
            return inBatch.get();
        }
        Game game = cached.game;
        StoredEvent stored = reads.eventWithKey(game, playerId, receipt.key());
        return stored == null
                ? null
                : queued.resultOf(
                        "retry", game, game.runner(), Purpose.COMMAND, cached.footprint(), () -> stored.read(game));
    }

    private static Reply reply(CachedGame cached, @Nullable Event event, boolean replayed) {
        return new Reply(cached.game, event, replayed, cached.footprint());
    }

    private static CommandOutcome replay(QueuedCommand queued, long originalHash, Reply reply) {
        boolean sameRequest = requireNonNull(queued.command.receipt()).requestHash() == originalHash;
        return sameRequest ? CommandOutcome.of(queued, reply) : CommandOutcome.of(queued, GameRefusals.KEY_REUSED);
    }
}
