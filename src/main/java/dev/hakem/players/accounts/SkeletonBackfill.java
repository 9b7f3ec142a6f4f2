package dev.hakem.players.accounts;

import java.util.List;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

/** Gives skeletons to the registered names that were stored without: the bots', and release 1's. */
@Component
class SkeletonBackfill implements SmartInitializingSingleton {
    private static final int PAGE = 1000;

    private record Unfilled(long seq, String name) {}

    private final JdbcTemplate jdbc;

    SkeletonBackfill(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    /** Before the server takes requests, since anyone could pass for a name that has none. */
    @Override
    public void afterSingletonsInstantiated() {
        for (List<Unfilled> page = unfilledAfter(0);
                !page.isEmpty();
                page = unfilledAfter(page.get(page.size() - 1).seq())) {
            fill(page);
        }
    }

    private List<Unfilled> unfilledAfter(long seq) {
        return jdbc.query(
                "select seq, name from players where name_key is not null and name_skeletons is null and seq > ? order by seq limit ?",
                (row, number) -> new Unfilled(row.getLong("seq"), row.getString("name")),
                seq,
                PAGE);
    }

    /** A row that another node is filling, or that was erased meanwhile, is left alone. No name has a line break. */
    private void fill(List<Unfilled> page) {
        jdbc.update(
                """
                with free as (
                    select id, skeletons from players join unnest(?::bigint[], ?::text[], ?::text[]) as made (seq, name, skeletons)
                    using (seq, name) where name_skeletons is null for no key update of players skip locked)
                update players set name_skeletons = string_to_array(skeletons, chr(10)) from free where players.id = free.id""",
                page.stream().mapToLong(Unfilled::seq).toArray(),
                page.stream().map(Unfilled::name).toArray(String[]::new),
                page.stream()
                        .map(each -> String.join("\n", Skeletons.of(each.name())))
                        .toArray(String[]::new));
    }
}
