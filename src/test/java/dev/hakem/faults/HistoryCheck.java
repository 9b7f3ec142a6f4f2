package dev.hakem.faults;

import dev.hakem.engine.lifecycle.Event;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.Replay;
import dev.hakem.engine.lifecycle.Status;
import dev.hakem.engine.queries.GameQueries;
import dev.hakem.engine.views.Views;
import dev.hakem.platform.json.Json;
import dev.hakem.players.identity.Actor;
import dev.hakem.testing.Server;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Holds what the clients were told against what the database has, game by game. */
final class HistoryCheck {
    final Map<String, Integer> endings = new ConcurrentSkipListMap<>();
    final InboxCheck inboxes = new InboxCheck();
    final LongAdder events = new LongAdder();
    long chatMessages;
    long bytesPerEvent;

    private final History history;

    HistoryCheck(History history) {
        this.history = history;
    }

    void hold(Server server) {
        GameQueries games = server.bean(GameQueries.class);
        long stored = server.database().count("select count(*) from games");
        if (history.complete && stored > history.games.size()) {
            history.violations.add(stored + " games are stored, but " + history.games.size() + " were created");
        }
        // Some were packed among the faults. The rest are now, so that every log is checked in that form.
        server.pack(List.copyOf(history.games.keySet()));
        history.games.keySet().parallelStream()
                .forEach(id -> games.find(id)
                        .ifPresentOrElse(
                                game -> examine(game, server.log(game), history.of(id)),
                                () -> history.violation(id, "it was acknowledged, and is missing")));
        // A run that broke off leaves games that no client was told of, and clocks that run out during this check.
        if (history.complete) {
            String all = "select (select count(*) from events) + (select coalesce(sum(events), 0) from packed_logs)";
            if (server.database().count(all) > events.sum()) {
                history.violations.add("there are events beyond their games' versions");
            }
            history.tournaments.forEach(id -> history.violations.addAll(TournamentCheck.faults(server, id)));
            inboxes.hold(server.database(), history);
            checkChat(server);
        }
        long missettled = server.database().count("""
                select count(*) from players p where name is not null and role = 'player'
                and (select coalesce(sum(wins + losses + draws), 0) from records where player_id = p.id)
                    <> (select count(*) from games g join seats s on s.game_id = g.id where s.player_id = p.id
                        and status = 'finished' and outcome <> 'void' and g.id not in (select game_id from annulments)
                        and (select count(*) from seats where game_id = g.id and player_id not like 'bot-%') > 1)""");
        if (missettled > 0) {
            history.violations.add(missettled + " players' records don't count each of their games once");
        }
        bytesPerEvent = server.database()
                .count("select pg_total_relation_size('packed_logs') / greatest(1, sum(events)) from packed_logs");
    }

    private void checkChat(Server server) {
        history.games.forEach((id, told) -> {
            if (!told.said.isEmpty()) {
                chatMessages += told.said.size();
                String stored = server.database()
                        .value(
                                "select string_agg(id || ' ' || text, ', ' order by id) from chat_messages where game_id = ?",
                                id);
                if (!String.join(", ", told.said).equals(stored)) {
                    history.violation(id, "its chat is " + stored + ", but " + told.said + " was acknowledged");
                }
            }
        });
    }

    private void examine(Game game, List<Event> log, History.Told told) {
        events.add(log.size());
        try {
            checkFold(game, log, told);
        } catch (RuntimeException e) {
            history.violation(game.id(), "its log can't be folded: " + e);
            return;
        }
        checkCommands(game, log, told);
        if (history.complete) {
            checkEnd(game, log, told);
        }
    }

    private void checkEnd(Game game, List<Event> log, History.Told told) {
        long results =
                log.stream().filter(event -> event.detail().result() != null).count();
        if (game.status() != Status.FINISHED || results != 1) {
            history.violation(game.id(), "it is " + game.status() + " with " + results + " results");
        } else {
            endings.merge(game.result().reason(), 1, Integer::sum);
            inboxes.finished(game);
        }
        for (AtomicInteger version : told.subscribers) {
            if (version.get() != game.version()) {
                history.violation(game.id(), "a subscriber ended at version " + version + " of " + game.version());
            }
        }
    }

    private void checkFold(Game game, List<Event> log, History.Told told) {
        Game folded = null;
        for (Event event : log) {
            folded = folded == null ? Replay.first(game, event) : Replay.after(folded, event);
            inboxes.stepped(event, folded);
            Integer shownEvent = told.events.get(event.version());
            if (shownEvent != null && shownEvent != History.digestOfEvent(json(Views.event(event, folded, null)))) {
                history.violation(game.id(), "event " + event.version() + " is not the one that was shown");
            }
            Integer shownView = told.views.get(event.version());
            if (shownView != null && shownView != History.digestOfView(json(Views.game(folded, (Actor) null)))) {
                history.violation(game.id(), "version " + event.version() + " is not the state that was shown");
            }
        }
        if (!folded.withoutPlay().equals(game.withoutPlay())
                || !json(folded.playable().state()).equals(json(game.playable().state()))) {
            history.violation(game.id(), "its row is not the fold of its events");
        }
        Stream.concat(told.events.keySet().stream(), told.views.keySet().stream())
                .filter(version -> version > game.version())
                .distinct()
                .forEach(version -> history.violation(game.id(), "version " + version + " was shown, and is missing"));
    }

    private void checkCommands(Game game, List<Event> log, History.Told told) {
        Map<String, Integer> versions = new HashMap<>();
        for (Event event : log) {
            if (event.receipt() == null) {
                continue;
            }
            String key = event.receipt().key();
            if (versions.put(key, event.version()) != null) {
                history.violation(game.id(), "command " + key + " was applied twice");
            }
            History.Sent sent = told.commands.get(key);
            boolean humanMove =
                    event.kind() == Event.Kind.MOVE && event.player().botLevel() == null;
            if (humanMove && (sent == null || sent.wasRefused())) {
                history.violation(game.id(), "move " + key + " is stored, but was refused or never sent");
            }
        }
        told.commands.forEach((key, sent) -> {
            int acknowledged = sent.version.get();
            if (acknowledged != 0 && !Objects.equals(versions.get(key), acknowledged)) {
                String fate = versions.containsKey(key) ? "is stored as " + versions.get(key) : "is missing";
                history.violation(
                        game.id(), "move " + key + " was acknowledged as version " + acknowledged + ", and " + fate);
            }
        });
    }

    private static JsonNode json(Object value) {
        return Json.read(Json.write(value), JsonNode.class);
    }
}
