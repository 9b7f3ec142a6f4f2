package dev.hakem.engine.types;

import dev.hakem.engine.lifecycle.play.GameRules;
import dev.hakem.engine.lifecycle.play.RuleRunner;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.limits.SlowTaskPool;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import dev.hakem.rules.table.Chair;
import dev.hakem.rules.table.TableGame;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.Validate;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * A game type on this node. What never changes was asked of it once, when it was loaded or published.
 *
 * @param rules to be called only through the runner, or in a {@link #slowJob}
 * @param defaultOptions as JSON
 */
public record InstalledType(
        String id,
        String name,
        int rulesVersion,
        List<Integer> playerCounts,
        boolean hasBot,
        boolean rated,
        JsonNode defaultOptions,
        GameRules<?, ?, ?, ?> rules) {

    static final Pattern ID = Pattern.compile("[a-z0-9][a-z0-9-]{0,63}");

    /** Calls the type. */
    public static InstalledType of(GameRules<?, ?, ?, ?> rules) {
        return of(
                rules,
                Json.tree(rules.checkOptions(
                        Json.object(), usualPlayers(rules.game().playerCounts()))));
    }

    /** As {@link #of(GameRules)}, for a type that is new to the server. A fault is an {@link IllegalArgumentException}. */
    public static InstalledType checked(GameRules<?, ?, ?, ?> rules, String name) {
        TableGame<?, ?, ?, ?> type = rules.game();
        Validate.isTrue(
                type.id() != null && ID.matcher(type.id()).matches(),
                "the id \"%s\" of %s must be 1 to 64 lower-case letters, digits and hyphens",
                type.id(),
                name);
        Validate.isTrue(type.name() != null && !type.name().isBlank(), "%s has no name", name);
        List<Integer> counts = type.playerCounts();
        Validate.isTrue(
                counts != null
                        && !counts.isEmpty()
                        && counts.stream().allMatch(count -> count != null && count >= 1 && count <= Chair.ALL.size()),
                "%s must give playerCounts from 1 to 16",
                name);
        Validate.isTrue(type.bot() != null, "%s must give an Optional for its bot", name);
        try {
            return of(rules);
        } catch (InvalidInput e) {
            throw new IllegalArgumentException(
                    name + " needs a default for every option, since a game can be asked for with none", e);
        }
    }

    static InstalledType of(GameRules<?, ?, ?, ?> rules, JsonNode defaultOptions) {
        TableGame<?, ?, ?, ?> game = rules.game();
        List<Integer> counts = game.playerCounts().stream().distinct().sorted().toList();
        return new InstalledType(
                game.id(),
                game.name(),
                game.rulesVersion(),
                counts,
                game.bot().isPresent(),
                game.rated(),
                defaultOptions,
                rules);
    }

    /** Two, or else the fewest that it takes. */
    private static int usualPlayers(List<Integer> counts) {
        return counts.contains(2) ? 2 : Collections.min(counts);
    }

    public RuleRunner runner() {
        return rules.runner();
    }

    public int usualPlayers() {
        return usualPlayers(playerCounts);
    }

    public boolean solo() {
        return playerCounts.contains(1);
    }

    /** The fewest that can play each other; 1 if nobody can. */
    public int fewestInCompany() {
        return playerCounts.stream().filter(count -> count > 1).findFirst().orElse(1);
    }

    /** Returns a number of players that it takes. */
    public int checkCount(String field, int players) {
        if (!playerCounts.contains(players)) {
            String counts = playerCounts.stream().map(String::valueOf).collect(Collectors.joining(", "));
            throw new InvalidInput(
                    field,
                    Text.of(
                            "must be a number that %s takes: %s",
                            "%s oyununun aldığı bir sayı olmalı: %s", id, counts));
        }
        return players;
    }

    /** Returns a request's {@code rated}, which needs a type with ratings. */
    public boolean checkRated(@Nullable Boolean wanted) {
        if (Boolean.TRUE.equals(wanted) && !rated) {
            throw new InvalidInput("rated", Text.of("%s has no ratings", "%s oyununda puan tutulmaz", id));
        }
        return Boolean.TRUE.equals(wanted);
    }

    /** Calls the type. */
    public GameRules<?, ?, ?, ?> rulesOf(int version) {
        return version == rulesVersion ? rules : rules.older(version);
    }

    /** A jar or a package has a lane of its own. The built-in types share the one given. */
    public SlowTaskPool.Job slowJob(String builtInLane, String caller, String what, String gameId) {
        return new SlowTaskPool.Job(
                runner().isDirect() ? builtInLane : "slow-" + id, caller, what + " of " + id + ", in game " + gameId);
    }
}
