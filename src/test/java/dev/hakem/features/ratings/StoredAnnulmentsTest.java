package dev.hakem.features.ratings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.Databases;
import dev.hakem.testing.Postgres;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class StoredAnnulmentsTest {
    @Test
    void anUpgradeTakesAwayTheRatingsThatOnlyAnnulledGamesGave() throws IOException {
        Postgres database = Postgres.restored(Path.of("src/test/resources/released/2/dump.sql"));
        database.execute(
                "insert into annulments select id from games where game_type = 'chess' and rated and outcome = 'win' on conflict do nothing");
        database.execute(
                "update records set rating = 1500.0000000000002 where game_type = 'chess' and is_rated(rating, deviation)");
        String rated = "select count(*) from records where game_type = ? and is_rated(rating, deviation)";
        assertThat(database.count(rated, "chess")).isEqualTo(2);

        Databases.migrate(database.settings());

        assertThat(database.count(rated, "chess")).isZero();
        assertThat(database.count(rated, "number-sort")).isEqualTo(2);
    }
}
