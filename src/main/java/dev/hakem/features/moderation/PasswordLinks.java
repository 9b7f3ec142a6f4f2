package dev.hakem.features.moderation;

import static java.util.Objects.requireNonNull;

import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.text.Ids;
import dev.hakem.players.accounts.Account;
import dev.hakem.players.accounts.Accounts;
import dev.hakem.players.accounts.Player;
import dev.hakem.players.accounts.PlayerErased;
import dev.hakem.players.audit.AuditLog;
import dev.hakem.players.auth.Caller;
import dev.hakem.players.auth.Passwords;
import dev.hakem.players.auth.SignIn;
import dev.hakem.players.auth.Tokens;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** One-time links with which a registered player sets a new password. An admin hands one over in person. */
@Component
record PasswordLinks(
        Moderation moderation, Accounts accounts, Tokens tokens, Passwords passwords, AuditLog audit, JdbcClient jdbc) {
    private static final Duration LIFETIME = Duration.ofHours(24);

    /** {@code path} is the browser client's page for it. The secret is in the fragment, which no log sees. */
    record Link(String token, String path, Instant expiresAt) {
        /** Spring logs replies when asked to. */
        @Override
        public String toString() {
            return "Link";
        }
    }

    private static final String HOLDER = """
            select l.player_id from password_links l join players p on p.id = l.player_id join players i on i.id = l.issued_by
            where l.hash = ? and l.expires_at > now() and i.role = 'admin' and not i.banned
                and l.replaces = encode(sha256(convert_to(p.password_hash, 'UTF8')), 'hex')""";

    /** It takes the place of the player's last one. */
    Link issue(Caller admin, String playerId) {
        String secret = Ids.secret();
        Instant expiresAt = Instant.now().plus(LIFETIME).truncatedTo(ChronoUnit.MILLIS);
        moderation.change(playerId, account -> {
            jdbc.sql("""
                            insert into password_links (player_id, hash, replaces, issued_by, expires_at)
                            values (?, ?, ?, ?, from_millis(?))
                            on conflict (player_id) do update set hash = excluded.hash, replaces = excluded.replaces,
                                issued_by = excluded.issued_by, expires_at = excluded.expires_at""")
                    .params(
                            playerId,
                            Tokens.hash(secret),
                            Tokens.hash(passwordOf(account)),
                            admin.id(),
                            expiresAt.toEpochMilli())
                    .update();
            audit.record(admin, "password_link", playerId, null);
        });
        return new Link(secret, "/account#reset=" + secret, expiresAt);
    }

    /** Whose link it is. That doesn't use it up. */
    Player holder(String secret) {
        return jdbc.sql(HOLDER)
                .param(Tokens.hash(secret))
                .query(String.class)
                .optional()
                .flatMap(accounts::find)
                .orElseThrow(() -> Refused.notFound(
                        "This link has been used, replaced or has expired: ask an admin for another",
                        "Bu bağlantı kullanılmış, yenilenmiş ya da süresi dolmuş: bir yöneticiden yenisini isteyin"));
    }

    /** Sets the password, and signs the player in here and out everywhere else. */
    SignIn use(String secret, String password) {
        String id = holder(secret).id();
        String hash = passwords.hash(password);
        AtomicReference<String> token = new AtomicReference<>();
        Player player = accounts.change(id, account -> {
            // Again under the lock, so that of two uses at once one fails.
            holder(secret);
            if (account.isBanned()) {
                throw Refused.banned();
            }
            delete(id);
            account.setPasswordHash(hash);
            tokens.revokeAll(id, null);
            token.set(tokens.issue(id, null));
        });
        return new SignIn(requireNonNull(token.get()), player);
    }

    @EventListener
    void forget(PlayerErased erased) {
        delete(erased.playerId());
    }

    private void delete(String playerId) {
        jdbc.sql("delete from password_links where player_id = ?")
                .param(playerId)
                .update();
    }

    private static String passwordOf(Account account) {
        if (account.isBuiltIn()) {
            throw Refused.forbidden(
                    "The password of \"admin\" is set by hakem.admin.password, and the bots have none",
                    "\"admin\" parolası hakem.admin.password ile belirlenir; botların parolası yoktur");
        }
        String hash = account.passwordHash();
        if (hash == null) {
            throw Refused.forbidden(
                    "Only a player who registered here has a password",
                    "Yalnızca burada kaydolan oyuncunun parolası vardır");
        }
        return hash;
    }
}
