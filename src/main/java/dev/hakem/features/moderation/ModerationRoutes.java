package dev.hakem.features.moderation;

import dev.hakem.features.moderation.Members.Member;
import dev.hakem.features.ratings.Annulments;
import dev.hakem.platform.http.Page;
import dev.hakem.platform.text.UserText;
import dev.hakem.players.accounts.Role;
import dev.hakem.players.auth.Caller;
import dev.hakem.players.auth.OpenToKeys;
import dev.hakem.players.provider.IdentityProvider;
import dev.hakem.rules.InvalidInput;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Bans, roles and erasure, by an admin or of one's own account. */
@RestController
record ModerationRoutes(Moderation moderation, Members members, Forfeits forfeits, Annulments annulments) {
    private static final int MAX_SEARCH_LENGTH = IdentityProvider.MAX_SUBJECT_LENGTH;

    record Remark(@Nullable String note) {}

    record Ban(@Nullable String note, @Nullable Boolean annulWins) {}

    /** Nobody becomes a bot. */
    enum Grant {
        PLAYER,
        ADMIN
    }

    record RoleChange(@Nullable Grant role) {}

    @GetMapping("/api/admin/players")
    @OpenToKeys
    Page<Member> players(
            @RequestParam @Nullable String name,
            @RequestParam @Nullable String externalId,
            @RequestParam @Nullable String limit,
            @RequestParam @Nullable String cursor) {
        String search = name == null || name.isBlank() ? "" : UserText.line("name", name.strip(), MAX_SEARCH_LENGTH);
        return members.list(
                search,
                externalId == null ? null : UserText.line("externalId", externalId, MAX_SEARCH_LENGTH),
                Page.Request.of(limit, cursor));
    }

    @PostMapping("/api/admin/players/{id}/ban")
    Member ban(Caller admin, @PathVariable String id, @RequestBody Ban body) {
        moderation.ban(admin, id, UserText.note(body.note()));
        forfeits.endGamesOf(id);
        if (Boolean.TRUE.equals(body.annulWins())) {
            annulments.annulRecentWins(admin, id, body.note());
        }
        return members.of(id);
    }

    @PostMapping("/api/admin/players/{id}/unban")
    Member unban(Caller admin, @PathVariable String id, @RequestBody Remark body) {
        moderation.unban(admin, id, UserText.note(body.note()));
        return members.of(id);
    }

    @PostMapping("/api/admin/players/{id}/role")
    Member role(Caller admin, @PathVariable String id, @RequestBody RoleChange body) {
        Grant grant = InvalidInput.required("role", body.role());
        moderation.setRole(admin, id, grant == Grant.ADMIN ? Role.ADMIN : Role.PLAYER);
        return members.of(id);
    }

    @DeleteMapping("/api/admin/players/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void erase(Caller admin, @PathVariable String id) {
        moderation.erase(admin, id);
        forfeits.endGamesOf(id);
    }

    @DeleteMapping("/api/me")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void eraseMe(Caller caller) {
        erase(caller, caller.id());
    }
}
