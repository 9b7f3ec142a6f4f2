package dev.hakem.features.chat;

import dev.hakem.engine.commands.IdempotencyKeys;
import dev.hakem.engine.commands.Referee;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.Receipt;
import dev.hakem.engine.queries.GameQueries;
import dev.hakem.features.chat.ChatWriter.NewMessage;
import dev.hakem.features.chat.ChatWriter.Stored;
import dev.hakem.features.play.RouteReplies;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.http.Page;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.limits.RateLimits;
import dev.hakem.platform.refusal.Refusal;
import dev.hakem.platform.settings.Settings;
import dev.hakem.platform.text.UserText;
import dev.hakem.players.auth.Caller;
import dev.hakem.players.auth.OpenToKeys;
import dev.hakem.players.identity.Actor;
import dev.hakem.players.names.BlockedWords;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import java.util.regex.Pattern;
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

/** Saying something at a table, and reading what was said. */
@RestController
record ChatRoutes(
        GameQueries games,
        ChatLog log,
        ChatWriter writer,
        ChatFeed feed,
        BlockedWords blocked,
        Referee referee,
        RateLimits rates,
        Settings settings) {
    private static final int MAX_LENGTH = 300;

    /** Any name will do, since a studio's client has pictures of its own. */
    private static final Pattern EMOTE = Pattern.compile("[a-z0-9_-]{1,32}");

    @GetMapping("/api/games/{id}/chat")
    @OpenToKeys
    Page<ChatMessage> list(
            @Nullable Caller caller,
            @PathVariable String id,
            @RequestParam @Nullable String invite,
            @RequestParam @Nullable String limit,
            @RequestParam @Nullable String cursor) {
        Page.Request request = Page.Request.of(limit, cursor);
        Actor reader = Caller.actorOf(caller);
        Game game = games.visibleRow(id, reader, invite).game();
        return request.page(
                log.before(game, reader, request.cursorOr(Long.MAX_VALUE), request.fetch()), ChatMessage::id);
    }

    @PostMapping("/api/games/{id}/chat")
    @ResponseStatus(HttpStatus.CREATED)
    ResponseEntity<ChatMessage> say(
            Caller caller,
            @PathVariable String id,
            @RequestParam @Nullable String invite,
            @RequestBody NewMessage body,
            @RequestHeader(IdempotencyKeys.HEADER) @Nullable String key) {
        NewMessage message = wellFormed(body);
        Receipt receipt = IdempotencyKeys.fromHeader(key, "chat", Json.tree(body));
        rates.command(caller.id());
        Game game = games.visibleRow(id, caller.actor(), invite).game();
        Stored stored = writer.earlier(id, caller.id(), receipt).orElseGet(() -> {
            checkOpen(game, message);
            // Before the words, so that nobody can try spellings at speed.
            rates.chat(caller.id());
            checkWords(message);
            return writer.add(game, caller.actor(), message, receipt);
        });
        feed.announce(id);
        return RouteReplies.replayable(ResponseEntity.status(HttpStatus.CREATED), stored.replayed())
                .body(stored.message());
    }

    private static NewMessage wellFormed(NewMessage body) {
        String emote = body.emote();
        if (emote == null) {
            String text = InvalidInput.required("text", body.text()).strip();
            return new NewMessage(UserText.line("text", text, MAX_LENGTH), null);
        }
        if (body.text() != null) {
            throw new InvalidInput("emote", new Text("must not come with a text", "text ile birlikte gönderilemez"));
        }
        if (!EMOTE.matcher(emote).matches()) {
            throw new InvalidInput(
                    "emote",
                    new Text("must be 1 to 32 of a-z, 0-9, _ and -", "a-z, 0-9, _ ve - ile 1-32 karakter olmalı"));
        }
        return body;
    }

    private void checkOpen(Game game, NewMessage message) {
        if (settings.chat() == Settings.Chat.OFF) {
            throw Refused.forbidden("This server has no chat (hakem.chat)", "Bu sunucuda sohbet kapalı (hakem.chat)");
        }
        if (settings.chat() == Settings.Chat.EMOTES && message.text() != null) {
            throw Refused.forbidden(
                    "This server takes only emotes (hakem.chat)",
                    "Bu sunucuda yalnızca ifade gönderilebilir (hakem.chat)");
        }
        Long end = game.timing().finishedAt();
        if (end != null && referee.now().toEpochMilli() - end > ChatLog.OPEN_MILLIS) {
            throw new Refused(Refusal.of(
                    409,
                    "chat_closed",
                    "A table's chat closes an hour after its game ends",
                    "Masanın sohbeti oyun bittikten bir saat sonra kapanır"));
        }
    }

    private void checkWords(NewMessage message) {
        if (message.text() != null) {
            blocked.current().refuse("text", message.text());
        } else if (message.emote() != null) {
            blocked.current().refuse("emote", message.emote());
        }
    }
}
