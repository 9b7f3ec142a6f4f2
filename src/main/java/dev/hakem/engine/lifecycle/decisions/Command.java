package dev.hakem.engine.lifecycle.decisions;

import static java.util.Objects.requireNonNull;

import dev.hakem.engine.lifecycle.DrawAction;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.Receipt;
import dev.hakem.engine.lifecycle.Room;
import dev.hakem.engine.lifecycle.play.Play;
import dev.hakem.players.identity.Actor;
import dev.hakem.players.identity.Occupant;
import dev.hakem.rules.Bot;
import dev.hakem.rules.table.Chair;
import java.time.Duration;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Everything that can be asked of a game. */
public sealed interface Command {

    /** Who asks; null for the server itself. */
    default @Nullable Actor actor() {
        return null;
    }

    default @Nullable Receipt receipt() {
        return null;
    }

    /**
     * Opens a room, which starts at once if it is full.
     *
     * @param players by seat, the host first, and null where one is left free
     * @param receipt its key is unique among all games, so it carries its own scope
     * @param lifetime how long the room waits; null for the server's usual time
     */
    record Create(
            Room room,
            List<@Nullable Occupant> players,
            Play<?, ?, ?, ?> play,
            @Nullable Receipt receipt,
            @Nullable Duration lifetime)
            implements Command {
        public Create(Room room, List<@Nullable Occupant> players, Play<?, ?, ?, ?> play, @Nullable Receipt receipt) {
            this(room, players, play, receipt, null);
        }

        public Occupant host() {
            return requireNonNull(players.get(0));
        }
    }

    /** Takes the seat named, or else any that is free. A player who is seated moves to the one named. */
    record Join(
            Actor actor, @Nullable String invite, @Nullable Chair seat) implements Command {
        public Join(Actor actor, @Nullable String invite) {
            this(actor, invite, null);
        }
    }

    record AddBot(Actor actor, Bot.Level level, @Nullable Receipt receipt) implements Command {}

    /** Frees the caller's seat in a waiting room or, for its host, the one named. */
    record Leave(Actor actor, @Nullable Chair seat) implements Command {}

    /** Refuses a seat that is kept for the caller. */
    record Decline(Actor actor) implements Command {}

    /** Starts a room with those who have come. */
    record Start(Actor actor) implements Command {}

    /**
     * The move stays raw JSON until the game's status has been checked.
     *
     * @param seat named only for a bot, which may have several
     * @param seen the last version that the player had seen, if they say
     */
    record Move(
            Actor actor,
            @Nullable Chair seat,
            JsonNode move,
            @Nullable Receipt receipt,
            @Nullable Long seen) implements Command {
        public Move(Actor actor, JsonNode move, @Nullable Receipt receipt) {
            this(actor, null, move, receipt, null);
        }
    }

    record Draw(Actor actor, DrawAction action, @Nullable Receipt receipt) implements Command {}

    record Finish(
            Actor actor,
            @Nullable Reason reason,
            @Nullable Chair winner,
            @Nullable String note) implements Command {

        /** Why the caller wants the game over. */
        public enum Reason {
            RESIGN,
            CANCEL,
            FORCE_CLOSE,
            CLAIM
        }

        public boolean forcesClose(Game game) {
            return reason == Reason.FORCE_CLOSE || (reason == null && actor.admin() && game.seatOf(actor.id()) == null);
        }
    }

    /** A player was banned or erased: their room is cancelled or their seat freed, and in play they resign. */
    record Forfeit(String playerId) implements Command {}

    /**
     * Puts out the caller's absent opponents or, from the server, everyone who is absent.
     *
     * @param absent filled in by the writer, under the game's lock
     */
    record Claim(@Nullable Actor actor, List<Chair> absent) implements Command {
        public Claim(@Nullable Actor actor) {
            this(actor, List.of());
        }
    }

    /** Whoever arranged the game has no more use for it, which is void. */
    record CallOff() implements Command {}

    /** The bot's turn stood in a queue for so long, which is nobody's time. */
    record BotWaited(long millis) implements Command {}

    /** The bot keeps failing to make its next move after so many, so the game is void. */
    record BotFailed(Chair seat, int moves) implements Command {}

    /**
     * Puts an undecided game under another version of its rules.
     *
     * @param replaysAlike whether that version makes this very game of its log. It is called where the rules may be
     */
    record Upgrade(int rulesVersion, Predicate<Game> replaysAlike) implements Command {}

    /** Lets time take effect, and nothing more. */
    record Tick() implements Command {}

    /** Takes a decided game from {@code finishing} to {@code finished}. */
    record Settle() implements Command {}
}
