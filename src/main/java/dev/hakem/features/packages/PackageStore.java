package dev.hakem.features.packages;

import dev.hakem.engine.lifecycle.decisions.GameRefusals;
import dev.hakem.engine.scripts.ScriptOutline;
import dev.hakem.engine.types.GameTypes;
import dev.hakem.engine.types.InstalledType;
import dev.hakem.engine.types.PackageTypes;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.http.Page;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.json.Words;
import dev.hakem.platform.refusal.Refusal;
import dev.hakem.players.audit.AuditLog;
import dev.hakem.players.auth.Caller;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** The published packages' rows. */
@Component
record PackageStore(
        JdbcClient jdbc, TransactionTemplate transactions, AuditLog audit, GameTypes types, PackageTypes packages) {
    private static final int MOST_TYPES = 1000;
    private static final int MOST_VERSIONS = 100_000;

    private static final RowMapper<Published> PUBLISHED =
            (row, n) -> new Published(row.getString("game_type"), row.getInt("rules_version"), row.getString("hash"));

    record Published(String id, int rulesVersion, String hash) {}

    /** @param created false where the current version has those bytes already */
    record Publication(Published version, boolean created, boolean replayed) {}

    record TypeView(String id, String name, @Nullable Integer rulesVersion, int versions) {}

    record VersionView(int rulesVersion, String hash, Instant publishedAt, boolean current, int openGames) {}

    /** The type's id as it is stored, or a 404. */
    String idOf(String word) {
        String id = Words.fold(word);
        if (types.installed().contains(id) || types.find(id) == null) {
            throw Refused.notFound("No package has this id", "Bu kimlikte bir paket yok");
        }
        return id;
    }

    InstalledType version(String word, int number) {
        InstalledType type = packages.version(idOf(word), number);
        if (type == null) {
            throw Refused.notFound("The package has no such version", "Paketin böyle bir sürümü yok");
        }
        return type;
    }

    /** What a retry, or the same bytes again, is answered with. */
    Optional<Publication> before(String id, String hash, @Nullable String creationKey) {
        Optional<Published> retried = jdbc.sql("select * from packages where creation_key = ?")
                .param(creationKey)
                .query(PUBLISHED)
                .optional();
        if (retried.isPresent() && !retried.get().hash.equals(hash)) {
            throw new Refused(GameRefusals.KEY_REUSED);
        }
        return retried.map(version -> new Publication(version, true, true))
                .or(() -> jdbc.sql("""
                                select * from packages join package_types using (game_type)
                                where game_type = ? and rules_version = current_version and hash = ?""")
                        .params(id, hash)
                        .query(PUBLISHED)
                        .optional()
                        .map(version -> new Publication(version, false, false)));
    }

    Publication publish(Caller admin, Candidate candidate, @Nullable String creationKey) {
        String id = candidate.type().id();
        String hash = candidate.file().hash();
        return transactions.execute(status -> {
            // One at a time: they are rare, and two that share files could otherwise deadlock.
            jdbc.sql("select pg_advisory_xact_lock('packages'::regclass::oid::int, 0)")
                    .query()
                    .singleRow();
            return before(id, hash, creationKey).orElseGet(() -> {
                Published version = new Published(id, nextVersion(id), hash);
                insert(version, candidate, creationKey);
                audit.record(admin, "publish_package", id, Integer.toString(version.rulesVersion));
                return new Publication(version, true, false);
            });
        });
    }

    /** Null withdraws the type. */
    void makeCurrent(Caller admin, String id, @Nullable Integer number) {
        transactions.executeWithoutResult(status -> {
            int changed = jdbc.sql("""
                            update package_types set current_version = :number
                            where game_type = :id and current_version is distinct from :number::int""").param("id", id).param("number", number).update();
            if (changed > 0) {
                audit.record(
                        admin,
                        number == null ? "withdraw_package" : "choose_version",
                        id,
                        number == null ? null : number.toString());
            }
        });
    }

    /** In the order of their ids. The cursor is the last id shown. */
    Page<TypeView> types(Page.Request request, String after) {
        List<TypeView> rows = jdbc.sql("""
                        select t.game_type, t.current_version, p.rules_version, p.outline from package_types t, lateral (
                            select * from packages where game_type = t.game_type order by rules_version desc limit 1) p
                        where t.game_type > ? order by t.game_type limit ?""")
                .params(after, request.fetch())
                .query((row, n) -> new TypeView(
                        row.getString(1),
                        Json.read(row.getString(4), ScriptOutline.class).name(),
                        row.getObject(2, Integer.class),
                        row.getInt(3)))
                .list();
        return request.page(rows, TypeView::id);
    }

    Page<VersionView> versions(String id, Page.Request request) {
        List<VersionView> rows = jdbc.sql("""
                        select rules_version, hash, published_at, rules_version = current_version, coalesce(open.games, 0)
                        from packages join package_types using (game_type) left join (
                            select rules_version, count(*) as games from games
                            where game_type = :id and status in ('waiting', 'active') group by 1) open using (rules_version)
                        where game_type = :id and rules_version < :before order by rules_version desc limit :fetch""")
                .param("id", id)
                .param("before", request.cursorOr(Long.MAX_VALUE))
                .param("fetch", request.fetch())
                .query((row, n) -> new VersionView(
                        row.getInt(1),
                        row.getString(2),
                        row.getTimestamp(3).toInstant(),
                        row.getBoolean(4),
                        row.getInt(5)))
                .list();
        return request.page(rows, VersionView::rulesVersion);
    }

    private int nextVersion(String id) {
        int last = jdbc.sql("select coalesce(max(rules_version), 0) from packages where game_type = ?")
                .param(id)
                .query(Integer.class)
                .single();
        // Its games would be taken for the package's.
        if (last == 0
                && jdbc.sql("select exists (select from games where game_type = ?)")
                        .param(id)
                        .query(Boolean.class)
                        .single()) {
            throw taken(id);
        }
        int typeCount = jdbc.sql("select count(*) from package_types")
                .query(Integer.class)
                .single();
        if (last >= MOST_VERSIONS || (last == 0 && typeCount >= MOST_TYPES)) {
            throw new Refused(Refusal.of(
                    413,
                    "too_large",
                    "A server takes %d types as packages, with %d versions of each",
                    "Bir sunucu paket olarak %d tür, her türden de %d sürüm alır",
                    MOST_TYPES,
                    MOST_VERSIONS));
        }
        return last + 1;
    }

    static Refused taken(String id) {
        return new Refused(Refusal.of(
                409,
                "type_taken",
                "%s is the id of a built-in game type or of a jar's: give the package another",
                "%s, yerleşik bir oyun türünün ya da bir jar'ın kimliği: pakete başka bir kimlik verin",
                id));
    }

    private void insert(Published version, Candidate candidate, @Nullable String creationKey) {
        jdbc.sql("""
                        insert into package_types values (?, ?)
                        on conflict (game_type) do update set current_version = excluded.current_version""").params(version.id, version.rulesVersion).update();
        jdbc.sql("""
                        insert into packages (game_type, rules_version, hash, outline, default_options, creation_key)
                        values (?, ?, ?, ?, ?, ?)""")
                .params(
                        version.id,
                        version.rulesVersion,
                        version.hash,
                        Json.write(candidate.game().outline()),
                        Json.write(candidate.type().defaultOptions()))
                .param(creationKey)
                .update();
        for (Map.Entry<String, byte[]> file : candidate.file().files().entrySet()) {
            jdbc.sql("""
                            with kept as (insert into package_contents values (:hash, :content) on conflict do nothing)
                            insert into package_files values (:id, :number, :path, :hash)""")
                    .param("hash", DigestUtils.sha256Hex(file.getValue()))
                    .param("content", file.getValue())
                    .param("id", version.id)
                    .param("number", version.rulesVersion)
                    .param("path", file.getKey())
                    .update();
        }
    }
}
