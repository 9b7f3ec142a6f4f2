package dev.hakem.engine.creation;

import dev.hakem.engine.commands.Referee;
import dev.hakem.engine.commands.Reply;
import dev.hakem.engine.lifecycle.Receipt;
import dev.hakem.engine.lifecycle.Room;
import dev.hakem.engine.lifecycle.decisions.Command;
import dev.hakem.engine.lifecycle.decisions.GameRefusals;
import dev.hakem.engine.lifecycle.play.GameRules;
import dev.hakem.engine.lifecycle.play.Play;
import dev.hakem.engine.lifecycle.play.RuleRunner;
import dev.hakem.engine.queries.GameQueries;
import dev.hakem.engine.types.InstalledType;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.limits.SlowTaskPool;
import dev.hakem.platform.text.Ids;
import dev.hakem.players.identity.Occupant;
import dev.hakem.rules.Chance;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.table.Onlooker;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Creates games. Checking options and dealing are slow, so they happen here, before the command is queued. */
@Component
public class GameCreator {
    /** The options of many games, as JSON: filled in, and as a spectator may see them. */
    public record SharedOptions(String whole, String shown, Deals deals) {}

    private final Referee referee;
    private final GameQueries games;
    private final SlowTaskPool slowTasks;
    private final Map<String, Dealer> dealers;

    GameCreator(Referee referee, GameQueries games, SlowTaskPool slowTasks, ObjectProvider<Dealer> dealers) {
        this.referee = referee;
        this.games = games;
        this.slowTasks = slowTasks;
        this.dealers = dealers.stream().collect(Collectors.toMap(Dealer::gameType, Function.identity()));
    }

    /** Waits for the game, and throws a refusal. */
    public Reply open(GameSetup setup) {
        Object options = checkOptions(setup);
        Receipt receipt = setup.receipt;
        // A retry needs no second deal. The writer checks again, under its locks.
        GameQueries.Created before =
                receipt == null ? null : games.createdWith(receipt.key()).orElse(null);
        if (receipt != null && before != null) {
            if (before.requestHash() != receipt.requestHash()) {
                throw new Refused(GameRefusals.KEY_REUSED);
            }
            return new Reply(GameQueries.read(before.game()), null, true, 0);
        }
        StartTimes.checkNotPast(setup.arrangement == null ? null : setup.arrangement.startsAt());
        Reply reply = referee.ask(setup.id, command(setup, options));
        // A writer doesn't read the game that another request has just made.
        return reply.replayed() ? new Reply(games.find(reply.game().id()).orElse(reply.game()), null, true, 0) : reply;
    }

    /** Waits for the deal alone, so that many games can be stored in one batch. */
    public CompletableFuture<Reply> submit(GameSetup setup) {
        return referee.submit(setup.id, command(setup, checkOptions(setup)));
    }

    private Command.Create command(GameSetup setup, Object checked) {
        Dealer.Admitted admitted = admit(setup, checked);
        Object options = admitted.options();
        InstalledType type = setup.type;
        Room room = new Room(
                setup.id,
                type.id(),
                type.rulesVersion(),
                Ids.secret(),
                setup.lobby,
                setup.invite,
                setup.rated && ask(setup, () -> isRated(setup, options)),
                setup.metadata,
                setup.rematchOf,
                setup.keptFor,
                setup.minPlayers,
                setup.maxPlayers,
                setup.arrangement);
        String dealt = setup.dealt;
        Play<?, ?, ?, ?> play = dealt == null
                ? deal(setup, admitted, room.chance("deal", 1))
                : ask(
                        setup,
                        () -> type.rules()
                                .with(options, Json.read(dealt, type.rules().state())));
        List<@Nullable Occupant> players = new ArrayList<>(setup.others);
        players.add(0, setup.host);
        return new Command.Create(room, players, play, setup.receipt, setup.lifetime);
    }

    /** The options as the game would have them, with their defaults filled in. */
    public JsonNode filledOptions(GameSetup setup) {
        Object options = admit(setup, checkOptions(setup)).options();
        return ask(setup, () -> Json.tree(options));
    }

    public SharedOptions share(GameSetup setup) {
        Object plain = checkOptions(setup);
        GameRules<?, ?, ?, ?> rules = setup.type.rules();
        Optional<?> shared = ask(setup, () -> rules.sharedDeal(setup.options, setup.maxPlayers));
        Object options = admit(setup, shared.isPresent() ? shared.get() : plain).options();
        return ask(setup, () -> {
            String whole = Json.write(options);
            return new SharedOptions(
                    whole,
                    Json.write(rules.viewOptions(whole, new Onlooker(null, false, false))),
                    shared.isEmpty()
                            ? Deals.ONE_A_GAME
                            : rules.choosesDeal(options) ? Deals.ONE_FOR_ALL : Deals.ONE_A_ROUND);
        });
    }

    /** A first state, as JSON. It throws what {@link #open} would for options that no game can be dealt from. */
    public String deal(GameSetup setup) {
        Play<?, ?, ?, ?> play = deal(setup, admit(setup, checkOptions(setup)), new Chance(Ids.secret()));
        return ask(setup, () -> Json.write(play.state()));
    }

    private static Object checkOptions(GameSetup setup) {
        try {
            GameRules<?, ?, ?, ?> rules = setup.type.rules();
            return ask(setup, () -> {
                Object plain = rules.checkOptions(setup.options, setup.maxPlayers);
                return isRated(setup, plain) ? rules.checkRatedOptions(setup.options, setup.maxPlayers) : plain;
            });
        } catch (InvalidInput fault) {
            throw fault.under("options");
        }
    }

    /** Calls the type. */
    private static boolean isRated(GameSetup setup, Object checked) {
        return setup.rated && (setup.arrangement != null || setup.type.rules().isRated(checked));
    }

    private Dealer.Admitted admit(GameSetup setup, Object checked) {
        Dealer dealer = dealers.get(setup.type.id());
        return dealer == null
                ? new Dealer.Admitted(checked, players -> Optional.empty())
                : dealer.admit(checked, setup.mayDealUnlisted);
    }

    /** In its creator's turn, so that one player's requests take one thread however many they are. */
    private static <T> T ask(GameSetup setup, Supplier<T> call) {
        return setup.type
                .runner()
                .await(RuleRunner.Call.ahead("of " + setup.host.id(), RuleRunner.Purpose.COMMAND), call);
    }

    private Play<?, ?, ?, ?> deal(GameSetup setup, Dealer.Admitted admitted, Chance chance) {
        Object options = admitted.options();
        String gameId = setup.id;
        InstalledType type = setup.type;
        Occupant host = setup.host;
        Function<Object, Play<?, ?, ?, ?>> play = state -> type.rules().with(options, state);
        Supplier<Play<?, ?, ?, ?>> deal = () -> type.rules().deal(options, setup.maxPlayers, chance);
        try {
            // A type has a dealer because its own deals are slow. Other deals never wait behind a search.
            return !dealers.containsKey(type.id())
                    ? slowTasks.runFree(type.slowJob("deals", host.id(), "a deal", gameId), deal)
                    : admitted.deal()
                            .apply(setup.maxPlayers)
                            .<Play<?, ?, ?, ?>>map(play)
                            .orElseGet(() -> slowTasks.run(
                                    type.slowJob(SlowTaskPool.SEARCHES, host.id(), "a deal", gameId), deal));
        } catch (InvalidInput fault) {
            throw fault.under("options");
        }
    }
}
