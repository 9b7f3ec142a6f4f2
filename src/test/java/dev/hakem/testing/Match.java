package dev.hakem.testing;

import dev.hakem.platform.text.Ids;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** A game that matchmaking made, in a lobby of its own so that tests don't meet. */
public record Match(String id, User host, User guest) {
    /** The lot decides which of the two hosts. */
    public static Match of(String gameType, User first, User second) {
        Map<String, String> seek = Map.of("gameType", gameType, "lobby", Ids.id());
        first.post("/api/matchmaking", seek).expect(202);
        second.post("/api/matchmaking", seek);
        String id = awaitGame(second).text("/game/id");
        List<User> seated = bySeat(id, List.of(first, second));
        return new Match(id, seated.get(0), seated.get(1));
    }

    /** A game's players, in the order of their seats. */
    public static List<User> bySeat(String gameId, List<User> players) {
        List<String> ids = Table.seated(players.get(0).game(gameId).json());
        return players.stream()
                .sorted(Comparator.comparingInt(player -> ids.indexOf(player.id())))
                .toList();
    }

    public String seatOf(User player) {
        return player.id().equals(host.id()) ? "host" : "guest";
    }

    /** A table of all these. Returns its id. */
    public static String table(String gameType, Map<String, Object> options, List<User> players) {
        Map<String, Object> seek =
                Map.of("gameType", gameType, "lobby", Ids.id(), "players", players.size(), "options", options);
        players.forEach(player -> player.post("/api/matchmaking", seek));
        return awaitGame(players.get(players.size() - 1)).text("/game/id");
    }

    public static Response awaitGame(User seeker) {
        return Eventually.within(Eventually.PATIENCE)
                .until(() -> seeker.get("/api/matchmaking"), search -> "matched".equals(search.text("/status")));
    }
}
