package dev.hakem.api;

import static java.util.Objects.requireNonNull;

import dev.hakem.json.Json;
import dev.hakem.json.Words;
import dev.hakem.lifecycle.Actor;
import dev.hakem.lifecycle.Command;
import dev.hakem.lifecycle.DrawAction;
import dev.hakem.lifecycle.Receipt;
import dev.hakem.platform.RateLimits;
import dev.hakem.platform.UserText;
import dev.hakem.players.Caller;
import dev.hakem.referee.EventView;
import dev.hakem.referee.GameView;
import dev.hakem.referee.Keys;
import dev.hakem.referee.Referee;
import dev.hakem.referee.Reply;
import dev.hakem.referee.Views;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Seat;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.node.ObjectNode;

/** The commands on a game. */
@RestController
class PlayRoutes {
    static final String MOVE = "/api/games/{id}/move";

    record JoinRequest(@Nullable String invite) {}

    record FinishRequest(
            Command.Finish.@Nullable Reason reason,
            @Nullable Seat winner,
            @Nullable String note) {}

    record DrawRequest(@Nullable DrawAction action) {}

    record MoveReply(EventView event, GameView game) {
        static MoveReply of(Reply reply, Actor mover) {
            return new MoveReply(
                    Views.event(requireNonNull(reply.event()), reply.game(), mover), Views.game(reply.game(), mover));
        }
    }

    private final Referee referee;
    private final RateLimits rates;

    PlayRoutes(Referee referee, RateLimits rates) {
        this.referee = referee;
        this.rates = rates;
    }

    @PostMapping("/api/games/{id}/join")
    GameView join(Caller caller, @PathVariable String id, @RequestBody JoinRequest body) {
        return Views.game(
                ask(caller, id, new Command.Join(caller.actor(), body.invite())).game(), caller.actor());
    }

    /** {@link MoveShortcut} takes every move whose address is spelt plainly. */
    @PostMapping(MOVE)
    ResponseEntity<MoveReply> move(
            Caller caller,
            @PathVariable String id,
            @RequestBody ObjectNode move,
            @RequestHeader(Keys.HEADER) @Nullable String key) {
        Reply reply = submitMove(caller, id, move, key).join();
        return Replies.of(ResponseEntity.ok(), reply, MoveReply.of(reply, caller.actor()));
    }

    CompletableFuture<Reply> submitMove(Caller caller, String gameId, ObjectNode move, @Nullable String key) {
        Command command = new Command.Move(caller.actor(), move, Keys.fromHeader(key, Keys.MOVE, move));
        rates.command(caller.id());
        return referee.submit(gameId, command);
    }

    @PostMapping("/api/games/{id}/finish")
    GameView finish(Caller caller, @PathVariable String id, @RequestBody FinishRequest body) {
        Command command = new Command.Finish(caller.actor(), body.reason(), body.winner(), UserText.note(body.note()));
        return Views.game(referee.settled(ask(caller, id, command).game()), caller.actor());
    }

    @PostMapping("/api/games/{id}/draw")
    ResponseEntity<GameView> draw(
            Caller caller,
            @PathVariable String id,
            @RequestBody DrawRequest body,
            @RequestHeader(Keys.HEADER) @Nullable String key) {
        DrawAction action = InvalidInput.required("action", body.action());
        Receipt receipt = Keys.fromHeader(key, "draw " + Words.of(action), Json.object());
        Reply reply = ask(caller, id, new Command.Draw(caller.actor(), action, receipt));
        return Replies.of(ResponseEntity.ok(), reply, Views.game(reply.game(), caller.actor()));
    }

    private Reply ask(Caller caller, String gameId, Command command) {
        rates.command(caller.id());
        return referee.ask(gameId, command);
    }
}
