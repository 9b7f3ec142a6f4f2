package dev.hakem.engine.queries;

import static java.util.Objects.requireNonNull;

import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.GameResult;
import dev.hakem.engine.types.InstalledType;
import dev.hakem.engine.types.StoredGame;
import dev.hakem.engine.views.Views;
import dev.hakem.platform.limits.RateLimits;
import dev.hakem.platform.limits.SlowTaskPool;
import dev.hakem.players.identity.Actor;
import dev.hakem.rules.Export;
import dev.hakem.rules.table.Chair;
import dev.hakem.rules.table.TableTranscript;
import java.time.Instant;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Has a game's type write it in its own notation, out of the caller's budget. */
@Component
public class Exports {
    private final EventLog log;
    private final RateLimits rates;
    private final SlowTaskPool slowTasks;

    Exports(EventLog log, RateLimits rates, SlowTaskPool slowTasks) {
        this.log = log;
        this.rates = rates;
        this.slowTasks = slowTasks;
    }

    /** Empty before the game starts, and where its type has no notation. */
    public Optional<Export> of(StoredGame stored, @Nullable Actor actor, String caller) {
        InstalledType type = stored.type();
        if (type == null || stored.game().timing().startedAt() == null) {
            return Optional.empty();
        }
        rates.replay(caller, stored.game().version());
        return slowTasks.run(
                type.slowJob("exports", caller, "an export", stored.game().id()), () -> {
                    Game game = stored.read();
                    return Optional.ofNullable(game.play())
                            .flatMap(play -> play.export(transcript(game), Views.viewer(game, actor)));
                });
    }

    private TableTranscript<?, ?, ?> transcript(Game game) {
        Map<Chair, String> names = new EnumMap<>(Chair.class);
        for (Chair seat : game.seats().taken()) {
            String name = requireNonNull(game.seats().shownAt(seat)).name();
            if (name != null) {
                names.put(seat, name);
            }
        }
        GameResult result = game.result();
        return new TableTranscript<>(
                game.id(),
                names,
                Instant.ofEpochMilli(requireNonNull(game.timing().startedAt())),
                requireNonNull(log.lastDeal(game.id()).read(game).dealt()),
                new PlayedMoves(log, game),
                game.playable().state(),
                result == null ? null : result.asEnding(game.seats()));
    }
}
