package dev.hakem.features.packages;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hakem.engine.lifecycle.Event;
import dev.hakem.engine.lifecycle.decisions.Command;
import dev.hakem.platform.json.Json;
import dev.hakem.rules.Bot;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import dev.hakem.rules.table.Chair;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** One step of a game that is not stored: a seat's move, its bot's or its resignation, or the deadline passing. */
@JsonInclude(JsonInclude.Include.NON_NULL)
record PlayStep(
        @Nullable Chair seat,
        @Nullable ObjectNode move,
        Bot.@Nullable Level bot,
        @Nullable Boolean resign,
        @Nullable Boolean timeout) {
    static final PlayStep TIMEOUT = new PlayStep(null, null, null, null, true);

    PlayStep {
        if (Stream.of(move, bot, resign, timeout).filter(Objects::nonNull).count() != 1
                || Boolean.FALSE.equals(resign)
                || Boolean.FALSE.equals(timeout)
                || (seat == null) != (timeout != null)) {
            throw new InvalidInput(
                    "",
                    new Text(
                            "must be a seat with its move, bot or resign: true, or else timeout: true",
                            "move, bot ya da resign: true ile bir seat, ya da timeout: true olmalı"));
        }
    }

    static PlayStep move(@Nullable Chair seat, Object move) {
        return new PlayStep(seat, (ObjectNode) Json.tree(move), null, null, null);
    }

    /** Null for an event that is no step. */
    static @Nullable PlayStep of(Event event) {
        return switch (event.kind()) {
            case MOVE -> move(event.seat(), Objects.requireNonNull(event.move()));
            case RESIGNED -> new PlayStep(event.seat(), null, null, true, null);
            case TIMEOUT -> TIMEOUT;
            default -> null;
        };
    }

    /** Its actor's id is a seat's name. */
    static PlayStep of(Command command) {
        Chair seat = Chair.valueOf(Objects.requireNonNull(command.actor()).id());
        return command instanceof Command.Move move
                ? move(seat, move.move())
                : new PlayStep(seat, null, null, true, null);
    }
}
