package dev.hakem.features.ratings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.hakem.platform.text.Ids;
import dev.hakem.testing.Packaged;
import dev.hakem.testing.Postgres;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.io.IOException;
import java.nio.file.Path;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The leaderboards of a week and of a month. */
class PeriodsTest {
    @Test
    void aPeriodRanksByWinsThenFewestLossesAndFollowsAnnulmentsAndRegistrations() {
        Server server = Packaged.server();
        Packaged game = Packaged.of(Packaged.NIM);
        User ada = server.register(Ids.id(), "a long password");
        User ece = server.register(Ids.id(), "a long password");
        User can = server.guest("Can");
        String first = beat(game, ada, ece);
        LocalDate day = dayOf(ada.game(first), ZoneId.systemDefault());
        beat(game, ada, can);
        beat(game, ece, can);
        beat(game, ece, ada);
        beat(game, can, ece);
        assumeTrue(day.equals(LocalDate.now(ZoneId.systemDefault())), "It ran across midnight");
        String week = "/api/leaderboards/" + game.id() + "?period=week&on=";

        assertThat(table(ada, week + day.with(DayOfWeek.SUNDAY))).containsExactly(ada.id() + " 2-1", ece.id() + " 2-2");
        assertThat(table(ada, week + day.with(DayOfWeek.MONDAY).minusDays(1))).isEmpty();
        assertThat(table(ada, "/api/leaderboards/" + game.id() + "?period=month&on=" + day.withDayOfMonth(1)))
                .hasSize(2);

        can.post("/api/auth/register", Map.of("name", Ids.id(), "password", "a long password"))
                .expect(201);
        server.admin().post("/api/admin/games/" + first + "/annul", Map.of()).expect(200);

        assertThat(table(ada, week + day)).containsExactly(ece.id() + " 2-1", ada.id() + " 1-1", can.id() + " 1-2");
        Response second = ada.get(week + day + "&limit=1&cursor="
                + ada.get(week + day + "&limit=1").text("/next"));
        assertThat(second.text("/items/0/rank") + second.text("/items/0/player/id"))
                .isEqualTo("2" + ada.id());
        ada.get(week + "31.01.2030").expectInvalid("on");
        ada.get(week + day + "&cursor=7").expectInvalid("cursor");
        ada.get("/api/leaderboards/chess?period=year").expectInvalid("period");
    }

    @Test
    void storedGamesCountInTheirPeriodsAndNewOnesFollowTheTimeZone() throws IOException {
        Postgres database = Postgres.restored(Path.of("src/test/resources/released/2/dump.sql"));
        // One of the two is on another day than UTC at any hour.
        ZoneId zone =
                ZoneId.of(Instant.now().atZone(ZoneId.of("UTC")).getHour() < 11 ? "Etc/GMT+12" : "Pacific/Kiritimati");
        try (Server server = Server.start(database, "hakem.time-zone=" + zone)) {
            assertThat(database.count(
                            "select sum(wins + 2 * losses + 5 * draws) from period_records where period = 'month'"))
                    .isPositive()
                    .isEqualTo(database.count("select sum(wins + 2 * losses + 5 * draws) from records"));

            User ada = server.guest("Ada");
            String id = ada.create(Map.of("gameType", "chess"));
            server.guest("Ece").join(id).expect(200);
            ada.resign(id).expect(200);

            assertThat(database.value("select day::text from record_changes where game_id = ? limit 1", id))
                    .isEqualTo(dayOf(ada.game(id), zone).toString());
        }
    }

    private static LocalDate dayOf(Response game, ZoneId zone) {
        return LocalDate.ofInstant(Instant.parse(game.text("/finishedAt")), zone);
    }

    private static String beat(Packaged game, User winner, User loser) {
        String id = winner.create(game.room(2));
        loser.join(id).expect(200);
        loser.resign(id).expect(200);
        return id;
    }

    private static List<String> table(User reader, String address) {
        return reader.get(address)
                .expect(200)
                .at("/items")
                .valueStream()
                .map(row -> row.at("/player/id").asString() + " " + row.get("wins") + "-" + row.get("losses"))
                .toList();
    }
}
