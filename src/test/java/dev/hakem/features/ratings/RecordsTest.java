package dev.hakem.features.ratings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hakem.platform.text.Ids;
import dev.hakem.testing.AtOnce;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Match;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class RecordsTest {
    private static final String PASSWORD = "a long password";

    private final Server server = Server.shared();

    @Test
    void racingFinishesSettleARatedGameOnce() {
        Match match = Match.of("chess", server.guest("Ada"), server.guest("Ece"));

        List<Response> replies = AtOnce.of(16, i -> (i % 2 == 0 ? match.host() : match.guest()).resign(match.id()));

        assertThat(replies)
                .allSatisfy(
                        reply -> assertThat(reply.expect(200).text("/status")).isEqualTo("finished"));
        assertThat(replies.stream().map(reply -> reply.text("/result")).distinct())
                .hasSize(1);
        boolean hostWon = replies.get(0).text("/result/winner").equals("host");
        assertFirstGame(hostWon ? match.host() : match.guest(), hostWon ? match.guest() : match.host());
    }

    @Test
    void manyGamesOfTheSamePlayersEndingAtOnceAllCountButRoomsAreUnrated() {
        User ada = server.guest("Ada");
        User ece = server.guest("Ece");
        List<String> games = new ArrayList<>();
        for (int i = 0; i < 12; i++) {
            games.add((i % 2 == 0 ? ada : ece).create(Duel.room()));
            (i % 2 == 0 ? ece : ada).join(games.get(i)).expect(200);
        }

        AtOnce.of(12, i -> (i < 9 ? ece : ada).resign(games.get(i)).expect(200));

        assertThat(profile(ada).text("/records/number-sort"))
                .isEqualTo(
                        "{\"wins\":9,\"losses\":3,\"draws\":0,\"rating\":1500.0,\"deviation\":350.0,\"rated\":false}");
        assertThat(profile(ece).number("/records/number-sort/losses")).isEqualTo(9);
    }

    @Test
    void aRatedDrawBetweenEqualsOnlyNarrowsTheDeviation() {
        Match match = Match.of("chess", server.guest("Ada"), server.guest("Ece"));
        match.host().draw(match.id(), "offer").expect(200);
        match.guest().draw(match.id(), "accept").expect(200);
        match.host().awaitFinished(match.id());

        assertThat(profile(match.guest()).text("/records/chess"))
                .isEqualTo(
                        "{\"wins\":0,\"losses\":0,\"draws\":1,\"rating\":1500.0,\"deviation\":290.32,\"rated\":true}");
    }

    /** The figures are those of a draw between equals, with deviations that have grown from 290.32 to 308.46. */
    @Test
    void deviationHasGrownWithTheTimeAwayAtTheNextRatedGame() {
        User ada = server.guest("Ada");
        User ece = server.guest("Ece");
        draw(Match.of("chess", ada, ece).id(), ada, ece);
        server.database()
                .execute(
                        "update records set rated_at = now() - interval '100 days 1 hour' where player_id in (?, ?)",
                        ada.id(),
                        ece.id());
        String friendly = ada.create(Map.of("gameType", "chess"));
        ece.join(friendly).expect(200);
        draw(friendly, ada, ece);
        assertThat(profile(ada).text("/records/chess/deviation")).isEqualTo("290.32");

        draw(Match.of("chess", ada, ece).id(), ada, ece);
        assertThat(profile(ada).at("/records/chess/deviation").doubleValue()).isCloseTo(260.57, within(0.02));

        draw(Match.of("chess", ada, ece).id(), ada, ece);
        assertThat(profile(ece).at("/records/chess/deviation").doubleValue())
                .as("the time away counts once")
                .isCloseTo(225.74, within(0.02));
    }

    @Test
    void voidSoloAndBotGamesCountForNobody() {
        Match match = Match.of("chess", server.guest("Ada"), server.guest("Ece"));
        User ada = match.host();
        server.admin().finish(match.id(), Map.of()).expect(200);
        for (String opponent : List.of("none", "bot")) {
            ada.resign(ada.create(Map.of("opponent", opponent, "options", Map.of("level", Duel.LEVEL))))
                    .expect(200);
        }

        assertThat(profile(ada).text("/records")).isEqualTo("{}");
        assertThat(server.nobody().get("/api/players/bot-medium").text("/records"))
                .isEqualTo("{}");
    }

    @Test
    void aScoreDuelIsNeverRated() {
        Match match = Match.of("score-duel", server.guest("Ada"), server.guest("Ece"));

        assertThat(match.guest().resign(match.id()).text("/rated")).isEqualTo("false");
        assertThat(profile(match.host()).number("/records/score-duel/wins")).isOne();
        assertThat(profile(match.host()).text("/records/score-duel/rating")).isEqualTo("1500.0");
    }

    @Test
    void theLeaderboardRanksRegisteredPlayersWhoAreNeitherBannedNorErased() {
        User winner = server.register(Ids.id(), PASSWORD);
        User loser = server.guest("Ece");
        loser.resign(Match.of("trip-draft", winner, loser).id()).expect(200);
        assertThat(ranked()).contains(winner.id()).doesNotContain(loser.id());

        loser.post("/api/auth/register", Map.of("name", Ids.id(), "password", PASSWORD))
                .expect(201);
        assertThat(ranked()).containsSubsequence(winner.id(), loser.id());

        server.admin().post("/api/admin/players/" + winner.id() + "/ban").expect(200);
        assertThat(ranked()).doesNotContain(winner.id());
        server.admin().post("/api/admin/players/" + winner.id() + "/unban").expect(200);
        loser.delete("/api/me").expect(204);
        assertThat(ranked()).contains(winner.id()).doesNotContain(loser.id());
    }

    @Test
    void whatDoesNotExistIsNotFound() {
        server.nobody().get("/api/leaderboards/go").expect(404, "not_found");
        server.nobody().get("/api/players/nobody").expect(404, "not_found");
        server.nobody().get("/api/players/%C4%B1").expect(404, "not_found");
        server.nobody().get("/api/leaderboards/chess?cursor=x").expectInvalid("cursor");
        server.nobody().get("/api/leaderboards/CHESS").expect(200);
    }

    /** Read one to a page, so that ranks must carry over. */
    private List<String> ranked() {
        List<String> ids = new ArrayList<>();
        for (String cursor = ""; cursor != null; ) {
            Response page = server.nobody()
                    .get("/api/leaderboards/trip-draft?limit=1" + (cursor.isEmpty() ? "" : "&cursor=" + cursor))
                    .expect(200);
            for (String id : page.items("/player/id")) {
                ids.add(id);
                assertThat(page.number("/items/0/rank")).isEqualTo(ids.size());
            }
            cursor = page.text("/next");
        }
        return ids;
    }

    private static void draw(String game, User one, User other) {
        one.draw(game, "offer").expect(200);
        other.draw(game, "accept").expect(200);
        one.awaitFinished(game);
    }

    private static Response profile(User player) {
        return player.node().nobody().get("/api/players/" + player.id()).expect(200);
    }

    private static void assertFirstGame(User winner, User loser) {
        JsonNode won = profile(winner).at("/records/chess");
        JsonNode lost = profile(loser).at("/records/chess");
        assertThat(Stream.of(won, lost)
                        .flatMap(record -> Stream.of("wins", "losses", "draws").map(record::path)))
                .extracting(JsonNode::intValue)
                .containsExactly(1, 0, 0, 0, 1, 0);
        assertThat(won.path("rating").doubleValue()).isCloseTo(1662.31, within(0.01));
        assertThat(lost.path("rating").doubleValue()).isCloseTo(1337.69, within(0.01));
        assertThat(won.path("deviation").doubleValue()).isCloseTo(290.32, within(0.01));
    }
}
