package dev.hakem.bench.servers;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.util.FileSystemUtils;

/** Owns PostgreSQL and every process. The servers that several scenarios race stay up, and warm, between them. */
public final class Processes implements AutoCloseable {
    public static final String HAKEM = "hakem";
    public static final String IN_MEMORY = "colyseus-memory";
    public static final String WITH_COMMITS = "colyseus-commit";
    public static final String BOARDGAME_IO = "boardgame.io-memory";
    public static final String BOARDGAME_IO_POSTGRES = "boardgame.io-postgres";
    public static final String PGBENCH = "pgbench";
    public static final String REDIS = "hakem-redis";
    public static final String UNPACKED = "hakem-unpacked";
    static final List<String> SERVERS =
            List.of(HAKEM, IN_MEMORY, WITH_COMMITS, BOARDGAME_IO, BOARDGAME_IO_POSTGRES, PGBENCH, REDIS, UNPACKED);

    public static final Path HOME = Path.of("target/bench").toAbsolutePath();
    public static final Path LOGS = HOME.resolve("logs");

    /** A copy, so that a build can't change the jar under a running server. */
    public static final Path JAR = HOME.resolve("server.jar");

    private static final int ROUND_SECONDS = 4;

    /** A JVM is warm once it compiles for less than this in a round. */
    private static final long SETTLED_MICROS = 500_000;

    /** A load of about so many seconds. */
    public interface Round {
        void play(int seconds) throws IOException;
    }

    public final Options options;
    public final Postgres postgres;

    private final List<Program> programs = new CopyOnWriteArrayList<>();
    private final Map<String, Server> shared = new HashMap<>();
    private final Set<List<Object>> warmed = new HashSet<>();
    private final String machine;
    private boolean closed;

    public Processes(Options options) throws IOException {
        this.options = options;
        // First, because its lock turns a second benchmark away before that can disturb this one's files.
        postgres = new Postgres();
        try {
            FileSystemUtils.deleteRecursively(LOGS);
            Files.createDirectories(LOGS);
            Files.copy(options.jar, JAR, StandardCopyOption.REPLACE_EXISTING);
            String node = Program.installed("node") ? ", Node " + version("node") : "";
            machine = ProcessUsage.hardware() + "; " + version(options.java) + node + ", PostgreSQL "
                    + postgres.setting("server_version");
        } catch (IOException | RuntimeException e) {
            postgres.stop();
            throw e;
        }
    }

    public Program start(String name, List<String> command, Map<String, String> environment) throws IOException {
        Program program = new Program(name, command, environment);
        programs.add(program);
        return program;
    }

    /** Starts the command of {@code --during}, if there is one and this is a Hakem. */
    public Optional<Program> profile(Server server) {
        String command = options.during;
        if (command == null || !(server instanceof HakemServer)) {
            return Optional.empty();
        }
        try {
            String pid = Long.toString(server.programs().get(0).pid());
            return Optional.of(start("during", List.of("sh", "-c", command), Map.of("PID", pid)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public boolean races(String server) {
        return options.servers.contains(server);
    }

    public Server shared(String name) throws IOException {
        Server server = shared.get(name);
        if (server == null) {
            server = switch (name) {
                case HAKEM -> hakem(HAKEM, 1, java(), List.of());
                case IN_MEMORY, WITH_COMMITS -> new ColyseusServer(this, name.equals(WITH_COMMITS));
                default -> new BoardgameIoServer(this, name.equals(BOARDGAME_IO_POSTGRES));
            };
            shared.put(name, server);
        }
        return server;
    }

    public HakemServer sharedHakem() throws IOException {
        return (HakemServer) shared(HAKEM);
    }

    /** A Hakem on a new database, which lasts until the scenario's end. */
    public HakemServer hakem(String database, int nodes, List<String> java, List<String> settings) throws IOException {
        postgres.create(database);
        return new HakemServer(this, database, nodes, java, settings);
    }

    public List<String> java(String... flags) {
        return Stream.concat(Stream.of(options.java, "@jvm.options"), Stream.of(flags))
                .toList();
    }

    /** Loads each of a server's paths once, before it is first measured. */
    public void warm(Server server, Workload work) throws IOException {
        Workload load = work.spectators() > 0
                ? work
                : work.withGames(Math.min(work.games(), options.games)).atRate(0);
        warm(server, load, new Trial(this, server, load)::warmUp);
    }

    /**
     * Each round has fresh games, as a run has, since opening and closing them sends compiled code back to the
     * compiler. Node has no compiler thread to show, and gets the least number of rounds.
     */
    public void warm(Server server, Object path, Round round) throws IOException {
        if (!warmed.add(List.of(server, path))) {
            return;
        }
        long start = System.nanoTime();
        long seconds = 0;
        long compiling = 0;
        // Nodes share the cores, so two take twice as long.
        long limit = (long) options.warmUp * server.programs().size();
        for (int rounds = 0; seconds < limit && (rounds < 2 || compiling > SETTLED_MICROS); rounds++) {
            long before = compilerMicros(server);
            round.play(ROUND_SECONDS);
            compiling = (compilerMicros(server) - before) / server.programs().size();
            seconds = Duration.ofNanos(System.nanoTime() - start).toSeconds();
        }
        System.out.println(
                "Warmed up for " + seconds + " s" + (compiling > SETTLED_MICROS ? ", and still compiling" : ""));
    }

    private static long compilerMicros(Server server) {
        return server.programs().stream()
                .flatMap(Program::pids)
                .mapToLong(ProcessUsage::compilerMicros)
                .sum();
    }

    /** The machine, and whatever was done to the server. */
    public String conditions() {
        String changes = Stream.concat(options.jvmFlags.stream(), options.settings.stream())
                .map(change -> " `" + change + "`")
                .collect(Collectors.joining());
        return machine + (changes.isEmpty() ? "" : "; Hakem with" + changes);
    }

    public void stopOwnServers() {
        List<Program> kept = shared.values().stream()
                .flatMap(server -> server.programs().stream())
                .toList();
        for (int i = programs.size() - 1; i >= 0; i--) {
            if (!kept.contains(programs.get(i))) {
                programs.remove(i).stop();
            }
        }
    }

    public synchronized void stopAllServers() {
        shared.clear();
        stopOwnServers();
    }

    @Override
    public synchronized void close() {
        if (!closed) {
            closed = true;
            stopAllServers();
            postgres.stop();
        }
    }

    public static String version(String program) throws IOException {
        return new Program("version", List.of(program, "--version"), Map.of())
                .output()
                .lines()
                .findFirst()
                .orElse("");
    }
}
