package dev.hakem.referee;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import dev.hakem.json.Json;
import dev.hakem.lifecycle.Change;
import dev.hakem.lifecycle.Command;
import dev.hakem.lifecycle.Decision;
import dev.hakem.lifecycle.Event;
import dev.hakem.lifecycle.Game;
import dev.hakem.lifecycle.Lifecycle;
import dev.hakem.lifecycle.Now;
import dev.hakem.lifecycle.Passage;
import dev.hakem.lifecycle.Receipt;
import dev.hakem.lifecycle.Refusal;
import dev.hakem.lifecycle.Rights;
import dev.hakem.platform.Refused;
import dev.hakem.rules.Text;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One transaction: lock the games, reload the stale ones, decide every command in order, and write it all at once. */
final class Batch {
    /** How often in a row a type may fail to apply a deadline before its game is ended as void. */
    private static final int MAX_FAILURES = 3;

    /** During a deploy, a retry may reach a node that has them. */
    private static final Text NO_RULES_HERE = new Text(
            "This server lacks the game's type, or that version of its rules",
            "Bu sunucuda oyunun türü ya da kurallarının o sürümü yok");

    private static final Logger LOG = LoggerFactory.getLogger(Batch.class);

    /** What every batch works with. */
    record Rules(GameTypes types, Lifecycle lifecycle, int openGames, List<Settlement> settlements) {}

    /**
     * What a committed batch has to tell.
     *
     * @param deferred orders whose game or player another transaction held, for a later batch
     */
    record Outcome(List<Change> changes, List<Answer> answers, List<Order> deferred) {}

    private final Rules rules;
    private final Ledger ledger;
    private final Cache<String, Table> cache;

    private final Map<String, Table> tables = new HashMap<>();
    private final Set<String> held = new HashSet<>();
    private final List<Writes.Opened> opened = new ArrayList<>();
    private final List<Entry> entries = new ArrayList<>();
    private final List<Answer> answers = new ArrayList<>();
    private final List<Order> deferred = new ArrayList<>();
    private boolean writing;

    Batch(Rules rules, Ledger ledger, Cache<String, Table> cache) {
        this.rules = rules;
        this.ledger = ledger;
        this.cache = cache;
    }

    /** False while nothing can have been stored. */
    boolean beganWriting() {
        return writing;
    }

    Outcome run(List<Order> orders) throws SQLException {
        Set<String> ids = new HashSet<>();
        for (Order order : orders) {
            if (!(order.command() instanceof Command.Create)) {
                ids.add(order.gameId());
            }
        }
        long nanos = System.nanoTime();
        Ledger.Locks locks = ledger.lockGames(ids);
        layTables(ids, locks.versions());
        Seating seating = new Seating(ledger, orders, rules.openGames());
        for (Order order : orders) {
            if (held.contains(order.gameId()) || !seating.isReady(order.command())) {
                // The game's later orders wait behind this one.
                held.add(order.gameId());
                deferred.add(order);
            } else {
                answers.add(answer(
                        order, seating, new Now(locks.now() - order.waitedMillis(nanos), locks.now(), locks.outage())));
            }
        }
        store();
        tables.forEach((id, table) -> {
            if (table.game.result() == null) {
                cache.put(id, table);
            } else {
                cache.invalidate(id);
            }
        });
        return new Outcome(entries.stream().map(Entry::change).toList(), answers, deferred);
    }

    private void layTables(Set<String> ids, Map<String, Integer> locked) throws SQLException {
        Map<String, Integer> stale = new HashMap<>();
        locked.forEach((id, version) -> {
            Table table = cache.getIfPresent(id);
            if (table != null) {
                tables.put(id, table);
            }
            if (table == null || table.game.version() != version) {
                stale.put(id, table == null ? 0 : table.game.version());
            }
        });
        if (locked.size() < ids.size()) {
            // A finished game has no position to lock, and needs none: it never changes again.
            ledger.areFinished(
                            ids.stream().filter(id -> !locked.containsKey(id)).toList())
                    .forEach((id, finished) -> {
                        if (finished) {
                            stale.put(id, 0);
                        } else {
                            held.add(id);
                        }
                    });
        }
        for (Ledger.Loaded loaded : stale.isEmpty() ? List.<Ledger.Loaded>of() : ledger.load(stale)) {
            Table table = tables.computeIfAbsent(loaded.game().id(), id -> new Table(loaded.game()));
            table.game = loaded.game();
            table.stateLength = loaded.stateLength();
            loaded.keys().forEach(table.keys::add);
        }
    }

    /** A game type's failure is its own command's answer, and nobody else's. */
    private Answer answer(Order order, Seating seating, Now now) throws SQLException {
        try {
            if (order.command() instanceof Command.Create create) {
                return create(order, create, seating, now);
            }
            Table table = tables.get(order.gameId());
            return table == null ? Answer.of(order, Refusal.NO_SUCH_GAME) : decide(order, table, seating, now);
        } catch (SQLException database) {
            throw database;
        } catch (Throwable failure) {
            return Answer.of(order, Refused.from(failure, order.gameId()));
        }
    }

    private Answer create(Order order, Command.Create command, Seating seating, Now now) {
        Games.Created before = seating.createdWith(command.receipt());
        if (before != null) {
            return replay(order, before.requestHash(), new Reply(before.game(), null, true));
        }
        Refusal refusal = seating.check(command);
        if (refusal != null) {
            return Answer.of(order, refusal);
        }
        List<Entry> first =
                rules.lifecycle().create(command, now).stream().map(Entry::of).toList();
        opened.add(new Writes.Opened(command, Json.write(command.play().options()), now.at()));
        Table table = new Table(first.get(0).game());
        tables.put(order.gameId(), table);
        first.forEach(entry -> enter(table, entry));
        seating.seat(command, table.game);
        return Answer.of(order, new Reply(table.game, first.get(0).event(), false));
    }

    private Answer decide(Order order, Table table, Seating seating, Now now) throws SQLException {
        Command command = order.command();
        Refusal denied = Rights.check(table.game, command);
        if (denied != null) {
            return Answer.of(order, denied);
        }
        boolean needsRules = command instanceof Command.Move || command instanceof Command.Join;
        if (needsRules
                && table.game.result() == null
                && table.game.play() == null
                && rules.types().rulesOf(table.game.room()) == null) {
            return Answer.of(order, Refused.unavailable(NO_RULES_HERE));
        }
        passTime(table, command, now);
        Event original = original(table, command);
        if (original != null) {
            return replay(
                    order, requireNonNull(original.receipt()).requestHash(), new Reply(table.game, original, true));
        }
        Decision decision = rules.lifecycle().decide(table.game, command, now);
        if (!(decision instanceof Change change)) {
            return decision instanceof Refusal refusal
                    ? Answer.of(order, refusal)
                    : Answer.of(order, new Reply(table.game, null, false));
        }
        Refusal noSeat = seating.check(command);
        if (noSeat != null) {
            return Answer.of(order, noSeat);
        }
        enter(table, Entry.of(change));
        seating.seat(command, table.game);
        if (command instanceof Command.Finish finish && finish.forcesClose(table.game)) {
            Writes.auditForceClose(ledger.connection(), order.gameId(), finish);
        }
        return Answer.of(order, new Reply(table.game, change.event(), false));
    }

    private void passTime(Table table, Command command, Now now) {
        try {
            for (Change due = Passage.next(table.game, now); due != null; due = Passage.next(table.game, now)) {
                enter(table, Entry.of(due));
            }
            table.failures = 0;
        } catch (Throwable failure) {
            if (command instanceof Command.Finish finish && finish.forcesClose(table.game)) {
                LOG.warn("Game {} is being force-closed past a deadline that its type can't apply", table.game.id());
            } else if (++table.failures < MAX_FAILURES) {
                throw failure;
            } else {
                LOG.error("Game {} is ended as void: its type keeps failing", table.game.id(), failure);
                enter(table, Entry.of(Passage.abandon(table.game, now)));
            }
        }
    }

    /** The event that this player's idempotency key has made before, in this batch or an earlier one. */
    private @Nullable Event original(Table table, Command command) throws SQLException {
        Receipt receipt = command.receipt();
        if (receipt == null) {
            return null;
        }
        String playerId = requireNonNull(command.actor()).id();
        if (!table.keys.mayHold(playerId + receipt.key())) {
            return null;
        }
        for (Entry entry : entries) {
            Event event = entry.event();
            if (entry.game().id().equals(table.game.id())
                    && event.receipt() != null
                    && event.receipt().key().equals(receipt.key())
                    && requireNonNull(event.player()).id().equals(playerId)) {
                return event;
            }
        }
        return ledger.eventWithKey(table.game, playerId, receipt.key());
    }

    private static Answer replay(Order order, long originalHash, Reply reply) {
        boolean sameRequest = requireNonNull(order.command().receipt()).requestHash() == originalHash;
        return sameRequest ? Answer.of(order, reply) : Answer.of(order, Refusal.KEY_REUSED);
    }

    private void enter(Table table, Entry entry) {
        entries.add(entry);
        table.game = entry.game();
        if (entry.state() != null) {
            table.stateLength = entry.state().length();
        }
        Receipt receipt = entry.event().receipt();
        if (receipt != null) {
            table.keys.add(requireNonNull(entry.event().player()).id() + receipt.key());
        }
    }

    private void store() throws SQLException {
        writing = true;
        Writes writes = new Writes(ledger.connection(), entries);
        writes.open(opened);
        List<Game> finished = writes.changeStatuses();
        if (!finished.isEmpty()) {
            for (Settlement settlement : rules.settlements()) {
                settlement.settle(ledger.connection(), finished);
            }
        }
        writes.appendAndCommit();
    }
}
