package dev.hakem.live.feeds;

import dev.hakem.engine.lifecycle.Event;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.Replay;
import dev.hakem.engine.lifecycle.decisions.Change;
import dev.hakem.engine.lifecycle.play.Play;
import dev.hakem.engine.storage.EncodedChange;
import dev.hakem.engine.types.StoredEvent;
import dev.hakem.platform.json.Footprint;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.refusal.NoAnswer;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Makes a logged event into the change that its own node's referee announced. */
final class LoggedChanges {
    private static final Logger LOG = LoggerFactory.getLogger(LoggedChanges.class);

    private LoggedChanges() {}

    /** Call it where the type's code may run. Subscribers of a game whose type fails still get its versions, without the state. */
    static Change after(Game last, long lastFootprint, StoredEvent stored) {
        Integer upgrade = stored.event().detail().rulesVersion();
        Game before = upgrade == null ? last : last.under(upgrade);
        Event event = stored.read(before);
        try {
            Game after = Replay.after(before, event);
            return new Change(event, after, footprintOf(after, stored, lastFootprint));
        } catch (NoAnswer forTheRunner) {
            throw forTheRunner;
        } catch (Throwable e) {
            LOG.error("Event {} of game {} can't be replayed", event.version(), last.id(), e);
            return new Change(event, Replay.after(before.withoutPlay(), event));
        }
    }

    /** Small moves grow a built-in game's state slowly, so it is not written out at each just to be weighed. */
    private static long footprintOf(Game next, StoredEvent event, long lastFootprint) {
        Play<?, ?, ?, ?> play = next.play();
        if (play == null) {
            return 0;
        }
        return next.runner().isDirect() && EncodedChange.mayGoUnweighed(next.version(), event.length())
                ? lastFootprint
                : Footprint.of(Json.write(List.of(play.options(), play.state())));
    }
}
