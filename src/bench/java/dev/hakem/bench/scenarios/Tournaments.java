package dev.hakem.bench.scenarios;

import dev.hakem.bench.report.Measurements;
import dev.hakem.bench.report.Metric;
import dev.hakem.bench.servers.HakemServer;
import dev.hakem.bench.servers.Http;
import dev.hakem.bench.servers.Processes;
import dev.hakem.bench.servers.Program;
import dev.hakem.features.tournaments.formats.Field;
import dev.hakem.features.tournaments.formats.Format;
import dev.hakem.features.tournaments.formats.Match;
import dev.hakem.features.tournaments.formats.Outcome;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/** The largest Swiss tournament: how long a round takes to pair, and how soon its games are open. */
final class Tournaments {
    private static final int ENTRANTS = 512;
    private static final Duration OPENING_LIMIT = Duration.ofMinutes(1);
    private static final List<Outcome> OUTCOMES =
            List.of(Outcome.FIRST, Outcome.FIRST, Outcome.SECOND, Outcome.SECOND, Outcome.DRAW);

    private Tournaments() {}

    static Measurements run(Processes processes) throws IOException {
        Random random = new Random(1);
        return new AlternatingRuns(processes)
                .enter(
                        Scenario.HAKEM,
                        Processes.HAKEM,
                        () -> new EnumMap<>(Map.of(
                                Metric.PAIRING, slowestPairingMillis(random),
                                Metric.OPENING, openingMillis(processes.sharedHakem()))))
                .run("A Swiss round of " + ENTRANTS + " entrants", Metric.OPENING);
    }

    /** Pairs every round of one tournament with the server's own classes, in this process. */
    private static double slowestPairingMillis(Random random) {
        List<String> seeds =
                IntStream.range(0, ENTRANTS).mapToObj(seed -> "player-" + seed).toList();
        List<Match> played = new ArrayList<>();
        long slowest = 0;
        for (int round = 1; round <= Format.SWISS.rounds(ENTRANTS); round++) {
            long start = System.nanoTime();
            List<Match> matches =
                    Format.SWISS.pair(new Field(seeds, Set.of(), played, Format.SWISS.rounds(ENTRANTS)), round);
            slowest = Math.max(slowest, System.nanoTime() - start);
            if (matches.stream()
                            .flatMap(match -> match.players().stream())
                            .distinct()
                            .count()
                    != ENTRANTS) {
                throw new IllegalStateException("Round " + round + " left somebody out");
            }
            matches.forEach(match -> played.add(match.ended(OUTCOMES.get(random.nextInt(OUTCOMES.size())))));
        }
        return slowest / 1e6;
    }

    /** From sending {@code start} to finding every game of the first round committed and active. */
    private static double openingMillis(HakemServer server) throws IOException {
        String terms = "{\"name\":\"Benchmark\",\"format\":\"swiss\",\"breakSeconds\":0,\"maxEntrants\":" + ENTRANTS
                + "," + server.options(300) + "}";
        String id = server.http()
                .post("/api/tournaments", server.admin(), terms)
                .required("id")
                .asString();
        String path = "/api/tournaments/" + id;
        List<String> players = server.players(ENTRANTS);
        Http.many(ENTRANTS, entrant -> server.http().post(path + "/join", players.get(entrant), "{}"));
        long start = System.nanoTime();
        server.http().post(path + "/start", server.admin(), "{}");
        while (activeGames(server, id) != ENTRANTS / 2) {
            if (System.nanoTime() - start > OPENING_LIMIT.toNanos()) {
                throw new IllegalStateException("The round has " + activeGames(server, id) + " open games");
            }
            Program.pause(Duration.ofMillis(50));
        }
        double millis = (System.nanoTime() - start) / 1e6;
        server.http().post(path + "/cancel", server.admin(), "{}");
        while (activeGames(server, id) > 0 && System.nanoTime() - start < OPENING_LIMIT.toNanos()) {
            Program.pause(Duration.ofMillis(250));
        }

        return millis;
    }

    private static int activeGames(HakemServer server, String tournamentId) {
        return server.sql()
                .sql(
                        "select count(*) from match_games m join games g on g.id = m.game_id where m.tournament_id = ? and g.status = 'active'")
                .param(tournamentId)
                .query(Integer.class)
                .single();
    }
}
