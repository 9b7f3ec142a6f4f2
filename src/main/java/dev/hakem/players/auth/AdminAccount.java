package dev.hakem.players.auth;

import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.errors.StartupFailure;
import dev.hakem.platform.refusal.Refusal;
import dev.hakem.platform.settings.Settings;
import dev.hakem.platform.text.Ids;
import dev.hakem.players.accounts.Account;
import dev.hakem.players.accounts.Accounts;
import dev.hakem.players.accounts.Player;
import dev.hakem.players.accounts.Role;
import dev.hakem.players.names.Skeletons;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Sees to the account {@code admin} before the server takes requests, so that nobody else can register the name. */
@Component
class AdminAccount implements SmartInitializingSingleton {
    private static final Logger LOG = LoggerFactory.getLogger(AdminAccount.class);

    private record StoredAdmin(String id, @Nullable String passwordHash) {}

    private final @Nullable String configured;

    private final Accounts accounts;
    private final Tokens tokens;
    private final Passwords passwords;
    private final JdbcClient jdbc;

    AdminAccount(Settings settings, Accounts accounts, Tokens tokens, Passwords passwords, JdbcClient jdbc) {
        String password = settings.admin().password();
        this.configured = password == null || password.isEmpty() ? null : password;

        this.accounts = accounts;
        this.tokens = tokens;
        this.passwords = passwords;
        this.jdbc = jdbc;
    }

    @Override
    public void afterSingletonsInstantiated() {
        if (configured != null && !Passwords.isPossible(configured)) {
            throw new StartupFailure("hakem.admin.password is too short or too long.", "Give it 8 to 128 characters.");
        }
        if (stored().isEmpty() && create()) {
            return;
        }
        StoredAdmin admin = stored().orElseThrow();
        if (configured != null && !passwords.matches(configured, admin.passwordHash())) {
            String hash = passwords.hash(configured);
            accounts.change(admin.id(), account -> {
                account.setPasswordHash(hash);
                tokens.revokeAll(account.id(), null);
            });
            LOG.info("The admin's password has changed, and the admin's tokens have ended");
        }
    }

    /** The next start would bring the configured password back. */
    void refuseChangeOfConfigured(Player player) {
        if (configured != null && player.role() == Role.ADMIN && Account.ADMIN.equals(player.name())) {
            throw new Refused(Refusal.of(
                    409,
                    "password_configured",
                    "This password comes from the setting hakem.admin.password. Change it there, and restart the server",
                    "Bu parola hakem.admin.password ayarından gelir. Orada değiştirip sunucuyu yeniden başlatın"));
        }
    }

    /** In SQL, since JPA's first query would add half a second to every start. */
    private Optional<StoredAdmin> stored() {
        return jdbc.sql("select id, password_hash from players where name_key = ?")
                .param(Account.ADMIN)
                .query(StoredAdmin.class)
                .optional();
    }

    /** False when another node got there first. */
    private boolean create() {
        String password = configured == null ? Ids.secret() : configured;
        int made = jdbc.sql("""
                        insert into players (id, name, name_key, name_skeletons, role, password_hash)
                        values (?, ?, ?, ?, 'admin', ?) on conflict do nothing""")
                .params(Ids.id(), Account.ADMIN, Account.ADMIN, Skeletons.of(Account.ADMIN), passwords.hash(password))
                .update();
        if (made == 1 && configured == null) {
            // Straight to the console: logs never hold a password.
            System.out.printf(
                    "%nThe account \"%s\" has this password, which is shown only now: %s%n%n", Account.ADMIN, password);
        }
        return made == 1;
    }
}
