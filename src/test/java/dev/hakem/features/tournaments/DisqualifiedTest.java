package dev.hakem.features.tournaments;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.Cup;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DisqualifiedTest {
    private final Server server = Server.shared();
    private final User admin = server.admin();

    @ParameterizedTest
    @CsvSource({"swiss, remove", "round_robin, ban", "knockout, remove", "swiss, leave and remove"})
    void aLeaderWhoIsRemovedOrBannedRanksLast(String format, String how) {
        Cup cup = Cup.active(admin, 4, "format", format);
        admin.post(cup.path("/pause")).expect(200);
        cup.win(1, 1);
        cup.win(1, 2);
        Eventually.holds(
                () -> assertThat(cup.read().at("/matches").findValues("done")).allMatch(done -> done.asBoolean()));
        if (how.startsWith("leave")) {
            cup.seed(1).post(cup.path("/leave")).expect(200);
            assertThat(disqualified(cup)).isEmpty();
        }
        if (how.equals("ban")) {
            ban(cup.seed(1), "ban");
        } else {
            admin.delete(cup.path("/entrants/" + cup.seed(1).id())).expect(200);
        }

        assertThat(disqualified(cup)).containsExactly("4 P1 1");
        assertThat(admin.get(cup.path("/export")).body().lines().toList())
                .satisfies(lines -> assertThat(lines.get(0)).endsWith(",disqualified"))
                .last()
                .matches(line -> line.startsWith("4,P1,1,") && line.endsWith(",true"));
        admin.post(cup.path("/cancel")).expect(200);
    }

    @Test
    void aChampionWhoIsBannedAfterwardsGivesWayWhileTheBanLasts() {
        Cup cup = Cup.active(admin, 2);
        cup.win(1, 1);
        cup.standings();

        ban(cup.seed(1), "ban");
        assertThat(cup.standings()).isEqualTo("1 P2 0 0, 2 P1 1 0");
        ban(cup.seed(1), "unban");
        assertThat(cup.standings()).isEqualTo("1 P1 1 0, 2 P2 0 0");
    }

    @Test
    void aChampionWhoErasesTheirAccountKeepsThePlace() {
        Cup cup = Cup.active(admin, 2);
        cup.win(1, 1);
        cup.standings();
        cup.seed(1).delete("/api/me").expect(204);

        assertThat(cup.standings()).isEqualTo("1 erased 1 0, 2 P2 0 0");
    }

    private void ban(User player, String action) {
        admin.post("/api/admin/players/" + player.id() + "/" + action, Map.of()).expect(200);
    }

    private static List<String> disqualified(Cup cup) {
        return cup.read()
                .at("/entrants")
                .valueStream()
                .filter(each -> each.path("disqualified").asBoolean(false))
                .map(each -> each.get("rank") + " " + each.at("/player/name").asString() + " " + each.get("points"))
                .toList();
    }
}
