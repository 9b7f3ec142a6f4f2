package dev.hakem.engine.lifecycle.decisions;

import static java.util.Objects.requireNonNullElse;

import dev.hakem.engine.lifecycle.Arrangement;
import dev.hakem.engine.lifecycle.Event;
import dev.hakem.engine.lifecycle.Event.Detail;
import dev.hakem.engine.lifecycle.Event.Kind;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.Receipt;
import dev.hakem.engine.lifecycle.Room;
import dev.hakem.engine.lifecycle.Status;
import dev.hakem.engine.lifecycle.Timing;
import dev.hakem.engine.lifecycle.play.Play;
import dev.hakem.platform.refusal.Refusal;
import dev.hakem.players.identity.Actor;
import dev.hakem.players.identity.Occupant;
import dev.hakem.rules.Bot;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import dev.hakem.rules.table.Chair;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Decides who sits where, from a room's creation to its start. */
final class WaitingRoom {

    /** Coming and going must not make a log of any length. */
    private static final int MAX_EVENTS = 1000;

    private static final Decision FULL =
            new Decision.Denied(Refusal.of(409, "game_full", "This game has no free seat", "Bu oyunda boş yer yok"));

    private WaitingRoom() {}

    static List<Change> create(Command.Create command, Duration usualLifetime, Now now) {
        Arrangement arranged = command.room().arrangement();
        long wait = arranged == null
                ? lifetime(command, usualLifetime)
                : Math.max(0, requireNonNullElse(arranged.startsAt(), 0L) - now.at());
        Event event = new Event(
                1,
                Kind.CREATED,
                Status.WAITING,
                now.at(),
                Chair.HOST,
                command.host(),
                null,
                null,
                command.play().state(),
                Detail.ofTime(wait, null),
                null);
        List<Change> changes = new ArrayList<>(
                List.of(new Change(event, Game.created(command.room(), command.players(), command.play(), event))));
        for (int i = 1; arranged == null && i < command.players().size(); i++) {
            Occupant player = command.players().get(i);
            if (player != null) {
                changes.addAll(seat(changes.get(changes.size() - 1).game(), Chair.at(i), player, null, null, now)
                        .changes());
            }
        }
        if (arranged == null ? command.room().solo() : wait == 0) {
            changes.add(begin(changes.get(0).game(), now));
        }
        return changes;
    }

    /** Whoever plays by the day may not look in for as long as a turn lasts, so their rematch waits that long. */
    private static long lifetime(Command.Create command, Duration usual) {
        long turn = command.room().rematchOf() == null ? 0 : command.play().deadline();
        return Math.max(
                requireNonNullElse(command.lifetime(), usual).toMillis(),
                turn > Timing.SLOW_MILLIS ? Math.min(turn, Room.LONGEST_WAIT.toMillis()) : 0);
    }

    static Decision join(Game game, Actor actor, @Nullable Chair chosen, Now now) {
        if (game.result() != null) {
            return new Decision.Denied(GameRefusals.transition(game.status(), Status.ACTIVE));
        }
        Chair own = game.seatOf(actor.id());
        if (own != null) {
            return chosen == null || chosen == own ? new Decision.Unchanged() : changeSeat(game, actor, chosen, now);
        }
        List<String> keptFor = game.room().keptFor();
        Chair free = game.seats().lowestFree();
        if (free == null && game.status() == Status.ACTIVE && keptFor.contains(actor.id())) {
            return new Decision.Denied(Refusal.of(
                            409,
                            "game_full",
                            "The rematch has started without you. You can watch it",
                            "Rövanş siz olmadan başladı. İzleyebilirsiniz")
                    .with("gameId", game.id()));
        }
        if (free == null || !(keptFor.isEmpty() || keptFor.contains(actor.id()))) {
            return FULL;
        }
        if (chosen != null) {
            return take(game, actor, chosen, now);
        }
        // In a rematch partners stay partners, unless a bot has been given the seat.
        Chair kept = Chair.at(keptFor.indexOf(actor.id()) + 1);
        return seat(game, game.occupant(kept) == null ? kept : free, actor.occupant(), null, null, now);
    }

    private static Decision changeSeat(Game game, Actor actor, Chair chosen, Now now) {
        if (game.status() == Status.ACTIVE) {
            return new Decision.Denied(Refusal.of(
                    409,
                    "game_started",
                    "The game has started, so seats can't be changed",
                    "Oyun başladığı için yer değiştirilemez"));
        }
        return game.seatOf(actor.id()) == Chair.HOST
                ? new Decision.Denied(Refusal.forbidden("The host keeps the first seat", "Odayı kuran ilk yerde kalır"))
                : take(game, actor, chosen, now);
    }

    private static Decision take(Game game, Actor actor, Chair chosen, Now now) {
        int size = game.seats().size();
        if (chosen.index() >= size) {
            return new Decision.Denied(Refusal.of(new InvalidInput(
                    "seat", Text.of("this room has only %d seats", "bu odada yalnızca %d yer var", size))));
        }
        return game.occupant(chosen) == null
                ? seat(game, chosen, actor.occupant(), null, null, now)
                : new Decision.Denied(Refusal.of(409, "seat_taken", "That seat is taken", "O yer dolu"));
    }

    static Decision addBot(Game game, Command.AddBot command, Now now) {
        if (game.result() != null) {
            return new Decision.Denied(GameRefusals.transition(game.status(), Status.ACTIVE));
        }
        if (game.playable().type().bot().isEmpty()) {
            return new Decision.Denied(Refusal.of(new InvalidInput(
                    "",
                    Text.of("%s has no bot", "%s oyununun botu yok", game.room().gameType()))));
        }
        if (game.room().rated()) {
            return new Decision.Denied(
                    Refusal.forbidden("Bots don't play rated games", "Botlar puanlı oyunlarda oynamaz"));
        }
        Chair free = game.seats().lowestFree();
        return free == null
                ? FULL
                : seat(game, free, command.actor().occupant(), command.level(), command.receipt(), now);
    }

    static Decision leave(Game game, Chair seat, boolean byHost, Now now) {
        if (game.result() != null) {
            return new Decision.Denied(GameRefusals.transition(game.status(), Status.WAITING));
        }
        if (game.status() == Status.ACTIVE) {
            return new Decision.Denied(Refusal.of(
                    409,
                    "game_started",
                    "The game has started, so its seats can't be given up: resign instead",
                    "Oyun başladığı için yerinizden kalkamazsınız: çekilin"));
        }
        Occupant player = game.occupant(seat);
        return player == null
                ? new Decision.Unchanged()
                : Lifecycle.change(
                        game,
                        Event.next(
                                        game,
                                        Kind.LEFT,
                                        now.forCommandOn(game),
                                        byHost && Occupant.isPerson(player.id()) ? Detail.BARRED : Detail.NONE)
                                .by(seat, player, null));
    }

    static Decision start(Game game, Now now) {
        if (game.status() != Status.WAITING) {
            return game.result() == null
                    ? new Decision.Unchanged()
                    : new Decision.Denied(GameRefusals.transition(game.status(), Status.ACTIVE));
        }
        int seated = game.seats().taken().size();
        List<Integer> allowed = game.playable().type().playerCounts().stream()
                .filter(count -> count >= game.room().minPlayers()
                        && count <= game.room().maxPlayers())
                .sorted()
                .toList();
        if (!allowed.contains(seated)) {
            return new Decision.Denied(Refusal.of(
                    409,
                    "too_few_players",
                    "This game can't start with %d seated: it needs %d",
                    "Bu oyun %d kişiyle başlayamaz: %d kişi gerekli",
                    seated,
                    allowed.stream()
                            .filter(count -> count > seated)
                            .findFirst()
                            .orElse(game.room().maxPlayers())));
        }
        return begin(game, now);
    }

    /** With those who are seated. */
    static Change begin(Game game, Now now) {
        return begin(game, game.seats().taken().size(), Detail.NONE, UnaryOperator.identity(), now);
    }

    /** Seats a player, or the bot that they ask for. In a room of two that is the start itself. */
    private static Decision seat(
            Game game, Chair seat, Occupant by, Bot.@Nullable Level bot, @Nullable Receipt receipt, Now now) {
        if (!game.room().isLarge()) {
            return begin(game, 2, Detail.ofBot(bot), event -> event.by(seat, by, receipt), now);
        }
        if (game.version() >= MAX_EVENTS) {
            return new Decision.Denied(Refusal.of(
                    409,
                    "game_full",
                    "This room has had %d comings and goings, and takes nobody more",
                    "Bu odaya %d kez girilip çıkıldı; artık kimse giremez",
                    MAX_EVENTS));
        }
        Change joined = Lifecycle.change(
                game,
                Event.next(game, Kind.JOINED, now.forCommandOn(game), Detail.ofBot(bot))
                        .by(seat, by, receipt));
        return joined.game().seats().lowestFree() != null
                ? joined
                : new Decision.Several(List.of(joined, begin(joined.game(), now)));
    }

    /** Play starts now, however long the command was queued. */
    private static Change begin(Game game, int players, Detail detail, UnaryOperator<Event> signed, Now now) {
        Play<?, ?, ?, ?> play = game.playable();
        long at = Math.max(now.at(), game.timing().updatedAt());
        Event event =
                signed.apply(Event.next(game, Kind.STARTED, at, detail.starting(now.outage(), play.teams(players))));
        if (players < game.room().maxPlayers()) {
            play = play.withState(play.redeal(players, game.room().chance("deal", event.version())));
            event = event.dealing(play.state());
        }
        return new Change(event, game.after(event, play));
    }
}
