package dev.hakem.features.packages;

import static java.util.Objects.requireNonNull;

import dev.hakem.contract.BrokenPromise;
import dev.hakem.contract.LeakCheck;
import dev.hakem.contract.Playout;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.GameResult;
import dev.hakem.engine.lifecycle.decisions.Change;
import dev.hakem.engine.lifecycle.decisions.Command;
import dev.hakem.engine.lifecycle.play.GameRules;
import dev.hakem.engine.scripts.ScriptedGame;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.limits.Heap;
import dev.hakem.rules.Bot;
import dev.hakem.rules.Chance;
import dev.hakem.rules.table.Chair;
import dev.hakem.rules.table.Onlooker;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/**
 * Plays a package at random until it shows a problem. Each seed is two games: a plain one to its end, which is counted, and a
 * {@link Playout}, which has timeouts and resignations and takes every step several ways.
 */
final class Trial {
    /**
     * How much to play.
     *
     * @param steps of all the plain games together. The playouts, which are slower, get a fifth as many
     * @param thorough whether to look for leaks and for games that don't end, which a publication is not refused for
     */
    record Extent(int seed, int games, int steps, Duration time, boolean thorough) {
        static final Extent BEFORE_PUBLISHING = new Extent(1, 8, 400, Duration.ofSeconds(3), false);
    }

    record Table(int players, int games, Map<Chair, Integer> wins) {}

    record Report(
            String id,
            int games,
            int moves,
            Map<String, Integer> endings,
            List<Table> tables,
            List<PackageProblem> problems,
            List<String> console) {}

    private static final int LONGEST_GAME = 5000;
    private static final int MOST_LINES = 200;

    /** A playout keeps each version as a tree, with every viewer's view. */
    private static final int HEAP_PER_BYTE_AND_VIEWER = 20;

    private final ScriptedGame game;
    private final GameRules<?, ?, ?, ?> rules;
    private final ObjectNode options;
    private final List<Integer> counts;
    private final Extent extent;
    private final long endNanos;
    private final LeakCheck<?, ?, ?> leaks;
    private final Map<String, Integer> endings = new TreeMap<>();
    private final Map<Integer, Table> tables = new TreeMap<>();
    private final List<String> console = new ArrayList<>();
    private boolean listening;
    private int games;
    private int moves;
    private int checkedSteps;

    Trial(ScriptedGame candidate, ObjectNode options, List<Integer> counts, Extent extent) {
        game = candidate.with(this::hear, 0);
        rules = GameRules.of(game);
        leaks = new LeakCheck<>(game, game.outline().has("choose"));
        this.options = options;
        this.counts = counts;
        this.extent = extent;
        endNanos = System.nanoTime() + extent.time.toNanos();
    }

    Report run() {
        PackageProblem problem = null;
        for (; problem == null && games < extent.games && (games == 0 || (inTime() && moves < extent.steps)); games++) {
            int seed = extent.seed + games;
            listening = true;
            problem = playPlainly(seed, counts.get(Math.floorMod(seed, counts.size())));
            // A playout says everything three times.
            listening = false;
            problem = problem == null ? playChecked(seed) : problem;
        }
        return new Report(
                game.id(),
                games,
                moves,
                endings,
                List.copyOf(tables.values()),
                problem == null ? List.of() : List.of(problem),
                console);
    }

    private @Nullable PackageProblem playPlainly(int seed, int players) {
        Rehearsal plain = null;
        try {
            Object checked = rules.checkOptions(options, players);
            plain = new Rehearsal(rules, checked, players, seed, 0);
            listening = false;
            Game twin = new Rehearsal(rules, checked, players, seed, 0).game();
            listening = true;
            if (!twin.playable().state().equals(plain.game().playable().state())) {
                throw new BrokenPromise(BrokenPromise.Kind.REPLAY, "setUp gives two boards from the same chance.");
            }
            Chance chance = new Chance("trial " + seed);
            int most = extent.thorough ? LONGEST_GAME : Math.max(extent.steps / 2, extent.steps - moves);
            while (plain.game().result() == null
                    && plain.steps.size() < most
                    && inTime(extent.thorough ? extent.time : Duration.ZERO)) {
                show(plain.game());
                List<Chair> awaited = plain.botsToMove();
                plain.take(
                        !awaited.isEmpty()
                                ? new PlayStep(chance.pick(awaited), null, Bot.Level.EASY, null, null)
                                : PlayStep.TIMEOUT);
                moves++;
            }
            show(plain.game());
            if (plain.game().result() != null) {
                count(plain.game());
            } else if (extent.thorough && endings.isEmpty()) {
                throw new BrokenPromise(
                        BrokenPromise.Kind.ENDLESS,
                        "The game has not ended after " + plain.steps.size() + " random moves");
            }
            return null;
        } catch (RuntimeException | BrokenPromise failure) {
            return PackageProblem.of(failure, "throw").in(seed, players, plain == null ? List.of() : plain.tried());
        }
    }

    private @Nullable PackageProblem playChecked(int seed) {
        Playout<?, ?, ?, ?> playout = new Playout<>(rules, null, seed);
        List<Change> changes = playout.changes();
        try {
            playout.play(Json.write(options), this::mayGoOn);
            checkedSteps += changes.size();
            if (extent.thorough && game.outline().has("view")) {
                leaks.check(changes, seed);
            }
            return null;
        } catch (RuntimeException | BrokenPromise failure) {
            List<PlayStep> steps = new ArrayList<>(changes.stream()
                    .map(change -> PlayStep.of(change.event()))
                    .filter(Objects::nonNull)
                    .toList());
            Command attempt = playout.attempt();
            if (attempt != null) {
                steps.add(PlayStep.of(attempt));
            }
            int players = changes.isEmpty()
                    ? 0
                    : changes.get(changes.size() - 1).game().seats().size();
            return PackageProblem.of(failure, "throw").in(seed, players, steps);
        }
    }

    private boolean mayGoOn(List<Change> changes) {
        Game last = changes.get(changes.size() - 1).game();
        long heap = (long) Json.bytes(last.playable().state()).length
                * (last.seats().size() + 2)
                * HEAP_PER_BYTE_AND_VIEWER;
        return changes.size() * heap < 2 * Heap.QUEUE
                && checkedSteps + changes.size() < extent.steps / 5
                && (inTime() || changes.size() < 30);
    }

    /** A view that throws would otherwise show only as an empty board. */
    static void show(Game game) {
        boolean decided = game.result() != null;
        game.seats().taken().forEach(seat -> game.playable().viewState(new Onlooker(seat, decided), 0));
        game.playable().viewState(new Onlooker(null, decided), 0);
    }

    private void count(Game over) {
        GameResult result = requireNonNull(over.result());
        int players = over.seats().size();
        Table before = tables.getOrDefault(players, new Table(players, 0, new EnumMap<>(Chair.class)));
        for (Chair seat : over.seats().taken()) {
            boolean won = result.outcome() == GameResult.Outcome.WIN && result.rankOf(over.seats(), seat) == 1;
            before.wins.merge(seat, won ? 1 : 0, Integer::sum);
        }
        tables.put(players, new Table(players, before.games + 1, before.wins));
        endings.merge(result.reason(), 1, Integer::sum);
    }

    private boolean inTime() {
        return inTime(Duration.ZERO);
    }

    /** A game that has begun may be given longer. */
    private boolean inTime(Duration grace) {
        return System.nanoTime() - endNanos < grace.toNanos();
    }

    private void hear(String line) {
        if (listening && console.size() < MOST_LINES) {
            console.add(line);
        }
    }
}
