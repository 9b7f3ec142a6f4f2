package dev.hakem.referee;

import dev.hakem.json.Json;
import dev.hakem.lifecycle.Command;
import dev.hakem.lifecycle.Occupant;
import dev.hakem.lifecycle.Play;
import dev.hakem.lifecycle.Receipt;
import dev.hakem.lifecycle.Refusal;
import dev.hakem.lifecycle.Room;
import dev.hakem.platform.Ids;
import dev.hakem.platform.Refused;
import dev.hakem.rules.GameType;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Seat;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Creates games. Checking options and dealing are slow, so they happen here, before the command is queued. */
@Component
public class Openings {
    private final Referee referee;
    private final Games games;
    private final Workshop workshop;
    private final Map<String, Dealer> dealers;

    Openings(Referee referee, Games games, Workshop workshop, ObjectProvider<Dealer> dealers) {
        this.referee = referee;
        this.games = games;
        this.workshop = workshop;
        this.dealers = dealers.stream().collect(Collectors.toMap(Dealer::gameType, Function.identity()));
    }

    public static Object defaultOptions(GameType<?, ?, ?, ?> type) {
        return checked(type, Json.object(), Seat.DUEL);
    }

    /** Waits for the game, and throws a refusal. */
    public Reply open(Opening opening) {
        List<Seat> seats = opening.solo ? Seat.SOLO : Seat.DUEL;
        Object options = checked(opening.type, opening.options, seats);
        Receipt receipt = opening.receipt;
        // A retry needs no second deal. The writer checks again, under its locks.
        Games.Created before =
                receipt == null ? null : games.createdWith(receipt.key()).orElse(null);
        if (receipt != null && before != null) {
            if (before.requestHash() != receipt.requestHash()) {
                throw new Refused(Refusal.KEY_REUSED);
            }
            return new Reply(before.game(), null, true);
        }
        Room room = new Room(
                Ids.id(),
                opening.type.id(),
                opening.type.rulesVersion(),
                Ids.secret(),
                opening.lobby,
                opening.isPrivate ? Ids.id() : null,
                opening.rated,
                opening.metadata,
                opening.rematchOf,
                opening.keptFor,
                opening.solo,
                opening.bot);
        Play<?, ?, ?, ?> play = Play.of(opening.type, options, deal(opening.type, options, seats, room, opening.host));
        return referee.ask(room.id(), new Command.Create(room, opening.host, opening.guest, play, receipt));
    }

    private static <O> O checked(GameType<O, ?, ?, ?> type, Object requested, List<Seat> seats) {
        Class<O> shape = type.shapes().options();
        try {
            return type.options(
                    requested instanceof JsonNode json ? Json.bind(json, shape) : shape.cast(requested), seats);
        } catch (InvalidInput fault) {
            throw fault.under("options");
        }
    }

    private <O> Object deal(GameType<O, ?, ?, ?> type, Object options, List<Seat> seats, Room room, Occupant host) {
        Supplier<Object> deal = () -> type.deal(type.shapes().options().cast(options), seats, room.chance("deal", 1));
        Dealer dealer = dealers.get(type.id());
        try {
            // A type has a dealer because its own deals are slow.
            return dealer == null
                    ? workshop.deal(deal)
                    : dealer.deal(options, seats).orElseGet(() -> workshop.run(host.id(), deal));
        } catch (InvalidInput fault) {
            throw fault.under("options");
        }
    }
}
