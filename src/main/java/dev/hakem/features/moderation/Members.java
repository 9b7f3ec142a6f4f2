package dev.hakem.features.moderation;

import static java.util.Objects.requireNonNull;

import dev.hakem.platform.http.Page;
import dev.hakem.players.accounts.Role;
import dev.hakem.players.names.NameSearch;
import dev.hakem.players.names.Names;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Finds players for admins. */
@Component
record Members(JdbcClient jdbc) {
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

    Member of(String id) {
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
