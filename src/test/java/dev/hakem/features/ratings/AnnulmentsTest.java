package dev.hakem.features.ratings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.hakem.platform.text.Ids;
import dev.hakem.testing.AtOnce;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Examples;
import dev.hakem.testing.Match;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class AnnulmentsTest {
    private static final String UNTOUCHED =
            "{\"wins\":0,\"losses\":0,\"draws\":0,\"rating\":1500.0,\"deviation\":350.0,\"rated\":false}";

    private final Server server = Server.shared();
    private final User ada = server.guest("Ada");
    private final User ece = server.guest("Ece");

    @Test
    void aGameShowsWhatItDidAndAnnullingItLeavesItAsItWas() {
        Match match = Match.of("chess", ada, ece);
        String id = match.id();
        assertThat(ratings(id).body()).isEqualTo("{\"annulled\":false,\"changes\":null}");
        annul(id).expect(409, "invalid_status_transition");
        String game = match.guest().resign(id).expect(200).body();
        String changes =
                "{\"host\":{\"before\":1500.0,\"after\":1662.31},\"guest\":{\"before\":1500.0,\"after\":1337.69}}";
        assertThat(ratings(id).text("/changes")).isEqualTo(changes);

        AtOnce.of(4, n -> annul(id).expect(200));
        assertThat(ratings(id).body()).isEqualTo("{\"annulled\":true,\"changes\":" + changes + "}");
        assertThat(Stream.of(ada, ece).map(player -> record(player, "chess").toString()))
                .containsOnly(UNTOUCHED);
        assertThat(match.guest().game(id).body()).isEqualTo(game);
        assertThat(server.admin().get("/api/admin/audit").items("/target")).containsOnlyOnce(id);
        annul("nothing").expect(404, "not_found");
        annul("%C4%B1").expect(404, "not_found");
    }

    @Test
    void anOldGamesChangeComesOffTodaysRating() {
        String first = win(ada, ece);
        String second = win(ece, ada);
        JsonNode before = record(ece, "chess");
        annul(first).expect(200);
        JsonNode after = record(ece, "chess");
        assertThat(after.get("rating").asDouble())
                .isCloseTo(before.get("rating").asDouble() + 162.31, within(0.02));
        assertThat(after.get("deviation")).isEqualTo(before.get("deviation"));
        assertThat(Stream.of("wins", "losses").map(name -> after.get(name).asInt()))
                .containsExactly(1, 0);

        String history = "/api/players/" + ece.id() + "/ratings";
        Response newest =
                server.nobody().get(history + "?gameType=Chess&limit=1").expect(200);
        assertThat(newest.items("/gameId")).containsExactly(second);
        assertThat(server.nobody()
                        .get(history + "?cursor=" + newest.text("/next"))
                        .items("/annulled"))
                .containsExactly("true");
        assertThat(server.nobody().get(history + "?gameType=number-sort").items("/gameId"))
                .isEmpty();
        server.database().execute("update games set invite = 'secret' where id = ?", second);
        assertThat(server.nobody().get(history).text("/items/0/gameId")).isNull();
        assertThat(ada.get(history).text("/items/0/gameId")).isEqualTo(second);
    }

    @ParameterizedTest
    @ValueSource(strings = {"012", "021", "102", "120", "201", "210"})
    void gamesAnnulledInAnyOrderLeaveNoRating(String order) {
        friendly("chess");
        List<String> games = List.of(win(ada, ece), win(ece, ada), win(ada, ece));

        order.chars().forEach(digit -> annul(games.get(digit - '0')).expect(200));

        assertThat(record(ada, "chess").toString()).isEqualTo(UNTOUCHED.replace("wins\":0", "wins\":1"));
        assertThat(record(ece, "chess").toString()).isEqualTo(UNTOUCHED.replace("losses\":0", "losses\":1"));
    }

    @Test
    void theDeviationGoesBackToTheLastGameThatStands() {
        win(ada, ece);
        JsonNode before = record(ada, "chess");

        List.of(win(ece, ada), win(ada, ece)).forEach(id -> annul(id).expect(200));

        assertThat(record(ada, "chess")).isEqualTo(before);
    }

    @Test
    void aPlayerWithNoGameLeftIsNotRanked() {
        User member = server.register(Ids.id(), "a long password");
        String first = win(member, ece);
        String second = win(member, ece);
        annul(first).expect(200);
        // As retention does.
        server.database().execute("delete from record_changes where game_id = ?", first);

        annul(second).expect(200);

        assertThat(record(member, "chess").toString()).isEqualTo(UNTOUCHED);
        assertThat(ece.get("/api/leaderboards/chess?limit=200").items("/player/id"))
                .doesNotContain(member.id());
    }

    @Test
    void theLobbysTableLeavesAnAnnulledGameOut() {
        String id = win(ada, ece);
        String table = "/api/lobby-table?lobby=" + ada.game(id).text("/lobby");
        assertThat(ada.get(table).items("/wins")).containsExactly("1", "0");

        annul(id).expect(200);

        assertThat(ada.get(table).items("/wins")).isEmpty();
    }

    @Test
    void aFirstPlaceThatSomeShareIsAWinForEachAndAStoredDrawStaysOne() {
        List<User> players = List.of(ada, ece, server.guest("Can"));
        String id = Match.table("number-sort", Map.of("timeLimitSeconds", 2), players);
        // A machine too slow to resign within the game's time gets a draw of all three.
        assumeTrue(players.get(2).resign(id).expect(200).text("/status").equals("active"));
        String table = "/api/lobby-table?lobby=" + ada.awaitFinished(id).text("/lobby");

        assertThat(players)
                .map(player -> record(player, "number-sort").get("wins").asInt())
                .containsExactly(1, 1, 0);
        assertThat(players).map(player -> recentWins(player).size()).containsExactly(1, 1, 0);
        assertThat(ada.get(table).items("/wins")).containsExactly("1", "1", "0");

        server.database().execute("""
                with game as (update games set outcome = 'draw', winner = null where id = ? returning id),
                changes as (
                    update record_changes set result = 'draw' where game_id in (table game) and result = 'win'
                    returning player_id)
                update records set wins = 0, draws = 1 where player_id in (table changes)""", id);
        assertThat(ada.get(table).items("/draws")).containsExactly("1", "1", "0");
        annul(id).expect(200);
        assertThat(players)
                .map(player -> record(player, "number-sort").toString())
                .containsOnly(UNTOUCHED);
    }

    @Test
    void aRaceIsUndoneForEverySeat() {
        List<User> players = List.of(ada, ece, server.guest("Can"), server.guest("Naz"));
        String id = Match.table("number-sort", Map.of(), players);
        Stream.of(0, 1, 3).forEach(n -> players.get(n).resign(id).expect(200));
        ada.awaitFinished(id);
        assertThat(ratings(id).at("/changes").propertyNames()).containsExactly("host", "guest", "seat3", "seat4");
        assertThat(players).map(player -> recentWins(player).size()).containsExactly(0, 0, 1, 0);
        annul(id).expect(200);
        assertThat(players)
                .map(player -> record(player, "number-sort").toString())
                .containsOnly(UNTOUCHED);
    }

    @Test
    void bothOfAWinningTeamHaveAWinToAnnul() {
        Server tables = Examples.server();
        List<User> four =
                Stream.of("Ada", "Ece", "Can", "Naz").map(tables::guest).toList();
        String id = Match.table("pisti", Map.of(), four);
        List<User> players = Match.bySeat(id, four);
        tables.admin().finish(id, Map.of("winner", "guest")).expect(200);
        tables.admin().awaitFinished(id);
        assertThat(players).map(player -> recentWins(player).size()).containsExactly(0, 1, 0, 1);
        tables.admin()
                .post("/api/admin/players/" + players.get(3).id() + "/ban", Map.of("annulWins", true))
                .expect(200);
        assertThat(players).map(player -> record(player, "pisti").toString()).containsOnly(UNTOUCHED);
    }

    @Test
    void onlyWhatWasCountedIsTakenOut() {
        String counted = friendly();
        String uncounted = friendly();
        // As the scorer leaves a game that it passes over.
        server.database().execute("""
                with gone as (delete from record_changes where game_id = ? returning player_id)
                update records set wins = least(wins, 1), losses = least(losses, 1) where player_id in (table gone)""", uncounted);
        String withBot = ada.create(Map.of("opponent", "bot", "options", Map.of("level", Duel.LEVEL)));
        ada.move(withBot, Duel.WIN).expect(200);
        ada.awaitFinished(withBot);
        assertThat(recentWins(ada)).containsExactly(counted);

        Stream.of(uncounted, withBot).forEach(id -> annul(id).expect(200));
        assertThat(record(ada, "number-sort").get("wins").asInt()).isOne();
        assertThat(annul(counted).body()).isEqualTo("{\"annulled\":true,\"changes\":null}");
        assertThat(record(ece, "number-sort").toString()).isEqualTo(UNTOUCHED);
    }

    @Test
    void aBanAnnulsRecentWinsOnlyWhenAsked() {
        String old = win(ada, ece);
        server.database().execute("update games set finished_at = now() - interval '31 days' where id = ?", old);
        String lost = win(ece, ada);
        List<String> wins = List.of(win(ada, ece), friendly());
        String ban = "/api/admin/players/" + ada.id() + "/ban";
        server.admin().post(ban).expect(200);
        assertThat(recentWins(ada)).containsExactly(wins.get(1), wins.get(0));

        server.admin().post(ban, Map.of("annulWins", true)).expect(200);
        assertThat(Stream.of(old, lost, wins.get(0), wins.get(1))
                        .map(id -> ratings(id).text("/annulled")))
                .containsExactly("false", "false", "true", "true");
        assertThat(recentWins(ada)).isEmpty();
    }

    private String friendly() {
        return friendly("number-sort");
    }

    private String friendly(String gameType) {
        String id = ada.create(Map.of("gameType", gameType));
        ece.join(id).expect(200);
        return ece.resign(id).expect(200).text("/id");
    }

    /** Arranged, since quick match makes distant ratings wait. */
    private String win(User winner, User loser) {
        List<Object> players = List.of(Map.of("id", winner.id()), Map.of("id", loser.id()));
        String id = server.admin()
                .post(
                        "/api/admin/games",
                        Map.of("gameType", "chess", "rated", true, "lobby", Ids.id(), "players", players))
                .expect(201)
                .text("/id");
        return loser.resign(id).expect(200).text("/id");
    }

    private Response annul(String id) {
        return server.admin().post("/api/admin/games/" + id + "/annul", Map.of("note", "An engine"));
    }

    private Response ratings(String id) {
        return server.nobody().get("/api/games/" + id + "/ratings").expect(200);
    }

    private static List<String> recentWins(User player) {
        return player.node()
                .admin()
                .get("/api/admin/players/" + player.id() + "/recent-wins")
                .expect(200)
                .items("/id");
    }

    private static JsonNode record(User player, String type) {
        return player.node().nobody().get("/api/players/" + player.id()).at("/records/" + type);
    }
}
