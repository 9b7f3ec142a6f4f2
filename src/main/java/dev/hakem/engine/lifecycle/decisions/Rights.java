package dev.hakem.engine.lifecycle.decisions;

import static java.util.Objects.requireNonNullElse;

import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.Status;
import dev.hakem.engine.lifecycle.decisions.Command.Finish;
import dev.hakem.platform.refusal.Refusal;
import dev.hakem.players.identity.Actor;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import dev.hakem.rules.table.Chair;
import org.jspecify.annotations.Nullable;

/** Who may give which command, whatever the game's status. */
public final class Rights {
    private static final Refusal ARRANGED = Refusal.forbidden(
            "This game was arranged for its players, who can't start, cancel or leave it",
            "Bu oyun oyuncuları adına düzenlendi; oyuncular başlatamaz, iptal edemez, ayrılamaz");

    private Rights() {}

    /** Null when the command may be put to the game. */
    public static @Nullable Refusal check(Game game, Command command) {
        Actor actor = command.actor();
        if (actor == null) {
            return null;
        }
        if (!game.visibleTo(actor, command instanceof Command.Join join ? join.invite() : null)) {
            return GameRefusals.NO_SUCH_GAME;
        }
        if (command instanceof Command.Join) {
            return game.seats().barred().contains(actor.id())
                    ? Refusal.forbidden(
                            "Your seat has been freed, so you can't join this room again",
                            "Yeriniz boşaltıldı; bu odaya yeniden katılamazsınız")
                    : null;
        }
        if (command instanceof Command.Decline) {
            return game.room().keptFor().contains(actor.id())
                    ? null
                    : Refusal.forbidden("No seat in this room is kept for you", "Bu odada size ayrılmış bir yer yok");
        }
        Chair seat = game.seatOf(actor.id());
        if (command instanceof Finish finish) {
            return checkFinish(game, finish, seat);
        }
        if (command instanceof Command.Start && actor.admin()) {
            return null;
        }
        if (seat == null) {
            return GameRefusals.NOT_A_PLAYER;
        }
        if (game.room().arrangement() != null
                && (command instanceof Command.Leave
                        || command instanceof Command.Start
                        || command instanceof Command.AddBot)) {
            return ARRANGED;
        }
        if (command instanceof Command.Leave leave) {
            return checkLeave(seat, requireNonNullElse(leave.seat(), seat));
        }
        if ((command instanceof Command.Start || command instanceof Command.AddBot) && seat != Chair.HOST) {
            return Refusal.forbidden(
                    "Only the host may start a room or seat a bot",
                    "Oyunu yalnızca odayı kuran başlatabilir ve bot ekleyebilir");
        }
        return command instanceof Command.Draw && game.seats().size() == 1
                ? Refusal.forbidden("A solo game has nobody to draw with", "Tek kişilik oyunda beraberlik olmaz")
                : null;
    }

    /** Whether it is a command of the host's that another player may give if the host is absent. */
    public static boolean standsInForHost(Game game, Command command) {
        Actor actor = command.actor();
        return game.status() == Status.WAITING
                && actor != null
                && game.seatOf(actor.id()) != null
                && (command instanceof Command.Start
                        || command instanceof Command.AddBot
                        || command.equals(new Finish(actor, Finish.Reason.CANCEL, null, null)));
    }

    private static @Nullable Refusal checkLeave(Chair own, Chair freed) {
        if (freed == Chair.HOST) {
            return Refusal.forbidden(
                    "The host can't leave a room, but may cancel it",
                    "Odayı kuran ayrılamaz, ama odayı iptal edebilir");
        }
        return freed == own || own == Chair.HOST
                ? null
                : Refusal.forbidden(
                        "Only the host may free another's seat", "Başkasının yerini yalnızca odayı kuran boşaltabilir");
    }

    private static @Nullable Refusal checkFinish(Game game, Finish finish, @Nullable Chair seat) {
        boolean adminsOnly =
                finish.reason() == Finish.Reason.FORCE_CLOSE || finish.winner() != null || finish.note() != null;
        boolean organiser = game.room().isOrganisedBy(finish.actor().id());
        if (adminsOnly && !finish.actor().admin() && !(organiser && seat == null)) {
            return organiser
                    ? Refusal.forbidden(
                            "An organiser can't rule on their own game", "Düzenleyici kendi oyununda karar veremez")
                    : Refusal.forbidden(
                            "Only an admin may send force_close, winner or note",
                            "force_close, winner ve note yalnızca yöneticiler içindir");
        }
        if (finish.forcesClose(game)) {
            return null;
        }
        if (seat == null) {
            return GameRefusals.NOT_A_PLAYER;
        }
        if (adminsOnly) {
            return Refusal.of(new InvalidInput(
                    "reason",
                    new Text(
                            "must be force_close when there is a winner or a note",
                            "winner ya da note varsa force_close olmalı")));
        }
        if (game.timing().stalled()) {
            return null;
        }
        if (finish.reason() == Finish.Reason.CANCEL && game.isScheduled()) {
            return ARRANGED;
        }
        return finish.reason() == Finish.Reason.CANCEL && seat != Chair.HOST
                ? Refusal.forbidden("Only the host may cancel a room", "Odayı yalnızca kuran oyuncu iptal edebilir")
                : null;
    }
}
