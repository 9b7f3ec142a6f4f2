package dev.hakem.features.packages;

import dev.hakem.engine.lifecycle.Event;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.Replay;
import dev.hakem.engine.lifecycle.play.GameRules;
import dev.hakem.engine.lifecycle.play.Play;
import dev.hakem.engine.queries.EventLog;
import dev.hakem.engine.scripts.ScriptBoard;
import dev.hakem.engine.scripts.ScriptedGame;
import dev.hakem.engine.types.InstalledType;
import dev.hakem.engine.types.StoredEvent;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.threads.Threads;
import dev.hakem.rules.Text;
import dev.hakem.rules.table.Turns;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;

/**
 * Whether another version's rules make the same of one game: the same deal, and the same state from its log. Each test goes
 * on from where the last one stopped.
 */
final class UpgradeCheck implements Predicate<Game> {
    /** A writer may ask before it has committed the game's latest move. */
    private static final int WAITS_FOR_THE_LOG = 100;

    private final EventLog log;
    private final InstalledType target;
    private @Nullable Game replayed;

    UpgradeCheck(EventLog log, InstalledType target) {
        this.log = log;
        this.target = target;
    }

    @Override
    public synchronized boolean test(Game game) {
        int seats = game.timing().startedAt() == null
                ? game.room().maxPlayers()
                : game.seats().size();
        if (game.play() == null
                || !target.playerCounts().contains(seats)
                || (game.seats().hasBot() && !target.hasBot())) {
            return false;
        }
        try {
            Game any = game.under(target.rulesVersion());
            while (replayed == null || replayed.version() < game.version()) {
                for (StoredEvent stored : next(game)) {
                    Event event = stored.read(any);
                    Game after = replayed == null ? Replay.first(any, event) : Replay.after(replayed, event);
                    if (event.dealt() != null
                            && (event.version() > 1 || seats == game.room().maxPlayers())) {
                        Replay.checkState(after.with(dealAgain(after, game, seats)), Json.write(event.dealt()));
                    }
                    replayed = after;
                }
            }
            Replay.checkState(replayed, Json.write(game.playable().state()));
            return true;
        } catch (RuntimeException differs) {
            if (Refused.isPassing(differs) || differs instanceof DataAccessException) {
                throw differs;
            }
            return false;
        }
    }

    /** A game that has started has no more use for its options, so they may take the new version's defaults. */
    private Play<?, ?, ?, ?> dealAgain(Game dealt, Game now, int seats) {
        Play<?, ?, ?, ?> play = dealt.playable();
        long at = ((ScriptBoard) ((Turns<?>) play.state()).board()).at();
        GameRules<?, ?, ?, ?> rules = GameRules.of(((ScriptedGame) play.type()).with(line -> {}, at));
        Object options = now.timing().startedAt() == null ? play.options() : rules.checkOptions(play.options(), seats);
        return rules.deal(options, seats, dealt.room().chance("deal", dealt.version()));
    }

    private List<StoredEvent> next(Game game) {
        int after = replayed == null ? 0 : replayed.version();
        for (int waits = 0; waits < WAITS_FOR_THE_LOG; waits++) {
            List<StoredEvent> events = log.after(Map.of(game.id(), after), Math.min(1000, game.version() - after))
                    .byGame()
                    .get(game.id());
            if (events != null) {
                return events;
            }
            Threads.pause(Duration.ofMillis(5));
        }
        throw Refused.unavailable(new Text(
                "A game's latest move is not stored yet: try again",
                "Bir oyunun son hamlesi henüz kaydedilmedi: yeniden deneyin"));
    }
}
