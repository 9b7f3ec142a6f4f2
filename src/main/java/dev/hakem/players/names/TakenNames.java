package dev.hakem.players.names;

import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.refusal.Refusal;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The names of registered players and bots, and whatever looks like one. */
@Component
public class TakenNames {
    /** What clients show for an erased account, and the bots, which a number tells apart at one table. */
    private static final NavigableSet<String> RESERVED = Stream.of(
                    "Deleted player",
                    "Silinmis oyuncu",
                    "Easy Bot",
                    "Medium Bot",
                    "Hard Bot",
                    "Kolay Bot",
                    "Orta Bot",
                    "Zor Bot")
            .map(NameLetters::skeletonOf)
            .collect(Collectors.toCollection(TreeSet::new));

    private final JdbcClient jdbc;

    TakenNames(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Whatever numbers and punctuation are around it. */
    public static boolean isReserved(String name) {
        return Stream.of(name, NameLetters.withoutAccents(Names.key(name)))
                .map(NameLetters::new)
                .anyMatch(letters -> letters.isOnly(RESERVED));
    }

    public void refuse(String name) {
        refuse(name, "");
    }

    private void refuse(String name, String ownId) {
        if (isReserved(name)) {
            throw new Refused(Refusal.of(
                    409,
                    "name_taken",
                    "That name looks like a bot's, or like what is shown for a deleted player",
                    "Bu ad bir botun adına ya da silinmiş oyuncular için gösterilen ada benziyor"));
        }
        if (othersHave(name, ownId)) {
            throw refusal();
        }
    }

    public boolean has(String name) {
        return othersHave(name, "");
    }

    private boolean othersHave(String name, String ownId) {
        // With "exists", the planner would expect an early match, and scan the table.
        return jdbc.sql("""
                        select count(*) > 0 from players
                        where (name_key = ? or (name_skeletons && ?::text[] and name_key is not null)) and id <> ?""")
                .params(Names.key(name), Skeletons.of(name), ownId)
                .query(Boolean.class)
                .single();
    }

    /**
     * Refuses a name that is not free to this account. Otherwise nobody else gets it, or one like it, before the current
     * transaction ends. Lock the account first.
     */
    public void reserve(String name, String ownerId) {
        // The table is in the key, since such locks are the whole database's, and another schema may hold a copy.
        jdbc.sql("""
                        select pg_advisory_xact_lock('players'::regclass::oid::int, hash)
                        from (select hashtext(skeleton) as hash from unnest(?::text[]) skeleton order by hash) in_order""").param(Skeletons.of(name)).query().listOfRows();
        refuse(name, ownerId);
    }

    public static Refused refusal() {
        return new Refused(Refusal.of(
                409,
                "name_taken",
                "A registered player has that name, or one that looks like it",
                "Bu ad ya da çok benzeri kayıtlı bir oyuncuya ait"));
    }
}
