package dev.hakem.bench.servers;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The command line's options. */
public final class Options {
    @Option(names = "--servers", split = ",", description = "Which take part.")
    List<String> servers = new ArrayList<>(Processes.SERVERS);

    @Option(names = "--quick", description = "Hakem alone: 8 s of warm-up, one run of 5 s, and results kept apart.")
    boolean quick;

    @Option(names = "--seconds", description = "The measured length of a run.")
    public int seconds = 8;

    @Option(names = "--repeats", description = "Runs of each contender.")
    public int repeats = 5;

    @Option(
            names = "--warm-up",
            description =
                    "The most seconds of warm-up, for each process, before a first run. It ends once the JVM has all but stopped compiling.")
    public int warmUp = 180;

    @Option(names = "--games", description = "Games in play. The busy scenario compares ten times as many.")
    public int games = 200;

    @Option(names = "--rate", description = "Moves a second in the latency scenario.")
    public int rate = 1000;

    @Option(names = "--spectators", description = "Spectators of the one game.")
    public int spectators = 1000;

    @Option(names = "--hold-games", description = "Games in the hold, with two sockets each.")
    public int holdGames = 5000;

    @Option(names = "--hold-seconds", description = "The length of the hold.")
    public int holdSeconds = 300;

    @Option(names = "--hold-heap", description = "The server's heap in the hold, in MiB.")
    public int holdHeap = 384;

    @Option(names = "--stored-games", description = "Finished games in the full database.")
    public int storedGames = 1_000_000;

    @Option(names = "--jar", description = "The server. Naming one skips its build.")
    Path jar = Path.of("target/hakem.jar");

    @Option(
            names = "--chess-games",
            paramLabel = "PGN",
            description = "Games to replay. Without it, seeded legal moves are played.")
    @Nullable
    public Path chessGames;

    @Option(names = "--java", description = "The server's java binary.")
    String java = "java";

    @Option(names = "--other-java", description = "A java binary, 21 or later, for the javas scenario.")
    @Nullable
    public String otherJava;

    @Option(names = "--jvm", paramLabel = "FLAG", description = "A flag for the server's JVM; repeatable.")
    List<String> jvmFlags = new ArrayList<>();

    @Option(names = "--set", paramLabel = "NAME=VALUE", description = "A setting for the server; repeatable.")
    List<String> settings = new ArrayList<>();

    @Option(
            names = "--during",
            paramLabel = "COMMAND",
            description = "A shell command, such as a profiler, started as each of Hakem's measured windows opens."
                    + " It finds the server's process id in the variable PID.")
    @Nullable
    String during;

    @Option(names = "--statements", description = "Print PostgreSQL's costliest statements after each run.")
    public boolean statements;

    @Option(names = "--out", description = "Where results are kept and merged.")
    public Path out = Path.of("target/bench/results");

    @Option(names = "--report", description = "Run nothing; only write the report from the results kept.")
    public boolean reportOnly;

    @Option(names = "--publish", description = "Also write the report into docs/benchmark.md and docs/benchmark.svg.")
    public boolean publish;

    @Option(names = "--help", usageHelp = true, description = "Show this.")
    public boolean help;

    /** Changes the defaults, so that an option given beside {@code --quick} still counts. */
    public void preferQuick() {
        servers = new ArrayList<>(List.of(Processes.HAKEM));
        seconds = 5;
        repeats = 1;
        warmUp = 8;
        out = Path.of("target/bench/quick");
    }

    /** What is wrong with these options, if anything. */
    public Optional<String> fault() {
        if (!Processes.SERVERS.containsAll(servers)) {
            return Optional.of("--servers takes any of " + Processes.SERVERS);
        }
        if (chessGames != null && !Files.isRegularFile(chessGames)) {
            return Optional.of("There is no file " + chessGames);
        }
        boolean positive = IntStream.of(
                        seconds, repeats, games, rate, spectators, holdGames, holdSeconds, holdHeap, storedGames)
                .allMatch(value -> value > 0);
        return positive && warmUp >= 0 ? Optional.empty() : Optional.of("Lengths, counts and sizes must be positive");
    }
}
