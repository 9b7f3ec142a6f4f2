package dev.hakem.features.notices;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.hakem.engine.commands.Settlement;
import dev.hakem.engine.commands.Transition;
import dev.hakem.engine.lifecycle.Event;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.GameResult;
import dev.hakem.engine.lifecycle.Room;
import dev.hakem.engine.lifecycle.Status;
import dev.hakem.platform.database.Pipeline;
import dev.hakem.platform.json.Words;
import dev.hakem.players.identity.Occupant;
import dev.hakem.rules.table.Chair;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** What games tell their players, in one statement for a whole batch. */
@Component
record GameNotices(Notices notices) implements Settlement {

    @Override
    public void stepped(Pipeline transaction, List<Transition> steps) {
        // A new game is told of as the batch leaves it, since it may have started at once.
        Map<String, Game> created = new HashMap<>();
        for (Transition step : steps) {
            if (step.event().kind() == Event.Kind.CREATED
                    || created.containsKey(step.after().id())) {
                created.put(step.after().id(), step.after());
            }
        }
        List<NewNotice> news = new ArrayList<>();
        created.values().forEach(game -> created(game, news));
        for (Transition step : steps) {
            Game game = step.after();
            if (step.event().kind() == Event.Kind.STARTED && !created.containsKey(game.id())) {
                offers(game, endOfOffer(game), news);
                started(game, NoticeKind.STARTED, news);
            }
            Occupant leaver =
                    step.event().detail().barred() == null ? null : step.event().player();
            if (leaver != null && game.room().keptFor().contains(leaver.id())) {
                news.add(offer(game, leaver.id(), endOfOffer(game)));
            }
            if (game.status() == Status.FINISHED) {
                finished(game, news);
            } else if (givesSlowTurns(step.event(), game)) {
                slowTurns(step, news);
            }
        }
        notices.add(transaction, news);
    }

    /** A live game's turns are {@link LiveTurns}' and {@link AwayTurns}'. */
    static boolean givesSlowTurns(Event event, Game game) {
        return game.timing().isSlow()
                && game.status() == Status.ACTIVE
                && game.seats().size() > 1
                && (event.kind() == Event.Kind.STARTED || event.changesState());
    }

    private static void created(Game game, List<NewNotice> news) {
        Room room = game.room();
        if (room.isUnasked()) {
            Long startsAt = game.isScheduled() ? game.timing().deadlineAt() : null;
            game.seats()
                    .people()
                    .forEach(player -> news.add(beginning(game, player.id(), NoticeKind.SEATED)
                            .with("startsAt", startsAt == null ? null : Instant.ofEpochMilli(startsAt))));
        } else if (game.status() == Status.WAITING) {
            offers(game, room.rematchOf() == null ? NoticeKind.CHALLENGE : NoticeKind.REMATCH, news);
        } else {
            boolean matched = !room.keptFor().isEmpty() && room.rematchOf() == null;
            started(game, matched ? NoticeKind.MATCHED : NoticeKind.STARTED, news);
        }
    }

    private static void started(Game game, NoticeKind kind, List<NewNotice> news) {
        if (game.seats().size() > 1) {
            game.seats().people().forEach(player -> news.add(beginning(game, player.id(), kind)));
        }
    }

    private static NewNotice beginning(Game game, String playerId, NoticeKind kind) {
        return about(game, playerId, kind)
                .with("players", game.seats().taken().size())
                .with("slow", game.status() == Status.ACTIVE ? game.timing().isSlow() : null)
                .with("arranged", game.room().arrangement() == null ? null : true)
                .with("tournamentId", game.room().tournamentId());
    }

    private static NoticeKind endOfOffer(Game game) {
        return game.room().rematchOf() == null ? NoticeKind.CHALLENGE_ENDED : NoticeKind.REMATCH_ENDED;
    }

    /** For each player whose seat is still kept. */
    private static void offers(Game game, NoticeKind kind, List<NewNotice> news) {
        for (String invited : game.room().keptFor()) {
            if (Occupant.isPerson(invited)
                    && game.seatOf(invited) == null
                    && !game.seats().barred().contains(invited)) {
                news.add(offer(game, invited, kind));
            }
        }
    }

    private static NewNotice offer(Game game, String invited, NoticeKind kind) {
        GameResult result = game.result();
        return about(game, invited, kind)
                .from(game.host().id())
                .with("rematchOf", game.room().rematchOf())
                .with("reason", result == null ? null : result.reason());
    }

    private static void slowTurns(Transition step, List<NewNotice> news) {
        Game game = step.after();
        List<Chair> before = requireNonNullElse(step.before().toAct(), List.of());
        List<Chair> awaited = requireNonNullElse(game.toAct(), List.of());
        for (Chair seat : awaited) {
            String playerId = requireNonNull(game.occupant(seat)).id();
            boolean again = awaited.size() == 1
                    && step.event().kind() == Event.Kind.MOVE
                    && step.event().seat() == seat;
            if (Occupant.isPerson(playerId) && (again || !before.contains(seat))) {
                news.add(about(game, playerId, NoticeKind.YOUR_TURN).with("slow", true));
            }
        }
    }

    private static void finished(Game game, List<NewNotice> news) {
        GameResult result = requireNonNull(game.result());
        Room room = game.room();
        boolean played = game.timing().startedAt() != null;
        if (!played) {
            offers(game, endOfOffer(game), news);
        }
        // The end of a game alone, or of an open room, or of an offer that they withdrew, is no news to its host.
        boolean hostKnows = !room.isUnasked()
                && (played
                        ? game.seats().size() == 1
                        : room.keptFor().isEmpty() || result.reason().equals("cancelled"));
        for (Occupant player : game.seats().people()) {
            Chair seat = requireNonNull(game.seatOf(player.id()));
            if (seat != Chair.HOST || !hostKnows) {
                news.add(about(game, player.id(), NoticeKind.GAME_OVER)
                        .with("result", resultFor(seat, game, result))
                        .with("reason", result.reason()));
            }
        }
    }

    private static String resultFor(Chair seat, Game game, GameResult result) {
        boolean lost = result.outcome() != GameResult.Outcome.VOID && result.rankOf(game.seats(), seat) > 1;
        return Words.of(lost ? GameResult.Outcome.LOSS : result.outcome());
    }

    /** It is from the first other person in the game, or else from a bot. */
    private static NewNotice about(Game game, String playerId, NoticeKind kind) {
        List<String> others = Stream.concat(
                        game.seats().taken().stream()
                                .map(seat -> requireNonNull(game.occupant(seat)).id()),
                        game.room().keptFor().stream())
                .filter(id -> !id.equals(playerId))
                .toList();
        return NewNotice.to(playerId, kind)
                .about(game.id())
                .from(others.stream()
                        .filter(Occupant::isPerson)
                        .findFirst()
                        .orElse(others.isEmpty() ? null : others.get(0)))
                .with("version", game.version());
    }
}
