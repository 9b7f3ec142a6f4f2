package dev.hakem.bench.scenarios;

import dev.hakem.bench.load.Match;
import dev.hakem.bench.load.Script;
import dev.hakem.bench.report.Measurements;
import dev.hakem.bench.report.Metric;
import dev.hakem.bench.servers.HakemServer;
import dev.hakem.bench.servers.Options;
import dev.hakem.bench.servers.ProcessUsage;
import dev.hakem.bench.servers.Processes;
import dev.hakem.bench.servers.Program;
import dev.hakem.bench.servers.Server;
import dev.hakem.bench.servers.Trial;
import dev.hakem.bench.servers.Workload;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The rows of the benchmark. Each measures its own baseline, because only ratios within one sitting mean anything. */
public enum Scenario {
    SOCKET,
    HTTP,
    LATENCY,
    CHESS,
    RACE,
    EXAMPLE,
    BOARDGAMEIO,
    GAMES,
    SPECTATORS,
    TOURNAMENT,
    ARENA,
    BUSY,
    NODES,
    SIZE,
    HOLD,
    HISTORY,
    LISTS,
    STORED,
    JAVAS,
    SAVES,
    STARTUP;

    static final String HAKEM = "Hakem";
    static final String IN_MEMORY = "Colyseus in memory";
    static final String WITH_COMMITS = "Colyseus with commits";
    private static final int RACERS = 16;

    public Measurements run(Processes processes) throws IOException {
        Workload work = Workload.closedLoop(processes.options.games);
        return switch (this) {
            case SOCKET -> socket(processes, work);
            case HTTP -> http(processes, work);
            case LATENCY -> latency(processes, work.atRate(processes.options.rate));
            case CHESS -> chess(processes, work);
            case RACE -> race(processes, work);
            case EXAMPLE -> Packages.example(processes, work);
            case BOARDGAMEIO -> Packages.boardgameIo(processes, work);
            case GAMES -> WholeGames.run(processes);
            case SPECTATORS -> Spectators.run(processes, work);
            case TOURNAMENT -> Tournaments.run(processes);
            case ARENA -> Arenas.run(processes);
            case SIZE -> StoredSize.run(processes);
            case HISTORY -> FullDatabase.history(processes);
            case LISTS -> Lists.run(processes);
            case BUSY -> busy(processes, work);
            case HOLD -> hold(processes);
            case STORED -> FullDatabase.run(processes, work);
            case NODES -> nodes(processes, work);
            case JAVAS -> javas(processes, work);
            case SAVES -> SavedRules.run(processes);
            case STARTUP -> Startup.run(processes);
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }

    static String count(int number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    static String timed(Processes processes, String title) {
        return title + " (" + processes.options.seconds + " s a run)";
    }

    private static Measurements socket(Processes processes, Workload work) throws IOException {
        return new AlternatingRuns(processes)
                .enter(HAKEM, Processes.HAKEM, work)
                .enter(IN_MEMORY, Processes.IN_MEMORY, work)
                .enter(WITH_COMMITS, Processes.WITH_COMMITS, work)
                .enter("pgbench", Processes.PGBENCH, () -> Pgbench.run(processes))
                .compare(Metric.RATE, HAKEM, IN_MEMORY)
                .compare(Metric.RATE, HAKEM, WITH_COMMITS)
                .compare(Metric.RATE, HAKEM, "pgbench")
                .compare(Metric.RESIDENT, HAKEM, IN_MEMORY)
                .run(timed(processes, "Moves over the socket, " + count(work.games()) + " games"), Metric.RATE);
    }

    private static Measurements http(Processes processes, Workload work) throws IOException {
        return new AlternatingRuns(processes)
                .enter("Hakem over HTTP", Processes.HAKEM, work.byHttp())
                .enter(WITH_COMMITS, Processes.WITH_COMMITS, work)
                .compare(Metric.RATE, "Hakem over HTTP", WITH_COMMITS)
                .run(timed(processes, "Moves over HTTP, pushed by socket"), Metric.RATE);
    }

    private static Measurements latency(Processes processes, Workload work) throws IOException {
        return new AlternatingRuns(processes)
                .enter(HAKEM, Processes.HAKEM, work)
                .enter(WITH_COMMITS, Processes.WITH_COMMITS, work)
                .compare(Metric.P99, HAKEM, WITH_COMMITS)
                .run(timed(processes, "Move to opponent at " + count(work.rate()) + " moves a second"), Metric.P99);
    }

    /** Number Sort's games end where the chess games do, so that the two differ in nothing but the game. */
    private static Measurements chess(Processes processes, Workload work) throws IOException {
        List<Script> games = ChessGames.of(processes.options);
        List<Script> asLong = games.stream()
                .map(game -> work.script(0).endingAfter(game.length()))
                .toList();
        return new AlternatingRuns(processes)
                .enter("Hakem, chess", Processes.HAKEM, work.playing(games))
                .enter("Hakem, Number Sort", Processes.HAKEM, work.playing(asLong))
                .compare(Metric.RATE, "Hakem, chess", "Hakem, Number Sort")
                .run("Chess, replaying " + ChessGames.origin(processes.options), Metric.RATE);
    }

    private static Measurements race(Processes processes, Workload duels) throws IOException {
        Workload work =
                duels.withGames(Math.max(1, 2 * duels.games() / RACERS)).playing(List.of(Script.numberSort(RACERS)));
        return new AlternatingRuns(processes)
                .enter(HAKEM, Processes.HAKEM, work)
                .run(timed(processes, "Races of " + RACERS + ", " + count(work.games()) + " at once"), Metric.RATE);
    }

    private static Measurements javas(Processes processes, Workload work) throws IOException {
        AlternatingRuns turns = new AlternatingRuns(processes);
        String other = processes.options.otherJava;
        if (other == null) {
            System.out.println("There is no --other-java to compare");
        } else if (processes.races(Processes.HAKEM)) {
            Server newer =
                    processes.hakem("other_java", 1, List.of(other), List.of("spring.threads.virtual.enabled=true"));
            for (Workload way : List.of(work, work.byHttp())) {
                String by = way.overHttp() ? "HTTP" : "Socket";
                String name =
                        by + ", " + Processes.version(other).replaceFirst(" \\d{4}-.*", "") + " with virtual threads";

                turns.enter(by, Processes.HAKEM, way).enter(name, newer, way).compare(Metric.RATE, name, by);
            }
        }
        return turns.run(timed(processes, "Another Java"), Metric.RATE);
    }

    private static Measurements busy(Processes processes, Workload few) throws IOException {
        Workload many = Workload.closedLoop(10 * few.games());
        String withFew = "Hakem, " + count(few.games()) + " games";
        String withMany = "Hakem, " + count(many.games()) + " games";
        return new AlternatingRuns(processes)
                .enter(withFew, Processes.HAKEM, few)
                .enter(withMany, Processes.HAKEM, many)
                .compare(Metric.RATE, withMany, withFew)
                .run(timed(processes, "Ten times the busy games"), Metric.RATE);
    }

    private static Measurements hold(Processes processes) throws IOException {
        Options options = processes.options;
        Workload work = Workload.closedLoop(options.holdGames).atRate(Math.max(1, options.holdGames / 2));
        AlternatingRuns.Run run = () -> {
            List<String> java = processes.java("-Xmx" + options.holdHeap + "m", "-XX:+ExitOnOutOfMemoryError");
            Server server = processes.hakem("hold", 1, java, List.of());
            List<Match> matches = server.open(work);
            try {
                Duration leadIn = Duration.ofSeconds(options.warmUp / 4);
                Map<Metric, Double> figures =
                        new Trial(processes, server, work).measure(matches, leadIn, options.holdSeconds, true);
                figures.put(
                        Metric.LIVE_HEAP,
                        ProcessUsage.liveHeapMib(server.programs().get(0).pid()));
                return figures;
            } finally {
                for (Match match : matches) {
                    match.hangUp();
                }
                processes.postgres.tidy(server.database());
            }
        };
        String title =
                count(2 * work.games()) + " sockets held for " + options.holdSeconds + " s, each game moving every 2 s";
        String name = "Hakem, " + options.holdHeap + " MiB heap";
        return new AlternatingRuns(processes).enter(name, Processes.HAKEM, run).run(title, Metric.P99, 1);
    }

    private static Measurements nodes(Processes processes, Workload work) throws IOException {
        String one = "Hakem, one node";
        AlternatingRuns turns = new AlternatingRuns(processes).enter(one, Processes.HAKEM, work);
        if (processes.races(Processes.HAKEM)) {
            turns.enter(
                            "Hakem, PostgreSQL relay",
                            processes.hakem("postgres_relay", 2, processes.java(), List.of()),
                            work)
                    .compare(Metric.RATE, "Hakem, PostgreSQL relay", one);
        }
        if (processes.races(Processes.REDIS) && Program.installed("redis-server")) {
            turns.enter("Hakem, Redis relay", withRedis(processes), work)
                    .compare(Metric.RATE, "Hakem, Redis relay", one);
        } else {
            System.out.println("The Redis relay is left out");
        }
        return turns.run(timed(processes, "Two nodes, each game's players on different ones"), Metric.RATE);
    }

    private static Server withRedis(Processes processes) throws IOException {
        String port = Integer.toString(Program.freePort());
        Program redis = processes.start(
                "redis", List.of("redis-server", "--bind", "127.0.0.1", "--port", port, "--save", ""), Map.of());
        redis.awaitPrinted("Ready to accept connections");
        HakemServer pair = processes.hakem(
                "redis_relay", 2, processes.java(), List.of("hakem.relay.redis-url=redis://127.0.0.1:" + port));
        pair.include(redis);
        return pair;
    }
}
