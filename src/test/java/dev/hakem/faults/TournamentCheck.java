package dev.hakem.faults;

import dev.hakem.testing.Server;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** Holds a finished tournament against its games. */
final class TournamentCheck {

    private TournamentCheck() {}

    static List<String> faults(Server server, String id) {
        JsonNode tournament = server.nobody().get("/api/tournaments/" + id).json();
        if (tournament.get("lateJoin").asBoolean()) {
            return ClubCheck.faults(server, tournament).stream()
                    .map(fault -> "tournament " + id + ": " + fault)
                    .toList();
        }
        boolean knockout = tournament.get("format").asString().equals("knockout");
        List<String> faults = new ArrayList<>();
        Map<String, Double> points = new HashMap<>();
        Set<String> appearances = new HashSet<>();
        int games = 0;
        for (JsonNode match : tournament.get("matches")) {
            List<String> players =
                    match.get("players").valueStream().map(JsonNode::asString).toList();
            List<JsonNode> played = match.get("gameIds")
                    .valueStream()
                    .map(game -> server.nobody().game(game.asString()).json())
                    .toList();
            games += played.size();
            String winner = played.stream()
                    .filter(game -> game.at("/result/winner").isString())
                    .map(game -> game.at("/seats/" + game.at("/result/winner").asString() + "/id")
                            .asString())
                    .findFirst()
                    .orElse(knockout || players.size() == 1 ? players.get(0) : null);
            boolean deserted = played.stream()
                    .anyMatch(game -> game.at("/result/reason").asString().equals("abandoned"));
            for (String player : players) {
                points.merge(
                        player, winner != null ? (player.equals(winner) ? 1.0 : 0) : deserted ? 0 : 0.5, Double::sum);
                if (!appearances.add(match.get("round") + player)) {
                    faults.add(player + " plays twice in round " + match.get("round"));
                }
            }
            if (!Objects.equals(winner, match.get("winner").asString(null))
                    || (players.size() == 2 && played.isEmpty())) {
                faults.add("its games don't give " + match);
            }
        }
        for (JsonNode entrant : tournament.get("entrants")) {
            if (entrant.get("points").doubleValue()
                    != points.get(entrant.at("/player/id").asString())) {
                faults.add("its games don't give " + entrant);
            }
        }
        if (server.database().count("select count(*) from games where tournament_id = ?", id) != games) {
            faults.add("it has games that are in no match");
        }
        if (tournament.get("matches").findValues("round").stream().distinct().count()
                != tournament.get("rounds").intValue()) {
            faults.add("a round was skipped");
        }
        return faults.stream().map(fault -> "tournament " + id + ": " + fault).toList();
    }
}
