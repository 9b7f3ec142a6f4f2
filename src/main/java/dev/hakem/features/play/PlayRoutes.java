package dev.hakem.features.play;

import static java.util.Objects.requireNonNullElse;

import dev.hakem.engine.commands.IdempotencyKeys;
import dev.hakem.engine.commands.Referee;
import dev.hakem.engine.commands.Reply;
import dev.hakem.engine.lifecycle.DrawAction;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.Receipt;
import dev.hakem.engine.lifecycle.decisions.Command;
import dev.hakem.engine.views.GameView;
import dev.hakem.engine.views.Views;
import dev.hakem.platform.http.RequestBodies;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.json.Words;
import dev.hakem.platform.limits.RateLimits;
import dev.hakem.platform.text.UserText;
import dev.hakem.players.auth.Caller;
import dev.hakem.players.auth.OpenToKeys;
import dev.hakem.rules.Bot;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.table.Chair;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;

/** The commands on a game, other than a move. None holds a thread while it waits, so a slow game can't use them up. */
@RestController
record PlayRoutes(Referee referee, RateLimits rates) {
    record JoinRequest(@Nullable String invite, @Nullable Chair seat) {}

    record LeaveRequest(@Nullable Chair seat) {}

    record BotRequest(Bot.@Nullable Level level) {}

    record FinishRequest(
            Command.Finish.@Nullable Reason reason,
            @Nullable Chair winner,
            @Nullable String note) {}

    record DrawRequest(@Nullable DrawAction action) {}

    @PostMapping("/api/games/{id}/join")
    CompletableFuture<GameView> join(Caller caller, @PathVariable String id, @RequestBody JoinRequest body) {
        return submit(caller, id, new Command.Join(caller.actor(), body.invite(), body.seat()))
                .thenCompose(reply -> view(reply.game(), caller));
    }

    @PostMapping("/api/games/{id}/start")
    CompletableFuture<GameView> start(Caller caller, @PathVariable String id, @RequestBody RequestBodies.Empty body) {
        return submit(caller, id, new Command.Start(caller.actor())).thenCompose(reply -> view(reply.game(), caller));
    }

    @PostMapping("/api/games/{id}/leave")
    CompletableFuture<GameView> leave(Caller caller, @PathVariable String id, @RequestBody LeaveRequest body) {
        return submit(caller, id, new Command.Leave(caller.actor(), body.seat()))
                .thenCompose(reply -> view(reply.game(), caller));
    }

    @PostMapping("/api/games/{id}/decline")
    CompletableFuture<GameView> decline(Caller caller, @PathVariable String id, @RequestBody RequestBodies.Empty body) {
        return submit(caller, id, new Command.Decline(caller.actor())).thenCompose(reply -> view(reply.game(), caller));
    }

    @PostMapping("/api/games/{id}/bots")
    CompletableFuture<ResponseEntity<GameView>> addBot(
            Caller caller,
            @PathVariable String id,
            @RequestBody BotRequest body,
            @RequestHeader(IdempotencyKeys.HEADER) @Nullable String key) {
        Bot.Level level = requireNonNullElse(body.level(), Bot.Level.MEDIUM);
        Receipt receipt = IdempotencyKeys.fromHeader(key, "bot " + Words.of(level), Json.object());
        return submitOnce(caller, id, new Command.AddBot(caller.actor(), level, receipt));
    }

    @PostMapping("/api/games/{id}/finish")
    @OpenToKeys
    CompletableFuture<GameView> finish(Caller caller, @PathVariable String id, @RequestBody FinishRequest body) {
        Command command = body.equals(new FinishRequest(Command.Finish.Reason.CLAIM, null, null))
                ? new Command.Claim(caller.actor())
                : new Command.Finish(caller.actor(), body.reason(), body.winner(), UserText.note(body.note()));
        return submit(caller, id, command)
                .thenCompose(reply -> referee.settled(reply.game()))
                .thenCompose(game -> view(game, caller));
    }

    @PostMapping("/api/games/{id}/draw")
    CompletableFuture<ResponseEntity<GameView>> draw(
            Caller caller,
            @PathVariable String id,
            @RequestBody DrawRequest body,
            @RequestHeader(IdempotencyKeys.HEADER) @Nullable String key) {
        DrawAction action = InvalidInput.required("action", body.action());
        Receipt receipt = IdempotencyKeys.fromHeader(key, "draw " + Words.of(action), Json.object());
        return submitOnce(caller, id, new Command.Draw(caller.actor(), action, receipt));
    }

    /** The reply says whether the command's key had been used before. */
    private CompletableFuture<ResponseEntity<GameView>> submitOnce(Caller caller, String id, Command command) {
        return submit(caller, id, command)
                .thenCompose(reply -> view(reply.game(), caller)
                        .thenApply(game -> RouteReplies.replayable(ResponseEntity.ok(), reply.replayed())
                                .body(game)));
    }

    private static CompletableFuture<GameView> view(Game game, Caller caller) {
        return Views.soon(game, 0, shown -> Views.game(shown, caller.actor()));
    }

    private CompletableFuture<Reply> submit(Caller caller, String gameId, Command command) {
        rates.command(caller.id());
        return referee.submit(gameId, command);
    }
}
