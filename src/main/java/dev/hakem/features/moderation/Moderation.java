package dev.hakem.features.moderation;

import dev.hakem.features.notices.NewNotice;
import dev.hakem.features.notices.NoticeKind;
import dev.hakem.features.notices.Notices;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.json.Words;
import dev.hakem.players.accounts.Account;
import dev.hakem.players.accounts.Accounts;
import dev.hakem.players.accounts.Player;
import dev.hakem.players.accounts.PlayerErased;
import dev.hakem.players.accounts.PlayerExpelled;
import dev.hakem.players.accounts.Role;
import dev.hakem.players.audit.AuditLog;
import dev.hakem.players.auth.Caller;
import dev.hakem.players.auth.OutsideAccounts;
import dev.hakem.players.auth.Tokens;
import dev.hakem.players.names.BlockedWords;
import dev.hakem.players.names.TakenNames;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Bans, roles, names and erasure. Each is stored together with its line in the audit log. */
@Component
record Moderation(
        Accounts accounts,
        Tokens tokens,
        OutsideAccounts outside,
        TakenNames taken,
        BlockedWords blocked,
        AuditLog audit,
        Notices notices,
        ReportClosing reports,
        JdbcClient jdbc,
        ApplicationEventPublisher events) {
    /** The tokens are kept, so that their holder is told of the ban, and has them back when it is lifted. */
    void ban(Caller admin, String id, @Nullable String note) {
        if (admin.id().equals(id)) {
            throw Refused.forbidden("An admin can't ban their own account", "Yönetici kendi hesabını yasaklayamaz");
        }
        change(id, account -> {
            requireOrdinary(account);
            account.setBanned(true);
            events.publishEvent(new PlayerExpelled(id));
            reports.banned(id);
            audit.record(admin, "ban", id, note);
        });
    }

    void unban(Caller admin, String id, @Nullable String note) {
        change(id, account -> {
            account.setBanned(false);
            audit.record(admin, "unban", id, note);
        });
    }

    void setRole(Caller admin, String id, Role role) {
        change(id, account -> {
            if (role != account.role()) {
                requireOrdinary(account);
            }
            if (role == Role.ADMIN && account.externalId() != null) {
                throw Refused.forbidden(
                        "An outside provider's account can't be an admin", "Dış sağlayıcı hesabı yönetici olamaz");
            }
            account.setRole(role);
            audit.record(admin, "role", id, Words.of(role));
        });
    }

    void rename(Caller admin, String id, String name) {
        change(id, account -> {
            String old = account.name();
            if (!name.equals(old)) {
                setName(account, name);
                reports.renamed(id);
                notices.add(NewNotice.to(id, NoticeKind.MODERATION).with("action", "renamed"));
                audit.record(admin, "rename", id, old + " → " + name);
            }
        });
    }

    Player renameSelf(Caller caller, String name) {
        return change(caller.id(), account -> {
            if (!name.equals(account.name())) {
                setName(account, name);
            }
        });
    }

    private void setName(Account account, String name) {
        requireOrdinary(account);
        blocked.current().refuse("name", name);
        taken.reserve(name, account.id());
        account.rename(name);
    }

    /** {@code by} is an admin, or the player. */
    void erase(Caller by, String id) {
        change(id, account -> {
            requireOrdinary(account);
            outside.rememberErased(account);
            account.erase();
            tokens.revokeAll(id, null);
            jdbc.sql("update audit set note = null where action = 'rename' and target = ?")
                    .param(id)
                    .update();
            events.publishEvent(new PlayerExpelled(id));
            events.publishEvent(new PlayerErased(id));
            if (!by.id().equals(id)) {
                audit.record(by, "delete_player", id, null);
            }
        });
    }

    /** Changes an account that is a player's, and has not been erased. */
    Player change(String id, Consumer<Account> change) {
        if (accounts.find(id).isEmpty()) {
            throw Accounts.noSuchPlayer();
        }
        return accounts.change(id, account -> {
            if (account.isErased()) {
                throw Accounts.noSuchPlayer();
            }
            change.accept(account);
        });
    }

    private static void requireOrdinary(Account account) {
        if (account.isBuiltIn()) {
            throw Refused.forbidden(
                    "The account \"admin\" and the bots can't be banned, renamed, deleted or given another role",
                    "\"admin\" hesabı ve botlar yasaklanamaz, silinemez, adları ve rolleri değiştirilemez");
        }
    }
}
