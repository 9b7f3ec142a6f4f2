package dev.hakem.engine.commands;

import static java.util.Objects.requireNonNull;

import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.Receipt;
import dev.hakem.engine.lifecycle.decisions.Command;
import dev.hakem.engine.lifecycle.decisions.GameRefusals;
import dev.hakem.engine.storage.BatchReads;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.refusal.Refusal;
import dev.hakem.players.identity.Occupant;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Who may take a new seat, within one batch. Players are locked before their open games are counted, and the same
 * locks make a creation key's check and its insert one step.
 */
final class Seating {
    /** A game that a creation key has made, and the hash of the request that made it. */
    record Made(Game game, long requestHash) {}

    /** As in the function {@code open_games}. */
    private static final int UNCOUNTED_SOLO_GAMES = 1000;

    private final BatchReads reads;
    private final int limit;
    private final Map<String, BatchReads.Standing> standings;
    private final Map<String, Made> created = new HashMap<>();
    private final Map<String, Integer> seated = new HashMap<>();

    Seating(BatchReads reads, List<QueuedCommand> commands, int limit) throws SQLException {
        this.reads = reads;
        this.limit = limit;
        Set<String> players = new HashSet<>();
        Set<String> keys = new HashSet<>();
        for (QueuedCommand queued : commands) {
            players.addAll(locksFor(queued.command));
            if (queued.command instanceof Command.Create create && create.receipt() != null) {
                keys.add(create.receipt().key());
            }
        }
        standings = players.isEmpty() ? Map.of() : reads.lockPlayers(players);
        if (!keys.isEmpty()) {
            reads.createdWith(keys)
                    .forEach(
                            (key, made) -> created.put(key, new Made(made.game().game(), made.requestHash())));
        }
    }

    /** False when another transaction holds a player whom the command needs. */
    boolean isReady(Command command) {
        return standings.keySet().containsAll(locksFor(command));
    }

    @Nullable
    Made createdWith(@Nullable Receipt receipt) {
        return receipt == null ? null : created.get(receipt.key());
    }

    /** Null when all whom the command would seat may sit. */
    @Nullable
    Refusal check(Command command, Game game) throws SQLException {
        if (command instanceof Command.Create create && isOfferedToNobody(create)) {
            return Refusal.of(
                    409,
                    "opponent_gone",
                    "Your opponent can no longer play here",
                    "Rakibiniz artık burada oynayamıyor");
        }
        for (String player : seatedBy(command)) {
            BatchReads.Standing standing = requireNonNull(standings.get(player));
            if (isArranged(command)) {
                if (standing.erased() || standing.banned()) {
                    return Refusal.of(
                            409,
                            "opponent_gone",
                            "The player %s is banned or erased",
                            "%s oyuncusu yasaklandı ya da silindi",
                            player);
                }
                continue;
            }
            if (standing.erased() || standing.banned()) {
                return (standing.erased() ? Refused.unauthenticated() : Refused.banned()).refusal();
            }
            if (standing.openGames() + seated.getOrDefault(player, 0) >= limit && !isUncounted(game, player)) {
                return GameRefusals.tooManyGames(limit);
            }
        }
        return null;
    }

    void seat(Command command, Game game) {
        if (!isArranged(command)) {
            seatedBy(command).forEach(player -> seated.merge(player, 1, Integer::sum));
        }
        if (command instanceof Command.Create create && create.receipt() != null) {
            created.put(create.receipt().key(), new Made(game, create.receipt().requestHash()));
        }
    }

    private boolean isUncounted(Game game, String player) throws SQLException {
        return game.room().solo()
                && game.timing().isSlow()
                && reads.slowSoloGames(player) + seated.getOrDefault(player, 0) < UNCOUNTED_SOLO_GAMES;
    }

    private boolean isOfferedToNobody(Command.Create create) {
        List<String> seated = seatedBy(create);
        List<BatchReads.Standing> invited = locksFor(create).stream()
                .filter(id -> !seated.contains(id))
                .map(standings::get)
                .toList();
        return !invited.isEmpty() && invited.stream().allMatch(each -> each.erased() || each.banned());
    }

    private static boolean isArranged(Command command) {
        return command instanceof Command.Create create && create.room().arrangement() != null;
    }

    /** Bots sit at any number of tables. */
    private static List<String> seatedBy(Command command) {
        if (command instanceof Command.Create create) {
            return create.players().stream()
                    .filter(Objects::nonNull)
                    .map(Occupant::id)
                    .filter(Occupant::isPerson)
                    .toList();
        }
        return command instanceof Command.Join join ? List.of(join.actor().id()) : List.of();
    }

    /** Any of a game's players may ask for its rematch, so all are locked. */
    private static List<String> locksFor(Command command) {
        return command instanceof Command.Create create
                ? Stream.concat(
                                seatedBy(create).stream(),
                                create.room().keptFor().stream().filter(Occupant::isPerson))
                        .distinct()
                        .toList()
                : seatedBy(command);
    }
}
