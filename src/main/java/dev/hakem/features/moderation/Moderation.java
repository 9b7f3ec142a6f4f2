package dev.hakem.features.moderation;

import static java.util.Objects.requireNonNull;

import dev.hakem.features.notices.NewNotice;
import dev.hakem.features.notices.NoticeKind;
import dev.hakem.features.notices.Notices;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.http.Page;
import dev.hakem.platform.json.Words;
import dev.hakem.players.accounts.Account;
import dev.hakem.players.accounts.Accounts;
import dev.hakem.players.accounts.BlockedWords;
import dev.hakem.players.accounts.NameSearch;
import dev.hakem.players.accounts.Names;
import dev.hakem.players.accounts.Player;
import dev.hakem.players.accounts.PlayerExpelled;
import dev.hakem.players.accounts.Role;
import dev.hakem.players.accounts.TakenNames;
import dev.hakem.players.audit.AuditLog;
import dev.hakem.players.auth.Caller;
import dev.hakem.players.auth.OutsideAccounts;
import dev.hakem.players.auth.Tokens;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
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
        JdbcClient jdbc,
        ApplicationEventPublisher events) {
    /** A player as admins see one. */
    record Member(
            String id,
            @Nullable String name,
            Role role,
            boolean anonymous,
            boolean banned,
            Instant createdAt,
            @Nullable String externalId) {}

    private record SiftedMember(Member member, long position, boolean plainly) {}

    private static final int SIFTED_AT_ONCE = 2000;

    private static final String MATCHES =
            "(strpos(coalesce(name_key, shared_key), :part) > 0 or :search in (id, external_id))";

    /** Newest first: those whose name holds {@code search} in any spelling, or whose id or external id it is. */
    Page<Member> list(String search, @Nullable String externalId, Page.Request request) {
        NameSearch spellings = new NameSearch(search);
        String sieve = spellings.sieve();
        List<SiftedMember> found = new ArrayList<>();
        long before = request.cursorOr(Long.MAX_VALUE);
        for (int fetch = request.fetch(); found.size() < request.fetch(); fetch = SIFTED_AT_ONCE) {
            List<SiftedMember> sifted = jdbc.sql(
                            """
                            select *, %1$s as plainly from players
                            where seq < :before and role <> 'key' and name is not null and (%1$s or name ~ :sieve) %2$s
                            order by seq desc limit :fetch""".formatted(MATCHES, externalId == null ? "" : "and external_id = :externalId"))
                    .param("before", before)
                    .param("part", Names.key(search))
                    .param("search", search)
                    .param("sieve", sieve)
                    .param("externalId", externalId)
                    .param("fetch", fetch)
                    .query((row, number) ->
                            new SiftedMember(member(row), row.getLong("seq"), row.getBoolean("plainly")))
                    .list();
            sifted.stream()
                    .filter(each -> each.plainly || spellings.finds(requireNonNull(each.member.name)))
                    .limit(request.fetch() - found.size())
                    .forEach(found::add);
            if (sifted.size() < fetch) {
                break;
            }
            before = sifted.get(fetch - 1).position;
        }
        return request.page(found, SiftedMember::position, SiftedMember::member);
    }

    /** The tokens are kept, so that their holder is told of the ban, and has them back when it is lifted. */
    Member ban(Caller admin, String id, @Nullable String note) {
        if (admin.id().equals(id)) {
            throw Refused.forbidden("An admin can't ban their own account", "Yönetici kendi hesabını yasaklayamaz");
        }
        change(id, account -> {
            requireOrdinary(account);
            account.setBanned(true);
            events.publishEvent(new PlayerExpelled(id));
            events.publishEvent(new PlayerModerated(id, PlayerModerated.Measure.BAN));
            audit.record(admin, "ban", id, note);
        });
        return member(id);
    }

    Member unban(Caller admin, String id, @Nullable String note) {
        change(id, account -> {
            account.setBanned(false);
            audit.record(admin, "unban", id, note);
        });
        return member(id);
    }

    Member setRole(Caller admin, String id, Role role) {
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
        return member(id);
    }

    Member rename(Caller admin, String id, String name) {
        change(id, account -> {
            String old = account.name();
            if (!name.equals(old)) {
                setName(account, name);
                events.publishEvent(new PlayerModerated(id, PlayerModerated.Measure.RENAME));
                notices.add(NewNotice.to(id, NoticeKind.MODERATION).with("action", "renamed"));
                audit.record(admin, "rename", id, old + " → " + name);
            }
        });
        return member(id);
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
        taken.reserve(name, account);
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
            events.publishEvent(new PlayerModerated(id, PlayerModerated.Measure.ERASURE));
            events.publishEvent(new PlayerExpelled(id));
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

    private Member member(String id) {
        return jdbc.sql("select * from players where id = ?")
                .param(id)
                .query((row, number) -> member(row))
                .single();
    }

    private static Member member(ResultSet row) throws SQLException {
        return new Member(
                row.getString("id"),
                row.getString("name"),
                Role.of(row.getString("role")),
                row.getString("shared_key") != null
                        && (row.getString("external_id") == null || row.getBoolean("external_anonymous")),
                row.getBoolean("banned"),
                row.getObject("created_at", OffsetDateTime.class).toInstant(),
                row.getString("external_id"));
    }
}
