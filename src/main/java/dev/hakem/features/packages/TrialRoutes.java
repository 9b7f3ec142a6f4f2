package dev.hakem.features.packages;

import static java.util.Objects.requireNonNullElse;

import dev.hakem.contract.BrokenPromise;
import dev.hakem.engine.lifecycle.play.GameRules;
import dev.hakem.engine.scripts.ScriptedGame;
import dev.hakem.engine.types.InstalledType;
import dev.hakem.engine.views.EventView;
import dev.hakem.engine.views.GameView;
import dev.hakem.engine.views.Views;
import dev.hakem.engine.workers.Workers;
import dev.hakem.platform.http.Page;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.json.Words;
import dev.hakem.platform.settings.Settings;
import dev.hakem.players.auth.Caller;
import dev.hakem.players.auth.OpenToKeys;
import dev.hakem.players.identity.Actor;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import dev.hakem.rules.table.Chair;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.node.ObjectNode;

/** The routes behind {@code hakem test} and {@code hakem dev}. They store nothing. */
@RestController
record TrialRoutes(PackageStore store, Workers workers, Settings settings) {
    private static final Duration TIME = Duration.ofSeconds(10);
    private static final int MOST_GAMES = 100_000;
    private static final int MOST_SEED = 1_000_000_000;
    private static final int MOST_STEPS = 5000;
    private static final int MOST_LINES = 1000;

    record RehearsalRequest(
            @Nullable Integer rulesVersion,
            @Nullable Integer players,
            @Nullable ObjectNode options,
            @Nullable Integer seed,
            @Nullable List<PlayStep> steps) {}

    record Seen(GameView game, List<EventView> events) {}

    /** @param step how many steps had stood before the one that logged it; -1 for the deal */
    record Line(int step, String text) {}

    record Rehearsed(
            List<PlayStep> steps,
            Map<String, Seen> views,
            List<Line> console,
            @Nullable PackageProblem problem) {}

    @PostMapping("/api/admin/trials")
    @OpenToKeys
    Trial.Report trial(
            Caller admin,
            @RequestParam @Nullable String games,
            @RequestParam @Nullable String seed,
            @RequestParam @Nullable String players,
            @RequestParam @Nullable String options,
            HttpServletRequest request) {
        Trial.Extent extent = new Trial.Extent(
                number("seed", seed, 0, MOST_SEED, 1),
                number("games", games, 1, MOST_GAMES, 100),
                Integer.MAX_VALUE,
                TIME,
                true);
        Candidate candidate = Candidate.load(PackageRoutes.read(request, settings), workers);
        InstalledType type = candidate.type();
        List<Integer> counts = players == null
                ? type.playerCounts()
                : List.of(type.checkCount("players", number("players", players, 1, Chair.ALL.size(), 0)));
        ObjectNode requested;
        try {
            requested = Json.parse(
                    requireNonNullElse(options, ""), settings.limits().jsonDepth());
            type.rules().checkOptions(requested, counts.get(0));
        } catch (InvalidInput fault) {
            throw fault.under("options");
        }
        return new Trial(candidate.game(), requested, counts, extent).run();
    }

    @PostMapping("/api/admin/game-types/{id}/rehearsals")
    @OpenToKeys
    Rehearsed rehearse(Caller admin, @PathVariable String id, HttpServletRequest request) {
        // A long game's steps are more than a message may be.
        RehearsalRequest body = Json.bind(
                Json.parse(
                        PackageRoutes.body(request, settings), settings.limits().jsonDepth()),
                RehearsalRequest.class);
        InstalledType type = store.version(id, InvalidInput.required("rulesVersion", body.rulesVersion()));
        int players = type.checkCount("players", requireNonNullElse(body.players(), type.usualPlayers()));
        List<PlayStep> steps = requireNonNullElse(body.steps(), List.of());
        if (steps.size() > MOST_STEPS || steps.stream().anyMatch(Objects::isNull)) {
            throw new InvalidInput(
                    "steps", Text.of("must be at most %d objects", "en çok %d nesne olmalı", MOST_STEPS));
        }
        List<Line> console = new ArrayList<>();
        int[] step = {-1};
        long now = System.currentTimeMillis();
        GameRules<?, ?, ?, ?> rules = GameRules.of(((ScriptedGame) type.rules().game())
                .with(
                        text -> {
                            if (step[0] < steps.size()) {
                                console.add(new Line(step[0], text));
                            }
                            if (console.size() > MOST_LINES) {
                                console.remove(0);
                            }
                        },
                        now));
        Object options;
        try {
            options = rules.checkOptions(requireNonNullElse(body.options(), Json.object()), players);
        } catch (InvalidInput fault) {
            throw fault.under("options");
        }
        Rehearsal rehearsal = null;
        PackageProblem problem = null;
        long end = System.nanoTime() + TIME.toNanos();
        try {
            rehearsal = new Rehearsal(rules, options, players, requireNonNullElse(body.seed(), 1), now);
            for (step[0] = 0; step[0] < steps.size(); step[0]++) {
                if (System.nanoTime() - end > 0) {
                    throw new BrokenPromise(BrokenPromise.Kind.RULES, "The steps take over " + TIME.toSeconds() + " s");
                }
                rehearsal.take(steps.get(step[0]));
            }
            Trial.show(rehearsal.game());
        } catch (RuntimeException | BrokenPromise failure) {
            problem = PackageProblem.of(failure, "throw");
        }
        step[0] = steps.size();
        return rehearsal == null
                ? new Rehearsed(List.of(), Map.of(), console, problem)
                : new Rehearsed(rehearsal.steps, views(rehearsal), console, problem);
    }

    private static Map<String, Seen> views(Rehearsal rehearsal) {
        Map<String, Seen> views = new LinkedHashMap<>();
        rehearsal
                .game()
                .seats()
                .taken()
                .forEach(seat -> views.put(Words.of(seat), seenBy(Rehearsal.actorAt(seat), rehearsal)));
        views.put("spectator", seenBy(null, rehearsal));
        return views;
    }

    private static Seen seenBy(@Nullable Actor viewer, Rehearsal rehearsal) {
        return new Seen(
                Views.game(rehearsal.game(), viewer),
                rehearsal.events.stream()
                        .map(event -> Views.event(event, rehearsal.game(), viewer))
                        .toList());
    }

    private static int number(String field, @Nullable String text, int min, int max, int fallback) {
        Integer value = text == null ? null : (int) Math.min(Page.number(field, text, min), Integer.MAX_VALUE);
        return InvalidInput.between(field, value, min, max, fallback);
    }
}
