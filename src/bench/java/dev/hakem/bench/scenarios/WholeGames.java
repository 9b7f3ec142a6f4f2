package dev.hakem.bench.scenarios;

import dev.hakem.bench.load.Script;
import dev.hakem.bench.report.Measurements;
import dev.hakem.bench.report.Metric;
import dev.hakem.bench.servers.Http;
import dev.hakem.bench.servers.Processes;
import dev.hakem.bench.servers.Program;
import dev.hakem.bench.servers.Server;
import dev.hakem.bench.servers.Trial;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;

/** Games from their creation to their settlement, one after another at each of many tables. */
final class WholeGames {
    private static final Script SCRIPT = Script.numberSort(2).endingAfter(20);
    private static final Duration GRACE = Duration.ofMinutes(3);

    /** A game, and when both its players had seen it settled. */
    record Ended(Server.Played game, long nanos) {}

    private WholeGames() {}

    static Measurements run(Processes processes) throws IOException {
        AlternatingRuns turns = new AlternatingRuns(processes);
        for (Map.Entry<String, String> entry : List.of(
                Map.entry(Scenario.HAKEM, Processes.HAKEM),
                Map.entry(Scenario.IN_MEMORY, Processes.IN_MEMORY),
                Map.entry(Scenario.WITH_COMMITS, Processes.WITH_COMMITS))) {
            if (processes.races(entry.getValue())) {
                Server server = processes.shared(entry.getValue());
                processes.warm(server, SCRIPT, seconds -> measure(processes, server, seconds, false));
                turns.enter(
                        entry.getKey(),
                        entry.getValue(),
                        () -> measure(processes, server, processes.options.seconds, true));
            }
        }
        return turns.compare(Metric.GAMES, Scenario.HAKEM, Scenario.WITH_COMMITS)
                .compare(Metric.GAMES, Scenario.HAKEM, Scenario.IN_MEMORY)
                .run(Scenario.timed(processes, "Whole games of " + SCRIPT.length() + " moves"), Metric.GAMES);
    }

    /** Plays the games whose numbers are wanted, with a thread for each table, and checks that they are stored. */
    static List<Ended> play(
            Server server,
            List<Server.Table> tables,
            IntFunction<Script> scripts,
            IntPredicate wanted,
            Duration expected)
            throws IOException {
        AtomicInteger next = new AtomicInteger();
        List<Ended> all = new ArrayList<>();
        ExecutorService threads = Executors.newFixedThreadPool(tables.size());
        try {
            List<Callable<List<Ended>>> sittings = tables.stream()
                    .<Callable<List<Ended>>>map(table -> () -> {
                        List<Ended> ended = new ArrayList<>();
                        try (table) {
                            for (int game = next.getAndIncrement(); wanted.test(game); game = next.getAndIncrement()) {
                                ended.add(new Ended(table.play(scripts.apply(game)), System.nanoTime()));
                            }
                        }
                        return ended;
                    })
                    .toList();
            for (Future<List<Ended>> sitting :
                    threads.invokeAll(sittings, expected.plus(GRACE).toSeconds(), TimeUnit.SECONDS)) {
                if (sitting.isCancelled()) {
                    throw new IllegalStateException("Some games were never settled");
                }
                all.addAll(sitting.get());
            }
        } catch (InterruptedException | ExecutionException e) {
            throw new IOException(e);
        } finally {
            threads.shutdownNow();
        }
        long versions = all.stream().mapToLong(ended -> ended.game().version()).sum();
        server.stored(ids(all)).ifPresent(stored -> Trial.requireStored(versions, stored.versions()));
        return all;
    }

    static List<String> ids(List<Ended> games) {
        return games.stream().map(ended -> ended.game().id()).toList();
    }

    /**
     * The tables start together, and so end their games in waves that a window would cut by chance. The rate is
     * therefore over every game, from the first start to the last end.
     */
    private static Map<Metric, Double> measure(Processes processes, Server server, int seconds, boolean counted)
            throws IOException {
        List<Server.Table> tables = Http.many(processes.options.games, index -> server.table());
        processes.postgres.resetStatements();
        Trial.Reading first = Trial.Reading.of(processes, server);
        Optional<Program> profiler = counted ? processes.profile(server) : Optional.empty();
        Duration length = Duration.ofSeconds(seconds);
        long start = System.nanoTime();
        List<Ended> games =
                play(server, tables, game -> SCRIPT, game -> System.nanoTime() - start < length.toNanos(), length);
        long end = games.stream().mapToLong(Ended::nanos).max().orElseThrow();
        if (counted) {
            server.awaitPacked(ids(games));
        }
        Trial.Reading last = Trial.Reading.of(processes, server);
        double count = games.size();
        Map<Metric, Double> figures = new EnumMap<>(Metric.class);
        figures.put(Metric.GAMES, count * 1e9 / (end - start));
        figures.put(Metric.SERVER_PER_GAME, (last.server() - first.server()) / count);
        figures.put(Metric.DATABASE_PER_GAME, (last.database() - first.database()) / count);
        figures.put(Metric.GENERATOR_PER_GAME, (last.generator() - first.generator()) / count);
        if (counted && processes.options.statements) {
            processes.postgres.printStatements(server.database());
        }
        profiler.ifPresent(program -> System.out.print(program.output()));
        server.discard(ids(games));
        processes.postgres.tidy(server.database());
        return figures;
    }
}
