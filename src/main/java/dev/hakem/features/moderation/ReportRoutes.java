package dev.hakem.features.moderation;

import dev.hakem.engine.commands.IdempotencyKeys;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.Receipt;
import dev.hakem.engine.queries.GameQueries;
import dev.hakem.features.chat.ChatLog;
import dev.hakem.features.play.RouteReplies;
import dev.hakem.platform.http.Page;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.json.Words;
import dev.hakem.platform.limits.RateLimits;
import dev.hakem.platform.text.UserText;
import dev.hakem.players.accounts.Accounts;
import dev.hakem.players.accounts.Player;
import dev.hakem.players.accounts.Role;
import dev.hakem.players.auth.Caller;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Reporting a player, and the admins' queue. */
@RestController
record ReportRoutes(
        Reports reports,
        ReportQueue queue,
        ReportClosing closing,
        Accounts accounts,
        GameQueries games,
        ChatLog chat,
        RateLimits rates) {
    record NewReport(
            @Nullable String playerId,
            @Nullable String gameId,
            @Nullable Long messageId,
            @Nullable Reason reason,
            @Nullable String note) {}

    /** It says nothing of who else has reported, or of what admins made of it. */
    record Filed(String id, String playerId, @Nullable String gameId, Reason reason) {}

    @PostMapping("/api/reports")
    @ResponseStatus(HttpStatus.CREATED)
    ResponseEntity<Filed> report(
            Caller caller,
            @RequestBody NewReport body,
            @RequestParam @Nullable String invite,
            @RequestHeader(IdempotencyKeys.HEADER) @Nullable String key,
            HttpServletRequest request) {
        String note = UserText.note(body.note());
        String playerId = InvalidInput.required("playerId", body.playerId());
        Reason reason = InvalidInput.required("reason", body.reason());
        Receipt receipt = IdempotencyKeys.fromHeader(key, "report", Json.tree(body));
        rates.command(caller.id());
        String id =
                receipt == null ? null : reports.filedWith(caller.id(), receipt).orElse(null);
        boolean replayed = id != null;
        if (id == null) {
            checkPlayer(caller, playerId);
            Reports.Complaint complaint = new Reports.Complaint(
                    playerId,
                    body.gameId(),
                    reason,
                    note == null || note.isBlank() ? null : note,
                    context(caller, playerId, body, invite));
            rates.report(caller.id(), request.getRemoteAddr());
            id = reports.file(caller.id(), complaint, receipt);
        }
        return RouteReplies.replayable(ResponseEntity.status(HttpStatus.CREATED), replayed)
                .body(new Filed(id, playerId, body.gameId(), reason));
    }

    @GetMapping("/api/admin/reports")
    Page<ReportQueue.Report> list(
            Caller admin,
            @RequestParam @Nullable String status,
            @RequestParam @Nullable String player,
            @RequestParam @Nullable String limit,
            @RequestParam @Nullable String cursor) {
        return queue.list(
                admin,
                status == null ? ReportQueue.State.OPEN : Words.parse("status", status, ReportQueue.State.class),
                player == null ? null : UserText.line("player", player, 64),
                Page.Request.of(limit, cursor));
    }

    @GetMapping("/api/admin/reports/{id}")
    ReportQueue.Report one(Caller admin, @PathVariable String id) {
        return queue.find(admin, id);
    }

    @PostMapping("/api/admin/reports/{id}/dismiss")
    ReportQueue.Report dismiss(Caller admin, @PathVariable String id, @RequestBody ModerationRoutes.Remark body) {
        closing.dismiss(admin, queue.find(admin, id).stored().id(), UserText.note(body.note()));
        return queue.find(admin, id);
    }

    private void checkPlayer(Caller caller, String playerId) {
        Player player = accounts.find(playerId).orElseThrow(Accounts::noSuchPlayer);
        if (player.id().equals(caller.id()) || player.role() == Role.BOT) {
            throw new InvalidInput(
                    "playerId",
                    new Text(
                            "must be another person, not you or a bot",
                            "başka bir kişi olmalı; siz ya da bir bot olamaz"));
        }
    }

    /** The chat that goes with a report. Its player must have sat in its game, or said something that the caller can read. */
    private List<Long> context(Caller caller, String playerId, NewReport body, @Nullable String invite) {
        boolean ofChat = body.reason() == Reason.CHAT || body.messageId() != null;
        if (body.gameId() == null && !ofChat) {
            return List.of();
        }
        Game game = games.visibleRow(InvalidInput.required("gameId", body.gameId()), caller.actor(), invite)
                .game();
        List<Long> context = chat.around(game, caller.actor(), playerId, body.messageId());
        if (context.isEmpty() && ofChat) {
            throw new InvalidInput(
                    body.messageId() == null ? "gameId" : "messageId",
                    new Text(
                            "that player has no such message that you can read",
                            "o oyuncunun okuyabildiğiniz böyle bir iletisi yok"));
        }
        if (context.isEmpty() && game.seatOf(playerId) == null) {
            throw new InvalidInput(
                    "gameId", new Text("that player has no seat in this game", "o oyuncu bu oyunda oynamıyor"));
        }
        return context;
    }
}
