package dev.hakem.faults;

import dev.hakem.testing.Server;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** Counts a finished arena's table, or that of a Swiss of tables, again from its games alone. */
final class ClubCheck {
    private static final double ROUNDING = 1e-9;

    private ClubCheck() {}

    static List<String> faults(Server server, JsonNode tournament) {
        boolean arena = tournament.get("format").asString().equals("arena");
        List<String> faults = new ArrayList<>();
        Map<String, Double> points = new HashMap<>();
        Map<String, Integer> streaks = new HashMap<>();
        int games = 0;
        for (JsonNode match : tournament.get("matches")) {
            if (match.get("gameIds").size() != 1) {
                faults.add("it has not one game in " + match);
                continue;
            }
            games++;
            JsonNode game =
                    server.nobody().game(match.at("/gameIds/0").asString()).json();
            for (Map.Entry<String, JsonNode> seat : game.get("seats").properties()) {
                String player = seat.getValue().get("id").asString();
                double share = share(game, seat.getKey());
                int streak = streaks.getOrDefault(player, 0);
                points.merge(player, arena ? share * (streak >= 2 ? 4 : 2) : share, Double::sum);
                streaks.put(player, share == 1 ? streak + 1 : 0);
            }
        }
        double above = Double.MAX_VALUE;
        for (JsonNode entrant : tournament.get("entrants")) {
            double own = points.getOrDefault(entrant.at("/player/id").asString(), 0.0);
            if (Math.abs(entrant.get("points").doubleValue() - own) > ROUNDING || own > above + ROUNDING) {
                faults.add("its games don't give " + entrant);
            }
            above = own;
        }
        if (server.database()
                        .count(
                                "select count(*) from games where tournament_id = ?",
                                tournament.get("id").asString())
                != games) {
            faults.add("it has games that are in no match");
        }
        if (!arena
                && tournament.get("round").intValue()
                        != tournament.get("rounds").intValue()) {
            faults.add("a round was skipped");
        }
        return faults;
    }

    /** Nothing in a game that nobody came to. */
    private static double share(JsonNode game, String seat) {
        Map<String, Integer> ranks = new HashMap<>();
        game.get("standings")
                .forEach(place -> ranks.put(
                        place.get("seat").asString(), place.get("rank").intValue()));
        Integer own = ranks.remove(seat);
        return ranks.values().stream()
                .mapToDouble(other -> (1 + Integer.signum(other - own)) / 2.0)
                .average()
                .orElse(0);
    }
}
