package dev.hakem.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.platform.json.Words;
import dev.hakem.rules.table.Chair;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** Cheats at Number Sort: copies a game's board into a solo game, and notes that one's hints. */
public final class CopiedHints {
    private CopiedHints() {}

    public static List<JsonNode> solution(User cheat, String gameId) {
        Response game = cheat.game(gameId);
        String seat = Words.of(Chair.at(Table.seated(game.json()).indexOf(cheat.id())));
        JsonNode state = game.at("/state");
        List<Object> tubes = IntStream.range(0, state.get("capacities").size())
                .<Object>mapToObj(i -> Map.of(
                        "capacity", state.get("capacities").get(i),
                        "initialPieces", state.at("/boards/" + seat + "/tubes").get(i)))
                .toList();
        Map<String, Object> level = Map.of("targetPieceCount", state.get("targetPieceCount"), "tubes", tubes);
        String solo = cheat.create(Map.of("opponent", "none", "options", Map.of("level", level)));
        List<JsonNode> moves = new ArrayList<>();
        Response played;
        do {
            moves.add(cheat.get("/api/games/" + solo + "/hint").expect(200).at("/move"));
            played = cheat.move(solo, moves.get(moves.size() - 1)).expect(200);
        } while (played.text("/game/result") == null);
        return moves;
    }

    /**
     * Plays a game to its end, and has its log say when each of these players' moves came, however busy this machine is.
     * Returns once the server has looked at those times.
     *
     * @param times each player's first and last move, in milliseconds from the start; the rest come evenly between
     */
    public static void playTimed(Server server, String gameId, Runnable play, Map<User, List<Integer>> times) {
        Postgres database = server.database();
        Duel held = new Duel(gameId, server.admin(), server.admin());
        held.holdInFinishing(database);
        try {
            play.run();
            times.forEach((player, span) ->
                    database.execute("""
                    with moves as (
                        select game_id, version, percent_rank() over (order by version) as part
                        from events where game_id = ? and player_id = ? and kind = 'move')
                    update events e set at = started_at + (? + part * ?) * interval '1 millisecond'
                    from moves m join games g on g.id = m.game_id where e.game_id = m.game_id and e.version = m.version""", gameId, player.id(), span.get(0), span.get(1) - span.get(0)));
        } finally {
            held.release(database);
        }
        server.admin().awaitFinished(gameId);
        Eventually.holds(() -> assertThat(database.count("select count(*) from pace_checks where game_id = ?", gameId))
                .isZero());
    }

    /** A rated duel that the cheat wins so. */
    public static Match winIn775Millis(Server server, User cheat, User victim) {
        Match match = Match.of("number-sort", cheat, victim);
        List<JsonNode> moves = solution(cheat, match.id());
        playTimed(
                server,
                match.id(),
                () -> moves.forEach(move -> cheat.move(match.id(), move).expect(200)),
                Map.of(cheat, List.of(400, 775)));
        return match;
    }
}
