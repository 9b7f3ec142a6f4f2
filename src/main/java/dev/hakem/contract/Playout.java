package dev.hakem.contract;

import static java.util.Objects.requireNonNull;

import dev.hakem.contract.BrokenPromise.Kind;
import dev.hakem.engine.lifecycle.Event;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.Replay;
import dev.hakem.engine.lifecycle.Room;
import dev.hakem.engine.lifecycle.decisions.Change;
import dev.hakem.engine.lifecycle.decisions.Command;
import dev.hakem.engine.lifecycle.decisions.Deadlines;
import dev.hakem.engine.lifecycle.decisions.Decision;
import dev.hakem.engine.lifecycle.decisions.Lifecycle;
import dev.hakem.engine.lifecycle.decisions.Now;
import dev.hakem.engine.lifecycle.play.GameRules;
import dev.hakem.platform.json.Json;
import dev.hakem.players.identity.Actor;
import dev.hakem.players.identity.Occupant;
import dev.hakem.rules.Bot;
import dev.hakem.rules.Chance;
import dev.hakem.rules.table.Chair;
import dev.hakem.rules.table.TableBot;
import dev.hakem.rules.table.TableGame;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** One random game. Every step is taken twice in memory, once from storage, and at the end from its stored event. */
public final class Playout<O, S, M, E> {
    private static final Lifecycle LIFECYCLE = new Lifecycle(Duration.ofMinutes(30), Integer.MAX_VALUE);
    private static final int MOST_PROPOSALS = 600;
    private static final int MOST_TIMEOUTS = 10_000;

    private final GameRules<O, S, M, E> rules;
    private final TableGame<O, S, M, E> type;
    private final TableContract.@Nullable Moves<O, S, M> moves;
    private final int number;
    private final Chance chance;
    private final List<Chair> seats;

    /** The size of the room, which may start before it is full. */
    private final int places;

    private final List<Change> changes = new ArrayList<>();
    private final List<JsonNode> pictures = new ArrayList<>();
    private int version = 1;
    private int refusals;
    private long now;
    private @Nullable Command attempt;

    public Playout(GameRules<O, S, M, E> rules, TableContract.@Nullable Moves<O, S, M> moves, int number) {
        this.rules = rules;
        type = rules.game();
        this.moves = moves;
        this.number = number;
        chance = new Chance("contract " + number);
        List<Integer> counts = type.playerCounts();
        List<Integer> company = counts.stream().filter(count -> count > 1).toList();
        seats = Chair.first(
                company.isEmpty() || (counts.contains(1) && chance.below(4) == 0)
                        ? 1
                        : company.size() == 1 ? company.get(0) : chance.pick(company));
        int most = Collections.max(counts);
        places = most > 2 && seats.size() > 1 && chance.below(3) == 0 ? most : seats.size();
    }

    /** Plays with these options, to the end or for as long as it may go on. It throws a {@link BrokenPromise}, or what the rules do. */
    public void play(String requested, Predicate<List<Change>> mayGoOn) {
        O options = rules.checkOptions(Json.parse(requested, Json.DEFAULT_DEPTH), places);
        checkAcceptedAgain(options, places, "the options");
        start(options);
        boolean dawdles = chance.below(3) == 0;
        for (int left = chance.below(MOST_PROPOSALS);
                left > 0 && game().result() == null && mayGoOn.test(changes);
                left--) {
            if (dawdles && chance.below(20) == 0) {
                runOutOfTime();
            } else if (dawdles && seats.size() > 2 && chance.below(20) == 0) {
                Command resign =
                        new Command.Finish(player(chance.pick(seats)), Command.Finish.Reason.RESIGN, null, null);
                give(resign);
            } else {
                propose(options, chance.pick(seats));
            }
        }
        for (int timeouts = 0; game().result() == null && mayGoOn.test(changes); timeouts++) {
            require(timeouts < MOST_TIMEOUTS, Kind.ENDLESS, "deadlines alone don't end the game");
            runOutOfTime();
        }
        for (Chair seat : seats) {
            checkAcceptedAgain(
                    type.options(type.rematch(options, state(), seat), seats), seats.size(), "a rematch's options");
        }
        checkFold();
    }

    /** The command that was being decided when it threw; null for a deadline, and between steps. */
    public @Nullable Command attempt() {
        return attempt;
    }

    public List<Change> changes() {
        return changes;
    }

    int refusals() {
        return refusals;
    }

    String place() {
        return type.id() + ", game " + number + ", version " + version;
    }

    private void start(O options) {
        Room room = new Room(
                "contract",
                type.id(),
                type.rulesVersion(),
                "seed " + number,
                "main",
                null,
                false,
                null,
                null,
                List.of(),
                seats.size(),
                places,
                null);
        List<@Nullable Occupant> players = seats.stream()
                .<@Nullable Occupant>map(seat -> player(seat).occupant())
                .toList();
        LIFECYCLE
                .create(
                        new Command.Create(
                                room, players, rules.deal(options, places, new Chance("deal " + number)), null),
                        time())
                .forEach(this::keep);
        Decision start = LIFECYCLE.decide(game(), new Command.Start(player(Chair.HOST)), time());
        start.changes().forEach(this::keep);
    }

    private void propose(O options, Chair seat) {
        long timeLeft = requireNonNull(game().timing().deadlineAt()) - now;
        if (timeLeft <= 0) {
            runOutOfTime();
            return;
        }
        now += chance.below((int) Math.min(timeLeft / 100, 60_000) + 1);
        TableBot<O, S, M> bot = type.bot().orElse(null);
        boolean byBot = bot != null
                && !game().seats().out().contains(seat)
                && (moves == null || chance.below(10) == 0)
                && bot.pause(options, state(), seat, Bot.Level.EASY, chance).isPresent();
        M move = null;
        if (bot != null && byBot) {
            move = bot.choose(options, state(), seat, Bot.Level.EASY, chance);
        } else if (moves != null) {
            move = moves.propose(options, state(), seat, chance);
        }
        if (move != null) {
            String sent = Json.writeTerse(move);
            Command command = new Command.Move(player(seat), Json.parse(sent, Json.DEFAULT_DEPTH), null);
            if (give(command) instanceof Decision.Denied denied) {
                require(
                        !byBot,
                        Kind.RULES,
                        "the bot's move " + sent + " was refused: "
                                + denied.refusal().message().english());
                refusals++;
            }
        }
    }

    private void runOutOfTime() {
        now = Math.max(now, requireNonNull(game().timing().deadlineAt())) + chance.below(50);
        step(game -> new Decision.Several(Deadlines.next(game, time())));
    }

    private Decision give(Command command) {
        attempt = command;
        Decision decision = step(game -> LIFECYCLE.decide(game, command, time()));
        attempt = null;
        return decision;
    }

    private Decision step(Function<Game, Decision> decide) {
        Decision decision = decide.apply(game());
        JsonNode picture = StorageCheck.picture(decision);
        same(
                pictures.get(pictures.size() - 1),
                StorageCheck.picture(changes.get(changes.size() - 1)),
                "the earlier state, or its view, has changed");
        same(picture, StorageCheck.picture(decide.apply(game())), "the same step has two outcomes");
        same(
                picture,
                StorageCheck.picture(decide.apply(StorageCheck.reloaded(game()))),
                "the game plays differently once it is stored and reloaded");
        decision.changes().forEach(this::keep);
        return decision;
    }

    private void checkFold() {
        Game last = StorageCheck.reloaded(game());
        List<Event> log = changes.stream()
                .map(change -> StorageCheck.reloaded(change.event(), rules))
                .toList();
        Game folded = Replay.first(last, log.get(0));
        for (Event event : log) {
            version = event.version();
            folded = version == 1 ? folded : Replay.after(folded, event);
            same(
                    pictures.get(version - 1),
                    StorageCheck.picture(new Change(event, folded)),
                    "folding the stored events gives another game");
        }
    }

    private void checkAcceptedAgain(O options, int players, String what) {
        O again = rules.checkOptions(Json.read(Json.write(options), rules.options()), players);
        require(
                Json.tree(options).equals(Json.tree(again)),
                Kind.RULES,
                what + " change when they are stored and checked again: " + Json.write(options) + " becomes "
                        + Json.write(again));
    }

    private void keep(Change change) {
        version = change.game().version();
        changes.add(change);
        pictures.add(StorageCheck.picture(change));
    }

    private Game game() {
        return changes.get(changes.size() - 1).game();
    }

    @SuppressWarnings("unchecked")
    private S state() {
        return (S) game().playable().state();
    }

    private Now time() {
        return new Now(now, now, 0);
    }

    private static Actor player(Chair seat) {
        return new Actor(seat.name(), seat.name(), false);
    }

    private void same(JsonNode expected, JsonNode actual, String broken) {
        if (!expected.equals(actual)) {
            require(false, Kind.REPLAY, broken + "\nexpected " + expected + "\nbut got  " + actual);
        }
    }

    private void require(boolean holds, Kind kind, String broken) {
        if (!holds) {
            throw new BrokenPromise(kind, place() + ": " + broken);
        }
    }
}
