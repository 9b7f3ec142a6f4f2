package dev.hakem.features.moderation;

import dev.hakem.platform.http.Page;
import dev.hakem.platform.limits.RateLimits;
import dev.hakem.players.accounts.Player;
import dev.hakem.players.audit.AuditLog;
import dev.hakem.players.auth.Caller;
import dev.hakem.players.names.BlockedWords;
import dev.hakem.players.names.Names;
import dev.hakem.rules.InvalidInput;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Renaming, and the list of blocked words. */
@RestController
record NameRoutes(
        Moderation moderation,
        Members members,
        BlockedWords blocked,
        AuditLog audit,
        TransactionTemplate transactions,
        RateLimits rates) {
    record NewName(@Nullable String name) {
        String checked() {
            return Names.check(InvalidInput.required("name", name));
        }
    }

    record NewWord(@Nullable String word, @Nullable Boolean anywhere) {}

    @PostMapping("/api/me/rename")
    Player renameMe(Caller caller, @RequestBody NewName body) {
        String name = body.checked();
        rates.rename(caller.id());
        return moderation.renameSelf(caller, name);
    }

    @PostMapping("/api/admin/players/{id}/rename")
    Members.Member rename(Caller admin, @PathVariable String id, @RequestBody NewName body) {
        moderation.rename(admin, id, body.checked());
        return members.of(id);
    }

    @GetMapping("/api/admin/blocked-words")
    Page<BlockedWords.Word> words(@RequestParam @Nullable String limit, @RequestParam @Nullable String cursor) {
        return blocked.list(Page.Request.of(limit, cursor));
    }

    /** A repeat changes nothing, so it needs no idempotency key. */
    @PostMapping("/api/admin/blocked-words")
    @ResponseStatus(HttpStatus.CREATED)
    BlockedWords.Word block(Caller admin, @RequestBody NewWord body) {
        String word = InvalidInput.required("word", body.word());
        return transactions.execute(status -> {
            BlockedWords.Added added = blocked.add(word, Boolean.TRUE.equals(body.anywhere()));
            if (added.changed()) {
                audit.record(admin, "block_word", null, added.word().word());
            }
            return added.word();
        });
    }

    @DeleteMapping("/api/admin/blocked-words/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void unblock(Caller admin, @PathVariable String id) {
        transactions.executeWithoutResult(status ->
                audit.record(admin, "unblock_word", null, blocked.remove(id).word()));
    }
}
