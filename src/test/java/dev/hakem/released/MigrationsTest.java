package dev.hakem.released;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.Databases;
import dev.hakem.testing.Postgres;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** What the migrations make of rows that no reply of a release shows. */
class MigrationsTest {

    @Test
    void release1sRecordsAndNamesAreFilledIn() throws IOException {
        Postgres database = Postgres.restored(Recorder.folder(1).resolve("dump.sql"));
        database.execute("""
                insert into players (id, name, name_key, role)
                select 'older' || n, 'older' || n, 'older' || n, 'player' from generate_series(1, 2500) n""");

        Databases.migrate(database.settings());

        assertThat(database.count("select count(*) from players where name_key is not null and name_skeletons is null"))
                .isZero();
        assertThat(database.count("select count(*) from record_changes"))
                .isPositive()
                .isEqualTo(database.count("select sum(wins + losses + draws) from records"));
        assertThat(database.count("""
                        select count(*) from records
                        where rated_at = (select max(finished_at) from games where rated and outcome = 'win' and game_type = records.game_type)"""))
                .isPositive()
                .isEqualTo(database.count("select count(*) from records where is_rated(rating, deviation)"));
    }

    @Test
    void release2sSeatsMoveIntoOneTable() throws IOException {
        Postgres database = Postgres.restored(Recorder.folder(2).resolve("dump.sql"));
        database.execute("""
                update games set kept_for = 'second', extra_kept_for = case when max_players > 2 then '{third,fourth}'::text[] end""");
        String seats = """
                select string_agg(concat_ws(' ', game_id, game_seq, seat, player_id, undecided), ',' order by game_id, seat) from seats""";
        String before = database.value(seats);

        Databases.migrate(database.settings());

        assertThat(database.value(seats)).contains(" 2 ").isEqualTo(before);
        assertThat(database.value("select string_agg(distinct kept_for::text, ' ') from games"))
                .isEqualTo("{second,third,fourth} {second}");
    }
}
