package dev.hakem.engine.commands;

import static java.util.Objects.requireNonNull;

import dev.hakem.engine.lifecycle.DrawAction;
import dev.hakem.engine.lifecycle.Event;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.storage.BatchReads;
import dev.hakem.engine.storage.EncodedChange;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.refusal.Refusal;
import dev.hakem.rules.table.Chair;
import java.sql.SQLException;

/** Keeps one seat's offers of a draw from pestering the other, or from making a log of any length. */
final class DrawOffers {
    private static final int BETWEEN_MOVES = 3;
    private static final int IN_A_GAME = 500;

    private DrawOffers() {}

    /** False for an offer that is to do nothing. It throws a {@link Refused} at a seat that has used up its offers. */
    static boolean allow(EncodedChange change, BatchReads reads, BatchGames games) throws SQLException {
        if (change.event().detail().action() != DrawAction.OFFER) {
            return true;
        }
        Game game = change.game();
        Chair seat = requireNonNull(change.event().seat());
        int recent = reads.drawOffers(game.id(), seat, true);
        for (Event event : games.eventsOf(game.id()).toList()) {
            if (event.kind() == Event.Kind.MOVE) {
                recent = 0;
            } else if (event.seat() == seat && event.detail().action() == DrawAction.OFFER) {
                recent++;
            }
        }
        if (recent >= BETWEEN_MOVES) {
            return false;
        }
        int otherEvents =
                game.version() - game.seats().movesOf(Chair.HOST) - game.seats().movesOf(Chair.GUEST);
        if (otherEvents > IN_A_GAME && reads.drawOffers(game.id(), seat, false) >= IN_A_GAME) {
            throw new Refused(Refusal.of(
                    409,
                    "move_limit",
                    "A seat may offer %d draws in one game",
                    "Bir oyuncu bir oyunda en çok %d kez beraberlik önerebilir",
                    IN_A_GAME));
        }
        return true;
    }
}
