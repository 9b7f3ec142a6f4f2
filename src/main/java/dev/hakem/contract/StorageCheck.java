package dev.hakem.contract;

import dev.hakem.engine.lifecycle.Event;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.decisions.Change;
import dev.hakem.engine.lifecycle.decisions.Decision;
import dev.hakem.engine.lifecycle.play.GameRules;
import dev.hakem.engine.lifecycle.play.Play;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.json.Words;
import dev.hakem.rules.table.Chair;
import dev.hakem.rules.table.Onlooker;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Games and events as the database gives them back, and as JSON to compare. */
final class StorageCheck {
    private StorageCheck() {}

    static Game reloaded(Game game) {
        Play<?, ?, ?, ?> play = game.playable();
        return game.with(play.rules().read(Json.write(play.options()), Json.write(play.state())));
    }

    static Event reloaded(Event event, GameRules<?, ?, ?, ?> shapes) {
        Event played = event.played(
                event.move() == null ? null : Json.read(Json.writeTerse(event.move()), shapes.move()),
                event.effect() == null ? null : Json.read(Json.writeTerse(event.effect()), shapes.effect()));
        return event.dealt() == null ? played : played.dealing(Json.read(Json.write(event.dealt()), shapes.state()));
    }

    /** All that is stored of a decision, and all that any viewer is shown of it. Trees ignore the order of keys. */
    static JsonNode picture(Decision decision) {
        if (decision instanceof Decision.Several several) {
            return Json.tree(
                    several.changes().stream().map(StorageCheck::picture).toList());
        }
        if (!(decision instanceof Change change)) {
            return Json.tree(decision);
        }
        Game game = change.game();
        Play<?, ?, ?, ?> play = game.playable();
        Map<String, @Nullable Object> picture = new LinkedHashMap<>();
        picture.put("event", change.event());
        picture.put("state", play.state());
        picture.put("timing", game.timing());
        picture.put("toAct", game.toAct());
        List<@Nullable Chair> viewers = new ArrayList<>(game.seats().taken());
        viewers.add(null);
        for (Chair seat : viewers) {
            picture.put(
                    seat == null ? "spectator" : Words.of(seat),
                    sight(change, new Onlooker(seat, game.result() != null)));
        }
        return Json.tree(picture);
    }

    static List<@Nullable Object> sight(Change change, Onlooker viewer) {
        Play<?, ?, ?, ?> play = change.game().playable();
        Event event = change.event();
        Chair mover = event.seat();
        List<@Nullable Object> sight = new ArrayList<>();
        sight.add(play.viewOptions(viewer));
        sight.add(play.viewState(viewer, change.game().timing().elapsed()));
        sight.add(mover == null || event.move() == null ? null : play.viewMove(mover, event.move(), viewer));
        sight.add(event.effect() == null ? null : play.viewEffect(mover, event.effect(), viewer));
        return sight;
    }
}
