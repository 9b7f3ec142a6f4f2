package dev.hakem.engine.types;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.play.GameRules;
import dev.hakem.engine.lifecycle.play.Play;
import dev.hakem.engine.lifecycle.play.RuleRunner;
import dev.hakem.platform.json.Footprint;
import dev.hakem.rules.table.Onlooker;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A game's row, whose options and state are still text. That takes far less memory, and runs none of the type's code.
 *
 * @param game has no play
 * @param type null when this node lacks the game's rules
 * @param state null in a list
 * @param tail the moves that {@code state} lacks
 */
public record StoredGame(
        Game game,
        @Nullable InstalledType type,
        String options,
        @Nullable String state,
        List<TailMove> tail) {
    private static final Logger LOG = LoggerFactory.getLogger(StoredGame.class);

    /** Once for each game: a lobby would otherwise log it on every listing. */
    private static final Cache<String, Boolean> REPORTED =
            Caffeine.newBuilder().maximumSize(1000).build();

    public RuleRunner runner() {
        return type == null ? RuleRunner.DIRECT : type.runner();
    }

    /** Once it is read. */
    public long footprint() {
        return Footprint.of(options) + Footprint.of(state);
    }

    /** Call it through the runner. What the type can't read is left out, never made up. */
    public Game read() {
        try {
            if (type == null) {
                return game;
            }
            Play<?, ?, ?, ?> play = rules(type).read(options, requireNonNull(state));
            for (TailMove move : tail) {
                play = move.playOn(play, game.room());
            }
            return game.with(play);
        } catch (Throwable failure) {
            report(game.id(), failure);
            return game;
        }
    }

    /** Call it through the runner. */
    public @Nullable Object viewOptions(Onlooker viewer) {
        try {
            return type == null ? null : rules(type).viewOptions(options, viewer);
        } catch (Throwable failure) {
            report(game.id(), failure);
            return null;
        }
    }

    static void report(String gameId, Throwable failure) {
        if (REPORTED.asMap().putIfAbsent(gameId, true) == null) {
            LOG.error("Game {} can't be read, and is left as it is stored", gameId, failure);
        }
    }

    private GameRules<?, ?, ?, ?> rules(InstalledType installed) {
        return installed.rulesOf(game.room().rulesVersion());
    }
}
